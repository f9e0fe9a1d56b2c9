/* inference.c: type inference, which works out a generic method's type arguments from a call.
 *
 * Each argument's type is matched against its parameter's. That gives *bounds* for the type
 * parameters: List<int> against IEnumerable<T> says that T is int. To *fix* a type parameter is to
 * choose the type that suits all its bounds.
 *
 * A lambda has no type until its parameters have. So in `items.Select(x => x.Length)`, TSource is
 * fixed first. Then the lambda's body can be checked, and its result is a bound for TResult.
 */
#include "bytecode/csharp/check/check.h"

typedef enum {
    BOUND_EXACT,
    BOUND_LOWER, /* The bound must convert to the type argument. */
    BOUND_UPPER, /* The type argument must convert to the bound. */
} BoundKind;

typedef struct {
    BoundKind kind;
    const CsType *type;
} Bound;

typedef struct {
    VECTOR(Bound) bounds;
    const CsType *fixed;
} Unknown;

typedef struct {
    Checker *k;
    Candidate candidate;
    Unknown *unknowns; /* By Symbol.index. Those of the classes around the method start fixed. */
    uint32_t count;
    int32_t steps_left; /* Types can be exponentially large, though they take little memory. */
} Inference;

/* Bounds */

static void match(Inference *inference, const CsType *actual, const CsType *formal, BoundKind kind);

static void match_arguments(Inference *inference, const CsType *actual, const CsType *formal,
                            BoundKind kind, bool is_covariant)
{
    for (uint32_t i = 0; i < formal->arguments.count; i++) {
        const CsType *argument = actual->arguments.items[i];
        uint32_t variance = formal->symbol->type->arguments.items[i]->symbol->clause->variance;
        BoundKind inner = BOUND_EXACT;
        if (kind != BOUND_EXACT && cs_is_reference(inference->k->c, argument) &&
            (variance || is_covariant))
            inner = (variance == IS_IN) == (kind == BOUND_LOWER) ? BOUND_UPPER : BOUND_LOWER;
        match(inference, argument, formal->arguments.items[i], inner);
    }
}

/* Adds the bounds that follow if `actual` is to be a bound of this kind for `formal`. */
static void match(Inference *inference, const CsType *actual, const CsType *formal, BoundKind kind)
{
    Compiler *c = inference->k->c;
    if (!formal->is_open || !cs_has_values(actual) || actual->kind == CS_NULL ||
        --inference->steps_left < 0)
        return;
    if (formal->kind == CS_PARAMETER) {
        Unknown *unknown = &inference->unknowns[formal->symbol->index];
        VECTOR_PUSH(c->scratch, unknown->bounds, (Bound){kind, actual});
    } else if (formal->kind == CS_ARRAY) {
        if (actual->kind == CS_ARRAY)
            match(inference, actual->element, formal->element,
                  cs_is_reference(c, actual->element) ? kind : BOUND_EXACT);
    } else if (actual->symbol == formal->symbol) {
        match_arguments(inference, actual, formal, kind, false);
    } else if (kind == BOUND_LOWER && cs_supertype(c, actual, formal->symbol)) {
        match_arguments(inference, cs_supertype(c, actual, formal->symbol), formal, kind,
                        actual->kind == CS_ARRAY);
    } else if (kind == BOUND_UPPER && actual->symbol && cs_supertype(c, formal, actual->symbol)) {
        match_arguments(inference, actual, cs_supertype(c, formal, actual->symbol), kind, false);
    }
}

