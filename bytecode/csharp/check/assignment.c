/* assignment.c: checking the expressions that write to a variable: =, +=, ??=, ++, ref and out. */
#include "bytecode/csharp/check/check.h"

/* Whether this code may assign the readonly field: it is initializing the class or the very object
 * that the field belongs to. */
static bool may_assign_readonly(const Checker *k, const Expr *field)
{
    const Symbol *symbol = field->member.symbol;
    if (k->where->parent != symbol->parent)
        return false;
    if (symbol_is(symbol, IS_STATIC))
        return k->where->role == ROLE_TYPE_INITIALIZER;
    const Expr *object = field->left;
    return (k->where->role == ROLE_CONSTRUCTOR || k->where->role == ROLE_FIELD_INITIALIZERS) &&
           object->kind == EXPR_LOCAL && object->local == k->where->code->self;
}

/* Turns a result of check_raw into the left side of an EXPR_ASSIGN, or reports that it cannot be
 * assigned. A property becomes a call of its setter. */
static Expr *require_variable(Checker *k, Expr *target)
{
    Compiler *c = k->c;
    if (target->kind == EXPR_PROPERTY)
        target = check_accessor(k, target, ROLE_SETTER);
    else if (target->kind == EXPR_CALL && !expr_is_error(target))
        return expr_fail(k, target->place,
                         "this is the result of a call, and no variable that could be assigned");
    if (target->kind == EXPR_CALL || target->kind == EXPR_ELEMENT || expr_is_error(target))
        return target;
    if (target->kind == EXPR_FIELD) {
        if (!symbol_is(target->member.symbol, IS_READONLY) || may_assign_readonly(k, target))
            return target;
        return expr_fail(k, target->place,
                         "'%s' is readonly, so only its initializer or a %sconstructor of its "
                         "class can assign it",
                         symbol_title(c, target->member.symbol),
                         symbol_is(target->member.symbol, IS_STATIC) ? "static " : "");
    }
    if (target->kind != EXPR_LOCAL)
        return expr_fail(k, target->place,
                         "only a variable, a property or an element can be assigned");
    if (target->local->modifiers & IS_READONLY)
        return expr_fail(k, target->place, "'%s' cannot be assigned%s", target->local->name,
                         target->local->is_parameter ? "" : ": it is the variable of a foreach");
    target->local->is_reassigned = true;
    return target;
}

static Expr *check_target(Checker *k, const ExprSyntax *node)
{
    if (node->kind == NODE_IF_NOT_NULL)
        return expr_fail_as(
            k, ERROR_UNSUPPORTED, node->place,
            "assignment through '?.' is not in syncvm's subset of C#; test for null with 'if'");
    Expr *target = check_raw(k, node);
    if (target->kind == EXPR_CONSTANT && syntax_is_name(node))
        return expr_fail(k, node->place, "'%s' is a constant, so it cannot be assigned",
                         node->name.text);
    return target;
}

Expr *check_store(Checker *k, Expr *target, Expr *value)
{
    target = require_variable(k, target);
    return expr_assign(k, target, convert(k, value, target->type));
}

/* `_` is a discard, unless the program has declared something of that name. */
static bool is_discard(Checker *k, const ExprSyntax *node)
{
    return node->kind == NODE_NAME && strcmp(node->name.text, "_") == 0 &&
           !scope_find(k, node->name.text) &&
           !lookup_name(k->c, k->where, node, LOOK_FOR_ANYTHING).symbol;
}

/* In `a[f()] += 1`, the target is both read and written, but `a` and `f()` must be evaluated only
 * once. So they are *spilled*, which means saved in temporaries:
 *
 *     a[f()] += 1  becomes  (t1 = a, t2 = f(), t1[t2] = t1[t2] + 1)
 */
typedef struct {
    Expr *target; /* With temporaries in place of its parts. */
    Locals temporaries;
    Exprs values; /* One for each temporary. */
} SpilledTarget;

/* Returns what to use in place of the part. A part that cannot change needs no temporary. */
static Expr *spill_part(Checker *k, SpilledTarget *spilled, Expr *part)
{
    if (!part || part->kind == EXPR_CONSTANT || part->is_through_base ||
        (part->kind == EXPR_LOCAL && (part->local->modifiers & IS_READONLY)))
        return part;
    VECTOR_PUSH(k->c->scratch, spilled->temporaries, expr_temporary(k, part));
    VECTOR_PUSH(k->c->scratch, spilled->values, part);
    return expr_local(k, VECTOR_LAST(spilled->temporaries));
}

static SpilledTarget spill_target(Checker *k, Expr *target)
{
    SpilledTarget spilled = {target, {0}, {0}};
    if (target->kind != EXPR_FIELD && target->kind != EXPR_ELEMENT && target->kind != EXPR_PROPERTY)
        return spilled;
    Expr *copy = spilled.target = arena_copy(k->c->arena, target, sizeof *target);
    copy->items = (Exprs){0};
    copy->writes_locals = false;
    copy->left = spill_part(k, &spilled, target->left);
    copy->right = spill_part(k, &spilled, target->right);
    for (uint32_t i = 0; i < target->items.count; i++)
        expr_add(k, copy, spill_part(k, &spilled, target->items.items[i]));
    return spilled;
}

