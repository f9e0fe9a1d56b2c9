/* memory.c: store buffers, the log and floors. memory.h has the rules M1 to M6.
 *
 * The log is not kept in one piece: each variable has its own writes, with their numbers.
 * Wherever the search chooses, choice 0 is what sequential consistency would do.
 */
#include "tests/lock/memory.h"

#include <string.h>

#include "tests/lock/checker.h"
#include "tests/lock/plain_writes.h"

/* Limits on one schedule. To pass one fails the check. */
#define MOST_VARIABLES 64u
#define MOST_WRITES    128u /* To one variable. */
#define MOST_BUFFERED  32u
#define MOST_RELEASES  256u /* By one thread. */

typedef struct {
    uint64_t value;
    uint32_t number; /* In the log; 0 for the value that the variable starts with. */
} Write;

/* An atomic variable; or, with a size of 0, a mutex or an event. */
typedef struct {
    Place place;
    uint32_t last_seen[MOST_THREADS]; /* The number of the last write that each read or made. */
    uint32_t write_count;
    Write writes[MOST_WRITES]; /* Oldest first. */
} Variable;

typedef struct {
    Variable *variable;
    uint32_t thread;
    uint64_t value;
} BufferedStore;

typedef struct {
    uint32_t floor;
    uint32_t highest_read; /* The largest number that it has read, for an acquire fence. */
    uint32_t release_count;
    Place last_read_place;
    uint64_t last_read_value;
} ThreadView;

static MemoryModel model;
static uint32_t log_end; /* The last number given out. */
static ThreadView views[MOST_THREADS];
static Variable variables[MOST_VARIABLES];
static uint32_t variable_count;
static BufferedStore buffered[MOST_BUFFERED]; /* All the threads' buffers, oldest store first. */
static uint32_t buffered_count;
/* For each release of each thread, the number in the log of the plain writes that it drained. */
static uint32_t release_numbers[MOST_THREADS][MOST_RELEASES];

void memory_reset(MemoryModel new_model)
{
    model = new_model;
    log_end = variable_count = buffered_count = 0;
    memset(views, 0, sizeof views);
    plain_writes_reset();
}

static bool acquires(memory_order order)
{
    return order != memory_order_relaxed && order != memory_order_release;
}

static bool releases(memory_order order)
{
    return order == memory_order_release || order == memory_order_acq_rel ||
           order == memory_order_seq_cst;
}

static void raise_to(uint32_t *number, uint32_t least)
{
    if (*number < least)
        *number = least;
}

/* A variable's own bytes */

static uint64_t get_bytes(Place place)
{
    switch (place.size) {
    case sizeof(uint8_t):
        return *(const volatile uint8_t *)place.address;
    case sizeof(uint32_t):
        return *(const volatile uint32_t *)place.address;
    case sizeof(uint64_t):
        return *(const volatile uint64_t *)place.address;
    default:
        CHECK(place.size == 0);
        return 0;
    }
}

static void set_bytes(Place place, uint64_t value)
{
    switch (place.size) {
    case sizeof(uint8_t):
        *(volatile uint8_t *)place.address = (uint8_t)value;
        break;
    case sizeof(uint32_t):
        *(volatile uint32_t *)place.address = (uint32_t)value;
        break;
    case sizeof(uint64_t):
        *(volatile uint64_t *)place.address = value;
        break;
    default:
        CHECK(place.size == 0);
    }
}

/* The log */

static Write newest_write(const Variable *variable)
{
    return variable->writes[variable->write_count - 1];
}

/* A variable gets its first value by a plain write, and another when its sync block is cleared
 * for reuse. So if its bytes are not its newest write, its list of writes starts again. */
static Variable *variable_at(Place place)
{
    if (!memory_plain_read(place))
        checker_fail("an atomic variable is used before the write that set it up is visible");
    Variable *variable = variables;
    while (variable < variables + variable_count && variable->place.address != place.address)
        variable++;
    if (variable == variables + variable_count)
        CHECK(variable_count++ < MOST_VARIABLES);
    else if (newest_write(variable).value == get_bytes(place))
        return variable;
    variable->place = place;
    memset(variable->last_seen, 0, sizeof variable->last_seen);
    variable->writes[0] = (Write){.value = get_bytes(place)};
    variable->write_count = 1;
    return variable;
}

/* Floors depend on the order of the whole log. So the search is told that any two steps that take
 * a number are in conflict, even if they write different variables. */
static uint32_t next_number(void)
{
    checker_touch(&log_end, true);
    return ++log_end;
}

static void append(Variable *variable, uint32_t thread, uint64_t value)
{
    CHECK(variable->write_count < MOST_WRITES);
    checker_touch(variable->place.address, true);
    set_bytes(variable->place, value);
    variable->last_seen[thread] = next_number();
    variable->writes[variable->write_count++] = (Write){get_bytes(variable->place), log_end};
}

/* Rule M3: chooses the write that a load takes. A stale write of the value `*excluded` is not
 * offered; that may be NULL. */
