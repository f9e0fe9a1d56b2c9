/* new.c: checking `new` for objects and arrays, and lowering the initializers in braces. */
#include "bytecode/csharp/check/check.h"

bool check_has_finalizer(Compiler *c, const CsType *type)
{
    BoundSymbol root = {library_member(c, "Object", "Finalize"), NULL};
    return type->kind == CS_CLASS && dispatch_target(c, type, root).owner != NULL;
}

/* A constructor or a ".cctor" with no syntax is one that the compiler has supplied. */
bool check_is_trivial_constructor(Compiler *c, Symbol *constructor)
{
    for (const CsType *type = constructor->parent->type; type->kind != CS_OBJECT;
         type = cs_base(c, type)) {
        Symbol *class = type->symbol;
        const Symbol *first = symbol_first(c, class, constructor->name);
        const Symbol *initializer = symbol_first(c, class, compiler_name(c, ".cctor"));
        if (!first || first->syntax || symbol_first(c, class, compiler_name(c, ".fields")) ||
            (initializer && initializer->syntax))
            return false;
    }
    return true;
}

/* Object and collection initializers. Each item is added to `steps`, an EXPR_SEQUENCE. */

static void check_initializer(Checker *k, Expr *steps, Expr *object, const ExprSyntax *initializer);

/* `A = a`  becomes  t.A = a,  and  `[i] = a`  becomes  t[i] = a
 * A nested initializer makes no new object:  `A = { B = b }`  becomes  t.A.B = b */
static void initialize_member(Checker *k, Expr *steps, Expr *object, const ExprSyntax *item)
{
    const ExprSyntax *left = item->assign.target;
    k->place = left->place;
    Expr *target =
        left->kind == NODE_INDEX ? check_index(k, object, left) : check_member_of(k, object, left);
    if (target->kind == EXPR_PROPERTY)
        target->is_initializing = true;
    if (item->assign.value->kind == NODE_INITIALIZER)
        check_initializer(k, steps, require_type(k, require_value(k, target)), item->assign.value);
    else
        expr_add(k, steps, check_store(k, target, check_value(k, item->assign.value)));
}

/* `a`  becomes  t.Add(a),  and  `{ a, b }`  becomes  t.Add(a, b) */
static void add_to_collection(Checker *k, Expr *steps, Expr *object, ExprSyntax *item)
{
    Compiler *c = k->c;
    k->place = item->place;
    Exprs arguments = check_arguments(k, item->kind == NODE_INITIALIZER ? item->elements
                                                                        : (ExprList){&item, 1, 1});
    bool is_collection =
        cs_is_subtype(c, object->type, library_type(c, "IEnumerable", (CsTypes){0}));
    expr_add(k, steps,
             is_collection || expr_is_error(object)
                 ? check_call_on(k, object, "Add", arguments)
                 : expr_fail(k, item->place,
                             "a collection initializer needs an IEnumerable with an Add method, "
                             "and this is '%s'",
                             cs_name(c, object->type)));
}

static void check_initializer(Checker *k, Expr *steps, Expr *object, const ExprSyntax *initializer)
{
    Place place = k->place;
    for (uint32_t i = 0; i < initializer->elements.count; i++) {
        ExprSyntax *item = initializer->elements.items[i];
        const ExprSyntax *target =
            item->kind == NODE_ASSIGN && item->assign.op == OPERATOR_NONE && !item->is_parenthesized
                ? item->assign.target
                : NULL;
        bool is_member = target && (target->kind == NODE_NAME ||
                                    (target->kind == NODE_INDEX && !target->index.object));
        if (is_member)
            initialize_member(k, steps, object, item);
        else
            add_to_collection(k, steps, object, item);
    }
    k->place = place;
}

/* new C { A = a }  becomes  (t = new C(), t.A = a, t) */
Expr *check_initialized(Checker *k, Expr *object, const ExprSyntax *initializer)
{
    Local *made = expr_temporary(k, object);
    Expr *steps = expr_new(k, EXPR_SEQUENCE, object->type, NULL, expr_local(k, made));
    check_initializer(k, steps, expr_local(k, made), initializer);
    return expr_let(k, made, object, steps);
}

static bool initializes(const ExprSyntax *initializer, const char *name)
{
    for (uint32_t i = 0; initializer && i < initializer->elements.count; i++) {
        const ExprSyntax *item = initializer->elements.items[i];
        if (item->kind == NODE_ASSIGN && item->assign.target->kind == NODE_NAME &&
            item->assign.target->name.text == name)
            return true;
    }
    return false;
}

/* Reports each `required` member that the initializer leaves out. */
static void check_required_members(Checker *k, const ExprSyntax *node, const CsType *type)
{
    for (; type && type->symbol && !type->symbol->imports->is_library; type = cs_base(k->c, type)) {
        for (uint32_t i = 0; i < type->symbol->members.count; i++) {
            Symbol *member = type->symbol->members.items[i];
            if (symbol_is(member, IS_REQUIRED) && !member->property &&
                !initializes(node->new_object.initializer, member->name))
                compiler_report(k->c, node->place,
                                "'%s' is required, so the initializer must give it a value",
                                symbol_title(k->c, member));
        }
    }
}

