/* editor_none.c: an editor that does nothing, for a build without readline and its GPL licence. */
#include "vm/tools/terminal/editor.h"

bool editor_open(void (*list_words)(Buffer *words))
{
    (void)list_words;
    return false;
}

void editor_start(const char *prompt)
{
    (void)prompt;
}

bool editor_is_active(void)
{
    return false;
}

bool editor_take_key(Buffer *lines)
{
    (void)lines;
    return false;
}

bool editor_abandon(void)
{
    return false;
}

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