static Write choose_write(const Variable *variable, const uint64_t *excluded)
{
    uint32_t thread = checker_running_thread();
    uint32_t bound = views[thread].floor;
    raise_to(&bound, variable->last_seen[thread]);

    Write choices[MOST_WRITES];
    uint32_t count = 0;
    choices[count++] = newest_write(variable);
    for (uint32_t i = variable->write_count - 1; i > 0 && variable->writes[i].number > bound; i--)
        if (!excluded || variable->writes[i - 1].value != *excluded)
            choices[count++] = variable->writes[i - 1];
    return choices[checker_choose_reordering(count, "(it reads a stale value)")];
}

/* The running thread reads that write. Returns its value. */
static uint64_t observe_write(Variable *variable, Write write, memory_order order)
{
    uint32_t thread = checker_running_thread();
    raise_to(&variable->last_seen[thread], write.number);
    raise_to(&views[thread].highest_read, write.number);
    if (acquires(order))
        raise_to(&views[thread].floor, write.number); /* Rule M4. */
    return write.value;
}

/* Store buffers */

/* The thread's oldest buffered store to the variable, or to any if that is NULL. May be NULL. */
static BufferedStore *oldest_store(uint32_t thread, const Variable *variable)
{
    for (BufferedStore *store = buffered; store < buffered + buffered_count; store++)
        if (store->thread == thread && (!variable || store->variable == variable))
            return store;
    return NULL;
}

static void drain_store(BufferedStore *store)
{
    append(store->variable, store->thread, store->value);
    buffered_count--;
    memmove(store, store + 1, (size_t)(buffered + buffered_count - store) * sizeof *store);
}

/* `thread` is about to use the variable. While other threads have stores to it in their buffers,
 * the search chooses one store to drain (rule M1), or to leave the rest where they are. */
static void choose_drains(uint32_t thread, const Variable *variable)
{
    checker_touch(variable->place.address, false);
    for (;;) {
        BufferedStore *choices[MOST_THREADS + 1];
        uint32_t count = 0;
        for (BufferedStore *store = buffered; store < buffered + buffered_count; store++)
            if (store == oldest_store(store->thread, variable))
                choices[count++] = store;
        if (count == 0 || (count == 1 && choices[0]->thread == thread))
            return;
        choices[count++] = NULL;
        BufferedStore *chosen =
            choices[checker_choose_reordering(count, "(it overtakes a buffered store)")];
        if (!chosen)
            return;
        drain_store(chosen);
    }
}

static void drain_variable(uint32_t thread, const Variable *variable)
{
    do {
        choose_drains(thread, variable);
        if (oldest_store(thread, variable))
            drain_store(oldest_store(thread, variable));
    } while (oldest_store(thread, variable));
}

/* Rule M4: what a release does first. */
static void drain_buffer(uint32_t thread)
{
    while (oldest_store(thread, NULL))
        drain_variable(thread, oldest_store(thread, NULL)->variable);
    CHECK(views[thread].release_count < MOST_RELEASES);
    release_numbers[thread][views[thread].release_count++] = next_number();
}

bool memory_has_buffered_stores(uint32_t thread)
{
    return oldest_store(thread, NULL) != NULL;
}

static bool has_buffered_store_within(Place place)
{
    for (uint32_t i = 0; i < buffered_count; i++)
        if ((uintptr_t)buffered[i].variable->place.address - (uintptr_t)place.address < place.size)
            return true;
    return false;
}

/* Fences */

void memory_fence(memory_order order)
{
    if (model == MEMORY_SC)
        return;
    ThreadView *view = &views[checker_running_thread()];
    if (releases(order))
        drain_buffer(checker_running_thread());
    if (acquires(order))
        raise_to(&view->floor, order == memory_order_seq_cst ? log_end : view->highest_read);
}

/* Rule M6. */
static void fence_if_seq_cst(memory_order order)
{
    if (order == memory_order_seq_cst)
        memory_fence(order);
}

void memory_fence_all_threads(void)
{
    if (model == MEMORY_SC)
        return;
    for (uint32_t thread = 0; thread < MOST_THREADS; thread++)
        drain_buffer(thread);
    for (uint32_t thread = 0; thread < MOST_THREADS; thread++)
        views[thread].floor = log_end;
}

/* Atomic accesses */

static uint64_t remember_read(Place place, uint64_t value)
{
    views[checker_running_thread()].last_read_place = place;
    views[checker_running_thread()].last_read_value = value;
    return value;
}

bool memory_last_read_is_outdated(uint32_t thread)
{
    Place place = views[thread].last_read_place;
    return get_bytes(place) != views[thread].last_read_value || has_buffered_store_within(place);
}

