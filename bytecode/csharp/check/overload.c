/* overload.c: overload resolution, which chooses among the methods of one name by C#'s rules.
 *
 * 1. The *candidates* are the methods of that name. A generic one has its type arguments inferred.
 * 2. A candidate is *applicable* if each argument converts to its parameter. Base classes are
 *    searched only until a class has an applicable candidate.
 * 3. The chosen candidate must be *better* than each of the others: no worse for any argument, and
 *    better for at least one. C# calls this betterness, and adds tie-breaks for candidates that
 *    take the same types. If no candidate wins, the call is ambiguous.
 */
#include "bytecode/csharp/check/check.h"

typedef VECTOR(Candidate) Candidates;

/* Candidates */

/* Adds a level with the methods that this one class declares. As in C#, an override is not a
 * candidate: the virtual method that it overrides is. */
static void add_level(Checker *k, Overloads *overloads, const CsType *owner)
{
    BoundSymbols level = {0};
    Symbol *first = overloads->first;
    bool is_local = first->role == ROLE_LOCAL_FUNCTION;
    for (Symbol *method = is_local ? first : symbol_first(k->c, owner->symbol, first->name); method;
         method = symbol_next(k->c, method)) {
        if (method->kind != first->kind || method->property ||
            (method->imports->is_library && !method->template &&
             !lookup_can_access(k->c, k->where, method, NULL)))
            continue;
        resolve(k->c, method);
        const Symbol *accessor = symbol_or_accessor(method);
        bool is_override = symbol_is(method, IS_OVERRIDE) && (accessor->root || accessor != method);
        if (method->type && !is_override)
            VECTOR_PUSH(k->c->scratch, level, (BoundSymbol){method, owner});
    }
    VECTOR_PUSH(k->c->scratch, overloads->levels, level);
}

Overloads overloads_named(Checker *k, BoundSymbol first, const CsType *type)
{
    Overloads overloads = {.first = first.symbol};
    /* Constructors and local functions are not inherited. */
    CsTypes owners =
        first.symbol->role == ROLE_PLAIN ? lookup_owners(k->c, type) : ONE_TYPE(first.owner);
    for (uint32_t i = 0; i < owners.count; i++)
        add_level(k, &overloads, owners.items[i]);
    return overloads;
}

Overloads overloads_in(Checker *k, const Expr *group)
{
    const Expr *given = group->left;
    const Local *self = symbol_member(k->where)->code->self;
    bool has_this = (self && !k->lacks_this) || group->member.symbol->role == ROLE_LOCAL_FUNCTION;
    bool is_own =
        !given && self && cs_supertype(k->c, self->type, symbol_class(group->member.symbol));
    const CsType *receiver = given ? given->type : is_own ? self->type : group->member.owner;
    Overloads overloads = group->is_extension ? (Overloads){.first = group->member.symbol}
                                              : overloads_named(k, group->member, receiver);
    overloads.through = expr_through(given);
    overloads.receiver = receiver;
    overloads.syntax = group->pending->syntax;
    overloads.filter = given      ? (given->kind == EXPR_TYPE ? STATIC_ONLY : INSTANCE_ONLY)
                       : has_this ? STATIC_OR_INSTANCE
                                  : STATIC_ONLY;
    return overloads;
}

/* Returns the owner that gives a generic method the type arguments that are written. */
static const CsType *with_written_arguments(Checker *k, BoundSymbol method, ExprList written)
{
    CsTypes arguments = {0};
    for (uint32_t i = 0; i < method.symbol->generic->arguments.count - written.count; i++)
        VECTOR_PUSH(k->c->scratch, arguments, method.owner->arguments.items[i]);
    for (uint32_t i = 0; i < written.count; i++)
        VECTOR_PUSH(k->c->scratch, arguments,
                    lookup_variable_type(k->c, k->where, written.items[i]));
    return cs_instance(k->c, method.symbol, arguments);
}

