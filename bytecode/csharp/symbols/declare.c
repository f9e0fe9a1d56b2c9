/* declare.c: making a symbol for each namespace and each type in the syntax tree.
 *
 * The types that a declaration mentions are not looked up here, since they may be declared later in
 * the file. That is left to resolve.c. To *enter* a symbol is to list it under its name in its
 * parent, so that a lookup can find it.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* Classes */

CsTypes declare_type_parameters(Compiler *c, Symbol *owner, TypeParameterList parameters)
{
    CsTypes all = {0};
    const CsType *outer =
        owner->parent->kind == SYMBOL_NAMESPACE ? NULL : symbol_context(owner->parent);
    for (uint32_t i = 0; outer && i < outer->arguments.count; i++)
        VECTOR_PUSH(c->scratch, all, outer->arguments.items[i]);
    for (uint32_t i = 0; i < parameters.count; i++) {
        const TypeParameterSyntax *node = &parameters.items[i];
        Symbol *parameter = symbol_new(c, SYMBOL_TYPE_PARAMETER, owner, node->name, node->place);
        parameter->index = all.count;
        parameter->modifiers = IS_PUBLIC;
        parameter->constraints = node->constraints;
        parameter->clause = arena_copy(c->arena, node, sizeof *node);
        parameter->type = cs_instance(c, parameter, (CsTypes){0});
        symbol_enter(c, parameter);
        VECTOR_PUSH(c->scratch, all, parameter->type);
    }
    return all;
}

/* The class of which this declaration is a further part, or NULL. A prompt cannot add a part to a
 * class from an earlier line, whose members have been declared. */
static Symbol *find_partial_class(Compiler *c, Symbol *parent, const Imports *imports,
                                  const DeclSyntax *node)
{
    for (Symbol *class = symbol_first_entered(c, parent, node->name); class;
         class = symbol_next(c, class))
        if (class->kind == SYMBOL_CLASS && (class->modifiers & node->modifiers & IS_PARTIAL) &&
            !class->has_members && class->imports->is_library == imports->is_library &&
            class->syntax->class.form == node->class.form &&
            class->is_record == node->class.is_record &&
            symbol_arity(class) == node->class.type_parameters.count)
            return class;
    return NULL;
}

static Symbol *new_class(Compiler *c, Symbol *parent, const Imports *imports,
                         const DeclSyntax *node)
{
    Symbol *class = symbol_new(c, SYMBOL_CLASS, parent, node->name, node->place);
    class->imports = imports;
    class->syntax = node;
    class->is_record = node->class.is_record;
    class->type =
        cs_instance(c, class, declare_type_parameters(c, class, node->class.type_parameters));
    if (parent->kind == SYMBOL_CLASS && parent->type->kind == CS_INTERFACE &&
        !(node->modifiers & IS_ACCESS))
        class->modifiers = IS_PUBLIC;
    symbol_enter(c, class);
    c->has_enums |= node->class.form == FORM_ENUM && !imports->is_library;
    if (!imports->is_library)
        VECTOR_PUSH(c->arena, c->new_classes, class);
    else if (parent->kind == SYMBOL_NAMESPACE)
        VECTOR_PUSH(c->arena, c->library_classes, class);
    return class;
}

/* Any part of a partial class may be the one with the `where` clauses. */
static void take_constraints(const Symbol *class, TypeParameterList parameters)
{
    uint32_t first = class->type->arguments.count - parameters.count;
    for (uint32_t i = 0; i < parameters.count; i++) {
        Symbol *parameter = class->type->arguments.items[first + i]->symbol;
        parameter->constraints |= parameters.items[i].constraints;
        if (parameters.items[i].bounds.count > 0)
            parameter->clause = &parameters.items[i];
    }
}

void declare_class(Compiler *c, Symbol *parent, const Imports *imports, const DeclSyntax *node)
{
    if (!imports->is_library) /* A program's class is entered after the library's of that name. */
        library_declare(c, node->name);
    Symbol *class = find_partial_class(c, parent, imports, node);
    if (class)
        take_constraints(class, node->class.type_parameters);
    else
        class = new_class(c, parent, imports, node);
    if (parent->kind == SYMBOL_NAMESPACE && (node->modifiers & ~class->modifiers & IS_STATIC))
        VECTOR_PUSH(c->arena, parent->static_classes, class);
    class->modifiers |= node->modifiers;
    class->attributes |= node->attributes.flags;
    VECTOR_PUSH(c->arena, class->parts, (ClassPart){node, imports});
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

/* Namespaces */

/* Returns the Imports for code inside `namespace A.B`. It declares A and B if they are new. */
static Imports *open_namespace(Compiler *c, const Imports *outer, const ExprSyntax *name)
{
    if (name->kind == NODE_MEMBER)
        outer = open_namespace(c, outer, name->name.qualifier);
    Symbol *space = symbol_first(c, outer->space, syntax_word(name));
    while (space && space->kind != SYMBOL_NAMESPACE)
        space = symbol_next(c, space);
    if (!space) {
        space = symbol_new(c, SYMBOL_NAMESPACE, outer->space, syntax_word(name), name->place);
        space->imports = outer;
        symbol_enter(c, space);
    }
    Imports inner = {outer, space, .file = outer->file, outer->source, outer->is_library};
    return arena_copy(c->arena, &inner, sizeof inner);
}

static void declare_namespace(Compiler *c, Imports *imports, const NamespaceSyntax *space,
                              Usings *usings)
{
    for (uint32_t i = 0; i < space->usings.count; i++)
        VECTOR_PUSH(c->arena, *usings, (Using){imports, &space->usings.items[i]});
    for (uint32_t i = 0; i < space->members.count; i++) {
        const DeclSyntax *item = space->members.items[i];
        if (item->kind == NODE_NAMESPACE)
            declare_namespace(c, open_namespace(c, imports, item->space.name), &item->space,
                              usings);
        else
            declare_class(c, imports->space, imports, item);
    }
}

const Imports *declare_file(Compiler *c, const NamespaceSyntax *file, Imports start, Usings *usings)
{
    Imports *imports = arena_copy(c->arena, &start, sizeof start);
    declare_namespace(c, imports, file, usings);
    return imports;
}

void declare_usings(Compiler *c, Usings usings, Imports *global)
{
    for (uint32_t i = 0; i < usings.count; i++) {
        const Using *using = &usings.items[i];
        Import import = lookup_import(c, using->imports, using->directive);
        Imports *home = using->directive->is_global ? global : using->imports;
        if (import.space || import.type)
            VECTOR_PUSH(c->arena, home->list, import);
    }
}
