/* load.c: choosing the reader. Whichever it is, the verifier comes next. */
#include "bytecode/load.h"

#include <stdlib.h>
#include <string.h>

#include "bytecode/assembler.h"
#include "bytecode/sbc.h"
#include "bytecode/source.h"
#include "bytecode/verifier.h"

typedef struct {
    const char *name;
    Buffer *contents;
    Diagnostic *error;
    Module *module;
    Arena scratch;
    bool is_binary;
} Job;

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && span_spells(span_of(dot), extension);
}

static Span span_in(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}

static bool load_binary(Job *job)
{
    if (!sbc_read(job->module, span_in(job->contents), &job->scratch, job->error))
        return false;
    if (verify(job->module, &job->scratch, job->error))
        return true;
    Diagnostic cause = *job->error; /* Its place is in a source file that we do not have. */
    return FAIL(job->error, PLACE_START, "the module does not verify: %s (built from %s:%u)",
                cause.message, job->module->file, cause.place.line);
}

static bool load(void *context)
{
    Job *job = context;
    module_init(job->module, job->name);
    if (job->is_binary)
        return load_binary(job);
    if (!source_decode(job->contents, job->error))
        return false;
    if (has_extension(job->name, ".cs"))
        return FAIL(job->error, PLACE_START, "this syncvm runs .sasm and .sbc files, not C#");
    return assemble(job->module, span_in(job->contents), &job->scratch, job->error) &&
           verify(job->module, &job->scratch, job->error);
}

Module *load_module(const char *name, Buffer *contents, Diagnostic *error)
{
    Job job = {
        .name = name,
        .contents = contents,
        .error = error,
        .module = calloc(1, sizeof(Module)),
        .is_binary = sbc_has_magic(span_in(contents)) || has_extension(name, ".sbc"),
    };
    bool out_of_memory = true;
    bool loaded = job.module && arena_guard(load, &job, &out_of_memory);
    arena_free(&job.scratch);
    if (job.is_binary)
        buffer_clear(contents);
    if (out_of_memory)
        diagnostic_set(error, PLACE_START, "out of memory while loading the program");
    if (loaded)
        return job.module;
    module_free(job.module);
    return NULL;
}
