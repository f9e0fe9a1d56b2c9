/* not_found.c: choosing the error message for a name that lookup.c has not found.
 *
 * The question is what .NET's compiler would do. If it would find the name, the name is refused as
 * outside the subset, with advice. Otherwise the program has a mistake: a missing `using`, the
 * wrong number of type arguments, or a misspelling.
 */
#include "bytecode/csharp/symbols/dotnet.h"

static void refuse(Compiler *c, const ExprSyntax *name, const char *what, const char *advice)
{
    c->lacks_declarations |= c->unresolved_bases > 0;
    compiler_report_as(c, ERROR_UNSUPPORTED, name->place, "%s is not in syncvm's subset of C#; %s",
                       what, advice);
}

/* Reports a mistake, with "did you mean" if a similar name has been found. */
static void report(Compiler *c, const ExprSyntax *name, const char *message,
                   const Suggestion *suggestion)
{
    bool offers = suggestion->best && strcmp(suggestion->best, name->name.text) != 0;
    compiler_report(c, name->place, offers ? "%s; did you mean '%s'?" : "%s", message,
                    suggestion->best);
}

/* Namespaces */

/* The full names of the namespaces that have a `using` in some file, but are not in the library. */
SIDE_TABLE(absent_usings, PERMANENT, const char *, const char *);

static const char *qualify(Compiler *c, const char *space, const char *name)
{
    return compiler_name(c, "%s%s%s", space, *space ? "." : "", name);
}

static const char *full_name(Compiler *c, const Symbol *space)
{
    return space->parent ? qualify(c, full_name(c, space->parent), space->name)
                         : compiler_intern(c, span_of(""));
}

static const char *written_name(Compiler *c, const ExprSyntax *name)
{
    return name->kind == NODE_MEMBER
               ? qualify(c, written_name(c, name->name.qualifier), name->name.text)
               : name->name.text;
}

void not_found_note_using(Compiler *c, const ExprSyntax *name)
{
    const char *space = written_name(c, name);
    if (!absent_usings_get(c, space))
        absent_usings_put(c, space, space);
}

/* Whether, on .NET, code at `where` would see the types of the namespace. A console project has a
 * `using System.Net.Http` without writing it. */
static bool is_imported(Compiler *c, const Symbol *where, const char *space)
{
    for (const Imports *imports = where->imports; imports; imports = imports->outer) {
        if (full_name(c, imports->space) == space)
            return true;
        for (uint32_t i = 0; i < imports->list.count; i++) {
            const Import *import = &imports->list.items[i];
            if (import->space && !import->name && full_name(c, import->space) == space)
                return true;
        }
    }
    return absent_usings_get(c, space) || strcmp(space, "System.Net.Http") == 0;
}

/* If .NET has a namespace of this name inside `outer`, refuses it and returns true. */
static bool refuse_if_namespace(Compiler *c, const Symbol *outer, const ExprSyntax *name)
{
    const char *space = qualify(c, full_name(c, outer), name->name.text);
    if (name->name.type_arguments.count > 0 || !dotnet_has_namespace(c, space))
        return false;
    refuse(c, name, compiler_name(c, "the namespace '%s'", space), advice_on_namespace(c, space));
    return true;
}

/* Types */

/* 'Mutex', 'Task<T>', or 'Func' with 9 type arguments */
static const char *quote_type(Compiler *c, DotnetType type)
{
    return compiler_name(c,
                         type.arity == 0   ? "'%s'"
                         : type.arity == 1 ? "'%s<T>'"
                                           : "'%s' with %u type arguments",
                         type.name, type.arity);
}

static void refuse_type(Compiler *c, const ExprSyntax *name, DotnetType type)
{
    refuse(c, name, quote_type(c, type), advice_on_type(c, type));
}

static void report_arity(Compiler *c, const ExprSyntax *name, uint32_t arity)
{
    uint32_t given = name->name.type_arguments.count;
    if (given == 0)
        compiler_report(c, name->place, "'%s' needs %u type argument%s", name->name.text, arity,
                        arity == 1 ? "" : "s");
    else
        compiler_report(c, name->place, "'%s' does not take %u type argument%s", name->name.text,
                        given, given == 1 ? "" : "s");
}