/* Puts the assignments of the temporaries in front of `e`. */
static Expr *with_spills(Checker *k, SpilledTarget spilled, Expr *e)
{
    for (uint32_t i = spilled.values.count; i-- > 0;)
        e = expr_let(k, spilled.temporaries.items[i], spilled.values.items[i], e);
    return e;
}

/* a += b  becomes  a = a + b,  and  a ??= b  becomes  a ?? (a = b) */
static Expr *check_compound(Checker *k, const ExprSyntax *node)
{
    Operator op = node->assign.op;
    SpilledTarget spilled = spill_target(k, check_target(k, node->assign.target));
    Expr *old = require_value(k, spilled.target);
    Expr *operand = check_value(k, node->assign.value);
    if (op == OPERATOR_COALESCE)
        return with_spills(k, spilled,
                           check_binary(k, op, old, check_store(k, spilled.target, operand)));
    Expr *result = check_binary(k, op, old, operand);
    bool is_shift = op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT ||
                    op == OPERATOR_SHIFT_RIGHT_UNSIGNED;
    /* C# casts the result back: with `char c`, `c += c` becomes `c = (char)(c + c)`. */
    bool may_narrow = cs_is_number(result->type) && (converts(k, operand, old->type) || is_shift);
    return with_spills(k, spilled,
                       check_store(k, spilled.target,
                                   may_narrow ? convert_explicitly(k, result, old->type) : result));
}

Expr *check_assignment(Checker *k, const ExprSyntax *node)
{
    if (node->assign.op != OPERATOR_NONE)
        return check_compound(k, node);
    if (is_discard(k, node->assign.target))
        return check_typed(k, node->assign.value);
    Expr *target = check_target(k, node->assign.target);
    return check_store(k, target, check_value(k, node->assign.value));
}

/* target = (T)(old + 1),  or  target = (T)(old - 1) */
static Expr *store_incremented(Checker *k, const ExprSyntax *node, Expr *target, Expr *old)
{
    Operator op = node->unary.op == OPERATOR_INCREMENT ? OPERATOR_PLUS : OPERATOR_MINUS;
    Expr *sum = check_binary(k, op, old, expr_integer(k, CS_INT, 1));
    return check_store(k, target, convert_explicitly(k, sum, old->type));
}

/* ++a  becomes  a = a + 1,  and  a++  becomes  (t = a, a = t + 1, t) */
Expr *check_increment(Checker *k, const ExprSyntax *node)
{
    SpilledTarget spilled = spill_target(k, check_target(k, node->unary.operand));
    Expr *old = require_value(k, spilled.target);
    if (!expr_is_error(old) && !cs_is_number(old->type) && old->type->kind != CS_ENUM)
        return expr_fail_as(k, expr_error_kind(old), node->place, "'%s' cannot be applied to %s",
                            operator_info[node->unary.op].text, expr_description(k, old));
    Expr *e = store_incremented(k, node, spilled.target, old);
    if (node->kind == NODE_POSTFIX && !expr_is_error(e)) {
        Expr *effect = e;
        Local *saved = expr_temporary(k, old);
        e = expr_let(k, saved, old,
                     expr_then(k, store_incremented(k, node, spilled.target, expr_local(k, saved)),
                               expr_local(k, saved)));
        e->effect = effect;
    }
    return with_spills(k, spilled, e);
}

/* An `out var` or a discard stays untyped until overload_pass gives it the type of its
 * parameter. */
static Expr *declare_out_variable(Checker *k, const ExprSyntax *node)
{
    bool is_declared = node->kind == NODE_OUT_VARIABLE; /* Otherwise it is `out _`. */
    bool is_named = is_declared && strcmp(node->out_variable.name, "_") != 0;
    const CsType *type = is_declared ? check_declared_type(k, node->out_variable.type) : NULL;
    Local *local = is_named ? scope_declare(k, node->out_variable.name, type, node->place)
                            : scope_declare_generated(k, "$discard", type, node->place);
    scope_track(k, local);
    Expr *e = expr_local(k, local);
    e->type = type ? type : check_builtin(k, CS_UNTYPED);
    return e;
}

Expr *check_by_ref(Checker *k, const ExprSyntax *node)
{
    bool is_out = node->kind == NODE_OUT_VARIABLE || node->by_ref.is_out;
    Expr *target =
        node->kind == NODE_OUT_VARIABLE || (is_out && is_discard(k, node->by_ref.variable))
            ? declare_out_variable(k, node)
            : check_target(k, node->by_ref.variable);
    if (target->kind == EXPR_PROPERTY)
        return expr_fail(
            k, target->place,
            "'%s' is a property, and only a variable can be passed with 'ref' or 'out'",
            symbol_title(k->c, target->member.symbol));
    target = require_variable(k, target);
    if (target->kind == EXPR_LOCAL)
        target->local->has_ref_taken = true;
    Expr *address = expr_new(k, EXPR_ADDRESS, target->type, target, NULL);
    address->place = node->place;
    address->is_out = is_out;
    return address;
}
