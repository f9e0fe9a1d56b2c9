/* overload.c: overload resolution, which chooses among the methods of one name by C#'s rules.
 *
 * 1. The *candidates* are the methods of that name. A generic one has its type argument inferred.
 * 2. A candidate is *applicable* if each argument converts to its parameter. Base classes are
 *    searched only until a class has an applicable candidate.
 * 3. The chosen candidate must be *better* than each of the others: no worse for any argument, and
 *    better for at least one. C# calls this betterness, and adds tie-breaks for candidates that
 *    take the same types. If no candidate wins, the call is ambiguous.
 */
#include "bytecode/csharp/check/check.h"

typedef struct {
    BoundSymbol method;
    bool is_expanded; /* The last arguments are the elements of its `params` array. */
} Candidate;

typedef VECTOR(Candidate) Candidates;

Overloads overloads_in(Checker *k, const Expr *group, const CsType *delegate)
{
    bool has_this = (symbol_member(k->where)->code->self && !k->lacks_this) ||
                    group->member.symbol->role == ROLE_LOCAL_FUNCTION;
    MemberFilter filter = group->left
                              ? (group->left->kind == EXPR_TYPE ? STATIC_ONLY : INSTANCE_ONLY)
                          : has_this ? STATIC_OR_INSTANCE
                                     : STATIC_ONLY;
    return (Overloads){group->member, expr_through(group->left), delegate, group->pending->syntax,
                       filter};
}

const CsType *overload_parameter_type(Checker *k, BoundSymbol method, uint32_t index)
{
    return cs_substitute(k->c, method.symbol->parameters.items[index]->type, method.owner);
}

/* The index of the parameter that receives this argument. */
static uint32_t parameter_for(Candidate candidate, uint32_t argument)
{
    uint32_t last = candidate.method.symbol->parameters.count - 1;
    return candidate.is_expanded && argument > last ? last : argument;
}

/* The type that this argument must convert to. */
static const CsType *target_type(Checker *k, Candidate candidate, uint32_t argument)
{
    uint32_t index = parameter_for(candidate, argument);
    const CsType *type = overload_parameter_type(k, candidate.method, index);
    return candidate.is_expanded && index == candidate.method.symbol->parameters.count - 1
               ? type->element
               : type;
}

/* Type inference. Only the library has generic methods, and each has one type parameter. Returns
 * the type that this argument implies for it, or NULL. */
static const CsType *infer_type_argument(Checker *k, const CsType *parameter, Expr *argument)
{
    bool is_func_of_t = parameter->is_open && cs_is_delegate(parameter);
    if (argument->kind == EXPR_GROUP && is_func_of_t) {
        BoundSymbol method = overload_choose(k, overloads_in(k, argument, NULL), (Exprs){0}, true);
        return method.symbol && method.symbol->type->kind != CS_VOID
                   ? cs_substitute(k->c, method.symbol->type, method.owner)
                   : NULL;
    }
    const CsType *type = argument->type;
    if (!parameter->is_open || type->kind == CS_UNTYPED || type->kind == CS_NULL ||
        type->kind == CS_VOID)
        return NULL;
    if (parameter->kind == CS_PARAMETER)
        return type;
    if (parameter->kind == CS_ARRAY)
        return type->element;
    type = cs_ancestor(k->c, type, parameter->symbol);
    return type ? type->arguments.items[0] : NULL;
}

/* Returns the owner that gives a generic method its type argument, written or inferred (see
 * Symbol.generic); or NULL if there is no usable one. */
static const CsType *instantiate(Checker *k, Symbol *method, const ExprSyntax *syntax,
                                 Exprs arguments)
{
    const CsType *type =
        syntax && syntax->name.type_arguments.count == 1
            ? lookup_variable_type(k->c, k->where, syntax->name.type_arguments.items[0])
            : NULL;
    for (uint32_t i = 0; !type && i < arguments.count && i < method->parameters.count; i++)
        type = infer_type_argument(k, method->parameters.items[i]->type, arguments.items[i]);
    return type && type->kind != CS_ERROR && type->kind != CS_TIME_SPAN
               ? cs_instance(k->c, method, (CsTypes){&type, 1, 1})
               : NULL;
}

