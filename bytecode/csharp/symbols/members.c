/* members.c: making a symbol for each member of a type.
 *
 * A property or an event also gets a method for each accessor, and a field if it is automatic. To
 * *enter* a symbol is to list it under its name in its class, so that a lookup can find it.
 */
#include "bytecode/csharp/symbols/symbol.h"

const char *operator_method_name(Compiler *c, Operator op, uint32_t operand_count)
{
    /* clang-format off */
    static const char *const unary[OPERATOR_COUNT] = {
        [OPERATOR_PLUS] = "op_UnaryPlus",      [OPERATOR_MINUS] = "op_UnaryNegation",
        [OPERATOR_NOT] = "op_LogicalNot",      [OPERATOR_COMPLEMENT] = "op_OnesComplement",
        [OPERATOR_INCREMENT] = "op_Increment", [OPERATOR_DECREMENT] = "op_Decrement",
        [OPERATOR_TRUE] = "op_True",           [OPERATOR_FALSE] = "op_False"};
    static const char *const binary[OPERATOR_COUNT] = {
        [OPERATOR_PLUS] = "op_Addition",        [OPERATOR_MINUS] = "op_Subtraction",
        [OPERATOR_MULTIPLY] = "op_Multiply",    [OPERATOR_DIVIDE] = "op_Division",
        [OPERATOR_REMAINDER] = "op_Modulus",    [OPERATOR_AND] = "op_BitwiseAnd",
        [OPERATOR_OR] = "op_BitwiseOr",         [OPERATOR_XOR] = "op_ExclusiveOr",
        [OPERATOR_SHIFT_LEFT] = "op_LeftShift", [OPERATOR_SHIFT_RIGHT] = "op_RightShift",
        [OPERATOR_SHIFT_RIGHT_UNSIGNED] = "op_UnsignedRightShift",
        [OPERATOR_EQUAL] = "op_Equality",       [OPERATOR_NOT_EQUAL] = "op_Inequality",
        [OPERATOR_LESS] = "op_LessThan",        [OPERATOR_LESS_EQUAL] = "op_LessThanOrEqual",
        [OPERATOR_GREATER] = "op_GreaterThan",  [OPERATOR_GREATER_EQUAL] = "op_GreaterThanOrEqual"};
    /* clang-format on */
    const char *name = operand_count == 1 ? unary[op] : operand_count == 2 ? binary[op] : NULL;
    return name ? compiler_intern(c, span_of(name)) : NULL;
}

const char *conversion_method_name(Compiler *c, ConversionSyntax conversion)
{
    return compiler_name(c, conversion == CONVERSION_IMPLICIT ? "op_Implicit" : "op_Explicit");
}

bool is_operator_method_name(const char *name)
{
    return *name == 'o' && strncmp(name, "op_", strlen("op_")) == 0;
}

/* An accessor has .NET's name, such as "get_Count". An indexer's is "get_Item". */
static const char *const accessor_prefixes[] = {[ROLE_GETTER] = "get_",
                                                [ROLE_SETTER] = "set_",
                                                [ROLE_ADDER] = "add_",
                                                [ROLE_REMOVER] = "remove_"};

const char *accessor_owner_name(Compiler *c, const char *name)
{
#pragma GCC unroll 4 /* Each lookup in a library class comes here. */
    for (Role role = ROLE_GETTER; role <= ROLE_REMOVER; role++) {
        const char *prefix = accessor_prefixes[role];
        if (*name != *prefix || strncmp(name, prefix, strlen(prefix)) != 0)
            continue;
        const char *rest = name + strlen(prefix);
        return compiler_intern(c, span_of(strcmp(rest, "Item") == 0 ? "this" : rest));
    }
    return NULL;
}

static Symbol *new_member(Compiler *c, Symbol *class, SymbolKind kind, const char *name,
                          const DeclSyntax *node)
{
    Symbol *member = symbol_new(c, kind, class, name, node ? node->place : class->place);
    member->syntax = node;
    member->modifiers = node ? node->modifiers : 0;
    member->attributes = node ? node->attributes.flags : 0;
    return member;
}

/* In an interface, a member is public unless it says otherwise. A method is abstract, or is virtual
 * if it has a body. */
static void add_interface_modifiers(Symbol *member)
{
    member->modifiers |= symbol_is(member, IS_ACCESS) ? 0 : IS_PUBLIC;
    if (member->kind == SYMBOL_METHOD && !symbol_is(member, IS_STATIC | IS_PRIVATE | IS_SEALED))
        member->modifiers |=
            member->syntax && syntax_has_body(member->syntax) ? IS_VIRTUAL : IS_ABSTRACT;
}

static Symbol *add_member(Compiler *c, Symbol *member)
{
    Symbol *class = member->parent;
    const DeclSyntax *syntax = (member->property ? member->property : member)->syntax;
    if (class->type->kind == CS_INTERFACE)
        add_interface_modifiers(member);
    VECTOR_PUSH(c->arena, class->members, member);
    if (syntax && syntax->interface)
        return member;
    symbol_enter(c, member);
    return member;
}