/* Gives a generic candidate its type arguments. Returns NULL, or else why it can have none. */
static const char *instantiate(Checker *k, Candidate *candidate, ExprList written, Exprs arguments)
{
    Symbol *method = candidate->method.symbol;
    const CsType *owner = written.count > 0 ? with_written_arguments(k, candidate->method, written)
                                            : infer_type_arguments(k, *candidate, arguments);
    if (!owner || owner->kind == CS_ERROR)
        return compiler_name(k->c,
                             "the arguments do not tell what the type arguments of '%s' are; "
                             "write them, as in %s<int>(...)",
                             symbol_title(k->c, method), method->name);
    candidate->method.owner = owner;
    const char *problem = NULL;
    for (uint32_t i = owner->arguments.count - symbol_arity(method);
         !problem && i < owner->arguments.count; i++)
        problem = cs_broken_constraint(k->c, owner, i);
    return problem;
}

Candidate overload_prepare(Checker *k, const Overloads *overloads, BoundSymbol method,
                           Exprs arguments, bool is_expanded)
{
    Symbol *symbol = method.symbol;
    Candidate candidate = {method, symbol, .is_expanded = is_expanded};
    ExprList written = overloads->syntax ? overloads->syntax->name.type_arguments : (ExprList){0};
    if (written.count > 0 && written.count != symbol_arity(symbol)) {
        candidate.problem =
            compiler_name(k->c, "'%s' does not take %u type argument%s", symbol_title(k->c, symbol),
                          written.count, written.count == 1 ? "" : "s");
        return candidate;
    }
    if (symbol->root && overloads->receiver && symbol->parent->type->kind != CS_INTERFACE) {
        BoundSymbol open = {symbol, symbol_context(symbol)};
        candidate.declared = dispatch_target(k->c, overloads->receiver, open).symbol;
    }
    /* In the library, optional parameters stand for what are overloads in .NET. */
    arguments_match(k, &candidate, arguments,
                    !overloads->is_for_delegate || symbol->imports->is_library);
    if (candidate.parameter_of && symbol->generic)
        candidate.problem = instantiate(k, &candidate, written, arguments);
    if (candidate.problem)
        candidate.parameter_of = NULL;
    return candidate;
}

/* Applicability */

static bool argument_fits(Checker *k, const Overloads *overloads, Candidate candidate,
                          Expr *argument, uint32_t index, Fit fit)
{
    const Local *parameter =
        candidate.method.symbol->parameters.items[candidate.parameter_of[index]];
    const CsType *wanted = arguments_target_type(k, candidate, index);
    uint32_t passing = parameter->modifiers & IS_BY_REF;
    if (expr_is_error(argument) || wanted->kind == CS_ERROR)
        return true;
    /* The object of an extension method may only be upcast or boxed. */
    if (overloads->is_extension && index == 0)
        return passing ? cs_same(argument->type, wanted)
                       : cs_is_subtype(k->c, argument->type, wanted) ||
                             (cs_is_reference(k->c, wanted) &&
                              converts_by_standard(k, argument, wanted));
    if (argument->kind == EXPR_ADDRESS)
        return (argument->passing == passing ||
                (argument->passing == IS_REF && passing == IS_IN)) &&
               (cs_same(argument->type, wanted) || argument->type->kind == CS_UNTYPED);
    if (overloads->is_for_delegate)
        return !passing && cs_converts_by_reference(k->c, argument->type, wanted);
    if (passing & (IS_REF | IS_OUT))
        return false;
    if (expr_is_function(argument) && cs_is_delegate(wanted))
        return lambda_converts(k, argument, wanted, fit == FIT_IGNORING_LAMBDA_ERRORS);
    return converts(k, argument, wanted);
}

uint32_t overload_first_mismatch(Checker *k, const Overloads *overloads, Candidate candidate,
                                 Exprs arguments, Fit fit)
{
    uint32_t i = 0;
    while (i < arguments.count &&
           argument_fits(k, overloads, candidate, arguments.items[i], i, fit))
        i++;
    return i;
}

