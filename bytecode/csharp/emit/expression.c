/* expression.c: emitting expressions.
 *
 * An expression is emitted in one of three ways, according to how it is used. emit_value leaves its
 * value on the stack. emit_effect leaves nothing, as for `x++;`. emit_branch jumps on a condition
 * without making a bool, which is also how && and || skip their right operand (short-circuit
 * evaluation by jumping code).
 *
 * A C# local is kept in a *slot*, which is a local of the bytecode. The slot holds the value, a ref
 * to it, or a *cell*: an object whose one field is the value (see local_needs_cell).
 */
#include "bytecode/csharp/emit/emit.h"

/* Variables. An access takes two steps: emit_location, and then emit_access. A store pushes its
 * value between the two. A call takes the same steps, so a property's setter fits in too. */

typedef enum { ACCESS_LOAD, ACCESS_STORE, ACCESS_ADDRESS } Access;

/* Pushes the operands that say where the target is: an object, an array and an index, a ref, a
 * cell, or a call's arguments. Returns false for a plain local or a static, which need none. */
static bool emit_location(Emitter *e, const Expr *target)
{
    if (target->kind == EXPR_CALL) {
        emit_arguments(e, target);
    } else if (target->kind == EXPR_LOCAL) {
        if (!local_is_by_ref(target->local) && !local_needs_cell(target->local))
            return false;
        emit_variable(e, OP_LDLOC, slot_of(e, target->local));
    } else if (target->left) {
        emit_value(e, target->left);
        if (target->right)
            emit_value(e, target->right);
    } else {
        return false;
    }
    return true;
}

/* Loads the target, stores to it or takes its address, using what emit_location has pushed. */
static void emit_access(Emitter *e, const Expr *target, Access access)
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
        emit_variable(e, for_field[access], slot_of(e, target->local)->type->fields.items[0]);
    } else {
        emit_variable(e, access == ACCESS_LOAD ? OP_LDLOC : OP_STLOC, slot_of(e, target->local));
    }
}

/* Whether it is a local whose slot holds the value itself, and not a ref or a cell. */
static bool is_plain_local(const Expr *expr)
{
    return expr->kind == EXPR_LOCAL && !local_is_by_ref(expr->local) &&
           !local_needs_cell(expr->local);
}

/* Whether it is `x = x + 1` on a plain integer local, which the one instruction `inc` can do. */
static bool is_increment(const Expr *assignment)
{
    const Expr *sum = assignment->right;
    return is_plain_local(assignment->left) && sum->kind == EXPR_OPERATION &&
           sum->opcode == OP_ADD && sum->type->kind != CS_DOUBLE && sum->left->kind == EXPR_LOCAL &&
           sum->left->local == assignment->left->local && sum->right->kind == EXPR_CONSTANT &&
           sum->right->value.integer == 1;
}

/* With `keeps_value`, the assigned value is also left on the stack, as for `a = b = c`. */
static void emit_assignment(Emitter *e, const Expr *assignment, bool keeps_value)
{
    if (!keeps_value && is_increment(assignment)) {
        emit_variable(e, OP_INC, slot_of(e, assignment->left->local));
        return;
    }
    bool has_location = emit_location(e, assignment->left);
    emit_value(e, assignment->right);
    /* A copy of the value cannot stay on the stack, between the location and the value that the
     * store pops. So if there is a location, the copy goes in a temporary. */
    const Variable *kept =
        keeps_value && has_location
            ? slot_take(e, "$value", emit_type(e, assignment->type), VARIABLE_GENERATED)
            : NULL;
    if (keeps_value)
        emit(e, OP_DUP);
    if (kept)
        emit_variable(e, OP_STLOC, kept);
    emit_access(e, assignment->left, ACCESS_STORE);
    if (kept) {
        emit_variable(e, OP_LDLOC, kept);
        slot_release(e, "$value", kept);
    }
}

/* Emits all of an EXPR_LET or an EXPR_SEQUENCE except its `right`. Returns the slot that it has
 * taken, or NULL; pass that to end_prelude after emitting `right`. */
