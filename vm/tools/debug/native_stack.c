/* native_stack.c: unwinds another thread's C stack, and names its frames.
 *
 * The unwinder can walk only the stack of the thread that calls it. So the debugger sends the
 * thread a signal, and the signal handler does the walk. The handler only records addresses,
 * because little else is safe in a handler. The debugger looks up the names and lines afterwards.
 * It uses libbacktrace if the build has that, which also knows about inlined functions. Otherwise
 * it uses dladdr, which knows only exported functions.
 */
#include "vm/tools/debug/native_stack.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>
#ifdef LIBBACKTRACE_HEADER
#include LIBBACKTRACE_HEADER /* A full path, because clang must not search gcc's include folder. */
#endif

#include "vm/tools/debug/command.h"

#ifdef SIGRTMIN
#define UNWIND_SIGNAL (SIGRTMIN + 2)
#else
#define UNWIND_SIGNAL SIGUSR2
#endif

#define MOST_FRAMES       64
#define SIGNAL_TIMEOUT_MS 2000

typedef struct {
    uintptr_t pc, sp;
    bool is_wait_frame; /* The frame is sync_thread_block's, where `kb` shows the handle. */
} NativeFrame;

typedef enum { CAPTURE_IDLE, CAPTURE_WANTED, CAPTURE_BUSY, CAPTURE_DONE } CaptureState;

/* The thread list's lock allows only one capture at a time. The debugger owns the other members
 * while `state` is IDLE or DONE, and the handler owns them while it is BUSY. Each change of state
 * is an acquire and a release, so each side sees what the other wrote. */
static struct {
    _Atomic CaptureState state;
    pthread_t target;
    NativeFrame frames[MOST_FRAMES];
    int count;
} capture;

static _Unwind_Reason_Code record_frame(struct _Unwind_Context *context, void *unused)
{
    (void)unused;
    int was_interrupted = 0;
    uintptr_t pc = _Unwind_GetIPInfo(context, &was_interrupted);
    if (was_interrupted)
        capture.count = 0; /* Drop the frames so far, which are those of the signal handler. */
    if (pc == 0 || capture.count == MOST_FRAMES)
        return _URC_END_OF_STACK;
    capture.frames[capture.count++] =
        (NativeFrame){pc, _Unwind_GetCFA(context),
                      _Unwind_GetRegionStart(context) == (uintptr_t)sync_thread_block};
    return _URC_NO_REASON;
}

static bool change_state(CaptureState from, CaptureState to)
{
    return atomic_compare_exchange_strong_explicit(&capture.state, &from, to, memory_order_acq_rel,
                                                   memory_order_acquire);
}

static void on_signal(int number)
{
    (void)number;
    if (!change_state(CAPTURE_WANTED, CAPTURE_BUSY))
        return;
    int saved_errno = errno;
    /* This may be a late signal, from a capture of another thread that has timed out. */
    bool is_target = pthread_equal(capture.target, pthread_self());
    if (is_target)
        _Unwind_Backtrace(record_frame, NULL);
    errno = saved_errno;
    change_state(CAPTURE_BUSY, is_target ? CAPTURE_DONE : CAPTURE_WANTED);
}