/* Objects */

/* new Action(M) is the same as M, and  new Action(d)  becomes  new Action(d.Invoke) */
static Expr *construct_delegate(Checker *k, const CsType *type, Expr *target)
{
    bool is_delegate = cs_is_delegate(target->type) && target->kind != EXPR_ADDRESS;
    return convert(k, is_delegate ? delegate_invoke_group(k, target) : target, type);
}

static const char *why_no_new(const CsType *type, Exprs arguments)
{
    if (type->kind == CS_PARAMETER)
        return !(type->symbol->constraints & (CONSTRAINT_NEW | CONSTRAINT_STRUCT))
                   ? " without the constraint 'new()'"
               : arguments.count > 0 ? " with arguments"
                                     : NULL;
    if (type->kind == CS_INTERFACE)
        return ", as it is an interface";
    if (type->kind == CS_VOID || type->kind == CS_ARRAY || type->kind == CS_DELEGATE)
        return " like this";
    return symbol_is(type->symbol, IS_STATIC)     ? ", as it is a static class"
           : symbol_is(type->symbol, IS_ABSTRACT) ? ", as it is an abstract class"
                                                  : NULL;
}

Expr *check_construction(Checker *k, const CsType *type, Exprs arguments)
{
    if (type->kind == CS_ERROR)
        return check_failed_call(k, NULL, arguments);
    if (cs_is_delegate(type) && arguments.count == 1)
        return construct_delegate(k, type, arguments.items[0]);
    /* The library asks Native.HasPlainConstructor instead of having a constraint. */
    bool is_exempt = type->kind == CS_PARAMETER && type->symbol->imports->is_library;
    if (!is_exempt && why_no_new(type, arguments))
        return expr_fail(k, k->place, "'new' cannot make '%s'%s", cs_name(k->c, type),
                         why_no_new(type, arguments));
    if (type->kind == CS_PARAMETER && !k->where->imports->is_library)
        return LIBRARY_CALL(k, "Activator.Create", expr_default(k, type));
    if (type->kind == CS_PARAMETER) /* The emitter finds the constructor, once it knows T. */
        return expr_new(k, EXPR_NEW, type, NULL, NULL);
    if (type->kind == CS_STRING) {
        /* A string cannot be made empty and then filled in, so it has [Constructor] methods. */
        Expr *group = expr_pending(k, EXPR_GROUP, NULL);
        group->member = (BoundSymbol){library_member_of(k->c, type->symbol, "New"), type};
        return check_group_call(k, group, arguments);
    }
    if (cs_is_value_kind(type) && arguments.count == 0 &&
        !symbol_plain_constructor(k->c, type->symbol))
        return expr_default(k, type);

    Expr *e = check_constructor_call(k, type, arguments, type);
    if (e->kind != EXPR_CALL)
        return e;
    e->kind = EXPR_NEW;
    e->type = type;
    if (check_is_trivial_constructor(k->c, e->member.symbol))
        e->member.symbol = NULL;
    return e;
}

Expr *check_new(Checker *k, const ExprSyntax *node, const CsType *type)
{
    Expr *e = check_construction(k, type, check_arguments(k, node->new_object.arguments));
    if (!expr_is_error(e))
        check_required_members(k, node, type);
    return node->new_object.initializer ? check_initialized(k, e, node->new_object.initializer) : e;
}

/* Arrays */

Expr *check_array_of(Checker *k, const CsType *type, Exprs elements)
{
    Expr *array = expr_new(k, EXPR_NEW_ARRAY, type, expr_integer(k, CS_INT, elements.count), NULL);
    for (uint32_t i = 0; i < elements.count; i++) {
        Expr *element = elements.items[i];
        if (expr_is_pending(element, NODE_INITIALIZER))
            element = expr_fail(k, element->place,
                                "an array inside an array needs its own 'new[]' before the braces");
        expr_add(k, array, convert(k, element, type->element ? type->element : type));
    }
    return array;
}

Expr *check_new_array(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *type_syntax = node->new_array.element_type;
    const ExprSyntax *initializer = node->new_array.initializer;
    const CsType *element = type_syntax ? lookup_variable_type(k->c, k->where, type_syntax) : NULL;
    Expr *length = node->new_array.length ? check_value(k, node->new_array.length) : NULL;
    Exprs elements = initializer ? check_arguments(k, initializer->elements) : (Exprs){0};
    if (length && initializer && !expr_is_error(length) &&
        (length->kind != EXPR_CONSTANT || length->value.integer != elements.count))
        return expr_fail(k, length->place,
                         "with %u elements in braces, the length must be the constant %u",
                         elements.count, elements.count);
    element = element ? element : convert_common_type(k, elements);
    if (!element || element->depth >= NESTING_LIMIT)
        return expr_fail(
            k, node->place,
            "these elements give the array no type; write it, as in 'new long[] { ... }'");
    const CsType *type = cs_array(k->c, element);
    return initializer || !length
               ? check_array_of(k, type, elements)
               : expr_new(k, EXPR_NEW_ARRAY, type, check_array_index(k, length), NULL);
}