static const Variable *emit_prelude(Emitter *e, const Expr *expr)
{
    for (uint32_t i = 0; i < expr->items.count; i++)
        emit_effect(e, expr->items.items[i]);
    if (expr->kind != EXPR_LET)
        return NULL;
    /* If the value is a local that `right` cannot change, the new variable can share its slot. */
    if (is_plain_local(expr->left) && !expr->right->writes_locals) {
        slot_bind(e, expr->local, slot_of(e, expr->left->local));
        return NULL;
    }
    emit_value(e, expr->left);
    const Variable *slot = slot_take_for(e, expr->local, emit_type(e, expr->local->type));
    emit_variable(e, OP_STLOC, slot);
    return slot;
}

static void end_prelude(Emitter *e, const Expr *expr, const Variable *slot)
{
    if (slot)
        slot_release(e, expr->local->name, slot);
}

/* Conversions. The emitter chooses their instructions, because the checker cannot know whether a
 * type parameter stands for a value or a reference. */

static const Method *enum_method(Emitter *e, const CsType *type, const char *name)
{
    return emit_method(
        e, (BoundSymbol){library_member(e->c, "EnumBox", name), emit_enum_box(e, type)});
}

/* Converts the value on top of the stack: between numbers, by boxing or unboxing, or by a checked
 * cast. A conversion to a base class needs no code. */
static void emit_conversion(Emitter *e, const Expr *conversion)
{
    const CsType *from = emit_concrete(e, conversion->left->type);
    const CsType *to = emit_concrete(e, conversion->type);
    if (from->kind == CS_OBJECT || to->kind == CS_OBJECT)
        emit_record_array_use(e, to->kind == CS_OBJECT ? from : to, from->kind == CS_OBJECT);
    if (!cs_is_reference_kind(from) && !cs_is_reference_kind(to)) {
        if (emit_type(e, from) != emit_type(e, to))
            emit_with_type(e, OP_CONV, emit_type(e, to));
    } else if (from->kind == CS_ENUM) {
        emit_call(e, OP_CALL, enum_method(e, from, "Box"));
    } else if (!cs_is_reference_kind(from)) {
        emit(e, OP_BOX);
    } else if (to->kind == CS_ENUM || (to->kind == CS_INT && e->c->has_enums)) {
        /* .NET can unbox an enum as an int, and an int as an enum. */
        emit_call(e, OP_CALL, emit_library_method(e, "Enum", "Unbox"));
    } else if (!cs_is_reference_kind(to)) {
        emit_with_type(e, OP_UNBOX, emit_type(e, to));
    } else if (conversion->is_checked && from != to) {
        emit_with_type(e, OP_CASTCLASS, emit_type(e, to));
    }
}

/* Emits an `is`. Returns true if the code leaves a bool on the stack, or false if it leaves a
 * reference, which is null when the test fails. */
static bool emit_type_test(Emitter *e, const Expr *test)
{
    const CsType *type = emit_concrete(e, test->member.owner);
    emit_value(e, test->left);
    e->place = test->place;
    emit_record_array_use(e, type, true);
    bool is_box = cs_is_value_kind(type) && type->kind != CS_ENUM;
    emit_with_type(e, is_box ? OP_ISBOX : OP_ISINST,
                   emit_type(e, type->kind == CS_ENUM ? emit_enum_box(e, type) : type));
    return is_box;
}

/* Branches */

/* Emits a comparison and its jump as one instruction, such as `blt`, where that is possible. */
static void emit_comparison_branch(Emitter *e, const Expr *test, bool when, uint32_t label)
{
    /* `relation` counts from OP_CEQ in the order ==, !=, <, <=, >, >=. The branches from OP_BEQ are
     * in the same order, and this table has the negation of each. */
    static const Opcode opposites[] = {OP_BNE, OP_BEQ, OP_BGE, OP_BGT, OP_BLE, OP_BLT};
    uint32_t relation = test->opcode - OP_CEQ;
    emit_value(e, test->left);
    /* A comparison with null needs no second operand. */
    if (test->right->kind == EXPR_CONSTANT && cs_is_reference_kind(test->right->type) &&
        !test->right->value.units) {
        label_jump(e, (test->opcode == OP_CNE) == when ? OP_BRTRUE : OP_BRFALSE, label);
        return;
    }
    emit_value(e, test->right);
    e->place = test->place;
    if (!when && test->left->type->kind == CS_DOUBLE && test->opcode > OP_CNE) {
        /* The opposite branch would be wrong: with a NaN, both `a < b` and `a >= b` are false. */
        emit(e, test->opcode);
        label_jump(e, OP_BRFALSE, label);
    } else {
        label_jump(e, when ? OP_BEQ + relation : opposites[relation], label);
    }
}

