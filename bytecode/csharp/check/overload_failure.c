/* overload_failure.c: the error for a call that has no best overload.
 *
 * The library has only some of .NET's overloads. If one that it lacks might take the arguments, the
 * call is refused as outside the subset. Otherwise .NET rejects the call too, and it is a mistake.
 */
#include "bytecode/csharp/check/check.h"
#include "bytecode/csharp/symbols/dotnet.h"

static const char *spell_method(Checker *k, BoundSymbol method)
{
    const char *list = "";
    for (uint32_t i = 0; i < method.symbol->parameters.count && strlen(list) < MESSAGE_BYTES; i++)
        list = compiler_name(k->c, "%s%s%s", list, i ? ", " : "",
                             cs_name(k->c, bound_parameter_type(k->c, method, i)));
    return compiler_name(k->c, "%s(%s)", symbol_title(k->c, method.symbol), list);
}

/* Whether the type of one of its parameters has been reported as an error. */
static bool has_faulty_parameter(const Symbol *method)
{
    for (uint32_t i = 0; i < method->parameters.count; i++)
        if (method->parameters.items[i]->type->kind == CS_ERROR)
            return true;
    return false;
}

void overload_explain_ambiguity(Checker *k, BoundSymbol a, BoundSymbol b)
{
    if (has_faulty_parameter(a.symbol) || has_faulty_parameter(b.symbol))
        return;
    compiler_report(k->c, k->place, "this call is ambiguous between '%s' and '%s'",
                    spell_method(k, a), spell_method(k, b));
}

/* The overloads that only .NET has. Their parameters are text; see symbols/dotnet_names.c. */

/* Spells a type as dotnet_names.txt does. */
static const char *spell_as_listed(Compiler *c, const CsType *type)
{
    if (type->kind == CS_ARRAY)
        return compiler_name(c, "%s[]", spell_as_listed(c, type->element));
    if (type->kind == CS_PARAMETER)
        return "T";
    const char *text = cs_kinds[type->kind].spelling ? cs_name(c, type) : type->symbol->name;
    for (uint32_t i = 0; i < type->arguments.count; i++)
        text = compiler_name(c, "%s%s%s%s", text, i == 0 ? "<" : ",",
                             spell_as_listed(c, type->arguments.items[i]),
                             i + 1 == type->arguments.count ? ">" : "");
    return text;
}

/* Takes the parameter for the next argument, without its "=". A `params` one is never used up. */
static Span take_parameter(Span *parameters)
{
    if (parameters->length > 0 && parameters->start[0] == '*')
        return *parameters;
    span_take_char(parameters, '=');
    Span parameter = span_take_until(parameters, ";");
    span_take_char(parameters, ';');
    return parameter;
}

/* Whether the library's method passes `count` arguments to the same types as the listed one. */
static bool is_same_overload(Checker *k, const Symbol *method, Span parameters, uint32_t count)
{
    uint32_t own = method->parameters.count;
    bool has_params = own > 0 && (VECTOR_LAST(method->parameters)->modifiers & IS_PARAMS);
    if (count < own - has_params ? !method->parameters.items[count]->is_optional
                                 : count > own && !has_params)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Local *ours = method->parameters.items[i < own ? i : own - 1];
        bool is_params = (ours->modifiers & IS_PARAMS) != 0;
        const CsType *type = is_params ? collection_element_type(k, ours->type) : ours->type;
        const char *mark = is_params ? "*" : local_is_by_ref(ours) ? "&" : "";
        if (!type || !span_equals(take_parameter(&parameters),
                                  compiler_name(k->c, "%s%s", mark, spell_as_listed(k->c, type))))
            return false;
    }
    return true;
}

static bool is_in_library(Checker *k, const Overloads *overloads, Span parameters, uint32_t count)
{
    for (uint32_t level = 0; level < overloads->levels.count; level++) {
        BoundSymbols methods = overloads->levels.items[level];
        for (uint32_t i = 0; i < methods.count; i++)
            if (methods.items[i].symbol->imports->is_library &&
                is_same_overload(k, methods.items[i].symbol, parameters, count))
                return true;
    }
    return false;
}

/* The built-in type or the library's class that has this name, with its own type parameters as its
 * arguments; or NULL. */
static const CsType *find_listed_type(Compiler *c, Span name, bool is_generic)
{
    for (CsKind kind = 0; kind < CS_KIND_COUNT; kind++)
        if (cs_kinds[kind].is_keyword && span_equals(name, cs_kinds[kind].spelling))
            return c->types[kind];
    const Symbols *classes = library_all_classes(c);
    for (uint32_t i = 0; i < classes->count; i++) {
        const Symbol *class = classes->items[i];
        if (span_equals(name, class->name) && symbol_is(class, IS_PUBLIC) &&
            class->type->is_open == is_generic)
            return class->type;
    }
    return NULL;
}

/* Whether an array with these elements might be an array, or a span, of the listed type. */
static bool may_be_element(Compiler *c, const CsType *element, Span listed)
{
    const CsType *wanted = find_listed_type(c, listed, false);
    return !wanted || cs_converts_by_reference(c, element, wanted);
}