/* The bounds that an argument gives before any type parameter is fixed. */
static void match_argument(Inference *inference, Expr *argument, const CsType *formal)
{
    Checker *k = inference->k;
    if (expr_is_pending(argument, NODE_LAMBDA) && cs_is_delegate(formal)) {
        BoundSymbol invoke = lambda_invoke_method(k->c, formal);
        CsTypes written = lambda_written_types(argument);
        for (uint32_t i = 0; i < written.count && i < invoke.symbol->parameters.count; i++)
            match(inference, written.items[i], bound_parameter_type(k->c, invoke, i), BOUND_EXACT);
    } else if (expr_is_pending(argument, NODE_COLLECTION) && collection_element_type(k, formal)) {
        for (uint32_t i = 0; i < argument->items.count; i++)
            match_argument(inference, argument->items.items[i], collection_element_type(k, formal));
    } else if (argument->is_tuple && cs_is_tuple(k->c, formal) &&
               formal->arguments.count == argument->items.count) {
        for (uint32_t i = 0; i < argument->items.count; i++)
            match_argument(inference, argument->items.items[i], formal->arguments.items[i]);
    } else {
        match(inference, argument->type, formal,
              argument->kind == EXPR_ADDRESS ? BOUND_EXACT : BOUND_LOWER);
    }
}

/* Fixing */

static bool suits_bounds(Checker *k, const Unknown *unknown, const CsType *type)
{
    for (uint32_t i = 0; i < unknown->bounds.count; i++) {
        Bound bound = unknown->bounds.items[i];
        if (!(bound.kind == BOUND_EXACT   ? cs_same(bound.type, type)
              : bound.kind == BOUND_LOWER ? converts_type(k, bound.type, type)
                                          : converts_type(k, type, bound.type)))
            return false;
    }
    return true;
}

/* Takes the widest of the bounds that suit all the others. Returns false if none does. */
static bool fix(Checker *k, Unknown *unknown)
{
    for (uint32_t i = 0; i < unknown->bounds.count; i++) {
        const CsType *type = unknown->bounds.items[i].type;
        bool is_wider = !unknown->fixed ||
                        (!cs_same(type, unknown->fixed) && converts_type(k, unknown->fixed, type));
        if (is_wider && suits_bounds(k, unknown, type))
            unknown->fixed = type;
    }
    return unknown->fixed != NULL;
}

static bool mentions(Inference *inference, const CsType *type, uint32_t index)
{
    if (!type->is_open || --inference->steps_left < 0)
        return false;
    bool is_found = type->kind == CS_PARAMETER
                        ? type->symbol->index == index
                        : type->element && mentions(inference, type->element, index);
    for (uint32_t i = 0; !is_found && i < type->arguments.count; i++)
        is_found = mentions(inference, type->arguments.items[i], index);
    return is_found;
}

/* Lambdas and method groups */

/* An argument whose result has yet to give its bounds. */
typedef struct {
    Expr *function;
    const CsType *delegate; /* As the parameter is declared. */
} Waiting;

typedef VECTOR(Waiting) WaitingList;

static bool takes(Inference *inference, Waiting waiting, uint32_t index)
{
    Compiler *c = inference->k->c;
    BoundSymbol invoke = lambda_invoke_method(c, waiting.delegate);
    for (uint32_t i = 0; i < invoke.symbol->parameters.count; i++)
        if (mentions(inference, bound_parameter_type(c, invoke, i), index))
            return true;
    return false;
}

/* The owner with the type arguments found so far. The others stay as their type parameters. */
static const CsType *owner_so_far(const Inference *inference)
{
    Symbol *method = inference->candidate.method.symbol;
    CsTypes arguments = {0};
    for (uint32_t i = 0; i < inference->count; i++) {
        const CsType *fixed = inference->unknowns[i].fixed;
        VECTOR_PUSH(inference->k->c->scratch, arguments,
                    fixed ? fixed : method->generic->arguments.items[i]);
    }
    return cs_instance(inference->k->c, method, arguments);
}

/* If the types of the function's parameters are all fixed, adds the bounds that its result gives,
 * and returns true. */
