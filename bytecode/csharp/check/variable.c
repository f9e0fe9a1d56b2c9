/* variable.c: fields, and the rules for what may be assigned or passed by reference.
 *
 * A field of a struct is part of that struct. So it is a variable only if the struct is one, and is
 * readonly if the struct is. That is why `list[0].X = 1` is an error: it would change a copy.
 */
#include "bytecode/csharp/check/check.h"

/* Each thread has its own copy of a [ThreadStatic] field, so
 *
 *     C.f  becomes  ThreadStatics.Find("C", "f", C.f).Value
 *
 * The ordinary static is never written, so it gives the default value. Reading it also makes sure
 * that the class is initialized. */
static Expr *thread_static(Checker *k, Expr *plain)
{
    Expr *holder = LIBRARY_CALL(k, "ThreadStatics.Find", expr_type_name(k, plain->member.owner),
                                expr_string(k, plain->member.symbol->name), plain);
    return expr_library_field(k, holder, library_class(k->c, "ThreadStatic", 1), "Value");
}

Expr *expr_field(Checker *k, Expr *object, BoundSymbol field)
{
    resolve(k->c, field.symbol);
    if (!field.symbol->type) /* It is still being resolved. */
        return expr_fail(k, k->place, "the type of '%s' depends on itself", field.symbol->name);
    Expr *e = expr_new(k, EXPR_FIELD, bound_type(k->c, field), object, NULL);
    e->member = field;
    return !object && symbol_has_attribute(field.symbol, ATTRIBUTE_THREAD_STATIC)
               ? thread_static(k, e)
               : e;
}

/* The struct that `e` is a field or a property of, or NULL. */
static const Expr *enclosing_struct(const Expr *e)
{
    bool is_member = e->kind == EXPR_FIELD || e->kind == EXPR_PROPERTY;
    return is_member && e->left && cs_is_value(e->left->type) ? e->left : NULL;
}

bool expr_is_variable(const Expr *e)
{
    return e->kind == EXPR_LOCAL || e->kind == EXPR_ELEMENT ||
           (e->kind == EXPR_FIELD && (!enclosing_struct(e) || expr_is_variable(e->left)));
}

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
    return (symbol_is_initializer(k->where) || symbol_is(k->where, IS_INIT)) &&
           object->kind == EXPR_LOCAL && object->local == k->where->code->self;
}

static bool is_readonly_field(const Checker *k, const Expr *e)
{
    return e->kind == EXPR_FIELD && symbol_is(e->member.symbol, IS_READONLY) &&
           !may_assign_readonly(k, e);
}

bool expr_is_readonly(const Checker *k, const Expr *e)
{
    if (e->kind == EXPR_LOCAL)
        return (e->local->modifiers & IS_READONLY) != 0;
    return is_readonly_field(k, e) ||
           (e->kind == EXPR_FIELD && enclosing_struct(e) && expr_is_readonly(k, e->left));
}

Expr *expr_as_value(Checker *k, Expr *e)
{
    return cs_may_be_struct(e->type) ? expr_retyped(k, e, e->type) : e;
}

Expr *check_target(Checker *k, const ExprSyntax *node)
{
    Expr *target = check_raw(k, node);
    if (expr_is_constant(target) && syntax_is_name(node))
        return expr_fail(k, node->place, "'%s' is a constant, so it cannot be assigned",
                         node->name.text);
    const Expr *whole = enclosing_struct(target);
    if (!whole)
        return target;
    /* A setter may be called on a readonly variable; it then changes a copy, or nothing. */
    bool is_frozen = expr_is_readonly(k, whole) && !(target->kind == EXPR_PROPERTY &&
                                                     symbol_is(whole->type->symbol, IS_READONLY));
    if (expr_is_variable(whole) && (!is_frozen || target->member.symbol->is_indexer))
        return target;
    const ExprSyntax *object = node->kind == NODE_MEMBER ? node->name.qualifier : NULL;
    return expr_fail(k, node->place,
                     is_frozen
                         ? "'%s' cannot be assigned, as the struct '%s' is readonly here"
                         : "'%s' cannot be assigned, as '%s' gives only a copy of its struct; "
                           "assign a whole new value",
                     target->member.symbol->name,
                     object && syntax_is_name(object)       ? object->name.text
                     : object && object->kind == NODE_INDEX ? "[ ]"
                                                            : cs_name(k->c, whole->type));
}

Expr *require_variable(Checker *k, Expr *target)
{
    if (target->kind == EXPR_PROPERTY)
        target = check_accessor(k, target, ROLE_SETTER);
    else if (target->kind == EXPR_CALL && !expr_is_error(target))
        return expr_fail(k, target->place,
                         "this is the result of a call, and no variable that could be assigned");
    if (target->kind == EXPR_CALL || target->kind == EXPR_ELEMENT || expr_is_error(target))
        return target;
    if (is_readonly_field(k, target))
        return expr_fail(k, target->place,
                         "'%s' is readonly, so only its initializer or a %sconstructor of its "
                         "class can assign it",
                         symbol_title(k->c, target->member.symbol),
                         symbol_is(target->member.symbol, IS_STATIC) ? "static " : "");
    if (target->kind == EXPR_FIELD)
        return target;
    if (target->kind != EXPR_LOCAL)
        return expr_fail(k, target->place,
                         "only a variable, a property or an element can be assigned");
    Local *local = target->local;
    if (local->modifiers & IS_READONLY)
        return expr_fail(k, target->place, "'%s' cannot be assigned%s", local->name,
                         local->is_this        ? ""
                         : local->is_parameter ? ": it is an 'in' parameter"
                                               : ": it is the variable of a foreach or a using");
    local->is_reassigned |= !local->is_this;
    return target;
}

Expr *expr_address(Checker *k, Expr *variable, Modifiers passing)
{
    if (variable->kind == EXPR_LOCAL)
        variable->local->has_ref_taken = true;
    Expr *address = expr_new(k, EXPR_ADDRESS, variable->type, variable, NULL);
    address->passing = passing;
    return address;
}

bool check_is_discard(Checker *k, const ExprSyntax *node)
{
    return node->kind == NODE_NAME && strcmp(node->name.text, "_") == 0 &&
           !scope_find(k, node->name.text) &&
           !lookup_name(k->c, k->where, node, LOOK_FOR_ANYTHING).symbol;
}
