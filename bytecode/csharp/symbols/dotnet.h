/* dotnet.h: what real .NET has, whether or not syncvm's library has it too.
 *
 * This decides between two kinds of error. A name that .NET has is *refused*: the program may be
 * right, but it is outside the subset. A name that .NET lacks too is a mistake in the program.
 *
 *     dotnet_names.txt   the names, which `make dotnet-names` takes from the .NET SDK
 *     dotnet_names.c     looking them up. The file is read at the first lookup, and not at start-up
 *     advice.c           why a part of .NET is left out, and what to use instead
 *
 * Every name that is passed or returned here is interned.
 */
#ifndef BYTECODE_CSHARP_SYMBOLS_DOTNET_H
#define BYTECODE_CSHARP_SYMBOLS_DOTNET_H

#include "bytecode/csharp/symbols/symbol.h"

typedef struct {
    const char *space; /* "System.Threading" */
    const char *name;  /* "ThreadLocal" */
    uint32_t arity;    /* How many type parameters it has. */
} DotnetType;

/* All the members of one name that one type declares. */
typedef struct {
    DotnetType owner;
    /* For a method, a constructor or an indexer, the parameters of each overload, as in
     * "()(int;string)". Otherwise it is empty. dotnet_names.c has the notation. */
    Span signatures;
} DotnetMember;

typedef VECTOR(DotnetType) DotnetTypes;
typedef VECTOR(DotnetMember) DotnetMembers;

/* dotnet_names.c */

bool dotnet_has_namespace(Compiler *c, const char *full_name);
/* The types of this name, in any namespace and with any number of type parameters. */
DotnetTypes dotnet_types(Compiler *c, const char *name);

/* Whether this class of the library is a type of .NET whose members are not listed, because the
 * library has gained it since the list was made. Then any member might be .NET's. */
bool dotnet_is_unlisted(Compiler *c, const Symbol *class);
/* The members of this name that .NET gives the class, its own first and then those it inherits.
 * Constructors are called ".ctor", and indexers "this". */
DotnetMembers dotnet_members(Compiler *c, const Symbol *class, const char *name);
/* The extension methods of this name. Each signature is just the bare name of a type that the
 * method extends, as in "(Array)(IEnumerable)". */
DotnetMembers dotnet_extensions(Compiler *c, const char *name);
/* Takes the first of the signatures off them, and returns it without its parentheses. */
Span dotnet_take_signature(Span *signatures);

/* advice.c. Each gives a reason and what to use, as a clause to follow a semicolon. */

const char *advice_on_namespace(Compiler *c, const char *full_name);
const char *advice_on_type(Compiler *c, DotnetType type);
const char *advice_on_member(Compiler *c, DotnetType owner, const char *name);
/* For a missing overload of a method that the library has. This one may give NULL. */
const char *advice_on_overload(Compiler *c, const char *class, const char *name);

/* not_found.c */

/* Records a `using` of a namespace that the library lacks, which imports nothing. It tells later
 * errors whether .NET would have found a type of that namespace. */
void not_found_note_using(Compiler *c, const ExprSyntax *name);

#endif