static bool match_result(Inference *inference, Waiting waiting)
{
    Compiler *c = inference->k->c;
    for (uint32_t i = 0; i < inference->count; i++)
        if (!inference->unknowns[i].fixed && takes(inference, waiting, i))
            return false;
    const CsType *formal = bound_type(c, lambda_invoke_method(c, waiting.delegate));
    const CsType *result =
        formal->is_open
            ? lambda_result_type(waiting.function,
                                 cs_substitute(c, waiting.delegate, owner_so_far(inference)))
            : NULL;
    /* A lambda with errors still needs some type, so that it is converted and they are reported. */
    for (uint32_t i = 0; result && result->kind == CS_ERROR && i < inference->count; i++)
        if (inference->unknowns[i].bounds.count == 0 && mentions(inference, formal, i))
            match(inference, c->types[CS_OBJECT],
                  inference->candidate.method.symbol->generic->arguments.items[i], BOUND_LOWER);
    /* An async lambda can return a ValueTask<T> too, and its T may widen. */
    bool is_async = expr_is_pending(waiting.function, NODE_LAMBDA) &&
                    (waiting.function->pending->syntax->lambda->modifiers & IS_ASYNC);
    if (result && is_async && async_returned_type(c, formal))
        match(inference, async_returned_type(c, result), async_returned_type(c, formal),
              BOUND_LOWER);
    else if (result)
        match(inference, result, formal, BOUND_LOWER);
    return true;
}

/* Chooses a type parameter that a waiting function takes, and that has bounds. It prefers one to
 * which no waiting function can add a bound. Returns NULL if there is none. */
static Unknown *next_to_fix(Inference *inference, WaitingList waiting)
{
    Compiler *c = inference->k->c;
    Unknown *choice = NULL;
    for (uint32_t i = 0; i < inference->count; i++) {
        Unknown *unknown = &inference->unknowns[i];
        bool is_needed = false;
        bool may_grow = false;
        for (uint32_t n = 0; !unknown->fixed && unknown->bounds.count > 0 && n < waiting.count;
             n++) {
            is_needed |= takes(inference, waiting.items[n], i);
            may_grow |= mentions(
                inference, bound_type(c, lambda_invoke_method(c, waiting.items[n].delegate)), i);
        }
        if (is_needed && !may_grow)
            return unknown;
        choice = is_needed && !choice ? unknown : choice;
    }
    return choice;
}

const CsType *infer_type_arguments(Checker *k, Candidate candidate, Exprs arguments)
{
    Symbol *method = candidate.method.symbol;
    uint32_t count = method->generic->arguments.count;
    Inference inference = {k, candidate, ARENA_ARRAY(k->c->scratch, Unknown, count), count,
                           .steps_left = 10000 + (int32_t)arguments.count};
    for (uint32_t i = 0; i < count - symbol_arity(method); i++)
        inference.unknowns[i].fixed = candidate.method.owner->arguments.items[i];

    WaitingList waiting = {0};
    candidate.method.owner = method->generic; /* So the parameters' types are as declared. */
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        const CsType *formal = arguments_target_type(k, candidate, i);
        match_argument(&inference, argument, formal);
        if (expr_is_function(argument) && cs_is_delegate(formal) && formal->is_open)
            VECTOR_PUSH(k->c->scratch, waiting, (Waiting){argument, formal});
        else if (expr_is_function(argument) && formal->is_open && lambda_natural_type(argument))
            match(&inference, lambda_natural_type(argument), formal, BOUND_LOWER);
    }
    while (waiting.count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < waiting.count; i++)
            if (!match_result(&inference, waiting.items[i]))
                waiting.items[kept++] = waiting.items[i];
        bool is_stuck = kept == waiting.count;
        waiting.count = kept;
        Unknown *next = is_stuck ? next_to_fix(&inference, waiting) : NULL;
        if (is_stuck && (!next || !fix(k, next)))
            return NULL;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!inference.unknowns[i].fixed && !fix(k, &inference.unknowns[i]))
            return NULL;
    return owner_so_far(&inference);
}
