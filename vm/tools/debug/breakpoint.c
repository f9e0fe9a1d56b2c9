/* breakpoint.c: the table of breakpoints, and the commands `bp`, `bl` and `bc`.
 *
 * No code is patched: before each instruction, debugger_observe looks that instruction up here.
 * The table changes only while every thread is stopped, so running threads read it without a lock.
 *
 * Generic code has a *copy* for each set of type arguments. One breakpoint stops in all the copies,
 * unless it was set by the full name of one.
 */
#include <stdlib.h>
#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/watchpoint.h"

typedef struct {
    const Method *method;
    const Instruction *instruction;
} Site;

typedef MALLOC_VECTOR(Site) Sites;

/* A breakpoint has a Site in each copy of its code. With none, it is not set. */
typedef Sites Breakpoint;

static Breakpoint breakpoints[MOST_BREAKPOINTS];
static int slots_used; /* No breakpoint has this number or a higher one. */

int breakpoint_at(const Instruction *instruction)
{
    for (int number = 0; number < slots_used; number++)
        for (size_t i = 0; i < breakpoints[number].count; i++)
            if (breakpoints[number].items[i].instruction == instruction)
                return number;
    return -1;
}

void breakpoint_clear_all(void)
{
    while (slots_used > 0) {
        slots_used--;
        MALLOC_VECTOR_FREE(breakpoints[slots_used]);
    }
    for (int number = 0; number < MOST_BREAKPOINTS; number++)
        watchpoint_clear(number);
}

static bool is_in_use(int number)
{
    return breakpoints[number].count > 0 || watchpoint_is_set(number);
}

int breakpoint_unused_number(Buffer *out)
{
    for (int number = 0; number < MOST_BREAKPOINTS; number++)
        if (!is_in_use(number))
            return number;
    buffer_printf(out, "The limit is %d breakpoints. 'bc' clears one.\n", MOST_BREAKPOINTS);
    return -1;
}

/* The "e" is WinDbg's mark for an enabled breakpoint, which here they all are. */
static void write_breakpoint(Buffer *out, int number)
{
    size_t count = breakpoints[number].count;
    const Site *site = &breakpoints[number].items[0];
    DeclaredName declared = declared_name(site->method->name);
    Span name = count > 1 ? span_of(declared.text) : name_as_written(site->method->name);
    buffer_printf(out, "%2d e %.*s (%s:%u)", number, SPAN_ARGS(name), site->method->file,
                  site->instruction->place.line);
    buffer_printf(out, count > 1 ? ", in %zu copies\n" : "\n", count);
}

/* Puts the breakpoint in the table, which then owns it. If one is at its first site
 * already, the one with more sites is kept. */
static void add_breakpoint(Buffer *out, Breakpoint wanted)
{
    out->failed |= wanted.failed;
    if (wanted.count == 0)
        return;
    int number = breakpoint_at(wanted.items[0].instruction);
    number = number < 0 ? breakpoint_unused_number(out) : number;
    if (number < 0) {
        free(wanted.items);
        return;
    }
    bool is_set_already = breakpoints[number].count > wanted.count;
    free(is_set_already ? wanted.items : breakpoints[number].items);
    if (!is_set_already)
        breakpoints[number] = wanted;
    slots_used = number < slots_used ? slots_used : number + 1;
    write_breakpoint(out, number);
}

static bool is_same_place(Place a, Place b)
{
    return a.line == b.line && a.column == b.column;
}

/* Whether both were compiled from one declaration. */
static bool are_copies(const Method *a, const Method *b)
{
    return a == b || (is_same_place(a->place, b->place) && strcmp(a->file, b->file) == 0 &&
                      strcmp(declared_name(a->name).text, declared_name(b->name).text) == 0);
}

/* Adds a breakpoint for each declaration that the sites are in, and frees them. So each overload
 * and each lambda gets a number of its own, while the copies of generic code share one. */
static void add_breakpoints(Buffer *out, Sites sites)
{
    out->failed |= sites.failed;
    for (size_t first = 0; first < sites.count; first++) {
        const Method *method = sites.items[first].method;
        Breakpoint wanted = {0};
        for (size_t i = first; method && i < sites.count; i++) {
            if (sites.items[i].method && are_copies(sites.items[i].method, method)) {
                (void)MALLOC_VECTOR_PUSH(wanted, sites.items[i]);
                sites.items[i].method = NULL;
            }
        }
        add_breakpoint(out, wanted);
    }
    MALLOC_VECTOR_FREE(sites);
}

/* By line */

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

/* The method's first reachable instruction on this line, or else on the nearest later line that has
 * one; or NULL. */
static const Instruction *find_line_in(const Method *method, uint32_t line)
{
    const Instruction *best = NULL;
    for (const Instruction *at = method->code; at < method->code + method->length; at++)
        if (at->stack && at->place.line >= line && (!best || at->place.line < best->place.line))
            best = at;
    return best;
}