static bool is_applicable(Checker *k, const Overloads *overloads, Candidate candidate,
                          Exprs arguments, Fit fit)
{
    return candidate.parameter_of &&
           overload_first_mismatch(k, overloads, candidate, arguments, fit) == arguments.count &&
           (!overloads->result ||
            cs_converts_by_reference(k->c, bound_type(k->c, candidate.method), overloads->result));
}

static Candidates find_applicable(Checker *k, const Overloads *overloads, Exprs arguments, Fit fit)
{
    Candidates applicable = {0};
    for (uint32_t level = 0; level < overloads->levels.count && applicable.count == 0; level++) {
        BoundSymbols methods = overloads->levels.items[level];
        for (uint32_t i = 0; i < methods.count; i++) {
            Symbol *method = methods.items[i].symbol;
            if (!lookup_can_access(k->c, k->where, method, overloads->through) ||
                (overloads->filter != STATIC_OR_INSTANCE &&
                 overloads->filter != (symbol_is(method, IS_STATIC) ? STATIC_ONLY : INSTANCE_ONLY)))
                continue;
            /* Try the normal form first, and then the expanded form of a `params` method. */
            for (int form = 0; form < (overloads->is_for_delegate ? 1 : 2); form++) {
                Candidate candidate =
                    overload_prepare(k, overloads, methods.items[i], arguments, form == 1);
                if (is_applicable(k, overloads, candidate, arguments, fit)) {
                    VECTOR_PUSH(k->c->scratch, applicable, candidate);
                    break;
                }
            }
        }
    }
    return applicable;
}

/* Betterness: each comparison is above 0 if the first is better, and below if the second is. */

/* A target type is better if it is exactly the argument's type. Failing that, the more specific one
 * is better: the one that converts to the other. Last, a signed integer beats an unsigned one. */
static int compare_targets(Checker *k, const CsType *exact, const CsType *a, const CsType *b)
{
    if (cs_same(a, b))
        return 0;
    if (exact && (cs_same(exact, a) || cs_same(exact, b)))
        return cs_same(exact, a) ? 1 : -1;
    const CsType *in_a = a->arguments.count == 1 ? async_returned_type(k->c, a) : NULL;
    if (in_a && a->symbol == b->symbol) /* Task<int> is better than Task<long>. */
        return compare_targets(k, NULL, in_a, b->arguments.items[0]);
    int narrower = converts_type(k, a, b) - converts_type(k, b, a);
    a = cs_without_nullable(k->c, a);
    b = cs_without_nullable(k->c, b);
    return narrower || !cs_is_integer(a) || !cs_is_integer(b)
               ? narrower
               : cs_kinds[a->kind].is_signed - cs_kinds[b->kind].is_signed;
}

/* For a lambda or a method group, the delegates' result types are compared, and any result is
 * better than void. */
static int compare_delegates(Checker *k, Expr *argument, const CsType *a, const CsType *b)
{
    const CsType *result_a = bound_type(k->c, lambda_invoke_method(k->c, a));
    const CsType *result_b = bound_type(k->c, lambda_invoke_method(k->c, b));
    if (result_a->kind == CS_VOID || result_b->kind == CS_VOID)
        return (result_b->kind == CS_VOID) - (result_a->kind == CS_VOID);
    return compare_targets(k, lambda_result_type(argument, a), result_a, result_b);
}

static int compare_conversions(Checker *k, Expr *argument, const CsType *a, const CsType *b)
{
    if (cs_same(a, b))
        return 0;
    if (expr_is_function(argument) && cs_is_delegate(a) && cs_is_delegate(b))
        return compare_delegates(k, argument, a, b);
    /* For a collection expression, the types of the elements come first. */
    if (expr_is_pending(argument, NODE_COLLECTION) && argument->items.count > 0) {
        const CsType *in_a = collection_element_type(k, a);
        const CsType *in_b = collection_element_type(k, b);
        if (in_a && in_b && !cs_same(in_a, in_b))
            return compare_conversions(k, argument->items.items[0], in_a, in_b);
    }
    return compare_targets(k, argument->type, a, b);
}