void native_stack_unblock_signal(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, UNWIND_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

/* Fills in capture.frames. Returns false if the thread has not started, or does not respond in
 * time. */
static bool capture_stack(const Thread *thread)
{
    static bool is_set_up;
    if (!is_set_up) {
        /* The unwinder allocates memory on its first use, which must not happen in a handler. */
        _Unwind_Backtrace(record_frame, NULL);
        is_set_up = sigaction(UNWIND_SIGNAL,
                              &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
                              NULL) == 0;
    }
    if (!is_set_up || !thread->system_id)
        return false;
    capture.target = thread->native;
    capture.count = 0;
    change_state(CAPTURE_IDLE, CAPTURE_WANTED);
    pthread_kill(thread->native, UNWIND_SIGNAL);
    for (int waited_ms = 0; !change_state(CAPTURE_DONE, CAPTURE_IDLE); waited_ms++) {
        if (waited_ms >= SIGNAL_TIMEOUT_MS && change_state(CAPTURE_WANTED, CAPTURE_IDLE))
            return false;
        usleep(1000);
    }
    return true;
}

/* The source positions of one code address: first those in inlined functions, from the innermost
 * out, and last the one in the function that has the frame. */
typedef struct {
    struct {
        const char *function, *file;
        int line;
    } at[16];
    int count;
} Sites;

#ifdef LIBBACKTRACE_HEADER
static void ignore_error(void *sites, const char *message, int number)
{
    (void)sites;
    (void)message;
    (void)number;
}

static int record_site(void *context, uintptr_t pc, const char *file, int line,
                       const char *function)
{
    (void)pc;
    Sites *sites = context;
    if (function && sites->count < (int)(sizeof sites->at / sizeof *sites->at)) {
        sites->at[sites->count].function = function;
        sites->at[sites->count].file = file;
        sites->at[sites->count++].line = line;
    }
    return 0;
}

static void record_symbol(void *sites, uintptr_t pc, const char *name, uintptr_t start,
                          uintptr_t size)
{
    (void)start;
    (void)size;
    record_site(sites, pc, NULL, 0, name);
}

static Sites find_sites(uintptr_t pc)
{
    static struct backtrace_state *symbols;
    if (!symbols)
        symbols = backtrace_create_state(NULL, 0, ignore_error, NULL);
    Sites sites = {0};
    if (symbols)
        backtrace_pcinfo(symbols, pc, record_site, ignore_error, &sites);
    if (symbols && sites.count == 0)
        backtrace_syminfo(symbols, pc, record_symbol, ignore_error, &sites);
    return sites;
}
#else
static Sites find_sites(uintptr_t pc)
{
    (void)pc;
    return (Sites){0};
}
#endif

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void write_call_site(Buffer *out, uintptr_t pc, const Sites *sites, int index)
{
    Dl_info image = {0};
    dladdr((const void *)pc, &image);
    const char *module = image.dli_fname ? base_name(image.dli_fname) : "?";
    const char *function = sites->count ? sites->at[index].function : image.dli_sname;
    if (function)
        buffer_printf(out, "%s!%s", module, function);
    else
        buffer_printf(out, "%s+0x%" PRIxPTR, module, pc - (uintptr_t)image.dli_fbase);
    if (sites->count && sites->at[index].file)
        buffer_printf(out, " [%s:%d]", base_name(sites->at[index].file), sites->at[index].line);
    buffer_add_char(out, '\n');
}

/* Writes the columns before the call site. WinDbg's `kb` shows each frame's arguments, but the only
 * one that we know is the address of the handle that the thread waits on. */
static void write_columns(Buffer *out, const Thread *thread, int index, bool with_arguments)
{
    const NativeFrame *frame = &capture.frames[index];
    uintptr_t return_address = index + 1 < capture.count ? frame[1].pc : 0;
    if (!with_arguments)
        buffer_printf(out, ADDRESS " " ADDRESS " ", frame->sp, return_address);
    else if (frame->is_wait_frame && thread->wait)
        buffer_printf(out, ADDRESS " : handles=0x" ADDRESS " : ", return_address,
                      AS_ADDRESS(&thread->wait->event));
    else
        buffer_printf(out, ADDRESS " : %26s : ", return_address, "");
}

void native_stack_write(Buffer *out, const Thread *thread, bool with_arguments)
{
    if (host.is_deterministic) {
        buffer_add_text(out, "Under --replay or --seed a thread is only a fiber, and its native "
                             "stack cannot be shown.\n");
        return;
    }
    if (!capture_stack(thread)) {
        buffer_add_text(out, "The thread did not answer, so its native stack cannot be shown.\n");
        return;
    }
    buffer_add_text(out, with_arguments
                             ? " # RetAddr          : Args to Child              : Call Site\n"
                             : " # Child-SP         RetAddr          Call Site\n");
    int row = 0;
    for (int i = 0; i < capture.count; i++) {
        uintptr_t pc = capture.frames[i].pc - (i > 0); /* A return address is just past its call. */
        Sites sites = find_sites(pc);
        int last = sites.count ? sites.count - 1 : 0;
        for (int site = 0; site <= last; site++) {
            buffer_printf(out, "%02x ", row++);
            if (site == last)
                write_columns(out, thread, i, with_arguments);
            else
                buffer_printf(out, with_arguments ? "%-16s : %26s : " : "%-16s %16s ", "(Inline)",
                              "");
            write_call_site(out, pc, &sites, site);
        }
    }
}
