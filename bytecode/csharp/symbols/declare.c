/* declare.c: making a symbol for each declaration in the syntax tree.
 *
 * The types that a declaration mentions are not looked up here, since they may be declared later in
 * the file. That is left to resolve.c. To *enter* a symbol is to list it under its name in its
 * parent, so that a lookup can find it.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* Classes */

/* Declares the owner's type parameters. Returns those of the enclosing class, followed by these. */
static CsTypes declare_type_parameters(Compiler *c, Symbol *owner, CsTypes outer,
                                       TypeParameterList parameters)
{
    CsTypes all = {0};
    for (uint32_t i = 0; i < outer.count; i++)
        VECTOR_PUSH(c->scratch, all, outer.items[i]);
    for (uint32_t i = 0; i < parameters.count; i++) {
        const TypeParameterSyntax *node = &parameters.items[i];
        Symbol *parameter = symbol_new(c, SYMBOL_TYPE_PARAMETER, owner, node->name, node->place);
        parameter->index = all.count;
        parameter->modifiers = IS_PUBLIC;
        parameter->must_be_reference = node->must_be_reference;
        parameter->type_syntax = node->base;
        parameter->type = cs_instance(c, parameter, (CsTypes){0});
        symbol_enter(c, parameter);
        VECTOR_PUSH(c->scratch, all, parameter->type);
    }
    return all;
}

static Symbol *declare_class(Compiler *c, Symbol *parent, const Imports *imports,
                             const DeclSyntax *node)
{
    Symbol *class = symbol_new(c, SYMBOL_CLASS, parent, node->name, node->place);
    class->imports = imports;
    class->syntax = node;
    class->type_syntax = node->class.base;
    class->is_delegate = node->class.is_delegate;
    class->modifiers = node->modifiers;
    class->attributes = node->attributes.flags;
    CsTypes outer = parent->kind == SYMBOL_CLASS ? parent->type->arguments : (CsTypes){0};
    class->type = cs_instance(
        c, class, declare_type_parameters(c, class, outer, node->class.type_parameters));
    symbol_enter(c, class);
    c->has_enums |= node->kind == NODE_ENUM && !imports->is_library;
    if (!imports->is_library)
        VECTOR_PUSH(c->arena, c->new_classes, class);
    else if (parent->kind == SYMBOL_NAMESPACE)
        VECTOR_PUSH(c->arena, c->library_classes, class);
    return class;
}

Symbol *declare_hidden_class(Compiler *c, const char *name, const Imports *imports)
{
    Symbol *class =
        symbol_new(c, SYMBOL_CLASS, c->global, compiler_name(c, "%s", name), PLACE_START);
    class->imports = imports;
    class->modifiers = IS_PUBLIC | IS_SEALED;
    class->has_members = true;
    class->type = cs_instance(c, class, (CsTypes){0});
    return class;
}

/* Members */

static Symbol *new_member(Compiler *c, Symbol *class, SymbolKind kind, const char *name,
                          const DeclSyntax *node)
{
    Symbol *member = symbol_new(c, kind, class, name, node ? node->place : class->place);
    member->syntax = node;

    member->modifiers = node ? node->modifiers : 0;
    member->attributes = node ? node->attributes.flags : 0;
    return member;
}

static Symbol *add_member(Compiler *c, Symbol *member)
{
    Symbol *class = member->parent;
    if (member->name == class->name)
        compiler_report(c, member->place, "a member cannot have its class's name, '%s'%s",
                        class->name,
                        member->kind == SYMBOL_METHOD ? "; a constructor has no result type" : "");
    VECTOR_PUSH(c->arena, class->members, member);
    symbol_enter(c, member);
    return member;
}

