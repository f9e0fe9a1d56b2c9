/* arguments.c: matching the arguments of a call with a method's parameters, and passing them: by
 * position or by name, with default values, `params` and `in`. */
#include "bytecode/csharp/check/check.h"

Exprs check_arguments(Checker *k, ExprList nodes)
{
    Exprs arguments = {0};
    for (uint32_t i = 0; i < nodes.count; i++) {
        const ExprSyntax *node = nodes.items[i];
        const char *label = node->kind == NODE_NAMED ? node->named.name : NULL;
        node = label ? node->named.value : node;
        Expr *argument = node->kind == NODE_BY_REF ? check_by_ref(k, node) : check_value(k, node);
        if (label) { /* The node may be shared, so the label goes on a copy. */
            argument = arena_copy(k->c->arena, argument, sizeof *argument);
            argument->label = label;
        }
        VECTOR_PUSH(k->c->scratch, arguments, argument);
    }
    return arguments;
}

/* Returns the index of the parameter with this name, or the number of parameters. */
static uint32_t parameter_named(const Symbol *method, const char *name)
{
    uint32_t i = 0;
    while (i < method->parameters.count && method->parameters.items[i]->name != name)
        i++;
    return i;
}

void arguments_match(Checker *k, Candidate *candidate, Exprs arguments, bool may_omit)
{
    const Locals *parameters = &candidate->method.symbol->parameters;
    uint32_t count = parameters->count;
    if (candidate->is_expanded &&
        (count == 0 || !(VECTOR_LAST(*parameters)->modifiers & IS_PARAMS)))
        return;
    if (!candidate->is_expanded && arguments.count > count)
        return;
    uint32_t *parameter_of = ARENA_ARRAY(k->c->scratch, uint32_t, arguments.count + 1);
    bool *is_given = ARENA_ARRAY(k->c->scratch, bool, count + 1);
    bool is_in_order = true;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const char *label = arguments.items[i]->label;
        bool is_element = !label && candidate->is_expanded && i >= count - 1;
        uint32_t index = label        ? parameter_named(candidate->declared, label)
                         : is_element ? count - 1
                                      : i;
        const char *problem = index == count                   ? "'%s' has no parameter '%s'"
                              : is_given[index] && !is_element ? "'%s' is given its '%s' twice"
                              : !label && !is_in_order
                                  ? "in this call of '%s', '%s' needs its name, as an earlier "
                                    "argument is out of place"
                                  : NULL;
        if (problem) {
            candidate->problem =
                compiler_name(k->c, problem, symbol_title(k->c, candidate->method.symbol),
                              label ? label : parameters->items[index]->name);
            return;
        }
        is_in_order &= !label || index == i;
        is_given[parameter_of[i] = index] = true;
    }
    for (uint32_t i = 0; i < count - candidate->is_expanded; i++)
        if (!is_given[i] && !(may_omit && candidate->declared->parameters.items[i]->is_optional))
            return;
    candidate->parameter_of = parameter_of;
}

static bool is_in_params(Candidate candidate, uint32_t argument)
{
    return candidate.is_expanded &&
           candidate.parameter_of[argument] == candidate.method.symbol->parameters.count - 1;
}

const CsType *arguments_target_type(Checker *k, Candidate candidate, uint32_t argument)
{
    const CsType *type =
        bound_parameter_type(k->c, candidate.method, candidate.parameter_of[argument]);
    const CsType *element =
        is_in_params(candidate, argument) ? collection_element_type(k, type) : NULL;
    return element ? element : type;
}

/* Passing */

/* Assigns the value to a new local, and returns that local. The assignment is added to `steps`. */
static Expr *save(Checker *k, Expr *steps, Expr *value)
{
    Expr *saved = expr_local(k, scope_declare_generated(k, "$argument", value->type, k->place));
    expr_add(k, steps, expr_assign(k, saved, value));
    return saved;
}

