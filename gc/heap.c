/* heap.c: making objects, and deciding when sync blocks need a collection. */
#include "gc/heap.h"

#include "sync/log.h"
#include "sync/sync_table.h"

/* A collection starts once there are twice as many sync blocks as the last one left, and this many
 * more; and so for descriptors. Doubling keeps the total cost linear, however many stay alive. */
#define SPARE_BLOCKS         65536u
#define SPARE_DESCRIPTORS    256u /* A process may be allowed only 1,024 in all. */
#define HEAP_BYTES_PER_BLOCK 256u /* A larger heap takes longer to collect, so we wait longer. */

#ifndef USUAL_COLLECTOR
#define USUAL_COLLECTOR boehm_collector
#endif

/* Written only while no other thread runs. */
const Collector *collector;
static size_t limit;
static uint64_t most_blocks, most_events;

static uint64_t open_events(void)
{
    uint64_t closed = log_count(LOG_EVENT_CLOSED);
    uint64_t created = log_count(LOG_EVENT_CREATED);
    return created > closed ? created - closed : 0;
}

static void set_thresholds(void)
{
    most_blocks = 2 * (uint64_t)sync_table_in_use() + SPARE_BLOCKS +
                  collector->heap_bytes() / HEAP_BYTES_PER_BLOCK;
    most_events = 2 * open_events() + SPARE_DESCRIPTORS;
}

bool heap_is_under_pressure(void)
{
    return sync_table_in_use() > most_blocks ||
           (host.monitor_events->uses_descriptors && open_events() > most_events);
}

void heap_open(size_t limit_bytes, const Collector *precise)
{
    const Collector *wanted = precise ? precise : &USUAL_COLLECTOR;
    if (collector != wanted) /* A thread of the last run may still read it, to free its record. */
        collector = wanted;
    limit = limit_bytes;
    collector->open_heap(limit);
    log_reset_counts();
    set_thresholds();
}

void heap_close(void)
{
    sync_table_clear();
    collector->close_heap();
}

void heap_set_rewind_point(void)
{
    if (collector->set_rewind_point)
        collector->set_rewind_point();
}

void heap_rewind(void)
{
    sync_table_clear();
    collector->rewind_heap();
    log_reset_counts();
    set_thresholds();
}

void heap_collect(void)
{
    collector->collect();
    sync_table_deflate();
    set_thresholds();
}

static Object *allocate(Mutator *self, const MethodTable *table, size_t size)
{
    Object *object = mutator_take_cell(self, table, size);
    if (object)
        return object;
    mutator_trust_top(self, true);
    if (size <= MUTATOR_LARGEST_CELL) {
        size_t size_class = mutator_size_class(size);
        self->free_cells[size_class] = collector->new_cells(size_class * MUTATOR_CELL_STEP);
        object = mutator_take_cell(self, table, size);
    } else {
        void *memory = collector->new_block(size, table->holds_references);
        object = memory ? mutator_make_object(memory, table) : NULL;
    }
    mutator_trust_top(self, false);
    return object;
}

Object *heap_new_object(Mutator *self, const MethodTable *table)
{
    return allocate(self, table, table->size);
}

Object *heap_new_array(Mutator *self, const MethodTable *table, int32_t length)
{
    uint64_t size = table->size + (uint64_t)length * table->element_size;
    Object *array = size <= limit ? allocate(self, table, (size_t)size) : NULL;
    if (array)
        cell_store(&array->fields[0], (Value){.integer = length});
    return array;
}
