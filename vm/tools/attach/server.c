/* server.c: accepting one debugger at a time, and passing its commands on. */
#include "vm/tools/attach/server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "gc/heap.h"
#include "vm/state/runtime.h"
#include "vm/threads/output.h"
#include "vm/tools/attach/socket.h"
#include "vm/tools/debug/debugger.h"

#define GREETING_PATIENCE_MS 2000
#define BACKLOG              16

static struct sockaddr_un address;
static atomic_bool has_socket; /* Release publishes `address` to the acquire in a signal handler. */
static int listener = -1;
static int spare = -1; /* Given up to accept a debugger when descriptors have run out. */
static int stop_pipe[2] = {-1, -1}; /* Closing its far end tells the thread to end. */
static pthread_t server;
static bool is_listening, is_serving;

static void close_if_open(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Returns the connection, already greeted; or -1. */
static int accept_caller(void)
{
    int caller = accept(listener, NULL, NULL);
    if (caller < 0 && (errno == EMFILE || errno == ENFILE)) {
        close_if_open(&spare);
        caller = accept(listener, NULL, NULL);
        if (caller < 0)
            usleep(100 * 1000); /* The caller is still there, and poll would return at once. */
    }
    if (caller >= 0 &&
        !(socket_peer_is_our_user(caller) && fcntl(caller, F_SETFD, FD_CLOEXEC) == 0 &&
          message_send(caller, MESSAGE_HELLO, span_of(runtime.program.module->file))))
        close_if_open(&caller);
    return caller;
}

typedef enum { HEARD_NOTHING, HEARD_CALLER, HEARD_STOP } Heard;

/* Waits for the debugger to speak, and meanwhile turns any others away. It comes first: if it has
 * just died, the next one is not turned away on its account. */
static Heard listen_to(int caller, int timeout_ms)
{
    for (;;) {
        struct pollfd watched[] = {
            {caller, POLLIN, 0}, {stop_pipe[0], POLLIN, 0}, {listener, POLLIN, 0}};
        int ready = poll(watched, 3, timeout_ms);
        if (ready == 0)
            return HEARD_NOTHING;
        if (ready > 0 && watched[2].revents) /* Its death may have come after poll passed it. */
            poll(watched, 1, 0);
        if (ready > 0 && (watched[0].revents || watched[1].revents))
            return watched[0].revents ? HEARD_CALLER : HEARD_STOP;
        int other = ready > 0 ? accept_caller() : -1;
        if (other >= 0)
            message_send(other, MESSAGE_BUSY, (Span){0});
        close_if_open(&other);
    }
}

static void show(void *caller, Span text)
{
    message_send(*(int *)caller, MESSAGE_TEXT, text);
}

/* Whatever it has sent, or its going away, is a reason to stop. The session reads it next. */
static bool wants_break(void *caller)
{
    return listen_to(*(int *)caller, 0) == HEARD_CALLER;
}

static void debug(int caller, Buffer *line)
{
    Debugger debugger = {.show = show, .wants_break = wants_break, .context = &caller};
    if (!debugger_open(&debugger))
        return;
    heap_attach_thread();
    debugger_stop(&debugger);
    for (MessageKind kind = MESSAGE_COMMAND;
         debugger.state == DEBUGGER_OPEN && kind != MESSAGE_NONE;) {
        Prompt prompt = debugger_prompt(&debugger);
        if (kind == MESSAGE_COMMAND)
            message_send(caller, MESSAGE_PROMPT, span_of(prompt.text));
        kind = listen_to(caller, -1) == HEARD_CALLER ? message_receive(caller, line) : MESSAGE_NONE;
        if (kind == MESSAGE_COMMAND)
            debugger_execute(&debugger, span_in(line));
    }
    debugger_resume(&debugger);
    heap_detach_thread();
    debugger_close(&debugger);
    bool has_ended = debugger.state == DEBUGGER_ENDED || debugger.state == DEBUGGER_OPEN;
    message_send(caller, MESSAGE_GOODBYE,
                 span_of(has_ended ? "" : "Detached. The program runs on.\n"));
}

static void *serve(void *unused)
{
    (void)unused;
    Buffer line = {0};
    struct pollfd watched[] = {{stop_pipe[0], POLLIN, 0}, {listener, POLLIN, 0}};
    while (!watched[0].revents) {
        if (spare < 0)
            spare = fcntl(listener, F_DUPFD_CLOEXEC, 0);
        int caller = poll(watched, 2, -1) > 0 && !watched[0].revents ? accept_caller() : -1;
        /* `syncvm ps` only reads the greeting and hangs up, and the program is not disturbed. */
        if (caller >= 0 && poll(&(struct pollfd){caller, POLLIN, 0}, 1, GREETING_PATIENCE_MS) > 0 &&
            message_receive(caller, &line) == MESSAGE_ATTACH)
            debug(caller, &line);
        close_if_open(&caller);
    }
    buffer_free(&line);
    return NULL;
}

static bool listen_in(int which)
{
    FolderState folder = socket_folder(which, true, &address);
    if (folder == FOLDER_UNSAFE) {
        Buffer warning = {0};
        buffer_printf(&warning,
                      "syncvm: %s is not a folder that only you can enter, so no debugger socket "
                      "goes there\n",
                      address.sun_path);
        runtime_write(STREAM_ERROR, &warning);
    }
    if (folder != FOLDER_PRIVATE)
        return false;
    socket_add_pid(&address, getpid());
    unlink(address.sun_path); /* A process that had our id may have been killed. */
    if (bind(listener, (const struct sockaddr *)&address, sizeof address) != 0)
        return false;
    atomic_store_explicit(&has_socket, true, memory_order_release);
    return listen(listener, BACKLOG) == 0;
}

void attach_server_listen(void)
{
    listener = socket_new_socket();
    if (listener >= 0 && pipe(stop_pipe) == 0) {
        fcntl(stop_pipe[0], F_SETFD, FD_CLOEXEC);
        fcntl(stop_pipe[1], F_SETFD, FD_CLOEXEC);
        spare = fcntl(listener, F_DUPFD_CLOEXEC, 0); /* Without one, no caller could be answered. */
        for (int which = 0; spare >= 0 && which < SOCKET_FOLDER_COUNT && !is_listening; which++)
            is_listening = listen_in(which);
    }
}

void attach_server_serve(void)
{
    is_serving = is_listening && pthread_create(&server, NULL, serve, NULL) == 0;
    if (!is_serving)
        attach_server_stop();
}

void attach_server_unlink(void)
{
    if (atomic_exchange_explicit(&has_socket, false, memory_order_acquire))
        unlink(address.sun_path);
}

void attach_server_stop(void)
{
    attach_server_unlink();
    close_if_open(&stop_pipe[1]);
    if (is_serving)
        pthread_join(server, NULL);
    is_listening = is_serving = false;
    close_if_open(&stop_pipe[0]);
    close_if_open(&listener);
    close_if_open(&spare);
}
