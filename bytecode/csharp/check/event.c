/* event.c: events.
 *
 * An event is a pair of methods, `add` and `remove`, which `+=` and `-=` call. Unless they are
 * written, it also has a private field that holds the delegate. Only the event's own class can
 * read, call or assign that field. Its `add` and `remove` use compare-and-swap, so that two threads
 * can subscribe at once without a lock.
 */
#include "bytecode/csharp/check/check.h"

Expr *event_field(Checker *k, const Expr *event)
{
    BoundSymbol declared = event->member;
    /* Lookup finds the virtual event, but an override has a field of its own. */
    Symbol *class = symbol_class(k->where);
    Symbol *own = symbol_first(k->c, class, declared.symbol->name);
    if (own && own->is_event && symbol_is(own, IS_OVERRIDE) && event->left &&
        cs_ancestor(k->c, event->left->type, class))
        declared = (BoundSymbol){own, cs_ancestor(k->c, event->left->type, class)};
    Symbol *field = declared.symbol->backing;
    if (!field || !lookup_can_access(k->c, k->where, field, NULL))
        return expr_fail(
            k, event->place,
            field ? "outside its class, the event '%s' can only have += and -=, so it "
                    "cannot be raised, read or assigned here"
                  : "the event '%s' has no field of its own, so it can only have += and -=",
            symbol_title(k->c, event->member.symbol));
    Expr *e = expr_field(k, event->left, (BoundSymbol){field, declared.owner});
    e->place = event->place;
    return e;
}

/* e += h  becomes  add_e(h) */
Expr *event_subscribe(Checker *k, const Expr *event, Operator op, Expr *handler)
{
    const Symbol *symbol = event->member.symbol;
    BoundSymbol accessor = {op == OPERATOR_PLUS ? symbol->getter : symbol->setter,
                            event->member.owner};
    return check_dispatch(k, expr_call(k, accessor, event->left, &handler), accessor);
}

/* add  becomes  Delegate.Subscribe(ref field, value); */
Stmt *event_automatic_accessor(Checker *k, Expr *field)
{
    const char *method =
        k->where->role == ROLE_ADDER ? "Delegate.Subscribe" : "Delegate.Unsubscribe";
    return stmt_evaluate(k, LIBRARY_CALL(k, method, expr_address(k, field, IS_REF),
                                         expr_local(k, k->where->parameters.items[0])));
}
