/* lookup.c: finding the symbol or the type that a name refers to, and whether it is accessible.
 *
 * A simple name is looked for from the inside out. First come the classes around the code, each
 * with its bases. Then come the namespaces around it, each with its usings. At a prompt, what
 * earlier lines declared comes last. Locals are not handled here: the checker tries them first.
 *
 * `where` is the declaration whose code has the name. A member is found with its *owner*, which is
 * the type that has it, with type arguments: List<int> for `Add`. See BoundSymbol in symbol.h.
 */
#include "bytecode/csharp/symbols/dotnet.h"

#define USUAL_OWNERS 4 /* The room at first for a type and its bases. */

/* Access */

/* To a program, the library's private and internal members do not exist at all. */
static bool is_hidden_in_library(const Symbol *where, const Symbol *member)
{
    return member->imports->is_library && !where->imports->is_library && !member->template &&
           member->kind != SYMBOL_NAMESPACE && !symbol_is(member, IS_PUBLIC | IS_PROTECTED);
}

/* In a file, top-level statements are inside any `partial class Program`. So code at a prompt sees
 * that class's members too. Returns the class, or NULL if there is none or `where` is elsewhere. */
static Symbol *program_around(Compiler *c, Symbol *where)
{
    if (c->mode != CSHARP_LINE || symbol_class(where) != c->prompt)
        return NULL;
    Symbol *class = symbol_first_entered(c, c->global, compiler_name(c, "Program"));
    return class && class->kind == SYMBOL_CLASS && symbol_is(class, IS_PARTIAL) ? class : NULL;
}

bool lookup_can_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through)
{
    Symbol *home = member->parent;
    if (is_hidden_in_library(where, member))
        return false;
    /* A member that a record is given may use any other member. */
    if (home->kind != SYMBOL_CLASS || home == c->prompt || where->template ||
        symbol_is(member, IS_PUBLIC | IS_INTERNAL) || home == program_around(c, where))
        return true;
    for (Symbol *class = symbol_class(where); class; class = symbol_class(class->parent)) {
        if (class == home)
            return true;
        if (symbol_is(member, IS_PROTECTED) && cs_ancestor(c, class->type, home) &&
            (!through || symbol_is(member, IS_STATIC) || cs_ancestor(c, through, class)))
            return true;
    }
    return false;
}

bool lookup_check_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through,
                         Place place)
{
    if (lookup_can_access(c, where, member, through))
        return true;
    const char *part = member->role == ROLE_CONSTRUCTOR ? "this constructor of "
                       : member->role == ROLE_SETTER    ? "the 'set' of "
                       : member->role == ROLE_GETTER    ? "the 'get' of "
                                                        : "";
    compiler_report(c, place, "%s'%s' is %s, so it cannot be used here", part,
                    symbol_title(c, member),
                    symbol_is(member, IS_PROTECTED) ? "protected" : "private");
    return false;
}

/* Names */

static bool is_candidate(const Symbol *where, const Symbol *symbol, const ExprSyntax *name,
                         LookupGoal goal)
{
    if (is_hidden_in_library(where, symbol) || symbol->kind == SYMBOL_TYPE_PARAMETER)
        return false;
    if (symbol->kind == SYMBOL_CLASS)
        return symbol_arity(symbol) == name->name.type_arguments.count;
    if (symbol->kind != SYMBOL_METHOD && name->name.type_arguments.count > 0)
        return false;
    if (symbol->kind == SYMBOL_NAMESPACE)
        return true;
    /* A lookup skips an override and finds the virtual member, as C# specifies. If an override has
     * no such member (its `root`), that is reported elsewhere, and it is not skipped. */
    const Symbol *method = symbol_or_accessor(symbol);
    bool is_override =
        symbol_is(symbol, IS_OVERRIDE) && (method->root || method->resolution != RESOLVED);
    bool is_factory = symbol_is_factory(symbol) && !where->imports->is_library;
    return goal == LOOK_FOR_ANYTHING && !is_factory && !symbol->property &&
           symbol->role != ROLE_FINALIZER && symbol->role != ROLE_OPERATOR && !is_override;
}