/* If .NET would find a type or a namespace by this simple name, refuses it and returns true. */
static bool refuse_if_visible(Compiler *c, const Symbol *where, const ExprSyntax *name)
{
    DotnetTypes types = dotnet_types(c, name->name.text);
    for (uint32_t i = 0; i < types.count && !name->is_global; i++) {
        if (types.items[i].arity == name->name.type_arguments.count &&
            is_imported(c, where, types.items[i].space)) {
            refuse_type(c, name, types.items[i]);
            return true;
        }
    }
    for (const Imports *imports = where->imports; imports; imports = imports->outer)
        if (refuse_if_namespace(c, imports->space, name))
            return true;
    /* These words name types without being reserved. */
    bool is_dynamic = strcmp(name->name.text, "dynamic") == 0;
    if (!is_dynamic && strcmp(name->name.text, "nint") != 0 &&
        strcmp(name->name.text, "nuint") != 0)
        return false;
    refuse(c, name, compiler_name(c, "'%s'", name->name.text),
           is_dynamic ? "every call is bound at compile time, so use an interface, or a cast"
                      : "use long or ulong");
    return true;
}

/* Whether a program can name the class: it is the program's own, or is public in the library. */
static bool is_nameable(const Symbol *class)
{
    return !class->imports->is_library || symbol_is(class, IS_PUBLIC);
}

/* Counts through the program's classes and then the library's. It gives NULL after the last. */
static const Symbol *class_at(Compiler *c, uint32_t index)
{
    if (index < c->new_classes.count)
        return c->new_classes.items[index];
    index -= c->new_classes.count;
    const Symbols *library = library_all_classes(c);
    return index < library->count ? library->items[index] : NULL;
}

/* If a class of the program or of the library has this very name, the lookup failed because of a
 * missing `using` or the wrong number of type arguments. Reports which, and returns true. */
static bool report_if_misused_class(Compiler *c, const ExprSyntax *name)
{
    const Symbol *other_arity = NULL;
    const Symbol *class;
    for (uint32_t i = 0; (class = class_at(c, i)) != NULL; i++) {
        if (class->name != name->name.text || !is_nameable(class))
            continue;
        if (symbol_arity(class) != name->name.type_arguments.count) {
            other_arity = other_arity ? other_arity : class;
        } else if (class->parent->kind == SYMBOL_NAMESPACE && class->parent != c->global) {
            compiler_report(c, name->place, "'%s' is not known here; add 'using %s;'",
                            name->name.text, full_name(c, class->parent));
            return true;
        }
    }
    if (other_arity)
        report_arity(c, name, symbol_arity(other_arity));
    return other_arity != NULL;
}

/* As report_if_misused_class, for a type that only .NET has. */
static bool report_if_misused_dotnet_type(Compiler *c, const Symbol *where, const ExprSyntax *name)
{
    DotnetTypes types = dotnet_types(c, name->name.text);
    for (uint32_t i = 0; i < types.count; i++) {
        DotnetType type = types.items[i];
        if (type.arity == name->name.type_arguments.count) {
            compiler_report(c, name->place,
                            "'%s' is not known here; .NET would need 'using %s;', but syncvm lacks "
                            "that type; %s",
                            type.name, type.space, advice_on_type(c, type));
            return true;
        }
    }
    for (uint32_t i = 0; i < types.count; i++) {
        if (is_imported(c, where, types.items[i].space)) {
            report_arity(c, name, types.items[i].arity);
            return true;
        }
    }
    return false;
}

/* Members */

/* Offers the names of the type's members, and of inherited ones, to the suggestion. Returns false
 * if a base class had an error: it might have had the name, so no further error should be given. */
