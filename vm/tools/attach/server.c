/* server.c: the program's end of `syncvm attach`. It makes a Unix socket, and has a thread that
 * accepts one client at a time and runs its debugger commands. socket.h lists the messages. */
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
#include "vm/tools/debug/native_stack.h"

#define ATTACH_TIMEOUT_MS 2000 /* How long a new client has to send MESSAGE_ATTACH. */
#define BACKLOG           16

static struct sockaddr_un address;
static atomic_bool has_socket; /* Release publishes `address` to the acquire in a signal handler. */
static int listener = -1;
/* A descriptor kept in reserve. If the process runs out, closing it makes room for a client. */
static int spare = -1;
static int stop_pipe[2] = {-1, -1}; /* Closing the write end stops the server thread. */
static pthread_t server_thread;
static bool is_listening, is_serving;

static void close_if_open(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Accepts a connection, checks that it is from our own user, and sends MESSAGE_HELLO. Returns its
 * descriptor, or -1. */
static int accept_client(void)
{
    int client = accept(listener, NULL, NULL);
    if (client < 0 && (errno == EMFILE || errno == ENFILE)) {
        close_if_open(&spare);
        client = accept(listener, NULL, NULL);
        if (client < 0)
            usleep(100 * 1000); /* The client is still queued, so poll would spin. */
    }
    if (client >= 0 &&
        !(socket_peer_is_our_user(client) && fcntl(client, F_SETFD, FD_CLOEXEC) == 0 &&
          message_send(client, MESSAGE_HELLO, span_of(runtime.program.module->file))))
        close_if_open(&client);
    return client;
}

typedef enum { CLIENT_SILENT, CLIENT_READABLE, SERVER_STOPPING } PollResult;

/* Waits until the attached client sends something or disconnects, and meanwhile answers any new
 * client with MESSAGE_BUSY. The attached client is checked first, so that a new one is not refused
 * because of a client that has just died. */
static PollResult poll_client(int client, int timeout_ms)
{
    for (;;) {
        struct pollfd watched[] = {
            {client, POLLIN, 0}, {stop_pipe[0], POLLIN, 0}, {listener, POLLIN, 0}};
        int ready = poll(watched, 3, timeout_ms);
        if (ready == 0)
            return CLIENT_SILENT;
        /* The client may have died after poll checked it, but before poll checked the listener. */
        if (ready > 0 && watched[2].revents)
            poll(watched, 1, 0);
        if (ready > 0 && (watched[0].revents || watched[1].revents))
            return watched[0].revents ? CLIENT_READABLE : SERVER_STOPPING;
        int other = ready > 0 ? accept_client() : -1;
        if (other >= 0)
            message_send(other, MESSAGE_BUSY, (Span){0});
        close_if_open(&other);
    }
}

static void show(void *client, Span text)
{
    message_send(*(int *)client, MESSAGE_TEXT, text);
}

/* Any message from the client stops the program, and so does a disconnection. The message stays in
 * the socket, for run_session to read. */
static bool wants_break(void *client)
{
    return poll_client(*(int *)client, 0) == CLIENT_READABLE;
}

/* Stops the program, runs commands until the client detaches or disconnects, and resumes it.
 * `folder` is the client's current folder, or empty. */
static void run_session(int client, const Buffer *folder, Buffer *line)
{
    Debugger debugger = {.show = show,
                         .wants_break = wants_break,
                         .context = &client,
                         .folder = folder->length > 0 ? folder->bytes : NULL};
    if (!debugger_open(&debugger))
        return;
    collector->attach_thread();
    debugger_stop(&debugger);
    for (MessageKind kind = MESSAGE_COMMAND;
         debugger.state == DEBUGGER_OPEN && kind != MESSAGE_NONE;) {
        Prompt prompt = debugger_prompt(&debugger);
        if (kind == MESSAGE_COMMAND)
            message_send(client, MESSAGE_PROMPT, span_of(prompt.text));
        kind = poll_client(client, -1) == CLIENT_READABLE ? message_receive(client, line)
                                                          : MESSAGE_NONE;
        if (kind == MESSAGE_COMMAND)
            debugger_execute(&debugger, span_in(line));
    }
    debugger_resume(&debugger);
    collector->detach_thread();
    debugger_close(&debugger);
    /* If it is still open, either the client has gone or the program is ending. */
    bool has_ended = debugger.state == DEBUGGER_ENDED || debugger.state == DEBUGGER_OPEN;
    message_send(client, MESSAGE_GOODBYE,
                 span_of(has_ended ? "" : "Detached. The program runs on.\n"));
}

static void *serve(void *unused)
{
    (void)unused;
    Buffer folder = {0};
    Buffer line = {0};
    struct pollfd watched[] = {{stop_pipe[0], POLLIN, 0}, {listener, POLLIN, 0}};
    while (!watched[0].revents) {
        if (spare < 0)
            spare = fcntl(listener, F_DUPFD_CLOEXEC, 0);
        int client = poll(watched, 2, -1) > 0 && !watched[0].revents ? accept_client() : -1;
        /* The program stops only for MESSAGE_ATTACH. `syncvm ps` never sends that. */
        if (client >= 0 && poll(&(struct pollfd){client, POLLIN, 0}, 1, ATTACH_TIMEOUT_MS) > 0 &&
            message_receive(client, &folder) == MESSAGE_ATTACH)
            run_session(client, &folder, &line);
        close_if_open(&client);
    }
    buffer_free(&folder);
    buffer_free(&line);
    return NULL;
}

/* Tries to bind the socket in the folder with this number; see socket_folder. */
static bool listen_in_folder(int which)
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
    unlink(address.sun_path); /* A killed process with the same id may have left its socket. */
    if (bind(listener, (const struct sockaddr *)&address, sizeof address) != 0)
        return false;
    atomic_store_explicit(&has_socket, true, memory_order_release);
    return listen(listener, BACKLOG) == 0;
}

void attach_server_listen(void)
{
    native_stack_unblock_signal();
    listener = socket_new_socket();
    if (listener >= 0 && pipe(stop_pipe) == 0) {
        fcntl(stop_pipe[0], F_SETFD, FD_CLOEXEC);
        fcntl(stop_pipe[1], F_SETFD, FD_CLOEXEC);
        /* Without a spare descriptor no client could be accepted, so do not listen. */
        spare = fcntl(listener, F_DUPFD_CLOEXEC, 0);
        for (int which = 0; spare >= 0 && which < SOCKET_FOLDER_COUNT && !is_listening; which++)
            is_listening = listen_in_folder(which);
    }
}

void attach_server_serve(void)
{
    is_serving = is_listening && pthread_create(&server_thread, NULL, serve, NULL) == 0;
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
        pthread_join(server_thread, NULL);
    is_listening = is_serving = false;
    close_if_open(&stop_pipe[0]);
    close_if_open(&listener);
    close_if_open(&spare);
}