/* Methods */

Symbol *declare_method(Compiler *c, Symbol *parent, const DeclSyntax *syntax, Role role)
{
    static const char *const names[] = {
        [ROLE_CONSTRUCTOR] = ".ctor",       [ROLE_FIELD_INITIALIZERS] = ".fields",
        [ROLE_TYPE_INITIALIZER] = ".cctor", [ROLE_FINALIZER] = "Finalize",
        [ROLE_MULTICAST] = ".multicast",    [ROLE_LAMBDA] = "lambda"};
    const char *name = names[role] ? compiler_intern(c, span_of(names[role])) : syntax->name;
    Symbol *method = new_member(c, parent, SYMBOL_METHOD, name, syntax);
    method->role = role;
    method->type_syntax = syntax ? syntax->function.result : NULL;
    if (syntax && syntax->function.type_parameters.count > 0)
        method->generic = cs_instance(
            c, method, declare_type_parameters(c, method, syntax->function.type_parameters));
    return method;
}

static Symbol *declare_operator(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    const FunctionSyntax *function = &node->function;
    uint32_t count = function->parameters.count;
    const char *name = !function->conversion ? operator_method_name(c, function->op, count)
                       : count == 1          ? conversion_method_name(c, function->conversion)
                                             : NULL;
    if (!name) {
        compiler_report(c, node->place, "this operator cannot be declared with %u parameter%s",
                        count, count == 1 ? "" : "s");
        return NULL;
    }
    Symbol *method = declare_method(c, class, node, ROLE_OPERATOR);
    method->name = name;
    return add_member(c, method);
}

/* Declares a constructor, a static constructor or a finalizer. */
static Symbol *declare_special_method(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    if (node->name != class->name) {
        compiler_report(c, node->place,
                        node->kind == NODE_FINALIZER
                            ? "the finalizer '~%s' must have its class's name"
                            : "the method '%s' needs a result type, such as void",
                        node->name);
        return NULL;
    }
    Role role = node->kind == NODE_FINALIZER  ? ROLE_FINALIZER
                : node->modifiers & IS_STATIC ? ROLE_TYPE_INITIALIZER
                                              : ROLE_CONSTRUCTOR;
    Symbol *method = add_member(c, declare_method(c, class, node, role));
    method->modifiers =
        role == ROLE_FINALIZER ? node->modifiers | IS_OVERRIDE | IS_PROTECTED : node->modifiers;
    return method;
}

/* Whether it only announces a partial method, to which some part of the class gives a body. */
static bool is_implemented_elsewhere(Compiler *c, const Symbol *class, const DeclSyntax *node)
{
    if (!(node->modifiers & IS_PARTIAL) || syntax_has_body(node))
        return false;
    for (uint32_t part = 0; part < class->parts.count; part++) {
        DeclList members = parse_members(c, &class->parts.items[part].syntax->class);
        for (uint32_t i = 0; i < members.count; i++) {
            const DeclSyntax *other = members.items[i];
            if (other->kind == NODE_METHOD && other->name == node->name && syntax_has_body(other) &&
                other->function.parameters.count == node->function.parameters.count)
                return true;
        }
    }
    return false;
}

/* Fields, properties and events */

static void declare_variables(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    bool is_constant = node->modifiers & IS_CONST;
    for (uint32_t i = 0; i < node->variables.declarators.count; i++) {
        const DeclSyntax *variable = node->variables.declarators.items[i];
        Symbol *field = new_member(c, class, is_constant ? SYMBOL_CONSTANT : SYMBOL_FIELD,
                                   variable->name, variable);
        field->type_syntax = node->variables.type;
        field->attributes = node->attributes.flags;
        field->modifiers = node->modifiers | (is_constant ? IS_STATIC : 0);
        add_member(c, field);
    }
}

static Symbol *declare_enum_member(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    Symbol *member = new_member(c, class, SYMBOL_CONSTANT, node->name, node);
    member->modifiers = IS_PUBLIC | IS_STATIC;
    member->previous = class->members.count > 0 ? VECTOR_LAST(class->members) : NULL;
    return add_member(c, member);
}

/* An event has both its accessors even if neither is written. */
static Symbol *declare_accessor(Compiler *c, Symbol *property, const DeclSyntax *node, Role role)
{
    if (!node && !property->is_event)
        return NULL;
    const char *name = compiler_intern(
        c, span_of(compiler_join(c, accessor_prefixes[role],
                                 property->is_indexer ? "Item" : property->name, "")));
    Symbol *accessor = new_member(c, property->parent, SYMBOL_METHOD, name, node);
    accessor->role = role;
    accessor->place = node ? node->place : property->place;
    accessor->property = property;
    accessor->attributes |= property->attributes;
    accessor->modifiers |=
        property->modifiers & ~(uint32_t)(symbol_is(accessor, IS_ACCESS) ? IS_ACCESS : 0);
    return add_member(c, accessor);
}

