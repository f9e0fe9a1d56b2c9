/* program_files.c: walks a folder, depth first, and reads the C# files in it.
 *
 * Symbolic links are followed. Each file and folder is remembered by its device and inode number,
 * which all the paths to it share. So a link that leads back up the tree is not walked twice.
 */
#include "vm/tools/terminal/program_files.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "bytecode/load.h"
#include "bytecode/verifier/verifier.h"
#include "vm/builtins/native_check.h"
#include "vm/tools/terminal/output.h"

/* This ends the search soon when the folder is not a program at all, such as "/". */
#define MOST_FILES_AND_FOLDERS 10000

typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

typedef struct {
    Sources *sources;
    Diagnostic *error;
    MALLOC_VECTOR(FileId) visited;
    size_t bytes; /* In all the files so far. */
} Search;

static bool is_visited(const Search *search, const struct stat *info)
{
    for (size_t i = 0; i < search->visited.count; i++)
        if (search->visited.items[i].inode == info->st_ino &&
            search->visited.items[i].device == info->st_dev)
            return true;
    return false;
}

static bool fail_to_read(Search *search, const char *path, const char *reason)
{
    /* A very long path is cut, to leave room for the reason. */
    return FAIL(search->error, PLACE_PROGRAM, "cannot read %.300s: %s", path, reason);
}

static bool mark_visited(Search *search, const char *path, const struct stat *info)
{
    if (search->visited.count == MOST_FILES_AND_FOLDERS)
        return FAIL(search->error, PLACE_PROGRAM,
                    "there are more .cs files and folders here than the limit of %d",
                    MOST_FILES_AND_FOLDERS);
    return MALLOC_VECTOR_PUSH(search->visited, (FileId){info->st_dev, info->st_ino}) ||
           fail_to_read(search, path, strerror(ENOMEM));
}

static bool add_file(Search *search, const char *path)
{
    struct stat info;
    if (stat(path, &info) == 0) { /* If it fails, so will sources_read, which says why. */
        if (is_visited(search, &info) && !S_ISDIR(info.st_mode))
            return true;
        if (!mark_visited(search, path, &info))
            return false;
    }
    if (!sources_read(search->sources, path, search->error))
        return false;
    search->bytes += VECTOR_LAST(search->sources->files).contents.length;
    return search->bytes <= SOURCE_MAX_BYTES ||
           FAIL(search->error, PLACE_PROGRAM,
                "the files together are larger than the limit of 16 MiB");
}

static bool add_folder(Search *search, const char *path, const struct stat *info, bool is_top);

/* Adds whatever one entry of a folder has for the program. `name` is the last part of `path`. */
/* NOLINTNEXTLINE(misc-no-recursion): the longest path that the system allows bounds the depth. */
static bool add_entry(Search *search, const char *path, const char *name, bool is_in_top)
{
    bool is_output = span_spells(span_of(name), "bin") || span_spells(span_of(name), "obj");
    if (is_in_top && is_output)
        return true;
    struct stat info;
    if (stat(path, &info) != 0) {
        bool is_broken_link = errno == ENOENT || errno == ELOOP || errno == ENOTDIR;
        return (!load_is_csharp(name) && (is_broken_link || name[0] == '.')) ||
               fail_to_read(search, path, strerror(errno));
    }
    if (S_ISDIR(info.st_mode))
        return name[0] == '.' || is_visited(search, &info) ||
               add_folder(search, path, &info, false);
    if (!load_is_csharp(name))
        return true;
    /* To read a pipe or a device could block for ever. */
    return S_ISREG(info.st_mode) ? add_file(search, path)
                                 : fail_to_read(search, path, "it is not a regular file");
}

/* Unlike alphasort, this does not depend on the locale. */
static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* Writes "FOLDER/NAME" with one slash between them; or for the folder ".", only the name. */
static void write_path(Buffer *out, const char *folder, const char *name)
{
    Span start = span_of(folder);
    while (start.length > 0 && start.start[start.length - 1] == '/')
        start.length--;
    if (!span_equals(start, ".")) {
        span_write(out, start);
        buffer_add_char(out, '/');
    }
    buffer_add_text(out, name);
}

/* NOLINTNEXTLINE(misc-no-recursion): see add_entry. */
static bool add_folder(Search *search, const char *path, const struct stat *info, bool is_top)
{
    if (!mark_visited(search, path, info))
        return false;
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, compare_entries);
    if (count < 0)
        return fail_to_read(search, is_top ? "the folder" : path, strerror(errno));
    bool succeeded = true;
    Buffer inner = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        buffer_clear(&inner);
        write_path(&inner, path, name);
        if (succeeded)
            succeeded = inner.failed ? fail_to_read(search, path, strerror(ENOMEM))
                                     : add_entry(search, buffer_text(&inner), name, is_top);
        free(entries[i]);
    }
    buffer_free(&inner);
    free(entries);
    return succeeded;
}