static bool consider_members(Compiler *c, Symbol *where, const CsType *type, Suggestion *suggestion)
{
    if (type->symbol && type->symbol->has_bad_base)
        return false;
    CsTypes owners = lookup_owners(c, type);
    for (uint32_t i = 0; i < owners.count; i++) {
        Symbol *class = owners.items[i]->symbol;
        if (class->has_bad_base)
            return false;
        declare_members(c, class);
        for (uint32_t j = 0; j < class->members.count; j++) {
            Symbol *member = class->members.items[j];
            if (!member->property && !member->is_indexer && !member->interface &&
                !symbol_is_initializer(member) && lookup_can_access(c, where, member, NULL))
                suggestion_consider(suggestion, member->name);
        }
    }
    return true;
}

/* If .NET gives the type a member of this name, refuses it and returns true. The message names the
 * library's class and not the type, so that List<int> and List<string> share one message. */
static bool refuse_if_member(Compiler *c, const CsType *type, const ExprSyntax *name)
{
    const char *text = name->name.text;
    CsTypes owners = lookup_owners(c, type);
    for (uint32_t i = 0; i < owners.count; i++) {
        const Symbol *class = owners.items[i]->symbol;
        CsKind kind = class->type->kind;
        if (!class->imports->is_library && kind != CS_DELEGATE && kind != CS_ENUM)
            continue;
        DotnetMembers members = dotnet_members(c, class, text);
        if (members.count == 0 && !dotnet_is_unlisted(c, class))
            continue;
        DotnetType owner =
            members.count ? members.items[0].owner : (DotnetType){.name = class->name};
        const char *title = kind == CS_DELEGATE ? "Delegate" : cs_name(c, class->type);
        refuse(c, name, compiler_name(c, "'%s.%s'", title, text), advice_on_member(c, owner, text));
        return true;
    }
    return false;
}

/* Whether the type is, or converts to, a class of the library that has this bare name. */
static bool can_be(Compiler *c, const CsType *type, Span name)
{
    if (span_equals(name, "Span") || span_equals(name, "ReadOnlySpan"))
        return type->kind == CS_ARRAY || (type->kind == CS_STRING && !span_equals(name, "Span"));
    CsTypes supertypes[] = {lookup_owners(c, type), cs_interfaces(c, type)};
    for (size_t list = 0; list < 2; list++) {
        for (uint32_t i = 0; i < supertypes[list].count; i++) {
            const Symbol *class = supertypes[list].items[i]->symbol;
            if (class->imports->is_library && span_equals(name, class->name))
                return true;
        }
    }
    return false;
}

/* If .NET would find an extension method of this name for the type, refuses it and returns true. */
static bool refuse_if_extension(Compiler *c, const Symbol *where, const CsType *type,
                                const ExprSyntax *name)
{
    DotnetMembers methods = dotnet_extensions(c, name->name.text);
    for (uint32_t i = 0; i < methods.count; i++) {
        DotnetMember method = methods.items[i];
        while (method.signatures.length > 0 && is_imported(c, where, method.owner.space)) {
            if (can_be(c, type, dotnet_take_signature(&method.signatures))) {
                refuse(c, name, compiler_name(c, "'%s.%s'", method.owner.name, name->name.text),
                       advice_on_type(c, method.owner));
                return true;
            }
        }
    }
    return false;
}

/* An array has a Length and a collection has a Count. If the missing name resembles Length, Count
 * or Size, this suggests whichever of those the type has. */
static void consider_size(Compiler *c, Symbol *where, const CsType *type, Suggestion *suggestion)
{
    static const char *const words[] = {"Length", "Count", "Size"};
    Suggestion size = {.wanted = suggestion->wanted};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        suggestion_consider(&size, words[i]);
    for (size_t i = 0; i < sizeof words / sizeof *words && size.best && !suggestion->best; i++) {
        ExprSyntax name = {NODE_NAME, .name.text = compiler_intern(c, span_of(words[i]))};
        if (lookup_member(c, where, type, &name, LOOK_FOR_ANYTHING).symbol)
            suggestion->best = words[i];
    }
}

/* The reports */

/* A simple name may also be a member of a class around the code, or of one in a `using static`. */
static bool refuse_if_unqualified_member(Compiler *c, Symbol *where, const ExprSyntax *name)
{
    for (Symbol *class = symbol_class(where); class; class = symbol_class(class->parent))
        if (refuse_if_member(c, class->type, name))
            return true;
    for (const Imports *imports = where->imports; imports; imports = imports->outer) {
        for (uint32_t i = 0; i < imports->list.count; i++) {
            const Import *import = &imports->list.items[i];
            if (import->type && !import->name && refuse_if_member(c, import->type, name))
                return true;
        }
    }
    return false;
}