/* How much of a declared type is fixed: List<T> is more specific than T. */
static uint32_t specificity(const CsType *type)
{
    if (!type->is_open)
        return NESTING_LIMIT;
    uint32_t sum = type->kind == CS_PARAMETER ? 0 : 1;
    if (type->element && type->depth < 8)
        sum += specificity(type->element);
    for (uint32_t i = 0; i < type->arguments.count && type->depth < 8; i++)
        sum += specificity(type->arguments.items[i]);
    return sum;
}

/* Breaks a tie between candidates that take the same types. The first rule that tells them apart
 * decides. */
static int break_tie(Candidate a, Candidate b, uint32_t count)
{
    const Symbol *x = a.method.symbol;
    const Symbol *y = b.method.symbol;
    int more_specific = 0;
    int by_value = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Local *ours = x->parameters.items[a.parameter_of[i]];
        const Local *theirs = y->parameters.items[b.parameter_of[i]];
        more_specific += (specificity(ours->type) > specificity(theirs->type)) -
                         (specificity(ours->type) < specificity(theirs->type));
        by_value += local_is_by_ref(theirs) - local_is_by_ref(ours);
    }
    const int rules[] = {
        !x->generic - !y->generic,
        b.is_expanded - a.is_expanded,
        a.is_expanded ? (int)x->parameters.count - (int)y->parameters.count : 0,
        (count < y->parameters.count) - (count < x->parameters.count), /* It needs no defaults. */
        more_specific,
        by_value,
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        if (rules[i])
            return rules[i];
    return 0;
}

static bool is_better(Checker *k, Candidate a, Candidate b, Exprs arguments)
{
    bool wins = false;
    bool differs = false;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const CsType *ours = arguments_target_type(k, a, i);
        const CsType *theirs = arguments_target_type(k, b, i);
        int comparison = compare_conversions(k, arguments.items[i], ours, theirs);
        if (comparison < 0)
            return false;
        wins |= comparison > 0;
        differs |= !cs_same(ours, theirs);
    }
    if (wins || !differs)
        return wins || break_tie(a, b, arguments.count) > 0;
    /* Neither's types are better. One still wins if only the other needs default values. */
    return !a.is_expanded && a.method.symbol->parameters.count == arguments.count &&
           b.method.symbol->parameters.count - b.is_expanded > arguments.count;
}

Candidate overload_choose(Checker *k, Overloads overloads, Exprs arguments, bool is_quiet)
{
    Candidates found = find_applicable(k, &overloads, arguments, FIT_STRICTLY);
    /* Try again with both static and instance methods, so check_receiver can explain. */
    if (found.count == 0 && overloads.filter != STATIC_OR_INSTANCE && !is_quiet) {
        overloads.filter = STATIC_OR_INSTANCE;
        found = find_applicable(k, &overloads, arguments, FIT_STRICTLY);
    }

    bool has_function = false;
    for (uint32_t i = 0; i < arguments.count; i++) {
        is_quiet |= expr_is_error(arguments.items[i]);
        has_function |= expr_is_function(arguments.items[i]);
    }
    /* If only errors in a lambda rule the candidates out, take the first of them. Converting the
     * lambda then reports those errors, which say more than "no overload fits". */
    if (found.count == 0 && has_function) {
        found = find_applicable(k, &overloads, arguments, FIT_IGNORING_LAMBDA_ERRORS);
        found.count = found.count > 0 ? 1 : 0;
    }
    if (found.count == 0) {
        if (!is_quiet)
            overload_explain_failure(k, &overloads, arguments);
        return (Candidate){0};
    }

    /* Betterness is only a partial order. Find the one possible winner, and then verify it. */
    uint32_t best = 0;
    for (uint32_t i = 1; i < found.count; i++)
        best = is_better(k, found.items[i], found.items[best], arguments) ? i : best;
    for (uint32_t i = 0; i < found.count; i++) {
        if (i == best || is_better(k, found.items[best], found.items[i], arguments))
            continue;
        if (!is_quiet)
            overload_explain_ambiguity(k, found.items[best].method, found.items[i].method);
        return (Candidate){.is_ambiguous = true};
    }
    return found.items[best];
}
