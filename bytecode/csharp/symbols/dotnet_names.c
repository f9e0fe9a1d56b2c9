/* dotnet_names.c: reading dotnet_names.txt, the list of .NET's public names, and searching it.
 *
 * A line of that file is a kind, a full name, and then a list of words:
 *
 *     namespace System.Threading Barrier ThreadLocal`1
 *     type System.Threading.Barrier :System.Object .ctor(int)(int;Action<Barrier>) ParticipantCount
 *     extensions System.Linq.ParallelEnumerable AsParallel(IEnumerable)
 *
 * A namespace lists its types, and `1 means one type parameter. Only the types that the library
 * has, and their bases, have a line of their own. On it, a colon marks a type whose members are
 * inherited. Any other word is a member, with the parameters of each of its overloads. These marks
 * can come before a parameter's type, in which every type parameter is called T:
 *
 *     =   it is optional
 *     *   it is `params`, and this is the type of its elements
 *     &   it is `ref`, `out` or `in`
 */
#include "bytecode/csharp/common/embedded.h"
#include "bytecode/csharp/common/words.h"
#include "bytecode/csharp/symbols/dotnet.h"

extern const EmbeddedFile dotnet_files[]; /* dotnet_names.txt, which the build embeds. */

/* A type whose members are listed. */
typedef struct {
    DotnetType type;
    Span words; /* The rest of its line. */
} Listing;

/* Each key is an interned name. */
SIDE_TABLE(namespaces, PERMANENT, const char *, const char *);
SIDE_TABLE(types_by_name, PERMANENT, const char *, DotnetTypes *);
SIDE_TABLE(listings, PERMANENT, const char *, const Listing *);
SIDE_TABLE(extensions_by_name, PERMANENT, const char *, DotnetMembers *);

/* Reading the file */

/* `word` is such as "ThreadLocal`1". */
static DotnetType read_type(Compiler *c, Span space, Span word)
{
    DotnetType type = {.space = compiler_intern(c, space)};
    type.name = compiler_intern(c, span_take_until(&word, "`"));
    for (size_t i = 1; i < word.length && word.start[i] >= '0' && word.start[i] <= '9'; i++)
        type.arity = 10 * type.arity + (uint32_t)(word.start[i] - '0');
    return type;
}

static DotnetType read_full_name(Compiler *c, Span full_name)
{
    size_t dot = full_name.length - 1;
    while (full_name.start[dot] != '.')
        dot--;
    return read_type(c, (Span){full_name.start, dot},
                     (Span){full_name.start + dot + 1, full_name.length - dot - 1});
}

static void read_namespace(Compiler *c, Span name, Span words)
{
    /* The namespaces around it exist too, even if they have no types. */
    for (size_t length = 1; length <= name.length; length++) {
        if (length < name.length && name.start[length] != '.')
            continue;
        const char *space = compiler_intern(c, (Span){name.start, length});
        if (!namespaces_get(c, space))
            namespaces_put(c, space, space);
    }
    while (words.length > 0) {
        DotnetType type = read_type(c, name, span_take_word(&words));
        if (!types_by_name_get(c, type.name))
            types_by_name_put(c, type.name, ARENA_NEW(c->arena, DotnetTypes));
        DotnetTypes *types = types_by_name_get(c, type.name);
        VECTOR_PUSH(c->arena, *types, type);
    }
}

static void read_extensions(Compiler *c, DotnetType owner, Span words)
{
    while (words.length > 0) {
        Span word = span_take_word(&words);
        const char *name = compiler_intern(c, span_take_until(&word, "("));
        if (!extensions_by_name_get(c, name))
            extensions_by_name_put(c, name, ARENA_NEW(c->arena, DotnetMembers));
        DotnetMembers *methods = extensions_by_name_get(c, name);
        VECTOR_PUSH(c->arena, *methods, (DotnetMember){owner, word});
    }
}

/* Fills in the tables, unless that has been done. */
static void read_names(Compiler *c)
{
    if (namespaces_get(c, compiler_name(c, "System")))
        return;
    for (const char *at = (const char *)dotnet_files[0].text; *at;) {
        Span words = {at, strcspn(at, "\r\n")};
        at += words.length + strspn(at + words.length, "\r\n");
        Span kind = span_take_word(&words);
        Span name = span_take_word(&words);
        if (span_equals(kind, "namespace")) {
            read_namespace(c, name, words);
        } else if (span_equals(kind, "extensions")) {
            read_extensions(c, read_full_name(c, name), words);
        } else if (span_equals(kind, "type")) {
            Listing listing = {read_full_name(c, name), words};
            listings_put(c, compiler_intern(c, name),
                         arena_copy(c->arena, &listing, sizeof listing));
        }
    }
}

/* Searching */

bool dotnet_has_namespace(Compiler *c, const char *full_name)
{
    read_names(c);
    return namespaces_get(c, full_name) != NULL;
}

DotnetTypes dotnet_types(Compiler *c, const char *name)
{
    read_names(c);
    const DotnetTypes *types = types_by_name_get(c, name);
    return types ? *types : (DotnetTypes){0};
}

DotnetMembers dotnet_extensions(Compiler *c, const char *name)
{
    read_names(c);
    const DotnetMembers *methods = extensions_by_name_get(c, name);
    return methods ? *methods : (DotnetMembers){0};
}

/* Every delegate type has the members that Action has, and every enum inherits those of Enum. */
static const Listing *listing_of(Compiler *c, const Symbol *class)
{
    read_names(c);
    Span name = span_of(class->type->kind == CS_DELEGATE ? "System.Action"
                        : class->type->kind == CS_ENUM && !class->imports->is_library
                            ? "System.Enum"
                            : cs_spell(c, class->type, SPELL_CLR));
    return listings_get(c, compiler_intern(c, span_take_until(&name, "[")));
}

bool dotnet_is_unlisted(Compiler *c, const Symbol *class)
{
    return dotnet_types(c, class->name).count > 0 && !listing_of(c, class);
}

static void add_members(Compiler *c, DotnetMembers *found, const Listing *listing, const char *name)
{
    for (Span words = listing->words; words.length > 0;) {
        Span word = span_take_word(&words);
        if (span_equals(span_take_until(&word, "("), name))
            VECTOR_PUSH(c->scratch, *found, (DotnetMember){listing->type, word});
    }
    /* The bases come first on the line. Constructors are not inherited. */
    for (Span words = listing->words; strcmp(name, ".ctor") != 0;) {
        Span word = span_take_word(&words);
        if (!span_take_char(&word, ':'))
            break;
        add_members(c, found, listings_get(c, compiler_intern(c, word)), name);
    }
}

DotnetMembers dotnet_members(Compiler *c, const Symbol *class, const char *name)
{
    DotnetMembers found = {0};
    const Listing *listing = listing_of(c, class);
    if (listing)
        add_members(c, &found, listing, name);
    return found;
}

Span dotnet_take_signature(Span *signatures)
{
    span_take_char(signatures, '(');
    Span parameters = span_take_until(signatures, ")");
    span_take_char(signatures, ')');
    return parameters;
}