/* A site in each method that has code on this line, or else on the nearest later one with any. */
static Sites find_line(const char *file, uint32_t line)
{
    const Module *module = runtime.program.module;
    Sites best = {0};
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        const Instruction *at = strcmp(method->file, file) == 0 ? find_line_in(method, line) : NULL;
        if (at && best.count > 0 && at->place.line < best.items[0].instruction->place.line)
            MALLOC_VECTOR_CLEAR(best);
        if (at && (best.count == 0 || at->place.line == best.items[0].instruction->place.line))
            (void)MALLOC_VECTOR_PUSH(best, (Site){method, at});
    }
    return best;
}

/* `place` is what was typed, and `path` the part of it that names the file. With no path, the file
 * is the one that the current thread is in. */
static Sites find_file_and_line(Call *call, Span place, Span path, uint32_t line)
{
    const Thread *thread = thread_list_find(call->debugger->current);
    const Op *site = path.length == 0 && thread ? frame_site(thread) : NULL;
    const char *rival = NULL;
    const char *file = site ? op_function(site)->method->file : find_file(path, false, &rival);
    if (!file)
        file = find_file(path, true, &rival);
    Sites found = file && !rival ? find_line(file, line) : (Sites){0};
    if (rival)
        buffer_printf(call->out, "More than one file fits, such as %s and %s. Say which.\n", file,
                      rival);
    else if (found.count == 0)
        buffer_printf(call->out, "There is no code at or after %.*s.\n", SPAN_ARGS(place));
    return found;
}

/* By method */

const Instruction *breakpoint_start_of(const Method *method)
{
    for (const Instruction *at = method->code; at < method->code + method->length; at++)
        if (at->place.line)
            return at;
    return method->code;
}

/* Where a breakpoint on the method goes. A call of an iterator runs none of its body: the compiler
 * has moved that into a MoveNext, whose place in the source is the iterator's. So for an iterator
 * this gives the first instruction of MoveNext that comes from some other place. */
static Site entry_of(const Method *method)
{
    const Module *module = runtime.program.module;
    Span name = name_as_written(method->name);
    for (uint32_t i = method->index + 1; i < module->methods.count; i++) {
        const Method *body = module->methods.items[i];
        Span own = name_as_written(body->name);
        if (!is_same_place(body->place, method->place) || own.length < name.length ||
            memcmp(own.start, name.start, name.length) != 0 ||
            !span_equals((Span){own.start + name.length, own.length - name.length}, ".MoveNext"))
            continue;
        for (const Instruction *at = body->code; at < body->code + body->length; at++)
            if (at->place.line && !is_same_place(at->place, body->place))
                return (Site){body, at};
    }
    return (Site){method, breakpoint_start_of(method)};
}

/* Each overload gets a breakpoint of its own. */
static void set_in_methods(Call *call, Span name)
{
    FoundMethods found = call_methods(call, name);
    for (size_t first = 0; first < found.count; first++) {
        const Method *method = found.items[first];
        if (method && method_is_native(method)) {
            buffer_add_text(call->out, "A .native has no bytecode to stop in.\n");
            continue;
        }
        Breakpoint wanted = {0};
        for (size_t i = first; method && i < found.count; i++) {
            if (found.items[i] && are_copies(found.items[i], method)) {
                (void)MALLOC_VECTOR_PUSH(wanted, entry_of(found.items[i]));
                found.items[i] = NULL;
            }
        }
        add_breakpoint(call->out, wanted);
    }
    MALLOC_VECTOR_FREE(found);
}

/* The commands */

bool breakpoint_set(Call *call)
{
    /* This is FILE:LINE, LINE or METHOD. A file's name may have spaces. */
    Span place = span_trimmed(call->rest);
    if (place.length == 0)
        return false;
    if (!call_can_step(call))
        return true;
    size_t digits = place.length;
    while (digits > 0 && place.start[digits - 1] != ':')
        digits--;
    uint32_t line;
    Span path = {place.start, digits ? digits - 1 : 0};
    if (parse_decimal((Span){place.start + digits, place.length - digits}, &line))
        add_breakpoints(call->out, find_file_and_line(call, place, path, line));
    else
        set_in_methods(call, place);
    return true;
}

bool breakpoint_list(Call *call)
{
    bool has_any = false;
    for (int number = 0; number < MOST_BREAKPOINTS; number++) {
        if (breakpoints[number].count > 0)
            write_breakpoint(call->out, number);
        else if (watchpoint_is_set(number))
            watchpoint_write(call->out, number);
        has_any |= is_in_use(number);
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
        if (number < MOST_BREAKPOINTS && is_in_use((int)number)) {
            MALLOC_VECTOR_FREE(breakpoints[number]);
            watchpoint_clear((int)number);
        } else {
            buffer_printf(call->out, "There is no breakpoint %u.\n", number);
        }
    } while (!call_is_done(call));
    return true;
}
