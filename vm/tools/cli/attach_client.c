/* attach_client.c: `syncvm ps` and `syncvm attach`.
 *
 * Each running program listens on a socket that is named after its process id; see
 * vm/tools/attach/socket.h. The debugger runs inside that program, so this end only sends it
 * commands and prints its replies.
 */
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

#define PS_TIMEOUT_SECONDS     1
#define ATTACH_TIMEOUT_SECONDS 20
#define INTERRUPT_POLL_MS      50 /* How often to check for Ctrl-C while the program runs. */

/* 0 seconds means no timeout. */
static void set_timeout(int socket, int seconds)
{
    struct timeval timeout = {.tv_sec = seconds};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
}

/* Connects to the program's socket in the folder `address`. Returns the connection, or -1. `file`
 * gets the name of the program's file, or is left empty if the program does not answer in time. */
static int connect_to_program(struct sockaddr_un address, pid_t pid, int timeout_seconds,
                              Buffer *file)
{
    socket_add_pid(&address, pid);
    int socket = socket_new_socket();
    if (socket < 0)
        return -1;
    set_timeout(socket, timeout_seconds);
    if (connect(socket, (const struct sockaddr *)&address, sizeof address) == 0 &&
        socket_peer_is_our_user(socket)) {
        if (message_receive(socket, file) != MESSAGE_HELLO)
            buffer_clear(file);
        set_timeout(socket, 0);
        return socket;
    }
    if (errno == ECONNREFUSED && kill(pid, 0) != 0 && errno == ESRCH)
        unlink(address.sun_path); /* The program was killed, and left its socket behind. */
    close(socket);
    return -1;
}

/* Gets one of the folders that may hold sockets. Returns false if it is not private to this user,
 * or if it repeats an earlier one, as when two environment variables name the same folder. */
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
        int socket = pid ? connect_to_program(*address, pid, PS_TIMEOUT_SECONDS, &file) : -1;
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
    do {
        if (console_take_interrupt())
            message_send(socket, MESSAGE_BREAK, (Span){0});
    } while (poll(&(struct pollfd){socket, POLLIN, 0}, 1, INTERRUPT_POLL_MS) <= 0);
    return message_receive(socket, text);
}

/* Sends commands and prints the replies, until the session ends. `text` holds the first prompt.
 * Returns false if the connection breaks. */
static bool relay_commands(int socket, const Arguments *arguments, Buffer *text)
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

/* Asks the program to stop, and opens the console. `text` holds the program's name beforehand, and
 * its prompt afterwards. Returns NULL, or the reason for a failure. */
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
    char *folder = getcwd(NULL, 0);
    message_send(socket, MESSAGE_ATTACH, span_of(folder ? folder : ""));
    free(folder);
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
            socket = connect_to_program(address, arguments->pid, ATTACH_TIMEOUT_SECONDS, &text);

    int status = 0;
    const char *problem = stop_program(socket, arguments->pid, &text);
    if (problem) {
        buffer_clear(&text);
        buffer_printf(&text, "attach to process %d", (int)arguments->pid);
        messages_cannot(buffer_text(&text), problem);
        status = STATUS_REFUSED;
    } else {
        if (!relay_commands(socket, arguments, &text))
            status = messages_cannot("go on", "the program has gone away");
        console_close();
    }
    if (socket >= 0)
        close(socket);
    buffer_free(&text);
    return status;
}