/* Applicability */

/* The rule by which arguments must match parameters. */
typedef enum {
    FIT_STRICTLY,               /* For a call: each argument converts implicitly. */
    FIT_IGNORING_LAMBDA_ERRORS, /* Also accepts a lambda with errors in its body. */
    FIT_AS_DELEGATE,            /* For making a delegate: see converts_by_reference. */
} Fit;

/* An identity or reference conversion, which needs no code at run time. Only these may come between
 * a delegate and the parameters or the result of its method. */
static bool converts_by_reference(Compiler *c, const CsType *from, const CsType *to)
{
    return from == to || (cs_is_reference(c, from) && converts_type(c, from, to));
}

/* How the argument is passed: IS_REF, IS_OUT, or 0 for by value. */
static uint32_t passing_of(const Expr *argument)
{
    return argument->kind != EXPR_ADDRESS ? 0 : argument->is_out ? IS_OUT : IS_REF;
}

static bool argument_fits(Checker *k, Candidate candidate, Exprs arguments, uint32_t i, Fit fit)
{
    Expr *argument = arguments.items[i];
    const Local *parameter = candidate.method.symbol->parameters.items[parameter_for(candidate, i)];
    const CsType *wanted = target_type(k, candidate, i);
    uint32_t passing = passing_of(argument);
    if (expr_is_error(argument) || wanted->kind == CS_ERROR)
        return true;
    if (passing != (parameter->modifiers & (IS_REF | IS_OUT)))
        return false;
    if (passing)
        return argument->type == wanted || argument->type->kind == CS_UNTYPED;
    if (fit == FIT_AS_DELEGATE)
        return converts_by_reference(k->c, argument->type, wanted);
    if (expr_is_function(argument) && cs_is_delegate(wanted))
        return lambda_converts(k, argument, wanted, fit == FIT_IGNORING_LAMBDA_ERRORS);
    return converts(k, argument, wanted);
}

static bool count_fits(Candidate candidate, uint32_t count, Fit fit)
{
    const Locals *parameters = &candidate.method.symbol->parameters;
    if (candidate.is_expanded)
        return fit != FIT_AS_DELEGATE && parameters->count > 0 &&
               (VECTOR_LAST(*parameters)->modifiers & IS_PARAMS) && count + 1 >= parameters->count;
    /* In the library, optional parameters stand for what are overloads in .NET. */
    bool may_omit = fit != FIT_AS_DELEGATE || candidate.method.symbol->imports->is_library;
    return count == parameters->count ||
           (count < parameters->count && may_omit && parameters->items[count]->is_optional);
}

/* Returns the index of the first argument that does not fit, or their count. */
static uint32_t first_mismatch(Checker *k, Candidate candidate, Exprs arguments, Fit fit)
{
    uint32_t i = 0;
    while (i < arguments.count && argument_fits(k, candidate, arguments, i, fit))
        i++;
    return i;
}

static bool is_applicable(Checker *k, Candidate candidate, Exprs arguments, Fit fit)
{
    return count_fits(candidate, arguments.count, fit) &&
           first_mismatch(k, candidate, arguments, fit) == arguments.count;
}

/* The candidates that this one class declares. As in C#, an override is not a candidate: the
 * virtual method that it overrides is. */
static Candidates list_in_class(Checker *k, Overloads overloads, const CsType *owner,
                                Exprs arguments)
{
    Candidates found = {0};
    Symbol *first = overloads.first.symbol;
    bool is_local = first->role == ROLE_LOCAL_FUNCTION;
    for (Symbol *method = is_local ? first : symbol_first(k->c, owner->symbol, first->name); method;
         method = symbol_next(k->c, method)) {
        if (method->kind != first->kind || method->property ||
            (method->imports->is_library && !lookup_can_access(k->c, k->where, method, NULL)))
            continue;
        resolve(k->c, method);
        /* Also skip a method given more type arguments than it takes: 1 if generic, or else 0. */
        const Symbol *accessor = symbol_or_accessor(method);
        if ((symbol_is(method, IS_OVERRIDE) && (accessor->root || accessor != method)) ||
            !method->type ||
            (overloads.syntax &&
             overloads.syntax->name.type_arguments.count > (method->generic != NULL)))
            continue;
        const CsType *through =
            method->generic ? instantiate(k, method, overloads.syntax, arguments) : owner;
        if (through)
            VECTOR_PUSH(k->c->scratch, found, (Candidate){{method, through}, false});
    }
    return found;
}