static bool lacks_body(const DeclSyntax *accessor)
{
    return !accessor || !syntax_has_body(accessor);
}

static Symbol *declare_property(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    Symbol *property = new_member(c, class, SYMBOL_PROPERTY, node->name, node);
    const PropertySyntax *syntax = &node->property;
    bool is_event = property->is_event = node->kind == NODE_EVENT;
    property->type_syntax = syntax->type;
    property->is_indexer = syntax->parameters.count > 0;
    add_member(c, property);
    property->getter =
        declare_accessor(c, property, syntax->getter, is_event ? ROLE_ADDER : ROLE_GETTER);
    property->setter =
        declare_accessor(c, property, syntax->setter, is_event ? ROLE_REMOVER : ROLE_SETTER);

    bool is_automatic = property->getter && lacks_body(syntax->getter) &&
                        lacks_body(syntax->setter) && !property->is_indexer &&
                        !symbol_is(property->getter, IS_ABSTRACT | IS_EXTERN);
    if (!is_automatic) {
        if (syntax->initializer)
            compiler_report(c, node->place,
                            "'%s' cannot have an initializer, as it is no automatic property",
                            node->name);
        return property;
    }

    /* The backing field is not entered, so it can share the property's name, which a debugger
     * shows. */
    Symbol *field = property->backing = new_member(c, class, SYMBOL_FIELD, node->name, node);
    field->modifiers = (node->modifiers & IS_STATIC) | (property->setter ? 0 : IS_READONLY);
    field->type_syntax = syntax->type;
    field->property = property;
    VECTOR_PUSH(c->arena, class->members, field);
    return property;
}

/* All the members */

static Symbol *declare_by_kind(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    switch (node->kind) {
    case NODE_VARIABLE:
        return declare_enum_member(c, class, node);
    case NODE_VARIABLES:
        declare_variables(c, class, node);
        return NULL;
    case NODE_PROPERTY:
    case NODE_EVENT:
        return declare_property(c, class, node);
    case NODE_METHOD:
        return is_implemented_elsewhere(c, class, node)
                   ? NULL
                   : add_member(c, declare_method(c, class, node, ROLE_PLAIN));
    case NODE_OPERATOR:
        return declare_operator(c, class, node);
    case NODE_CONSTRUCTOR:
    case NODE_FINALIZER:
        return declare_special_method(c, class, node);
    default:
        declare_class(c, class, class->imports, node);
        return NULL;
    }
}

Symbol *declare_member(Compiler *c, Symbol *class, ClassPart member)
{
    /* A new symbol takes its parent's usings, and each part of a class has its own. */
    const Imports *own = class->imports;
    class->imports = member.imports;
    Symbol *symbol = declare_by_kind(c, class, member.syntax);
    class->imports = own;
    return symbol;
}

void declare_initializers(Compiler *c, Symbol *class)
{
    for (uint32_t i = 0; i < class->members.count; i++) {
        const Symbol *field = class->members.items[i];
        bool is_static = symbol_is(field, IS_STATIC);
        if (!symbol_initializer(field) ||
            symbol_first_entered(c, class, compiler_name(c, is_static ? ".cctor" : ".fields")))
            continue;
        Symbol *method = declare_method(
            c, class, NULL, is_static ? ROLE_TYPE_INITIALIZER : ROLE_FIELD_INITIALIZERS);
        if (field->imports != class->imports) { /* Its lines are in another part's file. */
            method->imports = field->imports;
            method->place = field->place;
        }
        add_member(c, method)->modifiers = is_static ? IS_STATIC : 0;
    }
}

void declare_fields(Compiler *c, Symbol *class)
{
    if (class->has_members)
        return;
    class->has_members = true;
    for (uint32_t part = 0; part < class->parts.count; part++) {
        const ClassSyntax *syntax = &class->parts.items[part].syntax->class;
        const Imports *imports = class->parts.items[part].imports;
        if (syntax->constructor)
            class->primary = declare_member(c, class, (ClassPart){syntax->constructor, imports});
        if (lazy_members_add(c, class, class->parts.items[part]))
            continue;
        DeclList members = parse_members(c, syntax);
        for (uint32_t i = 0; i < members.count; i++)
            declare_member(c, class, (ClassPart){members.items[i], imports});
    }
    declare_initializers(c, class);

    /* A class that declares no constructor gets a public one with no parameters. */
    bool can_be_made = class->type->kind == CS_CLASS || class->type->kind == CS_OBJECT;
    if (can_be_made && !symbol_is(class, IS_STATIC) && !lazy_members_have_constructor(class) &&
        !symbol_first_entered(c, class, compiler_name(c, ".ctor")))
        add_member(c, declare_method(c, class, NULL, ROLE_CONSTRUCTOR))->modifiers = IS_PUBLIC;
    implied_members(c, class);
}
