/* recognize.c: tells a command from code, and one kind of line of bytecode from another. */
#include "vm/tools/repl/recognize.h"

#include "bytecode/assembler/parts.h"
#include "bytecode/csharp/common/words.h"
#include "vm/tools/repl/session.h"

Span recognize_without_comment(Span line)
{
    size_t length = 0;
    while (length < line.length && line.start[length] != ';' &&
           strncmp(line.start + length, " //", 3) != 0) {
        const char *at = line.start + length;
        const char *closing_quote =
            *at == '"' ? memchr(at + 1, '"', line.length - length - 1) : NULL;
        length += closing_quote ? (size_t)(closing_quote - at) + 1 : 1;
    }
    return (Span){line.start, length};
}

/* Many lines could be either C# or a command: `!done`, `~mask`, `k`, or `: b` as the end of a
 * conditional expression. Such a line is a command only if it makes no sense as C#. `word` is the
 * line's first word. */
static bool is_command_in_csharp(Span line, Span word, bool is_inside_code)
{
    if (*word.start == ':')
        return !is_inside_code ||
               (word.length > 1 && word.length == span_take_until(&word, "(;").length);
    if (is_inside_code)
        return false;

    Span name = word;
    if (span_take_char(&name, '~')) /* The debugger's `~`, `~*...` and `~1s` are about threads. */
        return name.length == 0 || *name.start == '*' ||
               (*name.start <= '9' && name.start[name.length - 1] == 's');
    bool has_bang = span_take_char(&name, '!');
    name = span_take_until(&name, "-"); /* The command `p-` could start `p- 1`. */
    bool looks_like_code = memchr(line.start, '=', line.length) ||
                           memchr(line.start, '(', line.length) ||
                           (!has_bang && memchr(line.start, ';', line.length)) ||
                           module_find_static(repl.module, (Name){.text = name}, NULL);
    return debugger_knows(word) && !looks_like_code;
}

bool recognize_command(Span line, bool is_inside_code)
{
    Span rest = recognize_without_comment(line);
    Span word = span_take_word(&rest);
    if (word.length == 0 || (repl.is_csharp && !is_command_in_csharp(line, word, is_inside_code)))
        return false;
    /* A word that does not start with `:`, `!` or `~` is code if it is an opcode, or if it is
     * inside a declaration. */
    return strchr(":!~", *word.start) ||
           (!is_inside_code && opcode_named(word) == OPCODE_COUNT && debugger_knows(word));
}

LineKind recognize_bytecode(Span line)
{
    Diagnostic ignored;
    Assembler a = {.error = &ignored, .lexer = lexer_start(line, &ignored)};
    Name label;
    if (!assemble_start_of_line(&a, &label) && a.lexer.token.kind == TOKEN_END_OF_LINE)
        return LINE_OTHER;
    if (assembler_is_at_block(&a))
        return LINE_OPENS_DECLARATION;
    if (assembler_is_at(&a, ".try") || assembler_is_at(&a, ".lock"))
        return LINE_OPENS_BLOCK;
    if (assembler_is_at(&a, ".end"))
        return LINE_CLOSES;
    if (assembler_is_at_declaration(&a))
        return LINE_DECLARES;
    return a.lexer.token.kind == TOKEN_END_OF_LINE && label.text.length == 0 ? LINE_BLANK
                                                                             : LINE_OTHER;
}
