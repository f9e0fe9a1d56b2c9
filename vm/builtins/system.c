/* system.c: the builtins for the world outside the program: input, output, arguments, the clock and
 * exiting; also failing an assertion, the processor count and Sqrt. builtin.h says how a builtin is
 * called. */
#include <math.h>

#include "sync/system.h"
#include "vm/builtins/builtin.h"
#include "vm/inspect/value_text.h"
#include "vm/services/allocate.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/output.h"
#include "vm/threads/safepoint.h"

/* The ProcessorCount when a tool schedules the threads (the deterministic host of sync/host.h), so
 * that a replay does the same on any machine. */
#define PRETENDED_CPUS 2

static bool write_to(Thread *self, Stream stream, const Object *string)
{
    Buffer text = {0};
    if (string)
        value_text_write_string(&text, string);
    if (text.failed) {
        buffer_free(&text);
        return allocate_throw_out_of_memory(self);
    }
    /* A failed write to standard output fails the thread. One to standard error does not, unless
     * the thread must end anyway. */
    return text.length == 0 || runtime_print(self, stream, &text) ||
           (stream != STREAM_OUTPUT && !sync_thread_has_alert(&self->sync, ALERT_ABORT));
}

static bool write_output(Thread *self, Value *values)
{
    return write_to(self, STREAM_OUTPUT, values[0].object);
}

static bool write_error(Thread *self, Value *values)
{
    return write_to(self, STREAM_ERROR, values[0].object);
}

typedef struct {
    const Thread *reader;
    InputKind kind;
    Buffer text;
    InputResult result;
} Reading;

static void await_input(void *context)
{
    Reading *reading = context;
    do
        reading->result = runtime.options.read ? runtime.options.read(reading->kind, &reading->text)
                                               : INPUT_ENDED;
    while (reading->result == INPUT_NOT_YET &&
           !sync_thread_has_alert(&reading->reader->sync, ALERT_ABORT));
}

/* The result is null at the end of the input. */
static bool read_input(Thread *self, Value *values, InputKind kind)
{
    Reading reading = {.reader = self, .kind = kind};
    thread_call_out(self, await_input, &reading);
    values[0].object = NULL;
    if (reading.result != INPUT_READ)
        return reading.result == INPUT_ENDED;
    return service_return_object(values, allocate_string_from(self, &reading.text));
}

static bool read_line(Thread *self, Value *values)
{
    return read_input(self, values, INPUT_LINE);
}

static bool read_key(Thread *self, Value *values)
{
    return read_input(self, values, values[0].integer ? INPUT_HIDDEN_KEY : INPUT_KEY);
}

/* The command-line argument at an index, or null past the last. */
static bool argument(Thread *self, Value *values)
{
    char *const *words = runtime.options.arguments;
    for (int64_t skipped = 0; words && *words && skipped != values[0].integer; skipped++)
        words++;
    values[0].object = NULL;
    return !words || !*words ||
           service_return_object(values, allocate_string(self, span_of(*words)));
}

static bool exit_program(Thread *self, Value *values)
{
    (void)self;
    thread_list_lock();
    runtime_exit((int32_t)values[0].integer);
    thread_list_unlock();
    return false;
}

static bool fail(Thread *self, Value *values)
{
    const Object *message = values[0].object;
    return service_fail_assertion(self, message ? array_elements(message) : NULL,
                                  message ? (size_t)array_length(message) : 0);
}

static bool now_ns(Thread *self, Value *values)
{
    (void)self;
    values[0].integer = host.now_ns();
    return true;
}

static bool processor_count(Thread *self, Value *values)
{
    (void)self;
    values[0].integer = host.is_deterministic ? PRETENDED_CPUS : system_usable_cpus();
    return true;
}

static bool square_root(Thread *self, Value *values)
{
    (void)self;
    values[0].real = sqrt(values[0].real);
    return true;
}

const Builtin system_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"Write", "void(string)", write_output, 0, EFFECT_NONE},
    {"WriteError", "void(string)", write_error, 0, EFFECT_NONE},
    {"ReadLine", "string()", read_line, 0, EFFECT_READS_INPUT},
    {"ReadKey", "string(bool)", read_key, 0, EFFECT_READS_INPUT},
    {"Argument", "string(int)", argument, 0, EFFECT_NONE},
    {"Exit", "void(int)", exit_program, 0, EFFECT_ON_ALL_THREADS},
    {"Fail", "void(string)", fail, 0, EFFECT_FAILS},
    {"NowNs", "long()", now_ns, 0, EFFECT_READS_CLOCK},
    {"ProcessorCount", "int()", processor_count, 0, EFFECT_NONE},
    {"Sqrt", "double(double)", square_root, 0, EFFECT_NONE},
    {0},
};