/* The next class to search, or NULL. Constructors and local functions are not inherited. */
static const CsType *next_owner(Checker *k, Overloads overloads, const CsType *owner)
{
    return overloads.first.symbol->role == ROLE_PLAIN ? cs_base(k->c, owner) : NULL;
}

static Candidates find_applicable(Checker *k, Overloads overloads, Exprs arguments, Fit fit)
{
    Candidates applicable = {0};
    for (const CsType *owner = overloads.first.owner; owner && applicable.count == 0;
         owner = next_owner(k, overloads, owner)) {
        Candidates all = list_in_class(k, overloads, owner, arguments);
        for (uint32_t i = 0; i < all.count; i++) {
            Candidate candidate = all.items[i];
            Symbol *method = candidate.method.symbol;
            if (!lookup_can_access(k->c, k->where, method, overloads.through) ||
                (overloads.filter != STATIC_OR_INSTANCE &&
                 overloads.filter != (symbol_is(method, IS_STATIC) ? STATIC_ONLY : INSTANCE_ONLY)))
                continue;
            if (overloads.delegate &&
                !converts_by_reference(k->c,
                                       cs_substitute(k->c, method->type, candidate.method.owner),
                                       lambda_delegate_result(k->c, overloads.delegate)))
                continue;
            /* Try the normal form first, and then the expanded form of a `params` method. */
            candidate.is_expanded = !is_applicable(k, candidate, arguments, fit);
            if (!candidate.is_expanded || is_applicable(k, candidate, arguments, fit))
                VECTOR_PUSH(k->c->scratch, applicable, candidate);
        }
    }
    return applicable;
}

/* Betterness: each comparison is above 0 if the first is better, and below if the second is. */

/* A target type is better if it is exactly the argument's type. Failing that, the more specific one
 * is better: the one that converts to the other. */
static int compare_targets(Checker *k, const CsType *exact, const CsType *a, const CsType *b)
{
    if (a == b)
        return 0;
    if (exact == a || exact == b)
        return exact == a ? 1 : -1;
    return converts_type(k->c, a, b) - converts_type(k->c, b, a);
}

/* For a lambda or a method group, the delegates' result types are compared, and any result is
 * better than void. */
static int compare_conversions(Checker *k, Expr *argument, const CsType *a, const CsType *b)
{
    if (a == b || !expr_is_function(argument) || !cs_is_delegate(a) || !cs_is_delegate(b))
        return compare_targets(k, argument->type, a, b);
    const CsType *result_a = lambda_delegate_result(k->c, a);
    const CsType *result_b = lambda_delegate_result(k->c, b);
    if (result_a->kind == CS_VOID || result_b->kind == CS_VOID)
        return (result_b->kind == CS_VOID) - (result_a->kind == CS_VOID);
    return compare_targets(k, lambda_result_type(argument, a), result_a, result_b);
}

/* Breaks a tie between candidates that take the same types; the lower cost wins. From the most
 * costly down: being generic, expanding `params`, using defaults, and each parameter whose type
 * mentions a type parameter. */
static uint32_t tie_break_cost(Candidate candidate, uint32_t count)
{
    const Symbol *method = candidate.method.symbol;
    uint32_t open_types = 0;
    for (uint32_t i = 0; i < method->parameters.count; i++)
        open_types += method->parameters.items[i]->type->is_open;
    return (method->generic ? 1u << 30 : 0) + (candidate.is_expanded ? 1u << 29 : 0) +
           (count < method->parameters.count ? 1u << 28 : 0) + open_types;
}

static bool is_better(Checker *k, Candidate a, Candidate b, Exprs arguments)
{
    bool wins = false;
    bool differs = false;
    for (uint32_t i = 0; i < arguments.count; i++) {
        int comparison =
            compare_conversions(k, arguments.items[i], target_type(k, a, i), target_type(k, b, i));
        if (comparison < 0)
            return false;
        wins |= comparison > 0;
        differs |= target_type(k, a, i) != target_type(k, b, i);
    }
    return wins ||
           (!differs && tie_break_cost(a, arguments.count) < tie_break_cost(b, arguments.count));
}

