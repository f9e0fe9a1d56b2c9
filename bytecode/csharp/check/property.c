/* property.c: reading and writing properties. Each use becomes a call of an accessor. An automatic
 * property, such as `int X { get; set; }`, has a *backing field*, which is used directly if it can
 * be. */
#include "bytecode/csharp/check/check.h"

static Expr *backing_field(Checker *k, const Expr *property, BoundSymbol owner, Role role)
{
    Expr *e = expr_field(k, property->left, (BoundSymbol){owner.symbol->backing, owner.owner});
    e->place = property->place;
    return role == ROLE_GETTER ? expr_as_value(k, e) : e;
}

/* A constructor may assign an automatic property that has no `set`. That may be an override with
 * only a `get`, which has a field of its own. */
static Expr *check_missing_accessor(Checker *k, const Expr *property, Role role)
{
    Symbol *symbol = property->member.symbol;
    Symbol *class = k->where->parent;
    bool is_in_constructor =
        k->where->role == ROLE_CONSTRUCTOR || k->where->role == ROLE_TYPE_INITIALIZER;
    Symbol *own =
        is_in_constructor && role == ROLE_SETTER ? symbol_first(k->c, class, symbol->name) : NULL;
    if (own && own->backing && (own == symbol || symbol_is(own, IS_OVERRIDE)))
        return backing_field(
            k, property, own == symbol ? property->member : (BoundSymbol){own, class->type}, role);
    return expr_fail(k, property->place,
                     role == ROLE_GETTER ? "'%s' cannot be read: it has no 'get'"
                                         : "'%s' is read-only: it has no 'set'",
                     symbol_title(k->c, symbol));
}

/* An `init` may be called only while its object is being made. */
static bool may_call_init(const Checker *k, const Expr *property)
{
    const Expr *object = property->left;
    bool is_own = object && (object->is_through_base ||
                             (object->kind == EXPR_LOCAL && object->local->is_this));
    return property->is_initializing ||
           (is_own && (k->where->role == ROLE_CONSTRUCTOR || symbol_is(k->where, IS_INIT)));
}

Expr *check_accessor(Checker *k, Expr *property, Role role)
{
    Compiler *c = k->c;
    Symbol *symbol = property->member.symbol;
    if (symbol->is_event)
        return event_field(k, property);
    Symbol *accessor = role == ROLE_GETTER ? symbol->getter : symbol->setter;
    if (!accessor)
        return check_missing_accessor(k, property, role);
    if (!lookup_check_access(c, k->where, accessor, expr_through(property->left), property->place))
        return expr_error(k);
    if (symbol_is(accessor, IS_INIT) && !may_call_init(k, property))
        return expr_fail(k, property->place,
                         "'%s' has 'init' and no 'set', so only an initializer, a 'with' or a "
                         "constructor can assign it",
                         symbol_title(c, symbol));
    resolve(c, accessor);
    if (property->left && property->left->type->kind == CS_ARRAY &&
        symbol == library_member(c, "Array", "Length"))
        return expr_array_length(k, property->left);
    /* A program that can name Console.Out can lock it; see note_console_use in call.c. */
    if (!property->left && symbol->imports->is_library && !k->where->imports->is_library)
        c->locks_console |= symbol == library_member(c, "Console", "Out");
    /* An automatic accessor need not be called, unless it is virtual or takes a lock. */
    if (symbol->backing && !accessor->root &&
        !symbol_has_attribute(accessor, ATTRIBUTE_SYNCHRONIZED))
        return backing_field(k, property, property->member, role);

    Expr *call = expr_new(k, EXPR_CALL, property->type, property->left, NULL);
    call->place = property->place;
    for (uint32_t i = 0; i < property->items.count; i++)
        expr_add(k, call, property->items.items[i]);
    return check_dispatch(k, call, (BoundSymbol){accessor, property->member.owner});
}

/* get;  becomes  return field;  and  set;  becomes  field = value; */
Stmt *check_automatic_accessor(Checker *k)
{
    Expr *field = check_own_field(k, k->where->property->backing);
    if (k->where->property->is_event)
        return event_automatic_accessor(k, field);
    if (k->where->role == ROLE_GETTER)
        return stmt_new(k, STMT_RETURN, field, NULL);
    return stmt_evaluate(k, expr_assign(k, field, expr_local(k, k->where->parameters.items[0])));
}
