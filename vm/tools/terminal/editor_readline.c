/* editor_readline.c: line editing with GNU readline.
 *
 * It uses readline's callback interface, which handles one key and returns. So between two keys the
 * console is free to print the output of other threads.
 */
#include "vm/tools/terminal/editor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#define HISTORY_LINES 1000

static void (*list_all_words)(Buffer *words);
static Buffer history_path;
static Buffer unfinished_line; /* What a readline macro typed after its last newline. */

/* Whether a line is being edited, and so the terminal is in raw mode. A signal handler on any
 * thread may read it. Storing true is a release, so that the handler's acquire also sees
 * `usual_modes`. */
static atomic_bool is_active;
static struct termios usual_modes;

/* Where on_line puts its results. */
static Buffer *finished_lines;
static bool has_finished_line, has_ended;

/* Leaving the terminal as it was found */

/* This does the work of rl_deprep_terminal, which a signal handler may not call. */
static void restore_terminal(void)
{
    static const char bracketed_paste_off[] = "\033[?2004l\r\n";
    pid_t owner = tcgetpgrp(STDIN_FILENO); /* After Ctrl-Z, the terminal is the shell's. */
    if (!editor_is_active() || (owner > 0 && owner != getpgrp()))
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    if (isatty(STDOUT_FILENO))
        (void)!write(STDOUT_FILENO, bracketed_paste_off, sizeof bracketed_paste_off - 1);
}

/* Restores the terminal, and lets the signal end or suspend the process as it would have. */
static void on_signal(int number)
{
    int saved_errno = errno;
    restore_terminal();
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    sigset_t only_this; /* A signal is blocked while its handler runs. */
    sigemptyset(&only_this);
    sigaddset(&only_this, number);
    pthread_sigmask(SIG_UNBLOCK, &only_this, NULL);
    raise(number);
    /* We have been resumed, or else the kernel has dropped the signal, as it does when no shell
     * could resume us. Either way, SIGCONT makes the console set the terminal up again. */
    sigaction(number, &ours, NULL);
    raise(SIGCONT);
    errno = saved_errno;
}