void emit_branch(Emitter *e, const Expr *condition, bool when, uint32_t label)
{
    ExprKind kind = condition->kind;
    e->place = condition->place;
    if (kind == EXPR_CONSTANT) {
        if ((condition->value.integer != 0) == when)
            label_jump(e, OP_BR, label);
    } else if (kind == EXPR_AND || kind == EXPR_OR) {
        /* The right operand is skipped if the left is true for ||, or false for &&. */
        bool short_circuits_on = kind == EXPR_OR;
        uint32_t skip = short_circuits_on == when ? label : label_new(e);
        emit_branch(e, condition->left, short_circuits_on, skip);
        emit_branch(e, condition->right, when, label);
        if (skip != label)
            label_place(e, skip);
    } else if (kind == EXPR_LET || kind == EXPR_SEQUENCE) {
        const Variable *slot = emit_prelude(e, condition);
        emit_branch(e, condition->right, when, label);
        end_prelude(e, condition, slot);
    } else if (kind == EXPR_OPERATION && condition->opcode == OP_NOT) {
        emit_branch(e, condition->left, !when, label);
    } else if (kind == EXPR_OPERATION && condition->opcode >= OP_CEQ &&
               condition->opcode <= OP_CGE) {
        emit_comparison_branch(e, condition, when, label);
    } else {
        if (kind == EXPR_IS)
            emit_type_test(e, condition);
        else
            emit_value(e, condition);
        label_jump(e, when ? OP_BRTRUE : OP_BRFALSE, label);
    }
}

/* Emits `condition ? left : right`. If `left` and `right` are NULL, they stand for true and false,
 * which gives the value of an && or an ||. */
static void emit_conditional(Emitter *e, const Expr *condition, const Expr *left, const Expr *right)
{
    uint32_t otherwise = label_new(e);
    uint32_t end = label_new(e);
    emit_branch(e, condition, false, otherwise);
    if (left)
        emit_value(e, left);
    else
        emit_integer(e, CS_BOOL, true);
    label_jump(e, OP_BR, end);
    label_place(e, otherwise);
    if (right)
        emit_value(e, right);
    else
        emit_integer(e, CS_BOOL, false);
    label_place(e, end);
}

/* Values */

static void emit_new(Emitter *e, const Expr *expr)
{
    const Type *type = emit_type(e, expr->type);
    if (type->kind == TYPE_THREAD)
        emit_call(e, OP_CALL, emit_library_method(e, "Native", "NewThread"));
    else
        emit_with_type(e, OP_NEWOBJ, type);
    /* This comes first because, as in .NET, an object is finalized even if its constructor
     * throws. */
    if (check_has_finalizer(e->c, expr->type)) {
        emit(e, OP_DUP);
        emit_call(e, OP_CALL, emit_library_method(e, "Finalizers", "Register"));
    }
    if (!expr->member.symbol)
        return;
    emit(e, OP_DUP);
    emit_arguments(e, expr);
    emit_dispatch(e, expr);
}

static void emit_new_array(Emitter *e, const Expr *expr)
{
    emit_value(e, expr->left);
    e->place = expr->place;
    emit_with_type(e, OP_NEWARR, emit_type(e, expr->type)->element);
    for (uint32_t i = 0; i < expr->items.count; i++) {
        emit(e, OP_DUP);
        emit_integer(e, CS_INT, i);
        emit_value(e, expr->items.items[i]);
        emit(e, OP_STELEM);
    }
}

/* Emits an operation, a conversion, an `as` or a `throw`, whose operands are on the stack. */
static void emit_operator(Emitter *e, const Expr *expr)
{
    e->place = expr->place;
    if (expr->kind == EXPR_AS)
        emit_record_array_use(e, emit_concrete(e, expr->type), true);
    if (expr->kind == EXPR_CONVERT)
        emit_conversion(e, expr);
    else if (expr->kind == EXPR_AS)
        emit_with_type(e, OP_ISINST, emit_type(e, expr->type));
    else
        emit(e, expr->opcode);
}

