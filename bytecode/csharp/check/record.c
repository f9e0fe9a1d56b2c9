/* record.c: `with`, and the code that goes through each field of a record or a struct.
 *
 * The members that C# gives to a record are in library/System/ImpliedMembers.cs. C# has no way to
 * say "for each field", so those call the extern methods of the class Fields, which are expanded
 * here.
 */
#include <assert.h>

#include "bytecode/csharp/check/check.h"

/* r with { X = 1 }  becomes  (t = (R)r.MemberwiseClone(), t.X = 1, t) */
Expr *check_with(Checker *k, const ExprSyntax *node)
{
    Expr *original = check_typed(k, node->with.operand);
    const CsType *type = original->type;
    Expr *copy;
    if (expr_is_error(original))
        copy = original;
    else if (cs_is_value(type)) /* Boxing makes a copy. */
        copy = convert(k, original, check_builtin(k, CS_OBJECT));
    else if (type->kind == CS_CLASS && type->symbol->is_record)
        copy = LIBRARY_CALL(k, "Object.MemberwiseClone", original);
    else
        copy = expr_fail(k, node->place, "'with' needs a record or a struct, and this is '%s'",
                         cs_name(k->c, type));
    return check_initialized(k, convert_explicitly(k, copy, type), node->with.initializer);
}

/* The instance fields that the object's own class declares. */
static Exprs fields_of(Checker *k, Expr *object)
{
    Exprs fields = {0};
    const Symbols *members = &object->type->symbol->members;
    for (uint32_t i = 0; i < members->count; i++)
        if (members->items[i]->kind == SYMBOL_FIELD && !symbol_is(members->items[i], IS_STATIC))
            VECTOR_PUSH(k->c->scratch, fields,
                        expr_field(k, object, (BoundSymbol){members->items[i], object->type}));
    return fields;
}

/* Fields.Same(a.X, b.X) && Fields.Same(a.Y, b.Y) */
static Expr *compare_fields(Checker *k, Expr *a, Expr *b)
{
    Exprs ours = fields_of(k, a);
    Exprs theirs = fields_of(k, b);
    assert(ours.count == theirs.count);
    Exprs tests = {0};
    for (uint32_t i = 0; i < ours.count; i++)
        VECTOR_PUSH(k->c->scratch, tests,
                    LIBRARY_CALL(k, "Fields.Same", ours.items[i], theirs.items[i]));
    return expr_all(k, tests);
}

/* (t = seed, t = Fields.Mix(t, a.X), t = Fields.Mix(t, a.Y), t) */
static Expr *hash_fields(Checker *k, Expr *object, Expr *seed)
{
    Local *hash = expr_temporary(k, seed);
    Expr *steps = expr_new(k, EXPR_SEQUENCE, seed->type, NULL, expr_local(k, hash));
    Exprs fields = fields_of(k, object);
    for (uint32_t i = 0; i < fields.count; i++)
        expr_add(k, steps,
                 expr_assign(k, expr_local(k, hash),
                             LIBRARY_CALL(k, "Fields.Mix", expr_local(k, hash), fields.items[i])));
    return expr_let(k, hash, seed, steps);
}

static bool is_printed(const Symbol *member)
{
    bool is_data =
        member->kind == SYMBOL_FIELD || (member->kind == SYMBOL_PROPERTY && member->getter &&
                                         !member->is_indexer && !member->is_event);
    return is_data && symbol_is(member, IS_PUBLIC) && !symbol_is(member, IS_STATIC | IS_OVERRIDE);
}

/* (Fields.Append(builder, separator, "X", a.X), Fields.Append(builder, ", ", "Y", a.Y), true) */
static Expr *print_members(Checker *k, Expr *object, Expr *builder, Expr *separator)
{
    Expr *steps = expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_BOOL), NULL, NULL);
    const Symbols *members = &object->type->symbol->members;
    for (uint32_t i = 0; i < members->count; i++) {
        const Symbol *member = members->items[i];
        if (!is_printed(member))
            continue;
        Expr *value = require_value(k, check_member_of(k, object, syntax_name(k, member->name)));
        expr_add(k, steps,
                 LIBRARY_CALL(k, "Fields.Append", builder,
                              steps->items.count == 0 ? separator : expr_string(k, ", "),
                              expr_string(k, member->name), value));
    }
    steps->right = expr_integer(k, CS_BOOL, steps->items.count > 0);
    return steps;
}

Expr *record_expand_call(Checker *k, const Expr *call)
{
    const Symbol *method = call->member.symbol;
    Expr *const *arguments = call->items.items;
    if (method == library_member(k->c, "Fields", "AreEqual"))
        return compare_fields(k, arguments[0], arguments[1]);
    if (method == library_member(k->c, "Fields", "Hash"))
        return hash_fields(k, arguments[0], arguments[1]);
    if (method == library_member(k->c, "Fields", "Print"))
        return print_members(k, arguments[0], arguments[1], arguments[2]);
    const CsType *type = arguments[0]->type;
    return method == library_member(k->c, "Fields", "ShortName")
               ? expr_string(k, type->symbol->name)
               : expr_type_name(k, type);
}
