/* breakpoint.c: the table of breakpoints, and the commands `bp`, `bl` and `bc`.
 *
 * No code is patched: before each instruction, debugger_observe looks that instruction up here.
 * The table changes only while every thread is stopped, so running threads read it without a lock.
 */
#include <string.h>

#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"

#define MOST_BREAKPOINTS 32

typedef struct {
    const Method *method; /* NULL if this number is not in use. */
    const Instruction *instruction;
} Breakpoint;

static Breakpoint breakpoints[MOST_BREAKPOINTS];
static int slots_used; /* No breakpoint has this number or a higher one. */

int breakpoint_at(const Instruction *instruction)
{
    for (int number = 0; number < slots_used; number++)
        if (breakpoints[number].instruction == instruction)
            return number;
    return -1;
}

void breakpoint_clear_all(void)
{
    memset(breakpoints, 0, sizeof breakpoints);
    slots_used = 0;
}

/* The "e" is WinDbg's mark for an enabled breakpoint, which here they all are. */
static void write_breakpoint(Buffer *out, int number)
{
    const Breakpoint *at = &breakpoints[number];
    buffer_printf(out, "%2d e %s (%s:%u)\n", number, at->method->name, at->method->file,
                  at->instruction->place.line);
}

/* How well the method's file matches a path that was typed, where 0 is not at all. One of the two
 * must be the end of the other, as "bank.cs" is of "examples/bank.cs". A longer match is better,
 * and an exact one is best. An empty path matches any file. */
static size_t match_score(const Method *method, Span given)
{
    Span known = span_of(method->file);
    Span longer = known.length > given.length ? known : given;
    Span shorter = known.length > given.length ? given : known;
    size_t extra = longer.length - shorter.length;
    if (method->place.line == 0) /* Generated code has no file of its own. */
        return 0;
    if (shorter.length == 0)
        return 1;
    if (memcmp(longer.start + extra, shorter.start, shorter.length) != 0)
        return 0;
    return extra == 0 ? SIZE_MAX : longer.start[extra - 1] == '/' ? shorter.length : 0;
}

/* Returns the file that best matches the path, among either the library's or the program's; or
 * NULL. If another matches as well, that one is stored in `*rival`. */
static const char *find_file(Span given, bool is_in_library, const char **rival)
{
    const Module *module = runtime.program.module;
    const char *best = NULL;
    size_t best_score = 0;
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        size_t score = method_is_library(method) == is_in_library ? match_score(method, given) : 0;
        if (score > best_score) {
            best = method->file;
            best_score = score;
            *rival = NULL;
        } else if (best && score == best_score && strcmp(method->file, best) != 0) {
            *rival = method->file;
        }
    }
    return best;
}

/* Finds the first reachable instruction on this line, or else on the nearest later line that has
 * one. */
static Breakpoint find_line(const char *file, uint32_t line)
{
    const Module *module = runtime.program.module;
    Breakpoint best = {0};
    for (uint32_t m = 0; m < module->methods.count; m++) {
        const Method *method = module->methods.items[m];
        bool is_in_file = strcmp(method->file, file) == 0;
        for (uint32_t i = 0; i < method->length && is_in_file; i++) {
            const Instruction *at = &method->code[i];
            bool is_reachable = at->stack != NULL;
            if (is_reachable && at->place.line >= line &&
                (!best.method || at->place.line < best.instruction->place.line))
                best = (Breakpoint){method, at};
        }
    }
    return best;
}

/* `place` is what was typed, and `path` the part of it that names the file. With no path, the file
 * is the one that the current thread is in. */
static Breakpoint find_file_and_line(Call *call, Span place, Span path, uint32_t line)
{
    const Thread *thread = thread_list_find(call->debugger->current);
    const Op *site = path.length == 0 && thread ? frame_site(thread) : NULL;
    const char *rival = NULL;
    const char *file = site ? op_function(site)->method->file : find_file(path, false, &rival);
    if (!file)
        file = find_file(path, true, &rival);
    Breakpoint found = file && !rival ? find_line(file, line) : (Breakpoint){0};
    if (rival)
        buffer_printf(call->out, "More than one file fits, such as %s and %s. Say which.\n", file,
                      rival);
    else if (!found.method)
        buffer_printf(call->out, "There is no code at or after %.*s.\n", SPAN_ARGS(place));
    return found;
}

/* `place` is FILE:LINE, LINE or METHOD. On failure, this writes a message and returns zeroes. */
static Breakpoint find_place(Call *call, Span place)
{
    Buffer *out = call->out;
    size_t digits = place.length;
    while (digits > 0 && place.start[digits - 1] != ':')
        digits--;
    uint32_t line;
    if (parse_decimal((Span){place.start + digits, place.length - digits}, &line))
        return find_file_and_line(call, place, (Span){place.start, digits ? digits - 1 : 0}, line);
    const Method *method = call_method(call, place);
    if (method && !method_is_native(method))
        return (Breakpoint){method, method->code};
    buffer_add_text(out, method ? "A .native has no bytecode to stop in.\n" : "");
    return (Breakpoint){0};
}

bool breakpoint_set(Call *call)
{
    Span place = span_trimmed(call->rest); /* A file's name may have spaces. */
    if (place.length == 0)
        return false;
    Breakpoint wanted = call_can_step(call) ? find_place(call, place) : (Breakpoint){0};
    if (!wanted.method)
        return true;

    int number = breakpoint_at(wanted.instruction);
    if (number < 0)
        number = breakpoint_at(NULL); /* Reuse the number of one that has been cleared. */
    if (number < 0 && slots_used == MOST_BREAKPOINTS) {
        buffer_printf(call->out, "The limit is %d breakpoints. 'bc' clears one.\n",
                      MOST_BREAKPOINTS);
        return true;
    }
    if (number < 0)
        number = slots_used++;
    breakpoints[number] = wanted;
    write_breakpoint(call->out, number);
    return true;
}

bool breakpoint_list(Call *call)
{
    bool has_any = false;
    for (int number = 0; number < slots_used; number++) {
        if (breakpoints[number].method) {
            write_breakpoint(call->out, number);
            has_any = true;
        }
    }
    buffer_add_text(call->out, has_any ? "" : "There are no breakpoints.\n");
    return true;
}

bool breakpoint_clear(Call *call)
{
    if (call_flag(call, "*")) {
        breakpoint_clear_all();
        return true;
    }
    uint32_t number;
    do {
        if (!parse_decimal(call_word(call), &number))
            return false;
        if (number < MOST_BREAKPOINTS && breakpoints[number].method)
            breakpoints[number] = (Breakpoint){0};
        else
            buffer_printf(call->out, "There is no breakpoint %u.\n", number);
    } while (!call_is_done(call));
    return true;
}