/* Whether a value of this type might convert to a type that the library lacks, so that only its
 * name is known. Arrays and strings convert to spans, and integers to the native integers. One of
 * the library's collections may implement an interface, such as IList. */
static bool may_convert_to_absent_type(Compiler *c, const CsType *from, Span name,
                                       Span type_arguments)
{
    bool is_read_only = span_equals(name, "ReadOnlySpan");
    if (is_read_only || span_equals(name, "Span"))
        return from->kind == CS_ARRAY
                   ? may_be_element(c, from->element,
                                    (Span){type_arguments.start + 1, type_arguments.length - 2})
                   : from->kind == CS_STRING && is_read_only &&
                         span_equals(type_arguments, "<char>");
    if (span_equals(name, "nint") || span_equals(name, "nuint"))
        return cs_is_integer(from) && cs_kinds[from->kind].size <= 4;
    return name.start[0] == 'I' && name.start[1] >= 'A' && name.start[1] <= 'Z' &&
           from->kind == CS_CLASS && from->symbol->imports->is_library && from->arguments.count > 0;
}

/* Whether the argument might be passed to the listed parameter. Type arguments are not compared, so
 * this may be wrong in saying yes. */
static bool may_fit(Checker *k, Expr *argument, Span parameter)
{
    const CsType *type = argument->type;
    if (argument->label) /* The names of the parameters are not listed. */
        return true;
    if (span_take_char(&parameter, '*') && type->kind == CS_ARRAY)
        return true;
    if (span_take_char(&parameter, '&') != (argument->kind == EXPR_ADDRESS))
        return false;
    bool has_no_type = type->kind == CS_NULL || type->kind == CS_UNTYPED;
    if (parameter.start[parameter.length - 1] == ']')
        return type->kind == CS_ARRAY
                   ? may_be_element(k->c, type->element,
                                    (Span){parameter.start, parameter.length - 2})
                   : has_no_type && !expr_is_function(argument);
    Span name = span_take_until(&parameter, "<");
    if (span_equals(name, "T") || span_equals(name, "Nullable"))
        return type->kind != CS_VOID;
    const CsType *wanted = find_listed_type(k->c, name, parameter.length > 0);
    if (!wanted)
        return has_no_type || may_convert_to_absent_type(k->c, type, name, parameter);
    if (argument->kind == EXPR_ADDRESS)
        return has_no_type || type->symbol == wanted->symbol;
    if (expr_is_function(argument))
        return cs_is_delegate(wanted);
    if (!wanted->is_open)
        return converts(k, argument, wanted);
    bool is_found = has_no_type || (type->symbol && type->symbol->name == wanted->symbol->name);
    CsTypes interfaces = has_no_type ? (CsTypes){0} : cs_interfaces(k->c, type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        is_found |= interfaces.items[i]->symbol == wanted->symbol;
    return is_found;
}

static bool may_take(Checker *k, Span parameters, Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++)
        if (parameters.length == 0 || !may_fit(k, arguments.items[i], take_parameter(&parameters)))
            return false;
    return parameters.length == 0 || parameters.start[0] == '=' || parameters.start[0] == '*';
}

/* "int;&T;*object"  becomes  "int, ref T, params object[]" */
static const char *spell_parameters(Compiler *c, Span parameters)
{
    const char *text = "";
    while (parameters.length > 0) {
        bool is_params = span_take_char(&parameters, '*');
        Span type = take_parameter(&parameters);
        const char *mark = is_params ? "params " : span_take_char(&type, '&') ? "ref " : "";
        text = compiler_name(c, "%s%s%s%.*s%s", text, *text ? ", " : "", mark, (int)type.length,
                             type.start, is_params ? "[]" : "");
    }
    return text;
}

/* Usually an overload is left out because the library lacks the type of one of its parameters. */
static const char *advice_on_parameters(Compiler *c, Span parameters)
{
    while (parameters.length > 0) {
        span_take_char(&parameters, '*');
        Span type = take_parameter(&parameters);
        span_take_char(&type, '&');
        Span name = span_take_until(&type, "<[");
        DotnetTypes types = dotnet_types(c, compiler_intern(c, name));
        if (types.count > 0 && !find_listed_type(c, name, span_take_char(&type, '<')))
            return advice_on_type(c, types.items[0]);
    }
    return "its library has only the everyday overloads";
}

/* The parameters of an overload that might take the arguments and is not among `ours`; or a span
 * that starts at NULL. Of several it gives the last, so that a message names the overload for
 * `string` and not that for `ReadOnlySpan`. */
static Span find_absent_overload(Checker *k, DotnetMembers members, const Overloads *ours,
                                 Exprs arguments)
{
    Span found = {0};
    for (uint32_t i = 0; i < members.count; i++) {
        for (Span signatures = members.items[i].signatures; signatures.length > 0;) {
            Span parameters = dotnet_take_signature(&signatures);
            if (may_take(k, parameters, arguments) &&
                !is_in_library(k, ours, parameters, arguments.count))
                found = parameters;
        }
    }
    return found;
}