CsTypes lookup_owners(Compiler *c, const CsType *type)
{
    CsTypes owners = {ARENA_ARRAY(c->scratch, const CsType *, USUAL_OWNERS), 0, USUAL_OWNERS};
    type = type->kind == CS_ARRAY ? type->symbol->type : type;
    bool has_interfaces = type->kind == CS_INTERFACE || type->kind == CS_PARAMETER;
    for (const CsType *at = type; at && at->symbol && at->kind != CS_OBJECT; at = cs_base(c, at))
        if (at->kind != CS_PARAMETER)
            VECTOR_PUSH(c->scratch, owners, at);
    if (has_interfaces && c->unresolved_bases == 0) {
        CsTypes interfaces = cs_interfaces(c, type);
        for (uint32_t i = 0; i < interfaces.count; i++)
            VECTOR_PUSH(c->scratch, owners, interfaces.items[i]);
    }
    if (type->symbol)
        VECTOR_PUSH(c->scratch, owners, c->types[CS_OBJECT]);
    return owners;
}

BoundSymbol lookup_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name,
                          LookupGoal goal)
{
    BoundSymbol inaccessible = {0};
    CsTypes owners = lookup_owners(c, type);
    for (uint32_t i = 0; i < owners.count; i++) {
        const CsType *owner = owners.items[i];
        for (Symbol *at = symbol_first(c, owner->symbol, name->name.text); at;
             at = symbol_next(c, at)) {
            if (!is_candidate(where, at, name, goal))
                continue;
            if (lookup_can_access(c, where, at, NULL))
                return (BoundSymbol){at, owner};
            inaccessible = inaccessible.symbol ? inaccessible : (BoundSymbol){at, owner};
        }
    }
    return inaccessible;
}

/* The library never sees what a program declares. A program sees its own declaration first, so a
 * name that the library gains cannot change what the program means. The caller must have passed the
 * name to library_declare. */
static Symbol *look_in_namespace(Compiler *c, Symbol *where, Symbol *space, const ExprSyntax *name)
{
    Symbol *found = NULL;
    for (Symbol *at = symbol_first_entered(c, space, name->name.text); at; at = symbol_next(c, at))
        if (is_candidate(where, at, name, LOOK_FOR_TYPES) &&
            (at->imports->is_library ? !found : !where->imports->is_library))
            found = at;
    if (found && !where->imports->is_library)
        found->is_named_by_program = true;
    if (found && found->kind == SYMBOL_CLASS && !found->imports->is_library)
        redeclare_note(c, MENTION_USE, name->place, found);
    return found;
}

Symbol *lookup_in_namespace(Compiler *c, Symbol *where, Symbol *space, const ExprSyntax *name)
{
    library_declare(c, name->name.text);
    return look_in_namespace(c, where, space, name);
}

static BoundSymbol look_in_import(Compiler *c, Symbol *where, const Import *import,
                                  const ExprSyntax *name, LookupGoal goal)
{
    if (import->name) {
        bool is_it = import->name == name->name.text && name->name.type_arguments.count == 0;
        return !is_it          ? (BoundSymbol){0}
               : import->space ? (BoundSymbol){import->space, NULL}
                               : (BoundSymbol){import->type->symbol, import->type};
    }
    if (import->space) {
        Symbol *symbol = look_in_namespace(c, where, import->space, name);
        return (BoundSymbol){.symbol = symbol && symbol->kind == SYMBOL_CLASS ? symbol : NULL};
    }
    BoundSymbol member = lookup_member(c, where, import->type, name, goal);
    return member.symbol && member.owner == import->type &&
                   (symbol_is(member.symbol, IS_STATIC) || member.symbol->kind == SYMBOL_CLASS)
               ? member
               : (BoundSymbol){0};
}

