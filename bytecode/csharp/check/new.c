/* new.c: checking `new` for objects and arrays, and lowering the initializers in braces. */
#include "bytecode/csharp/check/check.h"

bool check_has_finalizer(Compiler *c, const CsType *type)
{
    BoundSymbol root = {library_member(c, "Object", "Finalize"), NULL};
    return resolve_virtual_call(c, type, root).owner != NULL;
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
    ExprSyntax *add = ARENA_NEW(c->scratch, ExprSyntax);
    *add = (ExprSyntax){NODE_NAME, .place = item->place, .name.text = compiler_name(c, "Add")};
    bool is_collection = cs_ancestor(c, object->type, library_class(c, "List")) ||
                         cs_ancestor(c, object->type, library_class(c, "Dictionary"));
    Expr *group =
        is_collection || expr_is_error(object)
            ? check_member_of(k, object, add)
            : expr_fail(k, item->place,
                        "a collection initializer needs a List or a Dictionary, and this is '%s'",
                        cs_name(c, object->type));
    expr_add(k, steps, group->kind == EXPR_GROUP ? check_group_call(k, group, arguments) : group);
}

static void check_initializer(Checker *k, Expr *steps, Expr *object, const ExprSyntax *initializer)
{
    Place place = k->place;
    for (uint32_t i = 0; i < initializer->elements.count; i++) {
        ExprSyntax *item = initializer->elements.items[i];
        const ExprSyntax *target = item->kind == NODE_ASSIGN && item->assign.op == OPERATOR_NONE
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

/* Objects */

/* The type's first [Constructor] method, which must exist. The others are overloads of it. */
static Symbol *first_factory(Compiler *c, const CsType *type)
{
    declare_members(c, type->symbol);
    Symbol **member = type->symbol->members.items;
    while (!symbol_is_factory(*member))
        member++;
    return *member;
}

/* Checks `new T(arguments)`, leaving out any initializer. */
static Expr *construct(Checker *k, const ExprSyntax *node, const CsType *type)
{
    Exprs arguments = check_arguments(k, node->new_object.arguments);
    if (type->kind == CS_ERROR)
        return check_failed_call(k, NULL, arguments);
    if (cs_is_delegate(type) && arguments.count == 1) {
        Expr *target = arguments.items[0];
        if (!cs_is_delegate(target->type) || target->kind == EXPR_ADDRESS)
            return convert(k, target, type);
        /* new Action(d)  becomes  new Action(d.Invoke) */
        Expr *group = expr_pending(k, EXPR_GROUP, NULL);
        group->left = target;
        group->member = lambda_invoke_method(k->c, target->type);
        return convert(k, group, type);
    }
    if ((type->kind == CS_STRING || type->kind == CS_TIME_SPAN) && arguments.count > 0) {
        /* Neither can be made empty and then filled in, so each has [Constructor] methods. */
        Expr *group = expr_pending(k, EXPR_GROUP, NULL);
        group->member = (BoundSymbol){first_factory(k->c, type), type};
        return check_group_call(k, group, arguments);
    }
    if (cs_is_value_kind(type) && arguments.count == 0)
        return expr_constant(k, type, (Constant){0});
    if (type->kind == CS_VOID || type->kind == CS_PARAMETER || type->kind == CS_ARRAY ||
        symbol_is(type->symbol, IS_ABSTRACT | IS_STATIC))
        return expr_fail(k, node->place, "'new' cannot make a '%s'%s", cs_name(k->c, type),
                         type->kind != CS_CLASS || cs_is_delegate(type) ? " like this"
                         : symbol_is(type->symbol, IS_STATIC) ? ", as it is a static class"
                                                              : ", as it is an abstract class");
    Expr *e = check_constructor_call(k, type, arguments, type);
    if (e->kind != EXPR_CALL)
        return e;
    e->kind = EXPR_NEW;
    e->type = type;
    if (check_is_trivial_constructor(k->c, e->member.symbol))
        e->member.symbol = NULL;
    return e;
}

/* new C { A = a }  becomes  (t = new C(), t.A = a, t) */
Expr *check_new(Checker *k, const ExprSyntax *node, const CsType *type)
{
    Expr *e = construct(k, node, type);
    if (!node->new_object.initializer)
        return e;
    Local *object = expr_temporary(k, e);
    Expr *steps = expr_new(k, EXPR_SEQUENCE, e->type, NULL, expr_local(k, object));
    check_initializer(k, steps, expr_local(k, object), node->new_object.initializer);
    return expr_let(k, object, e, steps);
}

/* Arrays */

static Expr *fill_array(Checker *k, const CsType *type, Exprs elements)
{
    Expr *array = expr_new(k, EXPR_NEW_ARRAY, type, expr_integer(k, CS_INT, elements.count), NULL);
    for (uint32_t i = 0; i < elements.count; i++) {
        Expr *element = elements.items[i];
        if (element->kind == EXPR_PENDING && element->pending->syntax->kind == NODE_INITIALIZER)
            element = expr_fail(k, element->place,
                                "an array inside an array needs its own 'new[]' before the braces");
        expr_add(k, array, convert(k, element, type->element ? type->element : type));
    }
    return array;
}

Expr *check_array_initializer(Checker *k, const ExprSyntax *node, const CsType *type)
{
    return fill_array(k, type, check_arguments(k, node->elements));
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
    if (!element || element->kind == CS_UINT || element->depth >= NESTING_LIMIT)
        return expr_fail(
            k, node->place,
            "these elements give the array no type; write it, as in 'new long[] { ... }'");
    const CsType *type = cs_array(k->c, element);
    return initializer || !length
               ? fill_array(k, type, elements)
               : expr_new(k, EXPR_NEW_ARRAY, type, check_array_index(k, length), NULL);
}