/* If .NET gives the type an overload that the library lacks, and that might take the arguments,
 * refuses the call and returns true. `ours` is what has been tried with those arguments. */
static bool refuse_if_overload_of(Checker *k, const CsType *type, const char *name,
                                  const Overloads *ours, Exprs arguments)
{
    Compiler *c = k->c;
    bool is_constructor = strcmp(name, ".ctor") == 0;
    CsTypes owners = is_constructor ? ONE_TYPE(type) : lookup_owners(c, type);
    for (uint32_t i = 0; i < owners.count; i++) {
        const Symbol *class = owners.items[i]->symbol;
        if (!class->imports->is_library || class->type->kind == CS_DELEGATE)
            continue;
        const char *title =
            compiler_name(c, is_constructor ? "new %s" : "%s.%s", cs_name(c, class->type), name);
        if (class == ours->first->parent && dotnet_is_unlisted(c, class)) {
            compiler_report_as(c, ERROR_UNSUPPORTED, k->place,
                               "'%s' with these arguments is not in syncvm's subset of C#", title);
            return true;
        }
        Span parameters = find_absent_overload(k, dotnet_members(c, class, name), ours, arguments);
        if (parameters.start) {
            const char *advice = advice_on_overload(c, class->name, name);
            compiler_report_as(c, ERROR_UNSUPPORTED, k->place,
                               "the overload '%s(%s)' is not in syncvm's subset of C#; %s", title,
                               spell_parameters(c, parameters),
                               advice ? advice : advice_on_parameters(c, parameters));
            return true;
        }
    }
    return false;
}

static bool refuse_if_dotnet_overload(Checker *k, const Overloads *overloads, Exprs arguments)
{
    const Symbol *first = overloads->first;
    if (first->parent->kind != SYMBOL_CLASS) /* It is a local function. */
        return false;
    const char *name = symbol_is_factory(first) ? compiler_name(k->c, ".ctor") : first->name;
    if (!overloads->is_extension)
        return refuse_if_overload_of(
            k, overloads->receiver ? overloads->receiver : first->parent->type, name, overloads,
            arguments);
    /* On .NET, the object may have a method of its own. */
    Exprs written = {arguments.items + 1, arguments.count - 1, arguments.count - 1};
    return refuse_if_overload_of(k, arguments.items[0]->type, name,
                                 &(Overloads){.first = overloads->first}, written) ||
           refuse_if_overload_of(k, first->parent->type, name, overloads, arguments);
}

/* Mistakes */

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
    if (k->c->errors.count == errors_before)
        compiler_report(k->c, argument->place,
                        "argument %u of '%s' must be of type '%s', but it is %s", number, title,
                        cs_name(k->c, wanted), expr_description(k, argument));
}

static void explain_count(Checker *k, Symbol *method, uint32_t count)
{
    bool is_constructor = method->role == ROLE_CONSTRUCTOR || symbol_is_factory(method);
    compiler_report(k->c, k->place, "no %s of '%s' takes %u argument%s",
                    is_constructor ? "constructor" : "version", symbol_title(k->c, method), count,
                    count == 1 ? "" : "s");
}

static bool has_error_type(CsTypes types)
{
    for (uint32_t i = 0; i < types.count; i++)
        if (types.items[i]->kind == CS_ERROR)
            return true;
    return false;
}

/* Whether a type in the call, or in a generic method that it may mean, has been reported as an
 * error. Then the type arguments cannot be worked out, and a second error would mislead. */
static bool follows_from_error(Checker *k, const Overloads *overloads, Exprs arguments)
{
    ExprList written = overloads->syntax ? overloads->syntax->name.type_arguments : (ExprList){0};
    for (uint32_t i = 0; i < written.count; i++)
        if (lookup_variable_type(k->c, k->where, written.items[i])->kind == CS_ERROR)
            return true;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (expr_is_pending(arguments.items[i], NODE_LAMBDA) &&
            has_error_type(lambda_written_types(arguments.items[i])))
            return true;
    for (uint32_t level = 0; level < overloads->levels.count; level++) {
        BoundSymbols methods = overloads->levels.items[level];
        for (uint32_t i = 0; i < methods.count; i++)
            if (methods.items[i].symbol->generic && has_faulty_parameter(methods.items[i].symbol))
                return true;
    }
    return false;
}

/* It picks the candidate that accepts the most arguments before one fails, since that is probably
 * the one that was meant. */
void overload_explain_failure(Checker *k, const Overloads *overloads, Exprs arguments)
{
    if (follows_from_error(k, overloads, arguments))
        return;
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
    if (refuse_if_dotnet_overload(k, overloads, arguments))
        return;
    if (nearest.method.symbol && (farthest > 0 || !overloads->is_extension || !problem))
        explain_mismatch(k, overloads, nearest, arguments.items[farthest], farthest);
    else if (problem)
        compiler_report(k->c, k->place, "%s", problem);
    else
        explain_count(k, overloads->first, arguments.count - overloads->is_extension);
}
