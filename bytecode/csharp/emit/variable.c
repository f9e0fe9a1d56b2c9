/* variable.c: emitting the code that reads and writes variables.
 *
 * An access takes two steps: emit_location, and then emit_access. A store pushes its value between
 * the two. A call takes the same steps, so a property's setter fits in too.
 *
 * A C# local is kept in a *slot*, which is a local of the bytecode. The slot holds the value, a ref
 * to it, or a *cell*: an object whose one field is the value (see local_needs_cell).
 */
#include "bytecode/csharp/emit/emit.h"

bool emit_location(Emitter *e, const Expr *target, Access access)
{
    if (target->kind == EXPR_CALL) {
        emit_arguments(e, target);
    } else if (target->kind == EXPR_LOCAL) {
        if (expr_is_plain_local(target))
            return false;
        emit_variable(e, OP_LDLOC, target->local->slot);
    } else if (target->left) {
        bool only_reads = access == ACCESS_LOAD && !emit_is_struct(e, target->type);
        (only_reads ? emit_for_reading : emit_in_place)(e, target->left);
        if (target->right)
            emit_value(e, target->right);
    } else {
        return false;
    }
    return true;
}

void emit_access(Emitter *e, const Expr *target, Access access)
{
    static const Opcode for_element[] = {OP_LDELEM, OP_STELEM, OP_LDELEMA};
    static const Opcode for_field[] = {OP_LDFLD, OP_STFLD, OP_LDFLDA};
    static const Opcode for_static[] = {OP_LDSFLD, OP_STSFLD, OP_LDSFLDA};
    e->place = target->place;
    if (target->kind == EXPR_CALL) {
        emit_dispatch(e, target);
    } else if (target->kind == EXPR_ELEMENT) {
        emit(e, for_element[access]);
    } else if (target->kind == EXPR_FIELD) {
        if (!target->left)
            emit_static_init_check(e, target->member.owner, true);
        emit_variable(e, (target->left ? for_field : for_static)[access],
                      emit_field(e, target->member));
    } else if (local_is_by_ref(target->local)) {
        if (access != ACCESS_ADDRESS)
            emit(e, access == ACCESS_LOAD ? OP_LDIND : OP_STIND);
    } else if (local_needs_cell(target->local)) {
        emit_variable(e, for_field[access], target->local->slot->type->fields.items[0]);
    } else {
        emit_variable(e, access == ACCESS_LOAD ? OP_LDLOC : OP_STLOC, target->local->slot);
    }
}

/* Structs without copies */

static bool is_alias_assignment(const Expr *expr)
{
    return expr->kind == EXPR_ASSIGN && expr->left->kind == EXPR_LOCAL &&
           expr->left->local->is_alias;
}

void emit_in_place(Emitter *e, const Expr *expr)
{
    if (is_alias_assignment(expr)) {
        emit_assignment(e, expr, false);
        expr = expr->left;
    }
    if (expr->kind == EXPR_LOCAL || expr->kind == EXPR_FIELD || expr->kind == EXPR_ELEMENT) {
        e->place = expr->place;
        emit_location(e, expr, ACCESS_LOAD);
        emit_access(e, expr, ACCESS_LOAD);
    } else {
        emit_value(e, expr);
    }
}

/* The checker asks for a copy of a struct by converting it to its own type. */
void emit_for_reading(Emitter *e, const Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && cs_same(expr->type, expr->left->type))
        expr = expr->left;
    emit_in_place(e, expr);
}

/* Writing */

/* Whether it is `x = x + 1` on a plain integer local, which the one instruction `inc` can do. */
static bool is_increment(const Expr *assignment)
{
    const Expr *sum = assignment->right;
    return expr_is_plain_local(assignment->left) && sum->kind == EXPR_OPERATION &&
           sum->opcode == OP_ADD && !cs_is_real(sum->type) && sum->left->kind == EXPR_LOCAL &&
           sum->left->local == assignment->left->local && sum->right->kind == EXPR_CONSTANT &&
           sum->right->value.integer == 1;
}

/* Whether other code may hold the hidden object of this struct variable. Then an assignment must
 * change that object, and not replace it. For a plain local, that can be only the expression around
 * the assignment, as in `s.M(s = t)`. */
static bool keeps_hidden_object(Emitter *e, const Expr *target, bool is_in_expression)
{
    if (target->kind == EXPR_CALL || !emit_is_struct(e, target->type))
        return false;
    return !expr_is_plain_local(target) || target->local->is_this ||
           (is_in_expression && !target->local->is_generated && target->type->kind == CS_STRUCT &&
            !emit_is_immutable(e, target));
}

/* The value is evaluated before a null object or a bad index can throw, as it is for other types.
 */
static void emit_struct_assignment(Emitter *e, const Expr *assignment, bool keeps_value)
{
    const Expr *target = assignment->left;
    emit_location(e, target, ACCESS_STORE);
    (keeps_value ? emit_value : emit_for_reading)(e, assignment->right);
    const Variable *value = slot_take(e, "$value", emit_type(e, target->type), VARIABLE_GENERATED);
    emit_variable(e, OP_STLOC, value);
    emit_access(e, target, ACCESS_LOAD);
    emit_variable(e, OP_LDLOC, value);
    emit_copy_into(e, target->type);
    if (keeps_value)
        emit_variable(e, OP_LDLOC, value);
    slot_release(e, "$value", value);
}

void emit_assignment(Emitter *e, const Expr *assignment, bool keeps_value)
{
    if (!keeps_value && is_increment(assignment)) {
        emit_variable(e, OP_INC, assignment->left->local->slot);
        return;
    }
    if (keeps_hidden_object(e, assignment->left, keeps_value)) {
        emit_struct_assignment(e, assignment, keeps_value);
        return;
    }
    bool has_location = emit_location(e, assignment->left, ACCESS_STORE);
    (is_alias_assignment(assignment) ? emit_in_place : emit_value)(e, assignment->right);

    /* A copy of the value cannot stay on the stack, between the location and the value that the
     * store pops. So if there is a location, the copy goes in a temporary. */
    const Variable *kept =
        keeps_value && has_location
            ? slot_take(e, "$value", emit_type(e, assignment->type), VARIABLE_GENERATED)
            : NULL;
    if (keeps_value) {
        emit(e, OP_DUP);
        emit_copy(e, assignment->type);
    }
    if (kept)
        emit_variable(e, OP_STLOC, kept);
    emit_access(e, assignment->left, ACCESS_STORE);
    if (kept) {
        emit_variable(e, OP_LDLOC, kept);
        slot_release(e, "$value", kept);
    }
}

void emit_new_cell(Emitter *e, const Local *local)
{
    const Variable *slot = local->slot;
    emit_with_type(e, OP_NEWOBJ, slot->type);
    if (emit_is_struct(e, local->type)) {
        emit(e, OP_DUP);
        emit_allocation(e, local->type);
        emit_variable(e, OP_STFLD, slot->type->fields.items[0]);
    }
    emit_variable(e, OP_STLOC, slot);
}
