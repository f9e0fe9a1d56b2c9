/* save.c: writes the journal to a file, having checked that it loads as a program. */
#include "vm/tools/repl/save.h"

#include "bytecode/load.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/journal.h"
#include "vm/tools/repl/session.h"

static bool loads(const char *path, const Buffer *program, Diagnostic *error)
{
    Sources sources = {.name = path};
    Module *module =
        sources_add(&sources, path, span_in(program), error) ? load_module(&sources, error) : NULL;
    bool has_loaded = module != NULL;
    module_free(module);
    sources_free(&sources);
    return has_loaded;
}

/* Makes the program's text, and adds a line to `notes` for each way in which it falls short. */
static void make_program(const char *path, Buffer *program, Buffer *notes)
{
    bool is_csharp = load_is_csharp(path);
    size_t of_other_threads = 0;
    bool omits_statements = false;
    if (is_csharp)
        omits_statements = journal_write_csharp(repl.module, &repl.csharp, false, program);
    else
        of_other_threads = journal_write_bytecode(program);
    Diagnostic problem;
    bool is_loadable = loads(path, program, &problem);
    if (!is_loadable && is_csharp) { /* Try again, with its variables as statics of a class. */
        buffer_clear(program);
        journal_write_csharp(repl.module, &repl.csharp, true, program);
        is_loadable = loads(path, program, &problem);
    }
    if (journal_count(!is_csharp) > 0)
        buffer_printf(notes, "  what was typed in %s is not in it\n",
                      is_csharp ? "bytecode" : "C#");
    if (omits_statements)
        buffer_add_text(notes,
                        "  the top-level statements and functions of loaded files are not in it\n");
    if (of_other_threads > 0)
        buffer_add_text(notes, "  the instructions of other threads than main are only comments\n");
    if (!is_loadable)
        buffer_printf(notes, "  it will not run until line %u is corrected: %s\n",
                      problem.place.line, problem.message);
}

bool save_session(const char *path, Diagnostic *error)
{
    bool is_csharp = load_is_csharp(path);
    if (load_has_extension(path, ".sbc"))
        return FAIL(error, PLACE_NONE, "':save' writes text; give the file a name that ends in %s",
                    repl.is_csharp ? ".cs" : ".sasm");
    if (session_has_read(path))
        return FAIL(error, PLACE_NONE,
                    "':load' has read %s, so ':save' will not replace it; choose another name",
                    path);
    if (journal_count(is_csharp) == 0 && journal_count(!is_csharp) > 0)
        return FAIL(error, PLACE_NONE, "only %s has been typed, so the file's name must end in %s",
                    is_csharp ? "bytecode" : "C#", is_csharp ? ".sasm" : ".cs");
    if (journal_count(is_csharp) == 0)
        return FAIL(error, PLACE_NONE, "there is nothing to save yet");

    Buffer program = {0}, notes = {0};
    buffer_printf(&notes, "  saved %s\n", path);
    make_program(path, &program, &notes);
    const char *problem =
        program.failed ? "memory has run out" : repl_io.write_file(path, span_in(&program));
    if (!problem)
        io_print(span_in(&notes));
    buffer_free(&program);
    buffer_free(&notes);
    return !problem || FAIL(error, PLACE_NONE, "cannot write %s: %s", path, problem);
}
