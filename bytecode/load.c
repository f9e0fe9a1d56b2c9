/* load.c: passes a file to the assembler, the C# compiler or the .sbc reader, and then verifies it.
 *
 * Each load is all or nothing. If it fails, or memory runs out, the module is put back as it was.
 */
#include "bytecode/load.h"

#include <stdlib.h>
#include <string.h>

#include "bytecode/assembler/assembler.h"
#include "bytecode/binary/sbc.h"
#include "bytecode/verifier/verifier.h"

/* The arguments and results of one load, in a struct so that they can pass through arena_guard. */
typedef struct {
    Module *module;
    Diagnostic *error;
    Arena scratch;
    Sources *sources;
    bool is_binary, is_csharp, is_typed;
    CsharpMode mode;
    CsharpSession *session;
} Job;

bool load_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && span_spells(span_of(dot), extension);
}

bool load_is_csharp(const char *name)
{
    return load_has_extension(name, ".cs");
}

/* Runs `work`. If it fails, removes whatever it has added to the module. */
static bool attempt(bool (*work)(void *job), Job *job)
{
    ModuleMark mark = module_mark(job->module);
    bool out_of_memory;
    bool succeeded = arena_guard(work, job, &out_of_memory);
    arena_free(&job->scratch);
    if (out_of_memory && job->is_csharp)
        job->session->is_broken = true;
    if (out_of_memory)
        diagnostic_set(job->error, PLACE_START, "out of memory while loading the program");
    if (!succeeded)
        module_undo(job->module, mark);
    return succeeded;
}

static bool initialize(void *module)
{
    module_init(module);
    return true;
}

Module *load_empty_module(void)
{
    Module *module = calloc(1, sizeof *module);
    bool out_of_memory;
    if (module && arena_guard(initialize, module, &out_of_memory))
        return module;
    module_free(module);
    return NULL;
}

/* Verifies the methods that this file has added. */
static bool verify_file(Job *job)
{
    return verify_methods(job->module, job->module->file_start.methods, &job->scratch, job->error);
}

static bool read_binary(Job *job, Span bytes)
{
    if (!sbc_read(job->module, bytes, &job->scratch, job->error))
        return false;
    if (verify_file(job))
        return true;
    Diagnostic cause = *job->error; /* Its place is in a source file that we do not have. */
    return FAIL(job->error, PLACE_START, "the module does not verify: %s (built from %s:%u)",
                cause.message, job->module->file, cause.place.line);
}

static bool read_script(Job *job, Span text)
{
    if (assemble(job->module, text, &job->scratch, &job->sources->arena, job->error))
        return true;
    /* The file may be C# under another name, as when an editor has added ".txt". */
    if (!job->is_typed && !load_has_extension(job->sources->name, ".sasm") &&
        !strcasestr(text.start, ".method"))
        diagnostic_add(job->error, " (this is read as bytecode, as its name does not end in .cs)");
    return false;
}

static bool decode_files(Sources *sources, Diagnostic *error)
{
    for (uint32_t i = 0; i < sources->files.count; i++) {
        if (!source_decode(&sources->files.items[i].contents, error)) {
            error->place.file = i;
            return false;
        }
    }
    return true;
}

static bool read_files(void *context)
{
    Job *job = context;
    Sources *sources = job->sources;
    const Buffer *first = &sources->files.items[0].contents;
    if (job->is_csharp && job->session->is_broken)
        return FAIL(job->error, PLACE_NONE,
                    "the C# compiler has run out of memory, and cannot go on; start syncvm again");
    if (!job->is_binary && !decode_files(sources, job->error))
        return false;
    if (first->length == 0 && sources->files.count == 1)
        return FAIL(job->error, PLACE_START, "the file is empty; a program needs a 'main' method");
    if (job->is_binary)
        return read_binary(job, span_in(first));
    module_set_file(job->module, sources->name);
    if (!job->is_csharp)
        return read_script(job, span_in(first)) && verify_file(job);
    return csharp_compile(job->module, job->session, sources, job->mode, &job->scratch,
                          job->error) &&
           verify_file(job);
}

bool load_files(Module *module, CsharpSession *session, Sources *sources, CsharpMode mode,
                bool is_typed, Diagnostic *error)
{
    SourceFile *first = &sources->files.items[0];
    Job job = {module, error, .sources = sources, .is_typed = is_typed, .mode = mode, session};
    job.is_binary = sources->files.count == 1 && (sbc_has_magic(span_in(&first->contents)) ||
                                                  load_has_extension(first->name, ".sbc"));
    job.is_csharp = !job.is_binary && (mode == CSHARP_LINE || load_is_csharp(first->name));
    bool loaded = attempt(read_files, &job);
    if (job.is_binary)
        buffer_clear(&first->contents);
    return loaded;
}

Module *load_module(Sources *sources, Diagnostic *error)
{
    Module *module = load_empty_module();
    bool is_loaded =
        module ? load_files(module, &(CsharpSession){0}, sources, CSHARP_PROGRAM, false, error)
               : FAIL(error, PLACE_START, "out of memory while loading the program");
    if (is_loaded && verify_entry(module, error))
        return module;
    /* Emptied contents mean a binary module, whose 'main' is in a source that we do not have. */
    if (is_loaded && sources->files.items[0].contents.length == 0)
        error->place = PLACE_START;
    module_free(module);
    return NULL;
}
