/* user_operator.c: the operators and conversions that a class or a struct defines. Each is a static
 * method, so  a + b  becomes  T.op_Addition(a, b). */
#include "bytecode/csharp/check/check.h"

/* Adds the type's methods of this name to the list, unless they are in it already. With
 * `includes_bases`, it adds those of its base classes too. */
static void add_methods(Checker *k, BoundSymbols *list, const CsType *type, const char *name,
                        bool includes_bases)
{
    for (type = cs_without_nullable(k->c, type); type;
         type = includes_bases ? cs_base(k->c, type) : NULL) {
        bool can_define = type->kind == CS_CLASS || cs_is_struct(type);
        for (uint32_t i = 0; i < list->count; i++)
            can_define &= !cs_same(list->items[i].owner, type);
        for (Symbol *method = can_define ? symbol_first(k->c, type->symbol, name) : NULL; method;
             method = symbol_next(k->c, method)) {
            resolve(k->c, method);
            if (method->role == ROLE_OPERATOR && method->type)
                VECTOR_PUSH(k->c->scratch, *list, (BoundSymbol){method, type});
        }
    }
}

/* Operators */

Expr *user_operator(Checker *k, Operator op, Exprs operands)
{
    bool are_numbers = true; /* They usually are, and a number's type defines no operators. */
    for (uint32_t i = 0; i < operands.count; i++)
        are_numbers &= cs_is_number(operands.items[i]->type);
    const char *name = are_numbers ? NULL : operator_method_name(k->c, op, operands.count);
    BoundSymbols methods = {0};
    bool are_constants = true;
    for (uint32_t i = 0; name && i < operands.count; i++) {
        add_methods(k, &methods, operands.items[i]->type, name, true);
        are_constants &= expr_is_constant(operands.items[i]);
    }
    if (methods.count == 0)
        return NULL;
    Overloads overloads = {.levels = {&methods, 1, 1}, .first = methods.items[0].symbol};
    Candidate chosen = overload_choose(k, overloads, operands, true);
    if (!chosen.method.symbol)
        return NULL;
    Expr *call = check_chosen_call(k, chosen, NULL, operands);
    call->is_constant = are_constants && call->type->kind == CS_DECIMAL;
    return call;
}

/* a && b  becomes  (t = a, T.op_False(t) ? t : t & b),  and likewise  a || b  with op_True and | */
Expr *user_logical_operator(Checker *k, Operator op, Expr *left, Expr *right)
{
    bool is_and = op == OPERATOR_LOGICAL_AND;
    if (left->type->kind != CS_CLASS && left->type->kind != CS_STRUCT)
        return NULL;
    Prelude prelude = {0};
    left = prelude_save(k, &prelude, left);
    Expr *is_decided = user_operator(k, is_and ? OPERATOR_FALSE : OPERATOR_TRUE, EXPRS(left));
    Expr *both = is_decided
                     ? user_operator(k, is_and ? OPERATOR_AND : OPERATOR_OR, EXPRS(left, right))
                     : NULL;
    if (!both)
        return NULL;
    return prelude_finish(k, prelude,
                          expr_conditional(k, both->type,
                                           convert(k, is_decided, check_builtin(k, CS_BOOL)),
                                           convert(k, left, both->type), both));
}

/* Conversions. One may have a standard conversion before it and another after it. Of those that
 * fit, C# takes the one whose parameter is nearest to the value, and whose result is nearest to the
 * target. */

static bool widens(Checker *k, const CsType *from, const CsType *to)
{
    return from->kind != CS_INTERFACE && to->kind != CS_INTERFACE &&
           converts_by_standard(k, expr_any(k, from), to);
}

/* How well a type of the operator suits one end of the conversion. */
typedef enum { FIT_NONE, FIT_BY_CAST, FIT_IMPLICITLY, FIT_EXACTLY } EndFit;

static EndFit end_fit(Checker *k, const Expr *from, const CsType *to, bool is_explicit)
{
    if (cs_same(from->type, to))
        return FIT_EXACTLY;
    if (from->type->kind != CS_INTERFACE && to->kind != CS_INTERFACE &&
        converts_by_standard(k, from, to))
        return FIT_IMPLICITLY;
    return is_explicit && widens(k, to, from->type) ? FIT_BY_CAST : FIT_NONE;
}

typedef struct {
    BoundSymbol method;
    const CsType *parameter, *result;
    EndFit before, after;
} Conversion;

static bool is_nearer(Checker *k, Conversion a, Conversion b)
{
    if (a.before != b.before)
        return a.before > b.before;
    if (!cs_same(a.parameter, b.parameter))
        return a.before == FIT_IMPLICITLY ? widens(k, a.parameter, b.parameter)
                                          : widens(k, b.parameter, a.parameter);
    if (a.after != b.after)
        return a.after > b.after;
    return a.after == FIT_IMPLICITLY ? widens(k, b.result, a.result)
                                     : widens(k, a.result, b.result);
}

/* Decimal's operators do not count, since its conversions are standard ones. */
static void add_conversions(Checker *k, BoundSymbols *list, const CsType *type,
                            ConversionSyntax conversion, bool includes_bases)
{
    CsKind kind = cs_without_nullable(k->c, type)->kind;
    if (kind == CS_CLASS || kind == CS_STRUCT || kind == CS_PARAMETER)
        add_methods(k, list, type, conversion_method_name(k->c, conversion), includes_bases);
}

BoundSymbol user_conversion_find(Checker *k, const Expr *e, const CsType *to, bool is_explicit)
{
    Conversion best = {0};
    ConversionSyntax last = is_explicit ? CONVERSION_EXPLICIT : CONVERSION_IMPLICIT;
    for (ConversionSyntax kind = CONVERSION_IMPLICIT; kind <= last; kind++) {
        BoundSymbols methods = {0};
        add_conversions(k, &methods, e->type, kind, true);
        add_conversions(k, &methods, to, kind, is_explicit);
        for (uint32_t i = 0; i < methods.count; i++) {
            BoundSymbol method = methods.items[i];
            Conversion next = {method, .parameter = bound_parameter_type(k->c, method, 0),
                               .result = bound_type(k->c, method)};
            next.before = end_fit(k, e, next.parameter, is_explicit);
            next.after = end_fit(k, expr_any(k, next.result), to, is_explicit);
            if (next.before && next.after && (!best.method.symbol || is_nearer(k, next, best)))
                best = next;
        }
    }
    return best.method;
}

Expr *user_conversion_apply(Checker *k, BoundSymbol conversion, Expr *e, const CsType *to)
{
    e = convert_explicitly(k, e, bound_parameter_type(k->c, conversion, 0));
    return convert_explicitly(k, expr_call(k, conversion, NULL, &e), to);
}
