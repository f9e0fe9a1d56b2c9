/* explain_table.c: writes an Explanation as a table, with a column for each thread.
 *
 * Only one thread acts in a row, so a row's text may run on across the columns to its right.
 * What does not fit in the table's width is wrapped. Widths are in the columns of a terminal.
 */
#include <locale.h>
#include <wchar.h>

#include "bytecode/csharp/common/words.h"
#include "bytecode/support/unicode.h"
#include "vm/tools/explore/explain.h"

#define TABLE_WIDTH       80u
#define WIDEST_COLUMN     24u
#define NARROWEST_COLUMN  11u
#define LAST_COLUMN_START 36u /* If the other columns can be narrow enough. */
#define LAST_RULE_WIDTH   32u /* Of the line under the last heading. */
#define MOST_COLUMNS      5u  /* Any further threads share the last column. */
#define MOST_SOURCE_LINES 2u  /* A line of source that needs more is cut short. */
#define NOTE_INDENT       4u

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
    columns.width = columns.count > 2 ? LAST_COLUMN_START / (columns.count - 1) : WIDEST_COLUMN;
    columns.width = columns.width < NARROWEST_COLUMN ? NARROWEST_COLUMN : columns.width;
    return columns;
}

/* Measuring and cutting text */

/* The longest start of the text that fits in `room`. Unless `width` is NULL, it gets its width. */
static Span fitting_part(const char *text, uint32_t room, uint32_t *width)
{
    const char *end = text + strlen(text), *at = text;
    uint32_t used = 0;
    for (const char *next = at; at < end; at = next) {
        int columns = wcwidth((wchar_t)utf8_next(&next, end));
        uint32_t wider = used + (columns < 0 ? 1 : (uint32_t)columns);
        if (wider > room)
            break;
        used = wider;
    }
    if (width)
        *width = used;
    return (Span){text, (size_t)(at - text)};
}

static uint32_t width_of(const char *text)
{
    uint32_t width;
    fitting_part(text, UINT32_MAX, &width);
    return width;
}

/* Writes as much as fits in `room`, ending in a ~ if there is more. Returns the width written. */
static uint32_t write_clipped(Buffer *out, const char *text, uint32_t room)
{
    bool is_clipped = width_of(text) > room;
    uint32_t width;
    span_write(out, fitting_part(text, room - is_clipped, &width));
    buffer_add_text(out, is_clipped ? "~" : "");
    return width + is_clipped;
}

/* The part of the text that goes on a line of its own. If it can, it ends with a comma; or else
 * with a word, unless that would leave the line nearly empty. */
static Span first_line_of(const char *text, uint32_t room, bool prefers_comma)
{
    Span line = fitting_part(text, room, NULL);
    if (!text[line.length])
        return line;
    for (size_t end = line.length; prefers_comma && end > 0; end--)
        if (text[end] == ' ' && text[end - 1] == ',')
            return (Span){text, end};
    for (size_t end = line.length; end > line.length / 4; end--)
        if (text[end] == ' ')
            return (Span){text, end};
    return line;
}

/* The heading */

/* Leaves out the first parts of a name such as "Shop.Till.Sell", until it fits in `room`. */
static const char *shortened_name(const char *name, uint32_t room)
{
    for (const char *end; width_of(name) > room && (end = strpbrk(name + 1, ". ")) && end[1];)
        name = end + 1;
    return name;
}

static void write_heading(Buffer *out, const Columns *columns)
{
    uint32_t last_width = TABLE_WIDTH - (columns->count - 1) * columns->width;
    for (int line = 0; line < 2; line++) {
        for (uint32_t column = 0; column < columns->count; column++) {
            bool is_last = column + 1 == columns->count;
            uint32_t room = (is_last ? last_width : columns->width) - 3; /* "| " and a space */
            Buffer text = {0};
            if (columns->is_crowded && is_last)
                buffer_add_text(&text, line == 0 ? "the others" : "[thread]");
            else if (line == 0)
                buffer_printf(&text, "thread %u", columns->threads[column]);
            else
                buffer_add_text(&text, shortened_name(columns->names[column], room));
            const char *label = buffer_text(&text);
            if (line == 0 && width_of(label) > room)
                label += strlen("thread ");
            buffer_add_text(out, *label || !is_last ? "| " : "|");
            uint32_t used = write_clipped(out, label, room);
            buffer_printf(out, "%*s", is_last ? 0 : (int)(room + 1 - used), "");
            buffer_free(&text);
        }
        buffer_add_char(out, '\n');
    }
    uint32_t last_start = TABLE_WIDTH - last_width;
    for (uint32_t i = 0; i < last_start + LAST_RULE_WIDTH; i++)
        buffer_add_char(out, i % columns->width || i > last_start ? '-' : '+');
    buffer_add_char(out, '\n');
}

