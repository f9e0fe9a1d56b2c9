/* header_watch.c: compares objects' header words (sync/header.h) before and after a step.
 *
 * Nearly every header is 0, so only the others are saved. An object not in the list had a 0.
 */
#include "vm/tools/debug/header_watch.h"

#include <stdlib.h>

#include "vm/inspect/report.h"
#include "vm/tools/heap/address_order.h"

#define MOST_CHANGES 10u

static SavedHeader read_header(const HeapWalk *walk, size_t index)
{
    const Object *object = heap_walk_object(walk, index);
    return (SavedHeader){(uintptr_t)object, header_load(object_header(object))};
}

HeaderWatch header_watch_start(void)
{
    HeaderWatch watch = {0};
    HeapWalk walk = heap_walk_all();
    for (size_t i = 0; i < heap_walk_count(&walk); i++) {
        SavedHeader header = read_header(&walk, i);
        if (header.word != 0)
            MALLOC_VECTOR_PUSH(watch.saved, header);
    }
    heap_walk_free(&walk);
    if (watch.saved.count > 0)
        qsort(watch.saved.items, watch.saved.count, sizeof(SavedHeader), compare_addresses);
    return watch;
}

/* Whether only the library has a name for the object, as for the thread pool's monitor. */
static bool is_private_to_library(const HeapWalk *walk, size_t index)
{
    Buffer path = {0};
    bool has_path = heap_walk_write_path(&path, walk, index, PATH_BRIEF);
    buffer_free(&path);
    return has_path && !heap_walk_has_source_name(walk, heap_walk_owner_of_gate(walk, index));
}

void header_watch_finish(HeaderWatch *watch, Buffer *out, bool with_library)
{
    Report report = report_open(out);
    size_t count = watch->saved.count;
    size_t changes = 0;
    for (size_t i = 0; i < heap_walk_count(&report.walk); i++) {
        SavedHeader now = read_header(&report.walk, i);
        const SavedHeader *before =
            count ? bsearch(&now, watch->saved.items, count, sizeof now, compare_addresses) : NULL;
        uint32_t old_word = before ? before->word : 0;
        if (old_word == now.word || (!with_library && is_private_to_library(&report.walk, i)) ||
            ++changes > MOST_CHANGES)
            continue;
        buffer_add_text(out, "  header of ");
        report_name(&report, heap_walk_object(&report.walk, i));
        buffer_printf(out, ": %08x -> %08x\n", old_word, now.word);
    }
    if (changes > MOST_CHANGES)
        buffer_printf(out, "  and %zu more headers changed\n", changes - MOST_CHANGES);
    report_close(&report);
    MALLOC_VECTOR_FREE(watch->saved);
}
