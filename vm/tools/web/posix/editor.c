/* editor.c: vm/tools/terminal/editor.h in a browser. The page draws the prompt, edits the line and
 * keeps the history. It sends the finished line to standard input. */
#include "vm/tools/terminal/editor.h"

#include <unistd.h>

#include "vm/tools/web/posix/browser.h"

static void (*list_all_words)(Buffer *words);
static bool is_active;

bool editor_open(void (*list_words)(Buffer *words))
{
    list_all_words = list_words;
    return true;
}

void editor_start(const char *prompt)
{
    if (is_active)
        return;
    is_active = true;
    Buffer words = {0};
    list_all_words(&words);
    browser_prompt(prompt, buffer_text(&words));
    buffer_free(&words);
}

bool editor_is_active(void)
{
    return is_active;
}

bool editor_take_key(Buffer *lines)
{
    char block[4096];
    size_t count = (size_t)read(STDIN_FILENO, block, sizeof block);
    buffer_add(lines, block, count);
    /* The page sends a line whole, so the prompt is over unless the line is longer than `block`. */
    is_active = count == sizeof block && block[count - 1] != '\n';
    return count > 0;
}

bool editor_abandon(void)
{
    if (is_active)
        browser_abandon_prompt();
    is_active = false;
    return false;
}

/* The page does the work of these four. */

void editor_hide(void)
{
}

void editor_show(void)
{
}

void editor_reset(void)
{
}

void editor_remember(const char *text)
{
    (void)text;
}