uint64_t memory_load(Place place, memory_order order)
{
    if (model == MEMORY_SC) {
        checker_touch(place.address, false);
        return remember_read(place, get_bytes(place));
    }
    uint32_t thread = checker_running_thread();
    fence_if_seq_cst(order);
    Variable *variable = variable_at(place);
    choose_drains(thread, variable);

    const BufferedStore *own = NULL; /* Rule M1: a thread reads its own newest buffered store. */
    for (const BufferedStore *store = buffered; store < buffered + buffered_count; store++)
        if (store->thread == thread && store->variable == variable)
            own = store;
    uint64_t value =
        own ? own->value : observe_write(variable, choose_write(variable, NULL), order);
    fence_if_seq_cst(order);
    return remember_read(place, value);
}

void memory_store(Place place, uint64_t value, memory_order order)
{
    checker_touch(place.address, true);
    if (model == MEMORY_SC) {
        set_bytes(place, value);
        return;
    }
    if (releases(order))
        drain_buffer(checker_running_thread());
    CHECK(buffered_count < MOST_BUFFERED);
    Variable *variable = variable_at(place);
    buffered[buffered_count++] = (BufferedStore){variable, checker_running_thread(), value};
    fence_if_seq_cst(order);
}

static uint64_t updated(uint64_t old, Update update, uint64_t operand)
{
    switch (update) {
    case UPDATE_ADD:
        return old + operand;
    case UPDATE_AND:
        return old & operand;
    case UPDATE_OR:
        return old | operand;
    case UPDATE_XOR:
        return old ^ operand;
    case UPDATE_EXCHANGE:
        break;
    }
    return operand;
}

/* Rule M5. The running thread has no buffered store to the variable. */
static void replace_newest(Variable *variable, uint64_t value, memory_order order)
{
    if (releases(order))
        drain_buffer(checker_running_thread());
    observe_write(variable, newest_write(variable), order);
    append(variable, checker_running_thread(), value);
    fence_if_seq_cst(order);
}

uint64_t memory_update(Place place, Update update, uint64_t operand, memory_order order)
{
    if (model == MEMORY_SC) {
        uint64_t old = get_bytes(place);
        checker_touch(place.address, update != UPDATE_EXCHANGE || old != operand);
        set_bytes(place, updated(old, update, operand));
        return remember_read(place, old);
    }
    Variable *variable = variable_at(place);
    drain_variable(checker_running_thread(), variable);
    uint64_t old = newest_write(variable).value;
    replace_newest(variable, updated(old, update, operand), order);
    return remember_read(place, old);
}

bool memory_compare_exchange(Place place, void *expected, uint64_t next, memory_order success,
                             memory_order failure)
{
    Place expected_place = {expected, place.size};
    uint64_t wanted = get_bytes(expected_place);
    uint64_t found = get_bytes(place);
    if (model == MEMORY_SC) {
        checker_touch(place.address, found == wanted);
        if (found == wanted)
            set_bytes(place, next);
    } else {
        fence_if_seq_cst(failure);
        Variable *variable = variable_at(place);
        drain_variable(checker_running_thread(), variable);
        /* Rule M5: it can fail on a stale value, but succeed only on the newest. */
        Write write = choose_write(variable, &wanted);
        found = observe_write(variable, write, write.value == wanted ? success : failure);
        if (found == wanted)
            replace_newest(variable, next, success);
        fence_if_seq_cst(failure);
    }
    set_bytes(expected_place, remember_read(place, found));
    return found == wanted;
}

/* Mutexes and events */

void memory_release(const void *object)
{
    if (model == MEMORY_ARM)
        replace_newest(variable_at((Place){object, 0}), 0, memory_order_release);
}

void memory_acquire(const void *object)
{
    if (model == MEMORY_SC)
        return;
    Variable *variable = variable_at((Place){object, 0});
    observe_write(variable, newest_write(variable), memory_order_acquire);
}

/* Plain accesses */

/* Whether another thread's last plain write to the place has drained, with a number that is at
 * most `bound`. It is true too if there is no such write. */
static bool has_drained_by(Place place, uint32_t bound)
{
    for (size_t offset = 0; offset < place.size; offset += PLAIN_WORD_BYTES) {
        const PlainWrite *write = plain_writes_find((uintptr_t)place.address + offset);
        if (!write || write->thread == checker_running_thread())
            continue;
        if (write->release == views[write->thread].release_count ||
            release_numbers[write->thread][write->release] > bound)
            return false;
    }
    return true;
}

bool memory_plain_read(Place place)
{
    return model == MEMORY_SC || has_drained_by(place, views[checker_running_thread()].floor);
}

/* An earlier write that is still in a buffer could drain after this one, and undo it. */
bool memory_plain_write(Place place)
{
    if (model == MEMORY_SC)
        return true;
    bool is_ordered = has_drained_by(place, log_end) && !has_buffered_store_within(place);
    uint32_t thread = checker_running_thread();
    for (size_t offset = 0; offset < place.size; offset += PLAIN_WORD_BYTES)
        plain_writes_record((uintptr_t)place.address + offset,
                            (PlainWrite){thread, views[thread].release_count});
    return is_ordered;
}

void memory_forget(Place place)
{
    for (size_t offset = 0; offset < place.size; offset += PLAIN_WORD_BYTES)
        plain_writes_remove((uintptr_t)place.address + offset);
}