/* Errors */

static const char *spell_method(Checker *k, BoundSymbol method)
{
    const char *list = "";
    for (uint32_t i = 0; i < method.symbol->parameters.count && strlen(list) < MESSAGE_BYTES; i++)
        list = compiler_name(k->c, "%s%s%s", list, i ? ", " : "",
                             cs_name(k->c, overload_parameter_type(k, method, i)));
    return compiler_name(k->c, "%s(%s)", symbol_title(k->c, method.symbol), list);
}

/* Reports the first argument that does not fit the candidate. */
static void explain_mismatch(Checker *k, Candidate candidate, Exprs arguments)
{
    uint32_t i = first_mismatch(k, candidate, arguments, FIT_IGNORING_LAMBDA_ERRORS);
    Expr *argument = arguments.items[i];
    const Local *parameter = candidate.method.symbol->parameters.items[parameter_for(candidate, i)];
    const char *title = symbol_title(k->c, candidate.method.symbol);
    uint32_t errors_before = k->c->errors.count;
    const CsType *wanted = target_type(k, candidate, i);
    uint32_t passing = passing_of(argument);
    if (passing != (parameter->modifiers & (IS_REF | IS_OUT)))
        compiler_report(k->c, argument->place, "argument %u of '%s' must be passed %s", i + 1,
                        title,
                        parameter->modifiers & IS_OUT   ? "with 'out'"
                        : parameter->modifiers & IS_REF ? "with 'ref'"
                                                        : "without 'ref' or 'out'");
    else if (!passing && (argument->type->kind == CS_UNTYPED || argument->type->kind == CS_UINT))
        convert(k, argument, wanted); /* This fails, and reports a more exact reason. */
    /* In .NET, a method of the library may well have an overload that takes it. */
    bool may_be_valid =
        candidate.method.symbol->imports->is_library && cs_has_values(argument->type);
    const char *limit = may_be_valid ? " in syncvm's subset of C#" : "";
    if (k->c->errors.count == errors_before)
        compiler_report_as(k->c, may_be_valid ? ERROR_UNSUPPORTED : expr_error_kind(argument),
                           argument->place,
                           "argument %u of '%s' must be of type '%s'%s, but it is %s", i + 1, title,
                           cs_name(k->c, wanted), limit, expr_description(k, argument));
}

/* Reports why no candidate is applicable. It picks the candidate that accepts the most arguments
 * before one fails, since that is probably the one that was meant. */
static void explain_failure(Checker *k, Overloads overloads, Exprs arguments)
{
    Symbol *first = overloads.first.symbol;
    Candidate nearest = {0};
    uint32_t farthest = 0;
    for (const CsType *owner = overloads.first.owner; owner;
         owner = next_owner(k, overloads, owner)) {
        Candidates all = list_in_class(k, overloads, owner, arguments);
        for (uint32_t i = 0; i < all.count; i++) {
            Candidate candidate = all.items[i];
            candidate.is_expanded = !count_fits(candidate, arguments.count, FIT_STRICTLY);
            if (!count_fits(candidate, arguments.count, FIT_STRICTLY))
                continue;
            uint32_t reached = first_mismatch(k, candidate, arguments, FIT_IGNORING_LAMBDA_ERRORS);
            if (reached == arguments.count) {
                lookup_check_access(k->c, k->where, candidate.method.symbol, overloads.through,
                                    k->place);
                return;
            }
            if (!nearest.method.symbol || reached > farthest) {
                nearest = candidate;
                farthest = reached;
            }
        }
    }
    if (nearest.method.symbol)
        explain_mismatch(k, nearest, arguments);
    else if (overloads.syntax && overloads.syntax->name.type_arguments.count > 0)
        compiler_report_as(
            k->c, ERROR_UNSUPPORTED, k->place,
            "'%s' takes no type arguments: generic methods are not in syncvm's subset of C#",
            symbol_title(k->c, first));
    else
        compiler_report_as(k->c, first->imports->is_library ? ERROR_UNSUPPORTED : ERROR_MISTAKE,
                           k->place, "%s '%s' takes %s%u argument%s%s",
                           first->role == ROLE_CONSTRUCTOR || symbol_is_factory(first)
                               ? "no constructor of"
                               : "no version of",
                           symbol_title(k->c, first), first->generic ? "these " : "",
                           arguments.count, arguments.count == 1 ? "" : "s",
                           first->imports->is_library ? " in syncvm's subset of C#" : "");
}