static BoundSymbol look_in_namespaces(Compiler *c, Symbol *where, const ExprSyntax *name,
                                      LookupGoal goal)
{
    BoundSymbol in_library = {0}; /* Used only if no `using` finds one of the program's. */
    library_declare(c, name->name.text);
    for (const Imports *imports = where->imports; imports; imports = imports->outer) {
        BoundSymbol found = {.symbol = look_in_namespace(c, where, imports->space, name)};
        if (found.symbol)
            return found;
        /* The usings of a file, the global ones and the implied ones all count as one level. */
        for (uint32_t i = 0; i < imports->list.count; i++) {
            found = look_in_import(c, where, &imports->list.items[i], name, goal);
            if (found.symbol && (imports->list.items[i].name ||
                                 !found.symbol->imports->is_library || where->imports->is_library))
                return found;
            in_library = in_library.symbol ? in_library : found;
        }
        if (in_library.symbol && imports->space != c->global)
            break;
    }
    return in_library;
}

static BoundSymbol look_in_scopes(Compiler *c, Symbol *where, const ExprSyntax *name,
                                  LookupGoal goal)
{
    if (name->is_global)
        return (BoundSymbol){.symbol = lookup_in_namespace(c, where, c->global, name)};
    BoundSymbol inaccessible = {0};
    for (Symbol *scope = where; scope->kind != SYMBOL_NAMESPACE; scope = scope->parent) {
        Symbol *own =
            symbol_first_entered(c, scope->template ? scope->template : scope, name->name.text);
        if (own && own->kind == SYMBOL_TYPE_PARAMETER && name->name.type_arguments.count == 0) {
            if (!scope->template)
                return (BoundSymbol){.symbol = own};
            const CsType *self = scope->parent->type;
            const CsType *meant = own->index == 0 ? self : cs_base(c, self);
            return (BoundSymbol){meant->symbol, meant};
        }
        /* A template's code sees only the library's names, unless it goes through `this`. */
        if (scope->template)
            break;
        /* A class's members are not in scope in its own list of bases. */
        BoundSymbol member = scope->kind == SYMBOL_CLASS && scope != where
                                 ? lookup_member(c, where, scope->type, name, goal)
                                 : (BoundSymbol){0};
        if (member.symbol && lookup_can_access(c, where, member.symbol, NULL))
            return member;
        inaccessible = inaccessible.symbol ? inaccessible : member;
    }
    BoundSymbol found = look_in_namespaces(c, where, name, goal);
    if (!found.symbol && c->mode == CSHARP_LINE && goal == LOOK_FOR_ANYTHING &&
        !where->imports->is_library) {
        Symbol *typed = symbol_first(c, c->prompt, name->name.text);
        found = (BoundSymbol){typed ? typed : prompt_import(c, name->name.text), c->prompt->type};
    }
    if (!found.symbol && program_around(c, where))
        found = lookup_member(c, where, program_around(c, where)->type, name, goal);
    return found.symbol ? found : inaccessible;
}

BoundSymbol lookup_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal)
{
    BoundSymbol found = look_in_scopes(c, where, name, goal);
    if (found.symbol && found.symbol->parent == c->prompt)
        redeclare_note(c, MENTION_USE, name->place, found.symbol);
    return found;
}

/* Types */

