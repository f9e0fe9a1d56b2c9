/* system.c: the builtins for the world outside the program: input, output, the terminal, arguments,
 * the clock and exiting; also failing an assertion, the processor count and Sqrt. builtin.h says
 * how a builtin is called. */
#include <math.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "bytecode/support/unicode.h"
#include "vm/builtins/builtin.h"
#include "vm/services/allocate.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/state/system_limits.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/output.h"
#include "vm/threads/safepoint.h"

/* The ProcessorCount when a tool schedules the threads (the deterministic host of sync/host.h), so
 * that a replay does the same on any machine. */
#define PRETENDED_CPUS 2
/* Likewise the date at which the virtual clock reads 0: the start of 2025, in Unix time. */
#define PRETENDED_START_NS (INT64_C(1735689600) * NS_PER_SECOND)

#define TERMINAL_ANSWER_MS 500

/* UTF-8 cannot hold half of a surrogate pair, so a first half that ends a string waits for the
 * stream's next string. The exchange is relaxed, since no other data is published with it. */
static void encode_for(Stream stream, Buffer *text, const uint16_t *units, size_t length)
{
    static _Atomic uint16_t first_halves[2];
    uint16_t held =
        unicode_is_surrogate(units[length - 1]) && units[length - 1] < 0xdc00 ? units[--length] : 0;
    uint16_t pair[] = {atomic_exchange_explicit(&first_halves[stream], held, memory_order_relaxed),
                       units[0]};
    size_t used = pair[0] && unicode_is_surrogate(pair[1]) && pair[1] >= 0xdc00;
    utf8_add_utf16(text, pair, pair[0] ? 1 + used : 0);
    utf8_add_utf16(text, units + used, length - used);
}

static bool write_to(Thread *self, Stream stream, const Object *string)
{
    Buffer text = {0};
    if (string && array_length(string) > 0)
        encode_for(stream, &text, array_elements(string), (size_t)array_length(string));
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
    values[0] = (Value){.object = NULL};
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

/* The size of the terminal on a file descriptor, as rows << 16 | columns; or -1 if there is none. A
 * run that is given no input, as in the REPL or a C host, does not own the process's terminal. */
static bool terminal_size(Thread *self, Value *values)
{
    (void)self;
    struct winsize size;
    bool is_terminal =
        runtime.options.read && ioctl((int)values[0].integer, TIOCGWINSZ, &size) == 0;
    values[0].integer = is_terminal ? (size.ws_row & INT16_MAX) << 16 | size.ws_col : -1;
    return true;
}

static void await_answer(void *input)
{
    poll(input, 1, TERMINAL_ANSWER_MS);
}

/* Whether a key can be read at once. If a question is given, it is first written to the terminal,
 * which gets a moment to answer. Without ICANON, a terminal does not hold keys back until Enter. */
static bool has_key(Thread *self, Value *values)
{
    const Object *question = values[0].object;
    struct termios usual;
    values[0].integer = false;
    if (!runtime.options.read || tcgetattr(STDIN_FILENO, &usual) != 0)
        return true;
    struct termios unbuffered = usual;
    unbuffered.c_lflag &= ~(tcflag_t)(ICANON | (question ? ECHO : 0));
    tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered);
    bool is_written = write_to(self, STREAM_OUTPUT, question);
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    if (question)
        thread_call_out(self, await_answer, &input);
    values[0] = (Value){.integer = poll(&input, 1, 0) > 0};
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return is_written;
}

/* The command-line argument at an index, or null past the last. */
static bool argument(Thread *self, Value *values)
{
    char *const *words = runtime.options.arguments;
    for (int64_t skipped = 0; words && *words && skipped != values[0].integer; skipped++)
        words++;
    values[0] = (Value){.object = NULL};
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

DEFINE_BUILTIN(now_ns, integer, host.now_ns())

static bool unix_time_ns(Thread *self, Value *values)
{
    (void)self;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    values[0].integer = host.is_deterministic ? PRETENDED_START_NS + host.now_ns()
                                              : now.tv_sec * NS_PER_SECOND + now.tv_nsec;
    return true;
}

/* The seconds by which local time is ahead of UTC, at a Unix time in seconds. */
static bool utc_offset(Thread *self, Value *values)
{
    (void)self;
    struct tm local;
    time_t moment = (time_t)values[0].integer;
    bool has_zone = !host.is_deterministic && localtime_r(&moment, &local);
    values[0].integer = has_zone ? local.tm_gmtoff : 0;
    return true;
}

DEFINE_BUILTIN(processor_count, integer,
               host.is_deterministic ? PRETENDED_CPUS : system_limits_cpus())

DEFINE_BUILTIN(square_root, real, sqrt(values[0].real))

const Builtin system_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"Write", "void(string)", write_output, 0, EFFECT_NONE},
    {"WriteError", "void(string)", write_error, 0, EFFECT_NONE},
    {"ReadLine", "string()", read_line, 0, EFFECT_READS_INPUT},
    {"ReadKey", "string(bool)", read_key, 0, EFFECT_READS_INPUT},
    {"TerminalSize", "int(int)", terminal_size, 0, EFFECT_NONE},
    {"HasKey", "bool(string)", has_key, 0, EFFECT_READS_INPUT},
    {"Argument", "string(int)", argument, 0, EFFECT_NONE},
    {"Exit", "void(int)", exit_program, 0, EFFECT_ON_ALL_THREADS},
    {"Fail", "void(string)", fail, 0, EFFECT_FAILS},
    {"NowNs", "long()", now_ns, 0, EFFECT_READS_CLOCK},
    {"UnixTimeNs", "long()", unix_time_ns, 0, EFFECT_READS_CLOCK},
    {"UtcOffset", "int(long)", utc_offset, 0, EFFECT_NONE},
    {"ProcessorCount", "int()", processor_count, 0, EFFECT_NONE},
    {"Sqrt", "double(double)", square_root, 0, EFFECT_NONE},
    {0},
};
