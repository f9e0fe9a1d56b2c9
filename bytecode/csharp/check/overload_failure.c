/* overload_failure.c: the error for a call that has no best overload.
 *
 * The library has only some of .NET's overloads. So if a call of it fails, the message says that
 * the call is outside the subset, unless it is wrong in a way that no overload could accept.
 */
#include "bytecode/csharp/check/check.h"

static const char *spell_method(Checker *k, BoundSymbol method)
{
    const char *list = "";
    for (uint32_t i = 0; i < method.symbol->parameters.count && strlen(list) < MESSAGE_BYTES; i++)
        list = compiler_name(k->c, "%s%s%s", list, i ? ", " : "",
                             cs_name(k->c, bound_parameter_type(k->c, method, i)));
    return compiler_name(k->c, "%s(%s)", symbol_title(k->c, method.symbol), list);
}

void overload_explain_ambiguity(Checker *k, BoundSymbol a, BoundSymbol b)
{
    compiler_report(k->c, k->place, "this call is ambiguous between '%s' and '%s'",
                    spell_method(k, a), spell_method(k, b));
}

/* Whether .NET may have an overload that the library lacks. A delegate has just one Invoke. */
static bool may_have_more_overloads(const Symbol *method)
{
    return method->imports->is_library && !method->template &&
           method->parent->type->kind != CS_DELEGATE;
}

/* Reports that argument `index` does not fit the candidate. */
static void explain_mismatch(Checker *k, const Overloads *overloads, Candidate candidate,
                             Expr *argument, uint32_t index)
{
    Symbol *method = candidate.method.symbol;
    const Local *parameter = method->parameters.items[candidate.parameter_of[index]];
    const char *title = symbol_title(k->c, method);
    const CsType *wanted = arguments_target_type(k, candidate, index);
    uint32_t errors_before = k->c->errors.count;
    uint32_t number = index + !overloads->is_extension;
    uint32_t passing = argument->kind == EXPR_ADDRESS ? argument->passing : 0;
    uint32_t needed = parameter->modifiers & (passing ? IS_BY_REF : IS_REF | IS_OUT);

    if (passing != needed)
        compiler_report(k->c, argument->place, "argument %u of '%s' must be passed %s", number,
                        title,
                        needed == IS_OUT   ? "with 'out'"
                        : needed == IS_REF ? "with 'ref'"
                                           : "without 'ref' or 'out'");
    else if (!passing && argument->type->kind == CS_UNTYPED)
        convert(k, argument, wanted); /* This fails, and reports a more exact reason. */
    if (k->c->errors.count > errors_before)
        return;

    /* No overload could mend a mismatch with the T of a List<T>. */
    bool may_be_valid = may_have_more_overloads(method) && cs_has_values(argument->type) &&
                        !(parameter->type->kind == CS_PARAMETER && !method->generic);
    compiler_report_as(k->c, may_be_valid ? ERROR_UNSUPPORTED : ERROR_MISTAKE, argument->place,
                       "argument %u of '%s' must be of type '%s'%s, but it is %s", number, title,
                       cs_name(k->c, wanted), may_be_valid ? " in syncvm's subset of C#" : "",
                       expr_description(k, argument));
}

static void explain_count(Checker *k, Symbol *method, uint32_t count)
{
    bool may_be_valid = may_have_more_overloads(method);
    bool is_constructor = method->role == ROLE_CONSTRUCTOR || symbol_is_factory(method);
    compiler_report_as(k->c, may_be_valid ? ERROR_UNSUPPORTED : ERROR_MISTAKE, k->place,
                       "no %s of '%s' takes %u argument%s%s",
                       is_constructor ? "constructor" : "version", symbol_title(k->c, method),
                       count, count == 1 ? "" : "s",
                       may_be_valid ? " in syncvm's subset of C#" : "");
}

/* It picks the candidate that accepts the most arguments before one fails, since that is probably
 * the one that was meant. */
void overload_explain_failure(Checker *k, const Overloads *overloads, Exprs arguments)
{
    Candidate nearest = {0};
    uint32_t farthest = 0;
    const char *problem = NULL;
    for (uint32_t level = 0; level < overloads->levels.count; level++) {
        BoundSymbols methods = overloads->levels.items[level];
        for (uint32_t i = 0; i < 2 * methods.count; i++) {
            Candidate candidate =
                overload_prepare(k, overloads, methods.items[i / 2], arguments, i % 2 == 1);
            problem = problem ? problem : candidate.problem;
            if (!candidate.parameter_of)
                continue;
            uint32_t reached = overload_first_mismatch(k, overloads, candidate, arguments,
                                                       FIT_IGNORING_LAMBDA_ERRORS);
            if (reached == arguments.count) {
                lookup_check_access(k->c, k->where, candidate.method.symbol, overloads->through,
                                    k->place);
                return;
            }
            if (!nearest.method.symbol || reached > farthest) {
                nearest = candidate;
                farthest = reached;
            }
        }
    }
    if (nearest.method.symbol && (farthest > 0 || !overloads->is_extension || !problem))
        explain_mismatch(k, overloads, nearest, arguments.items[farthest], farthest);
    else if (problem)
        compiler_report(k->c, k->place, "%s", problem);
    else
        explain_count(k, overloads->first, arguments.count - overloads->is_extension);
}