/* Adds a file that an option names, which must be in the program's language. */
static bool add_named_file(Search *search, const char *option, const char *added, bool is_folder)
{
    const char *path = search->sources->name;
    if (load_is_csharp(added) && !is_folder && !load_is_csharp(path))
        return FAIL(search->error, PLACE_PROGRAM,
                    "'%s' adds to a C# program, and this file's name does not end in .cs", option);
    if (!load_is_csharp(added) && (is_folder || !load_has_extension(path, ".sasm")))
        return FAIL(search->error, PLACE_PROGRAM,
                    "'%s' adds a .sasm file only to another .sasm file", option);
    return add_file(search, added);
}

static bool add_program(Search *search, const char *const *also, size_t also_count,
                        const char *harness)
{
    const char *path = search->sources->name;
    struct stat info;
    bool is_folder = stat(path, &info) == 0 && S_ISDIR(info.st_mode);
    if (!(is_folder ? add_folder(search, path, &info, true) : add_file(search, path)))
        return false;
    if (search->sources->files.count == 0)
        return FAIL(search->error, PLACE_PROGRAM,
                    "this folder has no .cs file; bin/, obj/ and hidden folders are not searched");
    for (size_t i = 0; i < also_count; i++)
        if (!add_named_file(search, "--also", also[i], is_folder))
            return false;
    if (!harness)
        return true;
    size_t count = search->sources->files.count;
    if (!add_named_file(search, "--harness", harness, is_folder))
        return false;
    search->sources->harness = VECTOR_LAST(search->sources->files).name;
    return search->sources->files.count > count ||
           FAIL(search->error, PLACE_PROGRAM,
                "the harness is one of the files that it is to test; keep it apart from them");
}

bool program_files_read(Sources *sources, const char *const *also, size_t also_count,
                        const char *harness, Diagnostic *error)
{
    Search search = {sources, .error = error};
    bool succeeded = add_program(&search, also, also_count, harness);
    MALLOC_VECTOR_FREE(search.visited);
    return succeeded;
}

/* Whether none of the methods from `first` on uses the native that ends the program, with a status
 * of its own choosing. In C#, Environment.Exit compiles to a call of that. */
static bool check_no_exit(const Module *module, uint32_t first, Diagnostic *error)
{
    for (uint32_t i = first; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        for (const Instruction *at = method->code; at < method->code + method->length; at++)
            if (opcode_info[at->opcode].operand == OPERAND_METHOD &&
                method_is_builtin(at->method) &&
                strcmp(at->method->name, BUILTIN_PREFIX "Exit") == 0)
                return FAIL(error, method_is_library(method) ? PLACE_PROGRAM : at->place,
                            "'Exit' is not allowed, as it could end the program before the harness "
                            "has finished");
    }
    return true;
}

/* The assembler takes one file at a time, so this loads file `index` as if it were the only one.
 * Its errors therefore say that they are in file 0, and after an error it is moved there. */
static bool load_script(Module *module, Sources *sources, uint32_t index, Diagnostic *error)
{
    SourceFile *files = sources->files.items;
    Sources one = {
        files[index].name, {.items = &files[index], .count = 1}, .arena = sources->arena};
    uint32_t first_method = module->methods.count;
    bool is_loaded = load_files(module, &(CsharpSession){0}, &one, CSHARP_PROGRAM, false, error) &&
                     native_check(module, first_method, NULL, error) &&
                     (!sources->harness || check_no_exit(module, first_method, error));
    sources->arena = one.arena;
    if (!is_loaded) {
        SourceFile faulty = files[index];
        files[index] = files[0];
        files[0] = faulty;
    }
    return is_loaded;
}

static Module *load_scripts(Sources *sources, Diagnostic *error)
{
    Module *module = load_empty_module();
    bool is_loaded = module || FAIL(error, PLACE_START, "out of memory while loading the program");
    for (uint32_t i = 0; is_loaded && i < sources->files.count; i++)
        is_loaded = load_script(module, sources, i, error);
    if (is_loaded && verify_entry(module, error) &&
        (!sources->harness || module_entry(module)->index >= module->file_start.methods ||
         FAIL(error, PLACE_PROGRAM, "a harness needs a 'main', to be the entry point")))
        return module;
    if (is_loaded)
        error->place = PLACE_PROGRAM; /* The faulty 'main' could be in any of the files. */
    module_free(module);
    return NULL;
}

Module *program_files_load(Sources *sources, Diagnostic *error)
{
    if (sources->files.count > 1 && !load_is_csharp(sources->files.items[0].name))
        return load_scripts(sources, error);
    Module *module = load_module(sources, error);
    if (!module || !sources->harness || check_no_exit(module, 0, error))
        return module;
    module_free(module);
    return NULL;
}

bool program_files_is_program_folder(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISDIR(info.st_mode))
        return false;
    Sources sources = {.name = path};
    Diagnostic ignored;
    bool is_program = program_files_read(&sources, NULL, 0, NULL, &ignored);
    sources_free(&sources);
    return is_program;
}

bool program_files_include(const Sources *sources, const char *path)
{
    for (size_t i = 0; i < sources->files.count; i++)
        if (output_is_same_file(sources->files.items[i].name, path))
            return true;
    return false;
}