/* An `in` parameter takes a variable by reference. Any other value is put in a temporary first. */
static Expr *pass_by_reference(Checker *k, Expr *value, Modifiers passing)
{
    if (expr_is_error(value) || passing == IS_REF)
        return expr_address(k, require_variable(k, value), passing);
    if (expr_is_variable(value))
        return expr_address(k, value, passing);
    Expr *steps = expr_new(k, EXPR_SEQUENCE, value->type, NULL, NULL);
    steps->right = expr_address(k, save(k, steps, value), passing);
    return steps;
}

static Expr *pass_one(Checker *k, Expr *argument, const Local *parameter, const CsType *wanted)
{
    if (argument->kind != EXPR_ADDRESS) {
        argument = convert(k, argument, wanted);
        return local_is_by_ref(parameter)
                   ? pass_by_reference(k, argument, parameter->modifiers & IS_BY_REF)
                   : argument;
    }
    if (argument->type->kind == CS_UNTYPED) /* An `out var` */
        argument->type = argument->left->type = argument->left->local->type = wanted;
    return argument;
}

/* A ref cannot be kept in a temporary, so this saves the object or the index that leads to it. */
static void save_parts(Checker *k, Expr *steps, Expr *variable)
{
    if (variable->left && cs_may_be_struct(variable->left->type) &&
        expr_is_variable(variable->left))
        save_parts(k, steps, variable->left);
    else if (variable->left)
        variable->left = save(k, steps, variable->left);
    if (variable->right)
        variable->right = save(k, steps, variable->right);
}

/* Arguments are evaluated in the order in which they are written, so
 *
 *     F(b: x(), a: y())  becomes  F((t1 = x(), t2 = y(), t2), t1)
 *
 * Replaces the values with the temporaries, and returns the assignments; or NULL if none is needed.
 */
static Expr *save_in_written_order(Checker *k, Candidate candidate, Exprs values)
{
    bool is_in_order = true;
    for (uint32_t i = 1; i < values.count; i++)
        is_in_order &= candidate.parameter_of[i - 1] <= candidate.parameter_of[i];
    Expr *steps = expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_VOID), NULL, NULL);
    for (uint32_t i = 0; !is_in_order && i < values.count; i++) {
        const Local *parameter =
            candidate.method.symbol->parameters.items[candidate.parameter_of[i]];
        if (values.items[i]->kind == EXPR_ADDRESS) {
            save_parts(k, steps, values.items[i]->left);
        } else if (local_is_by_ref(parameter) && values.items[i]->kind == EXPR_SEQUENCE) {
            expr_add(k, steps, values.items[i]->items.items[0]); /* It is from pass_by_reference. */
            values.items[i] = values.items[i]->right;
        } else if (values.items[i]->kind != EXPR_CONSTANT) {
            values.items[i] = save(k, steps, values.items[i]);
        }
    }
    return steps->items.count > 0 ? steps : NULL;
}

void arguments_pass(Checker *k, Expr *call, Candidate candidate, Exprs arguments)
{
    const Locals *parameters = &candidate.method.symbol->parameters;
    Exprs values = {0};
    for (uint32_t i = 0; i < arguments.count; i++)
        VECTOR_PUSH(k->c->scratch, values,
                    pass_one(k, arguments.items[i], parameters->items[candidate.parameter_of[i]],
                             arguments_target_type(k, candidate, i)));
    Expr *steps = save_in_written_order(k, candidate, values);

    Expr **given = ARENA_ARRAY(k->c->scratch, Expr *, parameters->count + 1);
    Exprs elements = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (is_in_params(candidate, i))
            VECTOR_PUSH(k->c->scratch, elements, values.items[i]);
        else
            given[candidate.parameter_of[i]] = values.items[i];
    }
    for (uint32_t i = 0; i < parameters->count; i++) {
        const CsType *type = bound_parameter_type(k->c, candidate.method, i);
        Expr *value = given[i];
        if (!value && candidate.is_expanded && i == parameters->count - 1)
            value = collection_make(k, type, elements); /* F(a, b, c)  becomes  F(a, [b, c]) */
        else if (!value)
            value =
                pass_one(k, constant_use(k, type, candidate.declared->parameters.items[i]->value),
                         parameters->items[i], type);
        if (steps) {
            steps->right = value;
            steps->type = value->type;
            value = steps;
            steps = NULL;
        }
        expr_add(k, call, value);
    }
}
