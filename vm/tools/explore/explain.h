/* explain.h: a failing schedule, told line by line.
 *
 * A row is what one thread did on one line of the program. Whatever happens inside the library is
 * put down to the line that called it. Left out are private and unchanging variables, repeats, and
 * the middle of anything long.
 */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_H
#define VM_TOOLS_EXPLORE_EXPLAIN_H

#include "vm/inspect/report.h"
#include "vm/tools/schedule/run.h"

typedef struct {
    uint32_t thread;
    ThreadName name;
    const Op *site; /* NULL in a row that is only a remark, such as "preempted". */
    Buffer what;    /* Such as "reads count = 0, writes count = 1". */
    uint32_t note_count;
    uint32_t repeats; /* Of the same row, soon after, which are left out. */
    size_t turn;
} Row;

typedef struct {
    Buffer rows;
    Buffer raced; /* If it ends in a data race, the name of the variable. */
} Explanation;

/* Plays the turns twice, with the tracker open. Afterwards the stage is as that run left it.
 * The listener, if there is one, hears the second run, with a remark for each read and write. */
Explanation explain_schedule(const Buffer *turns, LogListener *listener);
void explain_free(Explanation *told);

static inline size_t explain_length(const Explanation *story)
{
    return story->rows.length / sizeof(Row);
}

static inline Row *explain_row(const Explanation *story, size_t index)
{
    return (Row *)story->rows.bytes + index;
}

/* The line of the source; or where there is none, the instruction. */
void explain_write_source(Buffer *out, const Op *site);

/* table.c: a column for each thread. */
void explain_write_table(Buffer *out, const Explanation *story);

/* names.c: these say what the program would call a thing. Every other thread must be safe. */
void explain_name_object(Buffer *out, const Object *object);
void explain_name_variable(Buffer *out, const void *address);
void explain_write_value(Buffer *out, const Type *type, int64_t bits);

#endif
