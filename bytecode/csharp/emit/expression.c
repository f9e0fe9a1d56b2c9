/* expression.c: emitting expressions.
 *
 * An expression is emitted in one of three ways, according to how it is used. emit_value leaves its
 * value on the stack. emit_effect leaves nothing, as for `x++;`. emit_branch jumps on a condition
 * without making a bool, which is also how && and || skip their right operand (short-circuit
 * evaluation by jumping code).
 */
#include "bytecode/csharp/emit/emit.h"

/* Emits all of an EXPR_LET or an EXPR_SEQUENCE except its `right`. Returns the slot that it has
 * taken, or NULL; pass that to end_prelude after emitting `right`. */
static const Variable *emit_prelude(Emitter *e, const Expr *expr)
{
    for (uint32_t i = 0; i < expr->items.count; i++)
        emit_effect(e, expr->items.items[i]);
    if (expr->kind != EXPR_LET)
        return NULL;
    /* If the value is a local that `right` cannot change, the new variable can share its slot. */
    const Local *local = expr->local;
    bool needs_copy =
        emit_is_struct(e, local->type) && !local->is_alias && !emit_is_immutable(e, expr->left);
    if (expr_is_plain_local(expr->left) && !expr->right->writes_locals && !needs_copy &&
        !local_needs_cell(local)) {
        slot_bind(local, expr->left->local->slot);
        return NULL;
    }
    (local->is_alias ? emit_in_place : emit_value)(e, expr->left);
    const Variable *slot = slot_take_for(e, local, emit_local_type(e, local));
    if (!local_needs_cell(local)) {
        emit_variable(e, OP_STLOC, slot);
        return slot;
    }
    emit_new_cell(e, local); /* It is passed to an `in` parameter. */
    emit_variable(e, OP_LDLOC, slot);
    emit(e, OP_SWAP);
    emit_variable(e, OP_STFLD, slot->type->fields.items[0]);
    return slot;
}

static void end_prelude(Emitter *e, const Expr *expr, const Variable *slot)
{
    if (slot)
        slot_release(e, expr->local->name, slot);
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
    if (!when && cs_is_real(test->left->type) && test->opcode > OP_CNE) {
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
    Truth truth = emit_known_truth(e, condition);
    if (truth) {
        if ((truth == TRUTH_TRUE) == when)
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

/* Emits one result of a conditional; or if there is none, the bool. Where two paths meet, the
 * verifier keeps only a common base class, so an interface or an array type needs a cast. */
static void emit_result(Emitter *e, const Expr *result, bool otherwise)
{
    if (!result) {
        emit_integer(e, CS_BOOL, otherwise);
        return;
    }
    emit_value(e, result);
    const Type *type = emit_type(e, result->type);
    if ((type->is_interface || type->kind == TYPE_ARRAY) && result->kind != EXPR_THROW)
        emit_with_type(e, OP_CASTCLASS, type);
}

/* Emits `condition ? left : right`. If `left` and `right` are NULL, they stand for true and false,
 * which gives the value of an && or an ||. */
static void emit_conditional(Emitter *e, const Expr *condition, const Expr *left, const Expr *right)
{
    Truth truth = emit_known_branch(e, condition);
    if (truth) {
        emit_result(e, truth == TRUTH_TRUE ? left : right, truth == TRUTH_TRUE);
        return;
    }
    uint32_t otherwise = label_new(e);
    uint32_t end = label_new(e);
    emit_branch(e, condition, false, otherwise);
    emit_result(e, left, true);
    label_jump(e, OP_BR, end);
    label_place(e, otherwise);
    emit_result(e, right, false);
    label_place(e, end);
}

/* Values */

static void emit_new_array(Emitter *e, const Expr *expr)
{
    emit_value(e, expr->left);
    e->place = expr->place;
    emit_with_type(e, OP_NEWARR, emit_type(e, expr->type)->element);
    const CsType *element = emit_concrete(e, expr->type)->element;
    if (expr->items.count == 0 && cs_is_struct(element))
        emit_call(e, OP_CALL, emit_library_generic(e, "StructArray", "Fill", ONE_TYPE(element)));
    for (uint32_t i = 0; i < expr->items.count; i++) {
        emit(e, OP_DUP);
        emit_integer(e, CS_INT, i);
        emit_for_reading(e, expr->items.items[i]);
        emit_copy(e, element);
        emit(e, OP_STELEM);
    }
}

/* Emits an operation, an `as` or a `throw`, whose operands are on the stack. */
static void emit_operator(Emitter *e, const Expr *expr)
{
    e->place = expr->place;
    if (expr->kind == EXPR_AS)
        emit_with_type(e, OP_ISINST, emit_type(e, expr->type));
    else
        emit(e, expr->opcode);
}

void emit_value(Emitter *e, const Expr *expr)
{
    const Variable *slot;
    e->place = expr->place;
    Truth truth = emit_known_truth(e, expr);
    if (truth) {
        emit_integer(e, CS_BOOL, truth == TRUTH_TRUE);
        return;
    }
    switch (expr->kind) {
    case EXPR_CONSTANT:
        emit_constant(e, expr->type, expr->value);
        break;
    case EXPR_LOCAL:
    case EXPR_FIELD:
    case EXPR_ELEMENT:
        emit_in_place(e, expr);
        if (emit_is_struct(e, expr->type) && !emit_is_immutable(e, expr))
            emit_copy(e, expr->type);
        break;
    case EXPR_CALL:
        emit_arguments(e, expr);
        emit_dispatch(e, expr);
        break;
    case EXPR_AWAIT:
        emit_suspension(e, expr->left);
        break;
    case EXPR_CONVERT:
        emit_conversion(e, expr);
        break;
    case EXPR_ADDRESS:
        emit_location(e, expr->left, ACCESS_ADDRESS);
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
        if (expr->right)
            emit_value(e, expr->right);
        end_prelude(e, expr, slot);
        break;
    default: /* EXPR_OPERATION, EXPR_AS or EXPR_THROW */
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
    (let->local->is_alias ? emit_in_place : emit_value)(e, let->left);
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
        if (expr->right)
            emit_effect(e, expr->right);
        end_prelude(e, expr, slot);
    } else if (expr->kind == EXPR_CONDITIONAL && !expr->right) {
        uint32_t end = label_new(e);
        emit_branch(e, expr->condition, false, end);
        emit_effect(e, expr->left);
        label_place(e, end);
    } else if (expr->kind != EXPR_CONSTANT && !expr_is_plain_local(expr)) {
        emit_value(e, expr);
        if (expr->type->kind != CS_VOID && expr->kind != EXPR_THROW)
            emit(e, OP_POP);
    }
}
