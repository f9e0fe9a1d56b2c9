/* operands.c: reads the words and numbers that follow a command's name. */
#include "bytecode/csharp/common/words.h"
#include "bytecode/support/escape.h"
#include "vm/state/runtime.h"
#include "vm/tools/debug/command.h"

Span call_word(Call *call)
{
    return span_take_word(&call->rest);
}

bool call_is_done(const Call *call)
{
    return span_trimmed(call->rest).length == 0;
}

bool call_flag(Call *call, const char *flag)
{
    Call ahead = *call;
    if (!span_spells(call_word(&ahead), flag))
        return false;
    call->rest = ahead.rest;
    return true;
}

static bool parse_digits(Span word, uint64_t radix, uint64_t largest, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        char c = word.start[i];
        if (c == '`' && radix == 16) /* WinDbg writes addresses as 00007ff6`12345678. */
            continue;
        uint64_t value = escape_digit(c);
        if (value >= radix || *number > (largest - value) / radix)
            return false;
        *number = *number * radix + value;
    }
    return word.length > 0;
}

bool parse_hex(Span word, uint64_t *number)
{
    if (word.length > 2 && span_spells((Span){word.start, 2}, "0x"))
        word = (Span){word.start + 2, word.length - 2};
    return parse_digits(word, 16, UINT64_MAX, number);
}

bool parse_decimal(Span word, uint32_t *number)
{
    uint64_t wide;
    bool is_number = parse_digits(word, 10, INT32_MAX, &wide);
    *number = (uint32_t)wide;
    return is_number;
}

bool call_can_step(Call *call)
{
    if (!runtime.program.is_probed)
        buffer_add_text(
            call->out,
            "Stepping and breakpoints need probes, which this program's code does not have.\n"
            "To get them, start it with 'syncvm debug FILE'.\n");
    return runtime.program.is_probed;
}

bool call_is_interrupted(Call *call)
{
    const Debugger *debugger = call->debugger;
    bool (*ask)(void *) =
        debugger->is_interrupted ? debugger->is_interrupted : debugger->wants_break;
    call->is_interrupted = call->is_interrupted || (ask && ask(debugger->context));
    return call->is_interrupted;
}