const CsType *lookup_instantiate(Compiler *c, Symbol *where, BoundSymbol found,
                                 const ExprSyntax *name)
{
    if (found.owner && found.owner->symbol == found.symbol) /* An alias */
        return found.owner;
    if (found.symbol->kind == SYMBOL_TYPE_PARAMETER)
        return found.symbol->type;
    if (!lookup_check_access(c, where, found.symbol, NULL, name->place))
        return c->types[CS_ERROR];
    CsTypes arguments = {0};
    for (uint32_t i = 0; found.owner && i < found.owner->arguments.count; i++)
        VECTOR_PUSH(c->scratch, arguments, found.owner->arguments.items[i]);
    uint32_t first = arguments.count;
    for (uint32_t i = 0; i < name->name.type_arguments.count; i++)
        VECTOR_PUSH(c->scratch, arguments,
                    lookup_variable_type(c, where, name->name.type_arguments.items[i]));
    const CsType *type = cs_instance(c, found.symbol, arguments);
    c->has_enums |= type->kind == CS_ENUM && !where->imports->is_library;
    /* A constraint cannot be checked until all bases are known. validate.c checks those of bases.
     */
    for (uint32_t i = first; i < type->arguments.count && c->unresolved_bases == 0; i++) {
        const char *problem = cs_broken_constraint(c, type, i);
        if (problem) {
            compiler_report(c, name->name.type_arguments.items[i - first]->place, "%s", problem);
            return c->types[CS_ERROR];
        }
    }
    return type;
}

/* Sets either `space` or `type` in the result. After an error, `type` is the error type. */
static Import lookup_namespace_or_type(Compiler *c, Symbol *where, const ExprSyntax *name)
{
    Import failed = {.type = c->types[CS_ERROR]};
    if (!syntax_is_name(name))
        return (Import){.type = lookup_type(c, where, name)};
    Import left = name->name.qualifier ? lookup_namespace_or_type(c, where, name->name.qualifier)
                                       : (Import){0};
    if (left.type == failed.type)
        return failed;
    BoundSymbol found =
        left.space  ? (BoundSymbol){.symbol = lookup_in_namespace(c, where, left.space, name)}
        : left.type ? lookup_member(c, where, left.type, name, LOOK_FOR_TYPES)
                    : lookup_name(c, where, name, LOOK_FOR_TYPES);
    if (found.symbol && found.symbol->kind == SYMBOL_NAMESPACE)
        return (Import){.space = found.symbol};
    if (found.symbol)
        return (Import){.type = lookup_instantiate(c, where, found, name)};
    if (left.space)
        not_found_in_namespace(c, left.space, name);
    else if (left.type)
        not_found_member(c, where, left.type, name);
    else
        not_found_name(c, where, name, LOOK_FOR_TYPES,
                       (Suggestion){.wanted = span_of(name->name.text)});
    return failed;
}

static const CsType *lookup_tuple_type(Compiler *c, Symbol *where, const ExprSyntax *syntax)
{
    if (!lookup_check_tuple_size(c, syntax))
        return c->types[CS_ERROR];
    CsTypes elements = {0};
    const char *names[MOST_TUPLE_ELEMENTS];
    for (uint32_t i = 0; i < syntax->elements.count; i++) {
        const ExprSyntax *element = syntax->elements.items[i];
        VECTOR_PUSH(c->scratch, elements,
                    lookup_variable_type(c, where, element->declaration.type));
        names[i] = element->declaration.name;
    }
    return cs_tuple(c, elements, names);
}

bool lookup_check_tuple_size(Compiler *c, const ExprSyntax *tuple)
{
    if (tuple->elements.count > MOST_TUPLE_ELEMENTS)
        compiler_report_as(c, ERROR_UNSUPPORTED, tuple->place,
                           "a tuple of more than 7 elements is not in syncvm's subset of C#; use a "
                           "record");
    return tuple->elements.count <= MOST_TUPLE_ELEMENTS;
}