void emit_value(Emitter *e, const Expr *expr)
{
    const Variable *slot;
    e->place = expr->place;
    switch (expr->kind) {
    case EXPR_CONSTANT:
        emit_constant(e, expr->type, expr->value);
        break;
    case EXPR_LOCAL:
    case EXPR_FIELD:
    case EXPR_ELEMENT:
    case EXPR_CALL:
        emit_location(e, expr);
        emit_access(e, expr, ACCESS_LOAD);
        break;
    case EXPR_ADDRESS:
        emit_location(e, expr->left);
        emit_access(e, expr->left, ACCESS_ADDRESS);
        break;
    case EXPR_ASSIGN:
        emit_assignment(e, expr, true);
        break;
    case EXPR_NEW:
        emit_new(e, expr);
        break;
    case EXPR_NEW_ARRAY:
        emit_new_array(e, expr);
        break;
    case EXPR_CLOSURE:
        emit_closure(e, expr);
        break;
    case EXPR_AND:
    case EXPR_OR:
        emit_conditional(e, expr, NULL, NULL);
        break;
    case EXPR_CONDITIONAL:
        emit_conditional(e, expr->condition, expr->left, expr->right);
        break;
    case EXPR_IS:
        if (!emit_type_test(e, expr)) {
            emit(e, OP_LDNULL);
            emit(e, OP_CNE);
        }
        break;
    case EXPR_TYPE_NAME:
        emit_constant(
            e, expr->type,
            compiler_string(e->c, cs_spell(e->c, emit_concrete(e, expr->member.owner), SPELL_CLR)));
        break;
    case EXPR_LET:
    case EXPR_SEQUENCE:
        slot = emit_prelude(e, expr);
        emit_value(e, expr->right);
        end_prelude(e, expr, slot);
        break;
    default: /* EXPR_OPERATION, EXPR_CONVERT, EXPR_AS or EXPR_THROW */
        emit_value(e, expr->left);
        if (expr->right)
            emit_value(e, expr->right);
        emit_operator(e, expr);
    }
}

/* The checker turns `a.f += b` into `(t = a, t.f = t.f + b)`. This emits that pattern with a
 * `dup` in place of the temporary, which is easier to read in a listing. For any other EXPR_LET it
 * emits nothing, and returns false. */
static bool emit_field_update(Emitter *e, const Expr *let)
{
    const Expr *field = let->right->left;
    const Expr *result = let->right->right;
    if (let->right->kind != EXPR_ASSIGN || field->kind != EXPR_FIELD || !field->left ||
        field->left->kind != EXPR_LOCAL || field->left->local != let->local ||
        result->kind != EXPR_OPERATION || result->left != field)
        return false;
    emit_value(e, let->left);
    emit(e, OP_DUP);
    emit_access(e, field, ACCESS_LOAD);
    emit_value(e, result->right);
    emit_operator(e, result);
    emit_access(e, field, ACCESS_STORE);
    return true;
}

void emit_effect(Emitter *e, const Expr *expr)
{
    expr = expr->effect ? expr->effect : expr;
    e->place = expr->place;
    if (expr->kind == EXPR_LET && emit_field_update(e, expr))
        return;
    if (expr->kind == EXPR_ASSIGN) {
        emit_assignment(e, expr, false);
    } else if (expr->kind == EXPR_LET || expr->kind == EXPR_SEQUENCE) {
        const Variable *slot = emit_prelude(e, expr);
        emit_effect(e, expr->right);
        end_prelude(e, expr, slot);
    } else if (expr->kind == EXPR_CONDITIONAL && !expr->right) {
        uint32_t end = label_new(e);
        emit_branch(e, expr->condition, false, end);
        emit_effect(e, expr->left);
        label_place(e, end);
    } else if (expr->kind != EXPR_CONSTANT && !is_plain_local(expr)) {
        emit_value(e, expr);
        if (expr->type->kind != CS_VOID && expr->kind != EXPR_THROW)
            emit(e, OP_POP);
    }
}