BoundSymbol overload_choose(Checker *k, Overloads overloads, Exprs arguments, bool is_quiet)
{
    Fit fit = overloads.delegate ? FIT_AS_DELEGATE : FIT_STRICTLY;
    Candidates found = find_applicable(k, overloads, arguments, fit);
    /* Try again with both static and instance methods, so check_receiver can explain. */
    if (found.count == 0 && overloads.filter != STATIC_OR_INSTANCE && !is_quiet) {
        overloads.filter = STATIC_OR_INSTANCE;
        found = find_applicable(k, overloads, arguments, fit);
    }
    bool has_bad_argument = false;
    for (uint32_t i = 0; i < arguments.count; i++)
        has_bad_argument |= expr_is_error(arguments.items[i]);
    /* If only errors in a lambda rule the candidates out, take the first of them. Converting the
     * lambda then reports those errors, which say more than "no overload fits". */
    if (found.count == 0 && !overloads.delegate) {
        found = find_applicable(k, overloads, arguments, FIT_IGNORING_LAMBDA_ERRORS);
        found.count = found.count > 0 ? 1 : 0;
    }
    if (found.count == 0) {
        if (!is_quiet && !has_bad_argument)
            explain_failure(k, overloads, arguments);
        return (BoundSymbol){0};
    }
    /* Betterness is only a partial order. Find the one possible winner, and then verify it. */
    uint32_t best = 0;
    for (uint32_t i = 1; i < found.count; i++)
        best = is_better(k, found.items[i], found.items[best], arguments) ? i : best;
    for (uint32_t i = 0; i < found.count; i++) {
        if (i == best || is_better(k, found.items[best], found.items[i], arguments))
            continue;
        if (!is_quiet && !has_bad_argument)
            compiler_report(k->c, k->place, "this call is ambiguous between '%s' and '%s'",
                            spell_method(k, found.items[best].method),
                            spell_method(k, found.items[i].method));
        return (BoundSymbol){0};
    }
    return found.items[best].method;
}

static Expr *pass_one(Checker *k, Expr *argument, const CsType *wanted)
{
    if (argument->kind != EXPR_ADDRESS)
        return convert(k, argument, wanted);
    if (argument->type->kind == CS_UNTYPED) /* An `out var` */
        argument->type = argument->left->type = argument->left->local->type = wanted;
    return argument;
}

void overload_pass(Checker *k, Expr *call, BoundSymbol method, Exprs arguments)
{
    const Locals *parameters = &method.symbol->parameters;
    Candidate candidate = {method, true};
    candidate.is_expanded =
        count_fits(candidate, arguments.count, FIT_STRICTLY) &&
        !is_applicable(k, (Candidate){method, false}, arguments, FIT_IGNORING_LAMBDA_ERRORS);
    uint32_t fixed_count = parameters->count - candidate.is_expanded;
    for (uint32_t i = 0; i < fixed_count; i++) {
        const CsType *wanted = overload_parameter_type(k, method, i);
        expr_add(k, call,
                 i < arguments.count ? pass_one(k, arguments.items[i], wanted)
                                     : expr_constant(k, wanted, parameters->items[i]->value));
    }
    if (!candidate.is_expanded)
        return;
    /* F(a, b, c)  becomes  F(a, new T[] { b, c }) */
    Expr *array = expr_new(k, EXPR_NEW_ARRAY, overload_parameter_type(k, method, fixed_count),
                           expr_integer(k, CS_INT, arguments.count - fixed_count), NULL);
    for (uint32_t i = fixed_count; i < arguments.count; i++)
        expr_add(k, array, convert(k, arguments.items[i], array->type->element));
    expr_add(k, call, array);
}