const CsType *lookup_type(Compiler *c, Symbol *where, const ExprSyntax *syntax)
{
    if (syntax->kind == NODE_REFUSED)
        return c->types[CS_ERROR];
    if (syntax->kind == NODE_TUPLE_TYPE)
        return lookup_tuple_type(c, where, syntax);
    if (syntax->kind == NODE_BUILTIN)
        return c->types[syntax->builtin.kind];
    if (syntax_is_name(syntax)) {
        Import found = lookup_namespace_or_type(c, where, syntax);
        if (found.type)
            return found.type;
        compiler_report(c, syntax->place, "'%s' is a namespace, not a type", syntax->name.text);
        return c->types[CS_ERROR];
    }
    const CsType *inner = lookup_variable_type(c, where, syntax->inner_type);
    if (syntax->kind == NODE_ARRAY_TYPE && inner->depth >= NESTING_LIMIT)
        compiler_report(c, syntax->place, "array types nest too deeply: the limit is 256");
    else if (syntax->kind == NODE_ARRAY_TYPE)
        return cs_array(c, inner);
    else /* On a reference type, `?` affects only C#'s warnings. */
        return cs_is_value(inner) && !cs_nullable_value(c, inner) ? cs_nullable(c, inner) : inner;
    return c->types[CS_ERROR];
}

const CsType *lookup_variable_type(Compiler *c, Symbol *where, const ExprSyntax *syntax)
{
    const CsType *type = lookup_type(c, where, syntax);
    if (type->kind != CS_VOID && !(type->kind == CS_CLASS && symbol_is(type->symbol, IS_STATIC)))
        return type;
    compiler_report(c, syntax->place, "no value has the type '%s'%s", cs_name(c, type),
                    type->kind == CS_VOID ? "" : ", as it is a static class");
    return c->types[CS_ERROR];
}

/* Whether the name is a namespace of .NET that the library lacks, such as System.Net. A `using` of
 * one is accepted, unless it looks like a misspelling; the error comes if a type from it is used.
 * Sets `*space` to the namespace if the library does have it, and otherwise to NULL. */
static bool is_absent_part_of_dotnet(Compiler *c, Symbol *where, const ExprSyntax *name,
                                     Symbol **space)
{
    if (name->kind != NODE_MEMBER) {
        bool is_dotnet =
            strcmp(name->name.text, "System") == 0 || strcmp(name->name.text, "Microsoft") == 0;
        *space = is_dotnet ? lookup_in_namespace(c, where, c->global, name) : NULL;
        return is_dotnet && !*space;
    }
    if (is_absent_part_of_dotnet(c, where, name->name.qualifier, space))
        return true;
    if (!*space || (*space = lookup_in_namespace(c, where, *space, name)) != NULL)
        return false;
    Suggestion suggestion = {.wanted = span_of(name->name.text)};
    static const char *const ours[] = {"Collections", "Generic",     "Threading",
                                       "Tasks",       "Diagnostics", "CompilerServices"};
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++)
        suggestion_consider(&suggestion, ours[i]);
    if (suggestion.best && suggestion.distance < 3 && strcmp(suggestion.best, name->name.text) != 0)
        compiler_report(c, name->place, "there is no namespace '%s'; did you mean '%s'?",
                        name->name.text, suggestion.best);
    return true;
}

Import lookup_import(Compiler *c, const Imports *imports, const UsingSyntax *directive)
{
    Symbol *where = symbol_new(c, SYMBOL_NAMESPACE, NULL, "", directive->place);
    where->imports = imports;
    const ExprSyntax *target = directive->target;
    bool wants_namespace = !directive->alias && !directive->is_static;
    Symbol *space;
    if (wants_namespace && syntax_is_name(target) &&
        is_absent_part_of_dotnet(c, where, target, &space)) {
        not_found_note_using(c, target);
        return (Import){0};
    }
    uint32_t errors_before = c->errors.count;
    Import import = lookup_namespace_or_type(c, where, target);
    c->lacks_declarations |=
        c->errors.count > errors_before && VECTOR_LAST(c->errors).kind == ERROR_UNSUPPORTED;
    import.name = directive->alias;
    if (import.type && !import.type->symbol)
        return (Import){0};
    if (import.name || wants_namespace == (import.space != NULL))
        return import;
    compiler_report(c, target->place,
                    wants_namespace ? "this is a type, not a namespace; write 'using static'"
                                    : "'using static' needs a class, not a namespace");
    return (Import){0};
}