/* The rows */

/* Writes what comes before the text on each line of the thread's. */
static void write_margin(Buffer *out, const Columns *columns, uint32_t thread)
{
    uint32_t column = column_of(columns, thread);
    column -= column == MOST_COLUMNS;
    for (uint32_t i = 0; i < column; i++)
        buffer_printf(out, "%-*s", (int)columns->width, "|");
    buffer_add_text(out, "| ");
    if (columns->is_crowded && column == MOST_COLUMNS - 1)
        buffer_printf(out, "[%u] ", thread);
}

typedef struct {
    uint32_t first_indent, indent; /* Of the first line, and of the others. */
    uint32_t most_lines;           /* 0 for no limit. */
    bool prefers_comma;
} Wrapping;

static void write_wrapped(Buffer *out, const char *margin, const char *text, Wrapping wrapping)
{
    for (uint32_t line = 1; *text; line++) {
        uint32_t indent = line == 1 ? wrapping.first_indent : wrapping.indent;
        uint32_t room = TABLE_WIDTH - width_of(margin) - indent;
        buffer_printf(out, "%s%*s", margin, (int)indent, "");
        if (line == wrapping.most_lines) {
            write_clipped(out, text, room);
            text = "";
        } else {
            Span part = first_line_of(text, room, wrapping.prefers_comma);
            span_write(out, part);
            text += part.length + strspn(text + part.length, " ");
        }
        buffer_add_char(out, '\n');
    }
}

/* A comment is not worth a second line. With a quote after it, the // may be part of a string. */
static void drop_comment(Buffer *source)
{
    const char *text = buffer_text(source);
    const char *comment = strstr(text, " // ");
    if (!comment || strchr(comment, '"'))
        return;
    Buffer code = {0};
    span_write(&code, span_trimmed((Span){text, (size_t)(comment - text)}));
    buffer_free(source);
    *source = code;
}

static void write_row_with_line(Buffer *out, const char *margin, const Row *row)
{
    const char *notes = buffer_text(&row->what);
    uint32_t room = TABLE_WIDTH - width_of(margin);
    Buffer source = {0};
    explain_write_place(&source, row->site);
    buffer_add_text(&source, ": ");
    size_t place_length = source.length;
    explain_write_source(&source, row->site);
    if (width_of(buffer_text(&source)) > room)
        drop_comment(&source);
    /* The brace that ends a `lock` shares its line with the note. */
    if (source.length == place_length + 1 && *notes &&
        width_of(buffer_text(&source)) + 2 + width_of(notes) <= room) {
        buffer_printf(&source, "  %s", notes);
        notes = "";
    }
    /* However long a file's name is, the line's number must be reached. */
    uint32_t most_lines = MOST_SOURCE_LINES + (uint32_t)(2 * place_length / room);
    write_wrapped(out, margin, buffer_text(&source), (Wrapping){0, 2, most_lines, false});
    write_wrapped(out, margin, notes, (Wrapping){NOTE_INDENT, NOTE_INDENT, 0, true});
    buffer_free(&source);
}

static void write_row(Buffer *out, const Columns *columns, const Row *row)
{
    Buffer margin = {0}, text = {0};
    write_margin(&margin, columns, row->thread);
    if (row->site) {
        write_row_with_line(out, buffer_text(&margin), row);
    } else if (row->what.length > 0) {
        buffer_printf(&text, "-- %s --", buffer_text(&row->what));
        write_wrapped(out, buffer_text(&margin), buffer_text(&text), (Wrapping){0, 3, 0, false});
    }
    buffer_free(&margin);
    buffer_free(&text);
}

void explain_write_table(Buffer *out, const Explanation *explanation)
{
    /* wcwidth needs a UTF-8 locale. Only this thread's is changed, and only for a while. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t previous = uselocale(utf8);
    Columns columns = lay_out(explanation);
    if (columns.count > 0)
        write_heading(out, &columns);
    for (size_t i = 0; i < explanation->rows.count; i++)
        write_row(out, &columns, &explanation->rows.items[i]);
    uselocale(previous);
    if (utf8)
        freelocale(utf8);

    if (explanation->has_left_out && explanation->shows_all_steps)
        buffer_printf(out, "Some steps are left out: even '--all-steps' shows at most %u.\n",
                      EXPLAIN_MOST_STEPS);
    else if (explanation->has_left_out)
        buffer_add_text(out, "Some steps are left out. To see them, add '--all-steps'.\n");
}
