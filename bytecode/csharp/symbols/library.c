/* library.c: opening the class library, and finding the parts of it that the compiler calls. */
#include <assert.h>

#include "bytecode/csharp/symbols/symbol.h"

/* The library's classes by interned name, whatever their namespace. Several may share a name, as
 * Action and Action<T> do. */
SIDE_TABLE(classes_by_name, PERMANENT, const char *, Symbols *);

static const Symbols *classes_named(Compiler *c, const char *text)
{
    const char *name = compiler_intern(c, span_of(text));
    Symbols *classes = classes_by_name_get(c, name);
    if (classes)
        return classes;
    library_declare(c, name);
    classes_by_name_put(c, name, classes = ARENA_NEW(c->arena, Symbols));
    for (uint32_t i = 0; i < c->library_classes.count; i++)
        if (c->library_classes.items[i]->name == name)
            VECTOR_PUSH(c->arena, *classes, c->library_classes.items[i]);
    return classes;
}

Symbol *library_class(Compiler *c, const char *name, uint32_t arity)
{
    const Symbols *classes = classes_named(c, name);
    for (uint32_t i = 0; i < classes->count; i++)
        if (symbol_arity(classes->items[i]) == arity)
            return classes->items[i];
    return NULL;
}

const CsType *library_type(Compiler *c, const char *name, CsTypes arguments)
{
    Symbol *class = library_class(c, name, arguments.count);
    return class ? cs_instance(c, class, arguments) : NULL;
}

Symbol *library_member_of(Compiler *c, Symbol *class, const char *name)
{
    assert(class);
    Symbol *member = symbol_first(c, class, compiler_intern(c, span_of(name)));
    assert(member);
    resolve(c, member);
    return member;
}

Symbol *library_member(Compiler *c, const char *class, const char *name)
{
    return library_member_of(c, library_class(c, class, 0), name);
}

/* Makes Compiler.types. A built-in type also becomes its class's type, so `Int32` is `int`. */
static void make_builtin_types(Compiler *c)
{
    for (CsKind kind = 0; kind < CS_KIND_COUNT; kind++) {
        if (cs_kinds[kind].is_family)
            continue;
        CsType *type = cs_new(
            c, kind, cs_kinds[kind].class ? library_class(c, cs_kinds[kind].class, 0) : NULL);
        if (type->symbol)
            type->symbol->type = type;
        c->types[kind] = type;
    }
}

/* Adds the `using` directives in this text to `outer`. */
static const Imports *import(Compiler *c, const Imports *outer, const char *usings)
{
    FileSyntax file = parse_file(c, span_of(usings), 0, PARSE_LIBRARY);
    Usings list = {0};
    const Imports *imports =
        declare_file(c, &file.top, (Imports){outer, c->global, .file = ""}, &list);
    declare_usings(c, list, NULL);
    return imports;
}

void library_open(Compiler *c)
{
    c->global = symbol_new(c, SYMBOL_NAMESPACE, NULL, "", PLACE_START);
    /* The usings of all the library's files. They are filled in once the namespaces exist. */
    Imports *shared = ARENA_NEW(c->arena, Imports);
    c->global->imports = shared;
    library_index(c);
    make_builtin_types(c);
    c->nullable = library_class(c, "Nullable", 1);

    /* A new .NET console project implies the first set. A prompt has the second too, and the
     * library has them all. */
    c->usual_imports = import(
        c, NULL,
        "using System; using System.Collections.Generic; using "
        "System.Threading; using System.Threading.Tasks; using System.IO; using System.Linq;");
    c->prompt_imports = import(c, c->usual_imports, PROMPT_USINGS);
    *shared = *import(c, c->prompt_imports,
                      "using System.Collections; using System.Collections.Concurrent; "
                      "using System.Collections.ObjectModel;");
    c->prompt = declare_hidden_class(c, "Prompt", c->prompt_imports);
}
