/* prompt_command.c: runs the REPL's own commands, and passes on those of the debugger. */
#include "vm/tools/repl/prompt_command.h"

#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "vm/state/thread_list.h"
#include "vm/tools/repl/help.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/pending.h"
#include "vm/tools/repl/recognize.h"
#include "vm/tools/repl/save.h"
#include "vm/tools/repl/session.h"

static void list_prompt_threads(void)
{
    Buffer list = {0};
    thread_list_lock();
    for (const PromptThread *prompt = prompt_thread_first(); prompt; prompt = prompt->next)
        buffer_printf(&list, "%c %s (thread %u)%s\n", prompt == repl.current ? '*' : ' ',
                      prompt->scope.name, prompt->thread->sync.id, prompt->line ? ", blocked" : "");
    thread_list_unlock();
    io_print(span_in(&list));
    buffer_free(&list);
}

/* The name of a file, which may be in quotes. The caller frees it. */
static Buffer path_in(Span name)
{
    Buffer path = {0};
    bool is_quoted = name.length > 1 && name.start[0] == '"' && name.start[name.length - 1] == '"';
    buffer_add(&path, name.start + is_quoted, name.length - (is_quoted ? 2 : 0));
    return path;
}

static bool save_file(Span name, Diagnostic *error)
{
    if (name.length == 0)
        return FAIL(error, PLACE_NONE, "':save' needs the name of a file, such as session%s",
                    repl.is_csharp ? ".cs" : ".sasm");
    Buffer path = path_in(name);
    bool is_saved = save_session(buffer_text(&path), error);
    buffer_free(&path);
    return is_saved;
}

static void load_file(Span name)
{
    Buffer path = path_in(name);
    ModuleMark before = module_mark(repl.module);
    if (session_load(buffer_text(&path))) {
        uint32_t methods = 0;
        for (uint32_t i = before.methods; i < repl.module->methods.count; i++)
            methods += !method_is_library(repl.module->methods.items[i]);
        Buffer summary = {0};
        buffer_printf(&summary, "  loaded; methods: %u, statics: %u\n", methods,
                      repl.module->statics.count - before.statics);
        io_print(span_in(&summary));
        buffer_free(&summary);
    }
    buffer_free(&path);
}

static bool run_colon_command(Span word, Span operand, Diagnostic *error)
{
    if (span_spells(word, ":thread") && operand.length > 0)
        return session_switch_thread(operand, error);
    if (span_spells(word, ":save"))
        return save_file(operand, error);
    if (span_spells(word, ":load") && operand.length == 0)
        return FAIL(error, PLACE_NONE, "':load' needs the name of a file or a folder");
    if (span_spells(word, ":csharp") || span_spells(word, ":asm")) {
        pending_submit();
        repl.is_csharp = span_spells(word, ":csharp");
        return true;
    }

    if (span_spells(word, ":thread"))
        list_prompt_threads();
    else if (span_spells(word, ":load"))
        load_file(operand);
    else if (span_spells(word, ":stop"))
        session_stop_spawned_threads();
    else if (span_spells(word, ":reset"))
        repl.wants_reset = true;
    else if (span_spells(word, ":quit") || span_spells(word, ":q"))
        repl.debugger.state = DEBUGGER_QUIT;
    else if (span_spells(word, ":help"))
        io_print(span_of(help_text(repl.is_csharp)));
    else
        return FAIL(error, PLACE_NONE, "unknown command '%.*s'; 'help' lists them",
                    SPAN_ARGS(word));
    return true;
}

void prompt_command_list_words(Buffer *words)
{
    buffer_add_text(
        words, ":thread\n:load\n:save\n:reset\n:stop\n:quit\n:csharp\n:asm\nopcodes\ncommands\n");
}

static void run_debugger_command(Span line)
{
    debugger_stop(&repl.debugger);
    debugger_execute(&repl.debugger, line);
    debugger_resume(&repl.debugger);
    /* If the command switched threads, as `~1s` does, the prompt follows it. */
    for (PromptThread *prompt = prompt_thread_first(); prompt; prompt = prompt->next)
        if (prompt->thread->sync.id == repl.debugger.current)
            repl.current = prompt;
}

/* Whether `help TOPIC` is answered by the REPL's own help, as `help` and `help :load` are. The
 * debugger answers for its commands and for bytecode. */
static bool is_repl_topic(Span topic)
{
    return topic.length == 0 || *topic.start == ':';
}

bool prompt_command_run(Span line)
{
    if (!recognize_command(line, pending_has_lines()))
        return false;
    Span rest = recognize_without_comment(line);
    Span word = span_take_word(&rest);
    Span operand = span_trimmed(rest);
    Diagnostic error;
    if (span_spells(word, "help") && is_repl_topic(operand))
        io_print(span_of(help_text(repl.is_csharp)));
    else if (*word.start != ':')
        run_debugger_command(recognize_without_comment(line));
    else if (!run_colon_command(word, operand, &error))
        io_report(&error);
    return true;
}
