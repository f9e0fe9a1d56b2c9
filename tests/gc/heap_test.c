/* heap_test.c: layout, roots, the limit, and sync blocks that go when their objects do.
 *
 * A conservative collector may keep a stray object, so these say "nearly all" of many.
 */
#include "gc/heap.h"
#include "tests/sync/fixture.h"

#define LIMIT      ((size_t)16 * 1024 * 1024)
#define MANY       1000
#define STRAGGLERS 10

static const MethodTable pair = {.size = OBJECT_SIZE(2), .holds_references = true, NULL};
static const MethodTable bytes = {.size = OBJECT_SIZE(1), .element_size = 1};
static const MethodTable references = {NULL, OBJECT_SIZE(1), sizeof(Cell),
                                       .holds_references = true};
static Mutator *self;

static void open_heap(void)
{
    sync_start();
    heap_open(LIMIT, NULL);
    self = collector->new_roots(sizeof *self);
    cr_assert(self && mutator_init(self, MANY));
}

TestSuite(heap, .init = open_heap, .fini = test_finish, .timeout = TEST_TIMEOUT_SECONDS);

/* Its sync block lives exactly as long as it does, and so tells us whether it does. */
static Object *new_with_block(void)
{
    Object *object = heap_new_object(self, &pair);
    cr_assert(inflate(object_header(object), me, INFLATED_BY_HASH));
    hash_of(object_header(object), me);
    return object;
}

static void fill_stack(void)
{
    for (int i = 0; i < MANY; i++) {
        self->stack[i].object = new_with_block();
        self->top = &self->stack[i + 1];
    }
}

Test(heap, the_header_is_four_bytes_before_the_method_table)
{
    Object *object = heap_new_object(self, &pair);
    enter(object_header(object), me);
    uint32_t word;
    memcpy(&word, (char *)object - 4, sizeof word);
    assert_word(word, 0x00000001);
    cr_assert(*(const MethodTable **)object == &pair && !object->fields[0] && !object->fields[1]);
}

Test(heap, arrays_of_every_size_start_zeroed)
{
    for (int32_t length = 0; length < 3000; length += 7) {
        Object *array = heap_new_array(self, &bytes, length);
        cr_assert_eq(array_length(array), length);
        uint8_t *elements = array_elements(array);
        for (int32_t i = 0; i < length; i++)
            cr_assert_eq(elements[i], 0);
        memset(elements, 0xff, (size_t)length);
        if (length % 100 == 0)
            heap_collect();
    }
}

Test(heap, a_running_threads_whole_stack_counts_but_a_safe_ones_ends_at_its_top)
{
    need_real_collector();
    fill_stack();
    self->top = self->stack + MANY / 2;
    heap_collect();
    cr_assert_eq(sync_table_in_use(), MANY);

    mutator_trust_top(self, true);
    heap_collect();
    cr_assert(sync_table_in_use() >= MANY / 2 && sync_table_in_use() < MANY / 2 + STRAGGLERS);
}

Test(heap, a_stack_keeps_its_objects_when_it_moves)
{
    fill_stack();
    cr_assert(mutator_grow_stack(self, (size_t)4 * MANY));
    cr_assert_eq(self->top, self->stack + MANY);
    mutator_trust_top(self, true);
    heap_collect();
    cr_assert_eq(sync_table_in_use(), MANY);
}

Test(heap, a_reference_in_a_root_or_an_object_keeps_its_target)
{
    Object **root = collector->new_roots(sizeof(Object *));
    *root = heap_new_array(self, &references, MANY);
    for (int i = 0; i < MANY; i++)
        cell_store((Cell *)array_elements(*root) + i, (Value){.object = new_with_block()});
    heap_collect();
    cr_assert_eq(sync_table_in_use(), MANY);
    collector->free_roots(root);
}

Test(heap, dead_objects_give_back_blocks_and_events_in_any_collection)
{
    need_real_collector();
    SyncThread *rival = thread_with_id(2);
    sync_thread_alert(rival, ALERT_INTERRUPT); /* So that it makes the event, but never sleeps. */
    for (int i = 0; i < MANY; i++) {
        Header *header = object_header(heap_new_object(self, &pair));
        enter(header, me);
        cr_assert_eq(monitor_enter(header, rival, TIMEOUT_FOREVER), SYNC_ALERTED);
    }
    cr_assert_eq(log_count(LOG_EVENT_CREATED), MANY);
    for (uint64_t before = log_count(LOG_COLLECTED); log_count(LOG_COLLECTED) == before;)
        heap_new_object(self, &pair);
    cr_assert_lt(sync_table_in_use(), STRAGGLERS);
    cr_assert_gt(log_count(LOG_EVENT_CLOSED), MANY - STRAGGLERS);
}

Test(heap, only_a_collection_at_a_safepoint_deflates)
{
    need_real_collector();
    Header *header = object_header(self->stack[0].object = heap_new_object(self, &pair));
    self->top = self->stack + 1;
    inflate(header, me, INFLATED_BY_PULSE);
    while (log_count(LOG_COLLECTED) == 0)
        heap_new_object(self, &pair);
    cr_assert_not_null(block_of(header));
    heap_collect();
    assert_word(*header, 0);
}

Test(heap, blocks_that_pile_up_call_for_a_collection)
{
    int made = 0;
    Object *list = NULL;
    for (; !heap_is_under_pressure(); made++) {
        Object *object = heap_new_object(self, &pair);
        cell_store(&object->fields[0], (Value){.object = list});
        inflate(object_header(list = object), me, INFLATED_BY_PULSE);
    }
    cr_assert(made > 65536 && made < 2 * 65536, "%d", made);
    heap_collect();
    cr_assert(!heap_is_under_pressure() && sync_table_in_use() == 0);
}

Test(heap, refuses_at_its_limit_and_recovers)
{
    cr_assert_null(heap_new_array(self, &bytes, INT32_MAX));
    size_t held = 0;
    while ((self->stack[held].object = heap_new_array(self, &bytes, 100 * 1000)) != NULL)
        self->top = &self->stack[++held];
    cr_assert(held * 100 * 1000 > LIMIT / 2 && held * 100 * 1000 <= LIMIT, "%zu", held);

    need_real_collector();
    memset(self->stack, 0, held * sizeof(Value));
    heap_collect();
    cr_assert_not_null(heap_new_array(self, &bytes, 100 * 1000));
}

/* Fills the heap with arrays that the stack keeps, lets go of them, and returns their bytes. */
static size_t bytes_that_fit(void)
{
    const int32_t length = 100 * 1000;
    size_t held = 0;
    while ((self->stack[held].object = heap_new_array(self, &bytes, length)) != NULL)
        self->top = &self->stack[++held];
    memset(self->stack, 0, held * sizeof(Value));
    return held * length;
}

Test(heap, what_is_left_of_an_earlier_heap_neither_takes_from_a_limit_nor_adds_to_it)
{
    need_real_collector();
    static Object *volatile stray; /* Boehm scans static variables. */
    stray = heap_new_array(self, &bytes, LIMIT / 2);
    cr_assert_not_null(stray);
    heap_close();

    size_t limit = LIMIT / 4;
    heap_open(limit, NULL);
    size_t beside_leftover = bytes_that_fit();
    cr_assert(beside_leftover > limit * 3 / 4 && beside_leftover <= limit, "%zu", beside_leftover);
    stray = NULL;
    heap_collect();
    cr_assert_leq(bytes_that_fit(), limit);
}