/* Ctrl-C is left to the console, and so is any signal that is already handled or ignored. */
static void guard_signal(int number)
{
    struct sigaction ours = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, earlier;
    if (sigaction(number, NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL)
        sigaction(number, &ours, NULL);
}

static void guard_terminal(void)
{
    static const int numbers[] = {SIGHUP,  SIGQUIT,   SIGTERM, SIGTSTP, SIGALRM, SIGUSR1,
                                  SIGUSR2, SIGABRT,   SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,
                                  SIGTRAP, SIGVTALRM, SIGPROF, SIGSYS};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        guard_signal(numbers[i]);
#ifdef __linux__
    guard_signal(SIGIO);
    guard_signal(SIGSTKFLT);
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        guard_signal(number);
#endif
    tcgetattr(STDIN_FILENO, &usual_modes);
    atexit(restore_terminal);
}

/* Completion */

/* Readline calls this until it returns NULL. `state` is 0 on the first call for a word. */
static char *next_completion(const char *typed, int state)
{
    static Buffer words;
    static const char *at = "";
    if (state == 0) {
        buffer_clear(&words);
        list_all_words(&words);
        at = buffer_text(&words);
    }
    while (*at) {
        const char *word = at;
        size_t length = strcspn(word, "\n");
        at += length + (word[length] != '\0');
        if (strncmp(word, typed, strlen(typed)) == 0)
            return strndup(word, length);
    }
    return NULL;
}

/* At the start of a line, Tab indents: the only completion that it offers is spaces. */
static char *indentation(const char *typed, int state)
{
    (void)typed;
    return state == 0 ? strdup("   ") : NULL; /* Readline adds a fourth space. */
}

/* Readline calls this on Tab. `typed` is the word from `start` to `end` in the line. */
static char **complete(const char *typed, int start, int end)
{
    (void)start;
    if (strncmp(rl_line_buffer, ":load ", strlen(":load ")) == 0 ||
        strncmp(rl_line_buffer, ":save ", strlen(":save ")) == 0)
        return NULL; /* Readline then offers files. */
    rl_attempted_completion_over = 1;
    bool is_indenting = (int)strspn(rl_line_buffer, " ") >= end;
    return rl_completion_matches(typed, is_indenting ? indentation : next_completion);
}

/* Editing */

bool editor_open(void (*list_words)(Buffer *words))
{
    list_all_words = list_words;
    guard_terminal();
    rl_readline_name = "syncvm";
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0; /* Otherwise it calls setenv while other threads run. */
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = " \t(,";

    const char *home = getenv("HOME");
    buffer_free(&history_path);
    if (home && *home) {
        buffer_printf(&history_path, "%s/.syncvm_history", home);
        /* append_history does not create the file. */
        int file = open(buffer_text(&history_path), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        if (file >= 0)
            close(file);
        history_truncate_file(buffer_text(&history_path), HISTORY_LINES);
        read_history(buffer_text(&history_path));
    }
    return true;
}

void editor_remember(const char *text)
{
    add_history(text);
}

/* Each line is appended to the file at once, so that neither a crash nor another syncvm that is
 * running at the same time loses it. */
static void keep_in_history(char *lines)
{
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const HIST_ENTRY *last = history_get(history_base + history_length - 1);
        if (last && strcmp(last->line, line) == 0)
            continue;
        add_history(line);
        if (history_path.length > 0)
            append_history(1, history_path.bytes);
    }
}

static void stop_editing(void)
{
    rl_callback_handler_remove();
    atomic_store_explicit(&is_active, false, memory_order_relaxed); /* It publishes nothing. */
}

/* Readline calls this with the finished line, or with NULL after Ctrl-D. A paste arrives as one
 * line that has carriage returns in it.
 *
 * A macro may type several lines with one key, and readline then calls this for each before it
 * returns. So the handler must stay installed. Readline starts the next line when this returns, and
 * the empty prompt keeps that from showing. */
static void on_line(char *line)
{
    rl_set_prompt("");
    has_finished_line = true;
    has_ended = !line;
    if (!line) {
        fputs("\n", rl_outstream);
        fflush(rl_outstream);
        return;
    }
    for (char *carriage_return = line; (carriage_return = strchr(carriage_return, '\r')) != NULL;)
        *carriage_return = '\n';
    buffer_printf(finished_lines, "%s\n", line);
    keep_in_history(line);
    free(line);
}

void editor_start(const char *prompt)
{
    if (editor_is_active()) {
        if (strcmp(prompt, rl_prompt) != 0) { /* The line was typed ahead, under another prompt. */
            editor_hide();
            rl_set_prompt(prompt);
            editor_show();
        }
        return;
    }
    atomic_store_explicit(&is_active, true, memory_order_release);
    rl_callback_handler_install(prompt, on_line);
    if (unfinished_line.length > 0) {
        rl_insert_text(buffer_text(&unfinished_line));
        rl_redisplay();
    }
    buffer_free(&unfinished_line);
}

bool editor_is_active(void)
{
    return atomic_load_explicit(&is_active, memory_order_acquire);
}

bool editor_take_key(Buffer *lines)
{
    finished_lines = lines;
    has_finished_line = false;
    rl_callback_read_char();
    if (has_finished_line && rl_end > 0) {
        buffer_add(&unfinished_line, rl_line_buffer, (size_t)rl_end);
        editor_hide();
    }
    if (has_finished_line)
        stop_editing();
    return !has_ended;
}

bool editor_abandon(void)
{
    if (!editor_is_active())
        return false;
    bool had_text = rl_end > 0;
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_point = rl_end;
    rl_redisplay();
    fputs("^C\n", rl_outstream);
    rl_replace_line("", 0);
    stop_editing();
    fflush(rl_outstream);
    return had_text;
}

void editor_hide(void)
{
    if (!editor_is_active())
        return;
    rl_clear_visible_line();
    fflush(rl_outstream);
}

void editor_show(void)
{
    if (editor_is_active())
        rl_forced_update_display();
}

void editor_reset(void)
{
    if (!editor_is_active())
        return;
    rl_deprep_terminal();
    rl_prep_terminal(1);
    rl_reset_screen_size();
    editor_hide();
    editor_show();
}
