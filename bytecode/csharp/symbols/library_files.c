/* library_files.c: declaring the types of a library file only when a program needs one of them.
 *
 * Even to parse the first line of every type would double the time that a small program takes to
 * start. So at first the files are only indexed, by the capitalized words on their unindented
 * lines. Those include the name of each type that a file declares. To look a name up in any
 * namespace then declares the files that are listed under it.
 */
#include <ctype.h>

#include "bytecode/csharp/common/embedded.h"
#include "bytecode/csharp/symbols/symbol.h"

extern const EmbeddedFile library_files[]; /* The files of library/, which the build embeds. */

typedef VECTOR(const EmbeddedFile *) Files;

/* By interned word: the files that may declare a type of that name, until they are declared. */
SIDE_TABLE(files_by_word, PERMANENT, const char *, Files *);
SIDE_TABLE(namespace_lines, PERMANENT, const char *, const char *); /* By interned text. */
SIDE_TABLE(declared_files, PERMANENT, const EmbeddedFile *, const EmbeddedFile *);

/* NOLINTNEXTLINE(misc-no-recursion): each file is declared only once. */
static void declare_library_file(Compiler *c, const EmbeddedFile *file)
{
    if (declared_files_get(c, file))
        return;
    declared_files_put(c, file, file);
    Span text = span_of((const char *)file->text);
    const char *path = compiler_join(c, LIBRARY_FOLDER, file->name, "");
    Imports top = {c->global->imports, c->global,
                   .file = arena_copy(&c->module->arena, path, strlen(path)),
                   .source = compiler_source(c, text), .is_library = true};
    FileSyntax syntax = parse_file(c, text, 0, PARSE_LIBRARY);
    uint32_t first = c->library_classes.count;
    declare_file(c, &syntax.top, top, &(Usings){0});
    /* A partial class must have all its parts before anything uses it. */
    for (uint32_t i = first, end = c->library_classes.count; i < end; i++)
        if (symbol_is(c->library_classes.items[i], IS_PARTIAL))
            library_declare(c, c->library_classes.items[i]->name);
}

/* NOLINTNEXTLINE(misc-no-recursion): see above. */
void library_declare(Compiler *c, const char *name)
{
    Files *files = files_by_word_get(c, name);
    for (uint32_t i = 0; files && i < files->count; i++)
        declare_library_file(c, files->items[i]);
    if (files)
        files->count = 0;
}

void library_declare_extensions(Compiler *c)
{
    for (const EmbeddedFile *file = library_files; file->name && !c->has_library_extensions; file++)
        if (file->has_extensions)
            declare_library_file(c, file);
    c->has_library_extensions = true;
}

const Symbols *library_all_classes(Compiler *c)
{
    for (const EmbeddedFile *file = library_files; file->name && !c->has_whole_library; file++)
        declare_library_file(c, file);
    c->has_whole_library = true;
    return &c->library_classes;
}

/* A type's name comes after its attributes, and before its bases, its parameters and its body. */
static void index_words(Compiler *c, const EmbeddedFile *file, const char *at)
{
    while (*at == '[')
        at += strcspn(at, "]") + 1;
    for (const char *end = at + strcspn(at, ":({\n"); at < end; at++) {
        if (*at != ' ' || !isupper((uint8_t)at[1]))
            continue;
        const char *word = compiler_intern(c, (Span){at + 1, strcspn(at + 1, " <>,:({\r\n")});
        Files *files = files_by_word_get(c, word);
        if (!files)
            files_by_word_put(c, word, files = ARENA_NEW(c->arena, Files));
        VECTOR_PUSH(c->arena, *files, file);
    }
}

/* `line` is "namespace A.B;". */
static void declare_namespace_line(Compiler *c, Span line)
{
    const char *text = compiler_intern(c, line);
    if (namespace_lines_get(c, text))
        return;
    namespace_lines_put(c, text, text);
    FileSyntax syntax = parse_file(c, span_of(text), 0, PARSE_LIBRARY);
    declare_file(c, &syntax.top,
                 (Imports){c->global->imports, c->global, .file = "", .is_library = true},
                 &(Usings){0});
}

void library_index(Compiler *c)
{
    /* A namespace with braces has its types indented, so such a file is declared at once. */
    Files unindexed = {0};
    const char *last_namespace = ""; /* Its line. Most files have that of the file before. */
    for (const EmbeddedFile *file = library_files; file->name; file++) {
        for (const char *at = (const char *)file->outline; *at; at = strchr(at, '\n') + 1) {
            if (*at != 'n' || strncmp(at, "namespace ", strlen("namespace ")) != 0) {
                index_words(c, file, at);
                continue;
            }
            size_t length = strcspn(at, ";\n");
            if (at[length] != ';')
                VECTOR_PUSH(c->arena, unindexed, file);
            else if (strncmp(at, last_namespace, length + 1) != 0)
                declare_namespace_line(c, (Span){last_namespace = at, length + 1});
        }
    }
    for (uint32_t i = 0; i < unindexed.count; i++)
        declare_library_file(c, unindexed.items[i]);
}