Symbol *declare_method(Compiler *c, Symbol *parent, const DeclSyntax *syntax, Role role)
{
    static const char *const names[] = {[ROLE_CONSTRUCTOR] = ".ctor",
                                        [ROLE_FIELD_INITIALIZERS] = ".fields",
                                        [ROLE_TYPE_INITIALIZER] = ".cctor",
                                        [ROLE_FINALIZER] = "Finalize",
                                        [ROLE_LAMBDA] = "lambda"};
    const char *name = names[role] ? compiler_name(c, "%s", names[role]) : syntax->name;
    Symbol *method = new_member(c, parent, SYMBOL_METHOD, name, syntax);
    method->role = role;
    method->type_syntax = syntax ? syntax->function.result : NULL;
    if (role == ROLE_PLAIN && syntax && syntax->function.type_parameters.count > 0)
        method->generic = cs_instance(
            c, method,
            declare_type_parameters(c, method, (CsTypes){0}, syntax->function.type_parameters));
    return method;
}

/* Gives the class a method that runs its static or its instance initializers, unless it has one. */
static void need_initializer(Compiler *c, Symbol *class, bool is_static)
{
    if (symbol_first_entered(c, class, compiler_name(c, is_static ? ".cctor" : ".fields")))
        return;
    add_member(c, declare_method(c, class, NULL,
                                 is_static ? ROLE_TYPE_INITIALIZER : ROLE_FIELD_INITIALIZERS))
        ->modifiers = is_static ? IS_STATIC : 0;
}

static void declare_fields(Compiler *c, Symbol *class, const DeclSyntax *node)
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

static Symbol *declare_accessor(Compiler *c, Symbol *property, const DeclSyntax *node, Role role)
{
    if (!node)
        return NULL;
    const char *name = property->is_indexer ? "Item" : property->name;
    Symbol *accessor =
        new_member(c, property->parent, SYMBOL_METHOD,
                   compiler_name(c, role == ROLE_GETTER ? "get_%s" : "set_%s", name), node);
    accessor->role = role;
    accessor->property = property;
    accessor->attributes |= property->attributes;
    accessor->modifiers |=
        property->modifiers & ~(uint32_t)(symbol_is(accessor, IS_ACCESS) ? IS_ACCESS : 0);
    return add_member(c, accessor);
}

static void declare_property(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    Symbol *property = new_member(c, class, SYMBOL_PROPERTY, node->name, node);
    const PropertySyntax *syntax = &node->property;
    property->type_syntax = syntax->type;
    property->is_indexer = syntax->parameters.count > 0;
    add_member(c, property);
    property->getter = declare_accessor(c, property, syntax->getter, ROLE_GETTER);
    property->setter = declare_accessor(c, property, syntax->setter, ROLE_SETTER);
    bool is_automatic = syntax->getter && !syntax_has_body(syntax->getter) &&
                        !(syntax->setter && syntax_has_body(syntax->setter)) &&
                        !property->is_indexer && !symbol_is(property, IS_ABSTRACT | IS_EXTERN);
    if (!is_automatic) {
        if (syntax->initializer)
            compiler_report(c, node->place,
                            "'%s' cannot have an initializer, as it is no automatic property",
                            node->name);
        return;
    }
    /* The backing field is not entered, so it can share the property's name, which a debugger
     * shows. */
    Symbol *field = property->backing = new_member(c, class, SYMBOL_FIELD, node->name, node);
    field->modifiers = (node->modifiers & IS_STATIC) | (syntax->setter ? 0 : IS_READONLY);
    field->type_syntax = syntax->type;
    field->property = property;
    VECTOR_PUSH(c->arena, class->members, field);
}

/* Declares a constructor, a static constructor or a finalizer. */
static void declare_special_method(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    if (node->name != class->name) {
        compiler_report(c, node->place,
                        node->kind == NODE_FINALIZER
                            ? "the finalizer '~%s' must have its class's name"
                            : "the method '%s' needs a result type, such as void",
                        node->name);
        return;
    }
    Role role = node->kind == NODE_FINALIZER  ? ROLE_FINALIZER
                : node->modifiers & IS_STATIC ? ROLE_TYPE_INITIALIZER
                                              : ROLE_CONSTRUCTOR;
    Symbol *method = add_member(c, declare_method(c, class, node, role));
    method->modifiers |= role == ROLE_FINALIZER ? IS_OVERRIDE | IS_PROTECTED : 0;
}

