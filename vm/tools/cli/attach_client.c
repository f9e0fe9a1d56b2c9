/* attach_client.c: `syncvm ps` and `syncvm attach`. The commands run in the other process, so this
 * end only carries text. */
#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bytecode/support/unicode.h"
#include "vm/tools/attach/socket.h"
#include "vm/tools/cli/commands.h"
#include "vm/tools/cli/debug_input.h"
#include "vm/tools/debug/completion.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/messages.h"

#define PS_PATIENCE_SECONDS     1
#define ATTACH_PATIENCE_SECONDS 20
#define LOOK_EVERY_MS           50 /* For Ctrl-C, while the program runs. */

static void set_patience(int socket, int seconds)
{
    struct timeval patience = {.tv_sec = seconds};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

/* Returns the connection, or -1. `file` gets the program's name, unless it does not answer. */
static int dial(struct sockaddr_un address, pid_t pid, int patience_seconds, Buffer *file)
{
    socket_add_pid(&address, pid);
    int socket = socket_new_socket();
    if (socket < 0)
        return -1;
    set_patience(socket, patience_seconds);
    if (connect(socket, (const struct sockaddr *)&address, sizeof address) == 0 &&
        socket_peer_is_our_user(socket)) {
        if (message_receive(socket, file) != MESSAGE_HELLO)
            buffer_clear(file);
        set_patience(socket, 0);
        return socket;
    }
    if (errno == ECONNREFUSED && kill(pid, 0) != 0 && errno == ESRCH)
        unlink(address.sun_path); /* It was killed, and could not remove its socket. */
    close(socket);
    return -1;
}

/* Two of the environment's variables may name one folder. */
static bool find_folder(int which, struct sockaddr_un *address)
{
    if (socket_folder(which, false, address) != FOLDER_PRIVATE)
        return false;
    struct sockaddr_un earlier;
    while (which-- > 0)
        if (socket_folder(which, false, &earlier) == FOLDER_PRIVATE &&
            strcmp(earlier.sun_path, address->sun_path) == 0)
            return false;
    return true;
}

static void list_folder(Buffer *out, const struct sockaddr_un *address)
{
    struct dirent **entries;
    int count = scandir(address->sun_path, &entries, NULL, alphasort);
    Buffer file = {0};
    for (int i = 0; i < count; i++) {
        pid_t pid = arguments_parse_pid(entries[i]->d_name);
        int socket = pid ? dial(*address, pid, PS_PATIENCE_SECONDS, &file) : -1;
        if (socket >= 0) {
            buffer_printf(out, "%7d  ", (int)pid);
            utf8_add_visibly(out, file.length ? file.bytes : "(not answering)");
            buffer_add_char(out, '\n');
            close(socket);
        }
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    buffer_free(&file);
}

int list_programs(void)
{
    Buffer out = {0};
    buffer_add_text(&out, "    PID  PROGRAM\n");
    struct sockaddr_un address;
    for (int which = 0; which < SOCKET_FOLDER_COUNT; which++)
        if (find_folder(which, &address))
            list_folder(&out, &address);
    int problem = console_write(STDOUT_FILENO, span_in(&out));
    buffer_free(&out);
    return problem ? messages_cannot("write the output", strerror(problem)) : 0;
}

static void list_words(Buffer *words)
{
    completion_add_debugger(words, NULL);
}

static MessageKind await_message(int socket, Buffer *text)
{
    while (poll(&(struct pollfd){socket, POLLIN, 0}, 1, LOOK_EVERY_MS) <= 0)
        if (console_take_interrupt())
            message_send(socket, MESSAGE_BREAK, (Span){0});
    return message_receive(socket, text);
}

/* `text` holds the first prompt. Returns false if the connection breaks. */
static bool converse(int socket, const Arguments *arguments, Buffer *text)
{
    Buffer line = {0};
    size_t position = 0;
    MessageKind kind = MESSAGE_PROMPT;
    for (; kind == MESSAGE_PROMPT || kind == MESSAGE_TEXT; kind = await_message(socket, text)) {
        if (kind == MESSAGE_TEXT)
            console_write(STDOUT_FILENO, span_in(text));
        else if (debug_input_next(arguments, &position, buffer_text(text), &line))
            message_send(socket, MESSAGE_COMMAND, span_in(&line));
        else
            message_send(socket, MESSAGE_COMMAND, span_of(".detach"));
    }
    console_write(STDOUT_FILENO, span_in(text));
    buffer_free(&line);
    return kind == MESSAGE_GOODBYE;
}

/* Returns NULL once the program is stopped and `text` holds its prompt; or else what is wrong. */
static const char *stop_program(int socket, pid_t pid, Buffer *text)
{
    if (socket < 0)
        return "no syncvm of yours listens under that id. 'syncvm ps' lists those that do";
    if (text->length == 0)
        return "it does not answer. It may be suspended";
    Buffer banner = {0};
    buffer_printf(&banner, "Attached to process %d, running ", (int)pid);
    utf8_add_visibly(&banner, text->bytes);
    buffer_add_text(&banner, ". It is stopped until you '.detach'. 'help' lists the commands.\n");
    message_send(socket, MESSAGE_ATTACH, (Span){0});
    MessageKind answer = message_receive(socket, text);
    if (answer == MESSAGE_PROMPT)
        console_write(STDOUT_FILENO, span_in(&banner));
    buffer_free(&banner);
    if (answer == MESSAGE_PROMPT)
        return console_open(list_words) ? NULL : "descriptors have run out";
    return answer == MESSAGE_BUSY ? "another debugger is attached to it" : "it has just ended";
}

int attach_to_program(const Arguments *arguments)
{
    Buffer text = {0};
    struct sockaddr_un address;
    int socket = -1;
    for (int which = 0; which < SOCKET_FOLDER_COUNT && socket < 0; which++)
        if (find_folder(which, &address))
            socket = dial(address, arguments->pid, ATTACH_PATIENCE_SECONDS, &text);

    int status = 0;
    const char *problem = stop_program(socket, arguments->pid, &text);
    if (problem) {
        buffer_clear(&text);
        buffer_printf(&text, "attach to process %d", (int)arguments->pid);
        messages_cannot(buffer_text(&text), problem);
        status = STATUS_REFUSED;
    } else {
        if (!converse(socket, arguments, &text))
            status = messages_cannot("go on", "the program has gone away");
        console_close();
    }
    if (socket >= 0)
        close(socket);
    buffer_free(&text);
    return status;
}
