/* show_memory.c: the commands `dd` and `dp`, which show raw memory. */
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/read_memory.h"

#define MOST_BYTES    ((uint64_t)256 * 1024) /* In one dd or dp. */
#define DEFAULT_BYTES 128u
#define BYTES_PER_ROW 16u

/* Writes the range as hex numbers of `size` bytes each, with question marks where it cannot be
 * read. */
static void write_memory(Buffer *out, uintptr_t first, size_t bytes, size_t size)
{
    for (size_t offset = 0; offset < bytes; offset += size) {
        if (offset % BYTES_PER_ROW == 0)
            buffer_printf(out, "%s" ADDRESS " ", offset ? "\n" : "", first + offset);
        union {
            uint32_t word;
            uint64_t pointer;
        } found;
        if (read_memory(first + offset, &found, size))
            buffer_printf(out, " %0*" PRIx64, 2 * (int)size,
                          size == sizeof found.word ? found.word : found.pointer);
        else
            buffer_printf(out, " %.*s", 2 * (int)size, "????????????????");
    }
    buffer_add_char(out, '\n');
}

/* The operands are ADDRESS, `ADDRESS Ln` for n numbers (n is hex), or `FIRST LAST`. */
static bool show_memory(Call *call, size_t size)
{
    Span start = call_word(call);
    Span end = call_word(call);
    if (start.length == 0 || !call_is_done(call))
        return false;
    uintptr_t first;
    uintptr_t last;
    uint64_t count = DEFAULT_BYTES / size;
    if (!call_address(call, start, &first))
        return true;
    bool has_count = end.length > 1 && (*end.start == 'l' || *end.start == 'L') &&
                     parse_hex((Span){end.start + 1, end.length - 1}, &count);
    if (end.length > 0 && !has_count) {
        if (!call_address(call, end, &last))
            return true;
        count = last < first ? 0 : (last - first) / size + 1;
    }
    if (count == 0 || count > MOST_BYTES / size)
        buffer_add_text(call->out,
                        "Range error: it must run forwards, and cover at most 256 KB.\n");
    else
        write_memory(call->out, first, (size_t)count * size, size);
    return true;
}

bool show_words(Call *call)
{
    return show_memory(call, sizeof(uint32_t));
}

bool show_pointers(Call *call)
{
    return show_memory(call, sizeof(Cell));
}
