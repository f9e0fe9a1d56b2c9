/* header_watch.c: nearly every header is 0, so only the others are noted. */
#include "vm/tools/debug/header_watch.h"

#include <stdlib.h>

#include "vm/inspect/report.h"

#define MOST_CHANGES 10u

typedef struct {
    uintptr_t address; /* Only compared: the object may be dead by the end. */
    uint32_t word;
} Note;

static int compare_notes(const void *left, const void *right)
{
    uintptr_t a = ((const Note *)left)->address;
    uintptr_t b = ((const Note *)right)->address;
    return (a > b) - (a < b);
}

static Note note_of(const HeapWalk *walk, size_t index)
{
    const Object *object = heap_walk_object(walk, index);
    return (Note){(uintptr_t)object, header_load(object_header(object))};
}

HeaderWatch header_watch_start(void)
{
    HeaderWatch watch = {0};
    HeapWalk walk = heap_walk_all();
    for (size_t i = 0; i < heap_walk_count(&walk); i++) {
        Note note = note_of(&walk, i);
        if (note.word != 0)
            buffer_add(&watch.notes, &note, sizeof note);
    }
    heap_walk_free(&walk);
    if (watch.notes.length > 0)
        qsort(watch.notes.bytes, watch.notes.length / sizeof(Note), sizeof(Note), compare_notes);
    return watch;
}

void header_watch_finish(HeaderWatch *watch, Buffer *out)
{
    Report report = report_open(out);
    size_t count = watch->notes.length / sizeof(Note);
    size_t changes = 0;
    for (size_t i = 0; i < heap_walk_count(&report.walk); i++) {
        Note now = note_of(&report.walk, i);
        const Note *before =
            count ? bsearch(&now, watch->notes.bytes, count, sizeof now, compare_notes) : NULL;
        uint32_t old_word = before ? before->word : 0;
        if (old_word == now.word || ++changes > MOST_CHANGES)
            continue;
        buffer_add_text(out, "  header of ");
        report_name(&report, heap_walk_object(&report.walk, i));
        buffer_printf(out, ": %08x -> %08x\n", old_word, now.word);
    }
    if (changes > MOST_CHANGES)
        buffer_printf(out, "  and %zu more headers changed\n", changes - MOST_CHANGES);
    report_close(&report);
    buffer_free(&watch->notes);
}