static void declare_member(Compiler *c, Symbol *class, const DeclSyntax *node)
{
    switch (node->kind) {
    case NODE_VARIABLE: { /* Of an enum. */
        Symbol *member = new_member(c, class, SYMBOL_CONSTANT, node->name, node);
        member->modifiers = IS_PUBLIC | IS_STATIC;
        member->previous = class->members.count > 0 ? VECTOR_LAST(class->members) : NULL;
        VECTOR_PUSH(c->arena, class->members, member);
        symbol_enter(c, member);
        break;
    }
    case NODE_VARIABLES:
        declare_fields(c, class, node);
        break;
    case NODE_PROPERTY:
        declare_property(c, class, node);
        break;
    case NODE_METHOD:
        add_member(c, declare_method(c, class, node, ROLE_PLAIN));
        break;
    case NODE_CONSTRUCTOR:
    case NODE_FINALIZER:
        declare_special_method(c, class, node);
        break;
    default:
        declare_class(c, class, class->imports, node);
    }
}

void declare_members(Compiler *c, Symbol *class)
{
    if (class->has_members)
        return;
    class->has_members = true;
    DeclList members = parse_members(c, &class->syntax->class);
    for (uint32_t i = 0; i < members.count; i++)
        declare_member(c, class, members.items[i]);
    for (uint32_t i = 0; i < class->members.count; i++)
        if (symbol_initializer(class->members.items[i]))
            need_initializer(c, class, symbol_is(class->members.items[i], IS_STATIC));
    /* A class that declares no constructor gets a public one with no parameters. */
    bool can_be_made = class->type->kind == CS_CLASS || class->type->kind == CS_OBJECT;
    if (can_be_made && !symbol_is(class, IS_STATIC) &&
        !symbol_first_entered(c, class, compiler_name(c, ".ctor")))
        add_member(c, declare_method(c, class, NULL, ROLE_CONSTRUCTOR))->modifiers = IS_PUBLIC;
}

/* Namespaces */

/* Returns the Imports for code inside `namespace A.B`. It declares A and B if they are new. */
static Imports *open_namespace(Compiler *c, const Imports *outer, const ExprSyntax *name)
{
    if (name->kind == NODE_MEMBER)
        outer = open_namespace(c, outer, name->name.qualifier);
    Symbol *space = symbol_first(c, outer->space, syntax_word(name));
    if (!space || space->kind != SYMBOL_NAMESPACE) {
        space = symbol_new(c, SYMBOL_NAMESPACE, outer->space, syntax_word(name), name->place);
        space->imports = outer;
        symbol_enter(c, space);
    }
    Imports inner = {outer, space, .file = outer->file, outer->source, outer->is_library};
    return arena_copy(c->arena, &inner, sizeof inner);
}

typedef struct {
    Imports *imports;
    const UsingSyntax *directive;
} Using;

typedef VECTOR(Using) Usings;

static void declare_namespace(Compiler *c, Imports *imports, const NamespaceSyntax *space,
                              Usings *usings)
{
    for (uint32_t i = 0; i < space->usings.count; i++)
        VECTOR_PUSH(c->scratch, *usings, (Using){imports, &space->usings.items[i]});
    for (uint32_t i = 0; i < space->members.count; i++) {
        const DeclSyntax *item = space->members.items[i];
        if (item->kind == NODE_NAMESPACE)
            declare_namespace(c, open_namespace(c, imports, item->space.name), &item->space,
                              usings);
        else
            declare_class(c, imports->space, imports, item);
    }
}

const Imports *declare_file(Compiler *c, const NamespaceSyntax *file, Imports start)
{
    Imports *imports = arena_copy(c->arena, &start, sizeof start);
    Usings usings = {0};
    declare_namespace(c, imports, file, &usings);
    /* The usings are looked up last, since one may name a namespace from later in the file. */
    for (uint32_t i = 0; i < usings.count; i++) {
        Import import = lookup_import(c, usings.items[i].imports, usings.items[i].directive);
        if (import.space || import.type)
            VECTOR_PUSH(c->arena, usings.items[i].imports->list, import);
    }
    return imports;
}
