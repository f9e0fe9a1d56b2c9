/* expression.c: an expression is emitted for its value, for its effect, or as a branch. */
#include "bytecode/csharp/emit/emit.h"

/* Variables. Each takes two steps: push where it is; then load it, store it or take its address. */

typedef enum { ACCESS_LOAD, ACCESS_STORE, ACCESS_ADDRESS } Access;

/* Returns whether it has pushed anything. */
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
            emit_type_check(e, target->member.owner, true);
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

static bool is_plain_local(const Expr *expr)
{
    return expr->kind == EXPR_LOCAL && !local_is_by_ref(expr->local) &&
           !local_needs_cell(expr->local);
}

static bool is_increment(const Expr *assignment)
{
    const Expr *sum = assignment->right;
    return is_plain_local(assignment->left) && sum->kind == EXPR_OPERATION &&
           sum->opcode == OP_ADD && sum->type->kind != CS_DOUBLE && sum->left->kind == EXPR_LOCAL &&
           sum->left->local == assignment->left->local && sum->right->kind == EXPR_CONSTANT &&
           sum->right->value.integer == 1;
}

static void emit_assignment(Emitter *e, const Expr *assignment, bool keeps_value)
{
    if (!keeps_value && is_increment(assignment)) {
        emit_variable(e, OP_INC, slot_of(e, assignment->left->local));
        return;
    }
    bool has_location = emit_location(e, assignment->left);
    emit_value(e, assignment->right);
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

/* What comes before the last part of a LET or a SEQUENCE. Returns any local that it has taken. */
static const Variable *emit_prelude(Emitter *e, const Expr *expr)
{
    for (uint32_t i = 0; i < expr->items.count; i++)
        emit_effect(e, expr->items.items[i]);
    if (expr->kind != EXPR_LET)
        return NULL;
    if (is_plain_local(expr->left) && !expr->right->writes_locals) { /* It needs no copy. */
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

/* Conversions. Only here is it known whether a T is a value or a reference. */

static const Method *enum_method(Emitter *e, const CsType *type, const char *name)
{
    return emit_method(
        e, (BoundSymbol){library_member(e->c, "EnumBox", name), emit_enum_box(e, type)});
}

static void emit_conversion(Emitter *e, const Expr *conversion)
{
    const CsType *from = emit_concrete(e, conversion->left->type);
    const CsType *to = emit_concrete(e, conversion->type);
    if (from->kind == CS_OBJECT || to->kind == CS_OBJECT)
        emit_note_array(e, to->kind == CS_OBJECT ? from : to, from->kind == CS_OBJECT);
    if (!cs_is_reference_kind(from) && !cs_is_reference_kind(to)) {
        if (emit_type(e, from) != emit_type(e, to))
            emit_with_type(e, OP_CONV, emit_type(e, to));
    } else if (from->kind == CS_ENUM) {
        emit_call(e, OP_CALL, enum_method(e, from, "Box"));
    } else if (!cs_is_reference_kind(from)) {
        emit(e, OP_BOX);
    } else if (to->kind == CS_ENUM || (to->kind == CS_INT && e->c->has_enums)) {
        emit_call(e, OP_CALL,
                  emit_library_method(e, "Enum", "Unbox")); /* .NET takes either for the other. */
    } else if (!cs_is_reference_kind(to)) {
        emit_with_type(e, OP_UNBOX, emit_type(e, to));
    } else if (conversion->is_checked && from != to) {
        emit_with_type(e, OP_CASTCLASS, emit_type(e, to));
    }
}

/* Leaves a bool, or a reference that is null for false. Returns which. */
static bool emit_type_test(Emitter *e, const Expr *test)
{
    const CsType *type = emit_concrete(e, test->member.owner);
    emit_value(e, test->left);
    e->place = test->place;
    emit_note_array(e, type, true);
    bool is_box = cs_is_value_kind(type) && type->kind != CS_ENUM;
    emit_with_type(e, is_box ? OP_ISBOX : OP_ISINST,
                   emit_type(e, type->kind == CS_ENUM ? emit_enum_box(e, type) : type));
    return is_box;
}

/* Branches */

static void emit_comparison_branch(Emitter *e, const Expr *test, bool when, uint32_t label)
{
    static const Opcode opposites[] = {OP_BNE, OP_BEQ, OP_BGE, OP_BGT, OP_BLE, OP_BLT};
    uint32_t relation = test->opcode - OP_CEQ;
    emit_value(e, test->left);
    if (test->right->kind == EXPR_CONSTANT && cs_is_reference_kind(test->right->type) &&
        !test->right->value.units) {
        label_jump(e, (test->opcode == OP_CNE) == when ? OP_BRTRUE : OP_BRFALSE, label);
        return;
    }
    emit_value(e, test->right);
    e->place = test->place;
    if (!when && test->left->type->kind == CS_DOUBLE && test->opcode > OP_CNE) {
        emit(e, test->opcode); /* With a NaN, both a comparison and its opposite are false. */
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
        bool decides = kind == EXPR_OR; /* The value of the left that makes the right needless. */
        uint32_t skip = decides == when ? label : label_new(e);
        emit_branch(e, condition->left, decides, skip);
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

/* With no `left` or `right`, it gives the value of the condition itself. */
static void emit_choice(Emitter *e, const Expr *condition, const Expr *left, const Expr *right)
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
    if (check_has_finalizer(e->c, expr->type)) { /* From now on, even if its constructor throws. */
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

/* These have their operands' values under them by now. */
static void emit_operator(Emitter *e, const Expr *expr)
{
    e->place = expr->place;
    if (expr->kind == EXPR_AS)
        emit_note_array(e, emit_concrete(e, expr->type), true);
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
        emit_choice(e, expr, NULL, NULL);
        break;
    case EXPR_CONDITIONAL:
        emit_choice(e, expr->condition, expr->left, expr->right);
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
    default:
        emit_value(e, expr->left);
        if (expr->right)
            emit_value(e, expr->right);
        emit_operator(e, expr);
    }
}

/* `a.f += b` needs `a` twice in a row, for which a `dup` is plainer than a temporary. */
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
