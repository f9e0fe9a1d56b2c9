/* editor_readline.c: line editing with GNU readline.
 *
 * It uses readline's callback interface, which handles one key and returns. So between two keys the
 * console is free to print the output of other threads.
 */
#include "vm/tools/terminal/editor.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#define HISTORY_LINES 1000

static void (*list_all_words)(Buffer *words);
static Buffer history_path;
static bool is_active;

/* Where on_line puts its results. */
static Buffer *finished_lines;
static bool has_ended;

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
    if (strncmp(rl_line_buffer, ":load ", strlen(":load ")) == 0)
        return NULL; /* Readline then offers files. */
    rl_attempted_completion_over = 1;
    bool is_indenting = (int)strspn(rl_line_buffer, " ") >= end;
    return rl_completion_matches(typed, is_indenting ? indentation : next_completion);
}

bool editor_open(void (*list_words)(Buffer *words))
{
    list_all_words = list_words;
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
    is_active = false;
}

/* Readline calls this with the finished line, or with NULL after Ctrl-D. A paste arrives as one
 * line that has carriage returns in it. */
static void on_line(char *line)
{
    stop_editing();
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
    if (!is_active)
        rl_callback_handler_install(prompt, on_line);
    is_active = true;
}

bool editor_is_active(void)
{
    return is_active;
}

bool editor_take_key(Buffer *lines)
{
    finished_lines = lines;
    rl_callback_read_char();
    return !has_ended;
}

bool editor_abandon(void)
{
    if (!is_active)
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
    if (!is_active)
        return;
    rl_clear_visible_line();
    fflush(rl_outstream);
}

void editor_show(void)
{
    if (is_active)
        rl_forced_update_display();
}

void editor_reset(void)
{
    if (!is_active)
        return;
    rl_deprep_terminal();
    rl_prep_terminal(1);
    rl_reset_screen_size();
    editor_hide();
    editor_show();
}
