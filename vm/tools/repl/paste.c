/* paste.c: looks ahead in the backlog, to find how much code must be compiled together. */
#include "vm/tools/repl/paste.h"

#include "bytecode/csharp/common/words.h"
#include "vm/tools/repl/backlog.h"
#include "vm/tools/repl/recognize.h"
#include "vm/tools/repl/session.h"

static bool may_be_program; /* Only commands have been taken from the backlog so far. */
/* Code has failed to compile even with all that follows it, up to where the backlog has this many
 * bytes left. Trying again for each error before that point would take quadratic time. */
static size_t length_after_failure;

void paste_start(void)
{
    Span rest = backlog_lines();
    backlog_cut_line(&rest);
    may_be_program = rest.length > 0; /* A single line may have been typed. */
    length_after_failure = SIZE_MAX;
}

/* C# */

/* The lines, from the first that has more than spaces and comments. */
static Span from_next_code(Span lines)
{
    const char *at = lines.start, *end = lines.start + lines.length;
    for (;;) {
        at += strspn(at, " \t\n");
        const char *closer = strncmp(at, "//", 2) == 0   ? "\n"
                             : strncmp(at, "/*", 2) == 0 ? "*/"
                                                         : NULL;
        const char *found = closer ? strstr(at + 2, closer) : NULL;
        if (!found)
            break;
        at = found + strlen(closer);
    }
    while (at > lines.start && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return (Span){at, (size_t)(end - at)};
}

static bool is_continued_in(Span csharp, Span lines)
{
    Span following = from_next_code(lines), rest = following;
    Span next = backlog_cut_line(&rest);
    Span code = span_trimmed(next);
    return code.length > 0 && !recognize_command(next, *code.start == ':') &&
           csharp_is_continued(csharp, following);
}

bool paste_continues(Span csharp)
{
    return is_continued_in(csharp, backlog_lines());
}

/* The length of the statements and declarations that the lines start with. They end at a command,
 * or at an expression whose value is to be shown. */
static size_t length_of_csharp(Span lines)
{
    size_t length = 0;
    for (Span rest = lines; rest.length > 0;) {
        Span line = backlog_cut_line(&rest);
        Span item = {lines.start + length, (size_t)(rest.start - lines.start) - length};
        if (recognize_command(line, line.start > item.start))
            break;
        if (csharp_is_unfinished(item) || is_continued_in(item, rest))
            continue;
        if (csharp_lacks_semicolon(item))
            break;
        length += item.length;
    }
    return length;
}

static bool run_csharp_program(Span text)
{
    CsharpOutline outline = csharp_outline(text);
    if (!outline.is_program)
        return false;
    /* Statements that are followed by types need those, so running them one by one is no use. */
    bool is_surely_file = outline.starts_as_file && outline.has_statements && outline.has_types;
    /* Plain statements are likely a demonstration, whose output is the description of its locks. */
    bool is_standalone = outline.starts_as_file && !outline.is_plain;
    return session_submit(text, (CodeOptions){.is_program = true,
                                              .is_trial = !is_surely_file,
                                              .is_standalone = is_standalone}) ||
           is_surely_file;
}

/* Bytecode */

/* The length of the declarations that the lines start with. */
static size_t length_of_declarations(Span lines)
{
    size_t length = 0;
    uint32_t open_blocks = 0;
    for (Span rest = lines; rest.length > 0;) {
        LineKind kind = recognize_bytecode(backlog_cut_line(&rest));
        if (open_blocks == 0 && kind != LINE_BLANK && kind != LINE_DECLARES &&
            kind != LINE_OPENS_DECLARATION)
            break;
        open_blocks += kind == LINE_OPENS_DECLARATION || kind == LINE_OPENS_BLOCK;
        open_blocks -= kind == LINE_CLOSES;
        length = open_blocks == 0 ? (size_t)(rest.start - lines.start) : length;
    }
    return length;
}

static bool run_bytecode_program(Span text)
{
    const Method *earlier_main = module_entry(repl.module);
    if (length_of_declarations(text) < text.length ||
        !session_submit(text, (CodeOptions){.is_trial = true}))
        return false;
    const Method *main = module_entry(repl.module);
    if (main != earlier_main && main->parameter_count == 0)
        session_run_instruction(span_of("call main"), (CodeOptions){.is_standalone = true});
    return true;
}

/* Either language */

bool paste_run_program(void)
{
    Span text = backlog_lines(), rest = text;
    Span first = backlog_cut_line(&rest);
    if (!may_be_program || span_trimmed(first).length == 0 || recognize_command(first, false))
        return false;
    may_be_program = false;
    bool has_run = repl.is_csharp ? run_csharp_program(text) : run_bytecode_program(text);
    if (has_run)
        backlog_skip(text.length);
    return has_run;
}

void paste_submit(const Buffer *code)
{
    Span lines = backlog_lines();
    bool may_look_ahead = lines.length > 0 && lines.length <= length_after_failure;
    if (session_submit(span_in(code), (CodeOptions){.is_trial = may_look_ahead}) || !may_look_ahead)
        return;

    size_t length = !repl.is_csharp                         ? length_of_declarations(lines)
                    : csharp_lacks_semicolon(span_in(code)) ? 0
                                                            : length_of_csharp(lines);
    Buffer all = {0};
    buffer_printf(&all, "%s\n", buffer_text(code));
    buffer_add(&all, lines.start, length);
    if (length > 0 && !all.failed &&
        session_submit(span_in(&all), (CodeOptions){.is_trial = true})) {
        backlog_skip(length);
    } else {
        length_after_failure = lines.length - length;
        session_submit(span_in(code), (CodeOptions){0}); /* This time it reports the errors. */
    }
    buffer_free(&all);
}