void not_found_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal,
                    Suggestion suggestion)
{
    if (refuse_if_visible(c, where, name))
        return;
    for (Symbol *class = symbol_class(where); class; class = symbol_class(class->parent))
        if (!consider_members(c, where, class->type, &suggestion))
            return;
    if ((goal == LOOK_FOR_ANYTHING && refuse_if_unqualified_member(c, where, name)) ||
        report_if_misused_class(c, name) || report_if_misused_dotnet_type(c, where, name))
        return;
    if (strcmp(name->name.text, "var") == 0) {
        compiler_report(c, name->place, "'var' is only for local variables; write the type");
        return;
    }
    const Symbol *class;
    for (uint32_t i = 0; (class = class_at(c, i)) != NULL; i++)
        if (is_nameable(class))
            suggestion_consider(&suggestion, class->name);
    bool is_in_using = where->kind == SYMBOL_NAMESPACE;
    const char *format = is_in_using              ? "unknown namespace or type '%s'"
                         : goal == LOOK_FOR_TYPES ? "unknown type '%s'"
                                                  : "the name '%s' is not declared here";
    report(c, name, compiler_name(c, format, name->name.text), &suggestion);
}

void not_found_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name)
{
    Suggestion suggestion = {.wanted = span_of(name->name.text)};
    if (!consider_members(c, where, type, &suggestion) || refuse_if_member(c, type, name))
        return;
    if (c->unresolved_bases == 0) { /* Until then, the type's interfaces are not known. */
        if (refuse_if_extension(c, where, type, name))
            return;
        consider_size(c, where, type, &suggestion);
        if (!suggestion.best && can_be(c, type, span_of("IEnumerable")))
            consider_members(c, where, library_class(c, "Enumerable", 0)->type, &suggestion);
    }
    report(c, name, compiler_name(c, "'%s' has no member '%s'", cs_name(c, type), name->name.text),
           &suggestion);
}

void not_found_in_namespace(Compiler *c, Symbol *space, const ExprSyntax *name)
{
    const char *space_name = full_name(c, space);
    const DotnetType *other_arity = NULL;
    DotnetTypes types = dotnet_types(c, name->name.text);
    for (uint32_t i = 0; i < types.count; i++) {
        if (types.items[i].space != space_name)
            continue;
        if (types.items[i].arity == name->name.type_arguments.count) {
            refuse_type(c, name, types.items[i]);
            return;
        }
        other_arity = &types.items[i];
    }
    if (other_arity) {
        report_arity(c, name, other_arity->arity);
    } else if (!refuse_if_namespace(c, space, name)) {
        Suggestion suggestion = {.wanted = span_of(name->name.text)};
        const Symbol *class;
        for (uint32_t i = 0; (class = class_at(c, i)) != NULL; i++)
            if (class->parent == space && is_nameable(class))
                suggestion_consider(&suggestion, class->name);
        report(c, name,
               compiler_name(c, "the namespace '%s' has no '%s'", space_name, name->name.text),
               &suggestion);
    }
}

void not_found_attribute(Compiler *c, const ExprSyntax *name)
{
    const char *text = name->name.text;
    const char *class_name = compiler_name(c, "%sAttribute", text);
    bool exists = dotnet_types(c, class_name).count > 0;
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        exists |=
            c->new_classes.items[i]->name == class_name || c->new_classes.items[i]->name == text;
    if (exists) {
        refuse(c, name, compiler_name(c, "the attribute '%s'", text), "leave it out");
        return;
    }
    static const char *const usual[] = {"Flags", "MethodImpl", "Obsolete", "ThreadStatic"};
    Suggestion suggestion = {.wanted = span_of(text)};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++)
        suggestion_consider(&suggestion, usual[i]);
    report(c, name, compiler_name(c, "unknown attribute '%s'", text), &suggestion);
}
