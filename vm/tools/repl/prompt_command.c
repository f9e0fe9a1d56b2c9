/* prompt_command.c: decides whether a line is a command or code, and runs it if it is a command. */
#include "vm/tools/repl/prompt_command.h"

#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "vm/state/thread_list.h"
#include "vm/tools/repl/help.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/pending.h"
#include "vm/tools/repl/session.h"

/* Running a command */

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

static void load_file(Span name)
{
    Buffer path = {0};
    bool is_quoted = name.length > 1 && name.start[0] == '"' && name.start[name.length - 1] == '"';
    buffer_add(&path, name.start + is_quoted, name.length - (is_quoted ? 2 : 0));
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
    buffer_add_text(words, ":thread\n:load\n:stop\n:quit\n:csharp\n:asm\nopcodes\ncommands\n");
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

/* Recognizing a command */

/* The line up to a `;` or ` //`, either of which starts a comment after a command. */
static Span without_comment(Span line)
{
    size_t length = 0;
    while (length < line.length && line.start[length] != ';' &&
           strncmp(line.start + length, " //", 3) != 0)
        length++;
    return (Span){line.start, length};
}

/* Many lines could be either C# or a command: `!done`, `~mask`, `k`, or `: b` as the end of a
 * conditional expression. Such a line is a command only if it makes no sense as C#. `word` is the
 * line's first word. */
static bool is_command_in_csharp(Span line, Span word)
{
    if (*word.start == ':')
        return !pending_has_lines() ||
               (word.length > 1 && word.length == span_take_until(&word, "(;").length);
    if (pending_has_lines())
        return false;

    Span name = word;
    if (span_take_char(&name, '~')) /* The debugger's `~`, `~*...` and `~1s` are about threads. */
        return name.length == 0 || *name.start == '*' ||
               (*name.start <= '9' && name.start[name.length - 1] == 's');
    bool has_bang = span_take_char(&name, '!');
    bool looks_like_code = memchr(line.start, '=', line.length) ||
                           memchr(line.start, '(', line.length) ||
                           (!has_bang && memchr(line.start, ';', line.length)) ||
                           module_find_static(repl.module, (Name){.text = name}, NULL);
    return debugger_knows(word) && !looks_like_code;
}

/* Whether `help TOPIC` is answered by the REPL's own help, as `help` and `help :load` are. The
 * debugger answers for its commands and for bytecode. */
static bool is_repl_topic(Span topic)
{
    return topic.length == 0 || *topic.start == ':';
}

bool prompt_command_run(Span line)
{
    Span rest = without_comment(line);
    Span word = span_take_word(&rest);
    Span operand = span_trimmed(rest);
    if (word.length == 0 || (repl.is_csharp && !is_command_in_csharp(line, word)))
        return false;

    /* A word that does not start with `:`, `!` or `~` is code if it is an opcode, or if it is
     * inside a declaration. */
    bool may_be_command = !pending_has_lines() && opcode_named(word) == OPCODE_COUNT;
    Diagnostic error;
    if (*word.start == ':') {
        if (!run_colon_command(word, operand, &error))
            io_report(&error);
    } else if (may_be_command && span_spells(word, "help") && is_repl_topic(operand)) {
        io_print(span_of(help_text(repl.is_csharp)));
    } else if (strchr("!~", *word.start) || (may_be_command && debugger_knows(word))) {
        run_debugger_command(without_comment(line));
    } else {
        return false;
    }
    return true;
}
