/* log_file.c: the commands `.logopen`, `.logappend` and `.logclose`. The log is a copy of each line
 * of commands and of the debugger's answers. What the program prints is not in it. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "bytecode/csharp/common/words.h"
#include "bytecode/load.h"
#include "vm/tools/debug/command.h"

#define DEFAULT_NAME "syncvm.log"

void log_file_drop(Debugger *debugger)
{
    if (debugger->log)
        fclose(debugger->log);
    debugger->log = NULL;
}

/* Each write is flushed, so that the log is whole however the process ends. */
void log_file_write(Debugger *debugger, Span text)
{
    if (!debugger->log || text.length == 0 ||
        (fwrite(text.start, 1, text.length, debugger->log) == text.length &&
         fflush(debugger->log) == 0))
        return;
    Buffer message = {0};
    buffer_printf(&message, "The log cannot be written, and is closed: %s.\n", strerror(errno));
    log_file_drop(debugger);
    debugger->show(debugger->context, span_in(&message));
    buffer_free(&message);
}

/* The name is one word, or is in double quotes. Returns false if there is more than that. */
static bool take_name(Call *call, Span *name)
{
    call->rest = span_trimmed(call->rest);
    if (!span_take_char(&call->rest, '"')) {
        *name = call_is_done(call) ? span_of(DEFAULT_NAME) : call_word(call);
        return call_is_done(call);
    }
    *name = span_take_until(&call->rest, "\"");
    return span_take_char(&call->rest, '"') && name->length > 0 && call_is_done(call);
}

/* Returns NULL, or else says why the file cannot be the log. */
static const char *replace_log(Debugger *debugger, const char *path, int flags)
{
    if (debugger->forbids_files)
        return "this debugger may not write files";
    if (load_is_csharp(path) || load_has_extension(path, ".sasm") ||
        load_has_extension(path, ".sbc"))
        return "that is the name of a program";
    /* Without O_NONBLOCK, a named pipe that nobody reads would hold up the debugger for good. */
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | flags, 0666);
    FILE *log = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!log) {
        int problem = errno;
        if (descriptor >= 0)
            close(descriptor);
        return strerror(problem);
    }
    fcntl(descriptor, F_SETFL, flags & O_APPEND);
    log_file_drop(debugger);
    debugger->log = log;
    return NULL;
}

static bool open_log(Call *call, int flags)
{
    Span name;
    if (!take_name(call, &name))
        return false;
    Buffer path = {0};
    if (call->debugger->folder && *name.start != '/')
        buffer_printf(&path, "%s/", call->debugger->folder);
    span_write(&path, name);
    const char *problem =
        path.failed ? strerror(ENOMEM) : replace_log(call->debugger, buffer_text(&path), flags);
    if (problem)
        buffer_printf(call->out, "Cannot open the log file '%.*s': %s.\n", SPAN_ARGS(name),
                      problem);
    else
        buffer_printf(call->out, "Opened log file '%.*s'\n", SPAN_ARGS(name));
    buffer_free(&path);
    return true;
}

bool log_file_open(Call *call)
{
    return open_log(call, O_TRUNC);
}

bool log_file_append(Call *call)
{
    return open_log(call, O_APPEND);
}

bool log_file_close(Call *call)
{
    if (!call_is_done(call))
        return false;
    buffer_add_text(call->out,
                    call->debugger->log ? "Closed the log file.\n" : "No log file is open.\n");
    log_file_drop(call->debugger);
    return true;
}
