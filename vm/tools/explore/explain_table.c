/* explain_table.c: writes an Explanation as a table, with a column for each thread.
 *
 * Only one thread acts in a row, so a row's text may run on across the columns to its right.
 */
#include "bytecode/support/unicode.h"
#include "vm/tools/explore/explain.h"

#define TABLE_WIDTH   96u
#define WIDEST_COLUMN 32u
#define MOST_COLUMNS  6u  /* Any further threads share the last column. */
#define LONGEST_LINE  88u /* A longer line of source is cut short. */

typedef struct {
    uint32_t threads[MOST_COLUMNS];
    const char *names[MOST_COLUMNS];
    uint32_t count, width;
    bool is_crowded; /* The last column is shared, so each of its rows starts with a thread id. */
} Columns;

/* Returns `count` for a thread that has no column of its own. */
static uint32_t column_of(const Columns *columns, uint32_t thread)
{
    uint32_t column = 0;
    while (column < columns->count && columns->threads[column] != thread)
        column++;
    return column;
}

/* Threads get their columns in order of first appearance. */
static Columns lay_out(const Explanation *explanation)
{
    Columns columns = {0};
    for (size_t i = 0; i < explanation->rows.count; i++) {
        const Row *row = &explanation->rows.items[i];
        uint32_t column = column_of(&columns, row->thread);
        columns.is_crowded |= column == MOST_COLUMNS;
        if (column == columns.count && column < MOST_COLUMNS)
            columns.threads[columns.count++] = row->thread;
        if (column < MOST_COLUMNS && (!columns.names[column] || (row->site && *row->name.text)))
            columns.names[column] = row->name.text;
    }
    columns.width =
        columns.count * WIDEST_COLUMN > TABLE_WIDTH ? TABLE_WIDTH / columns.count : WIDEST_COLUMN;
    return columns;
}

/* Writes at most `most` characters, and a ~ if there are more. Returns how many it wrote in all. */
static uint32_t write_clipped(Buffer *out, const char *text, uint32_t most)
{
    uint32_t count = 0;
    for (; *text; text++) {
        if (utf8_starts_character(*text) && ++count > most) {
            buffer_add_char(out, '~');
            break;
        }
        buffer_add_char(out, *text);
    }
    return count;
}

static void write_heading(Buffer *out, const Columns *columns)
{
    for (int line = 0; line < 2; line++) {
        for (uint32_t column = 0; column < columns->count; column++) {
            Buffer text = {0};
            if (columns->is_crowded && column == MOST_COLUMNS - 1)
                buffer_add_text(&text, line == 0 ? "the others" : "[thread]");
            else if (line == 0)
                buffer_printf(&text, "thread %u", columns->threads[column]);
            else
                buffer_add_text(&text, columns->names[column]);
            buffer_add_text(out, text.length || column + 1 < columns->count ? "| " : "|");
            /* Of the width, 2 go to the "| ", and 2 are kept for a ~ and a space. */
            uint32_t used = write_clipped(out, buffer_text(&text), columns->width - 4) + 2;
            buffer_printf(out, "%*s",
                          column + 1 < columns->count ? (int)(columns->width - used) : 0, "");
            buffer_free(&text);
        }
        buffer_add_char(out, '\n');
    }
    for (uint32_t i = 0; i < columns->count * columns->width; i++)
        buffer_add_char(out, i % columns->width ? '-' : '+');
    buffer_add_char(out, '\n');
}

static void begin_line(Buffer *out, const Columns *columns, uint32_t thread)
{
    uint32_t column = column_of(columns, thread);
    column -= column == MOST_COLUMNS;
    for (uint32_t i = 0; i < column; i++)
        buffer_printf(out, "%-*s", (int)columns->width, "|");
    buffer_add_text(out, "| ");
    if (columns->is_crowded && column == MOST_COLUMNS - 1)
        buffer_printf(out, "[%u] ", thread);
}

void explain_write_table(Buffer *out, const Explanation *explanation)
{
    Columns columns = lay_out(explanation);
    if (columns.count > 0)
        write_heading(out, &columns);
    for (size_t i = 0; i < explanation->rows.count; i++) {
        const Row *row = &explanation->rows.items[i];
        if (row->site) {
            Buffer source = {0};
            explain_write_source(&source, row->site);
            begin_line(out, &columns, row->thread);
            explain_write_place(out, row->site);
            buffer_add_text(out, ": ");
            write_clipped(out, buffer_text(&source), LONGEST_LINE);
            buffer_printf(out, row->repeats ? "  (%u times)\n" : "\n", row->repeats + 1);
            buffer_free(&source);
        }
        if (row->what.length > 0) {
            begin_line(out, &columns, row->thread);
            buffer_printf(out, row->site ? "    %s\n" : "-- %s --\n", buffer_text(&row->what));
        }
    }
}
