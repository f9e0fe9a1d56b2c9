/* collector_boehm.c: the only file of the runtime that knows the Boehm collector.
 *
 * Boehm is conservative: it does not know our types, and takes any word that holds an object's
 * address for a reference. To collect, it freezes every attached thread with a signal, marks
 * what it can reach, lets the threads go, and then reclaims the rest.
 */
#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS /* The host starts our threads, and they attach themselves. */
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>

#include <pthread.h>
#include <signal.h>
#include <string.h>

#include "gc/collector.h"
#include "sync/log.h"
#include "sync/sync_table.h"

/* Left to itself, Boehm keeps a small heap at 128 KB, and collects it thousands of times. */
#define BYTES_BETWEEN_COLLECTIONS ((size_t)4 * 1024 * 1024)
/* Boehm's first collection comes as soon as its first heap, of 64 KB, is full. This is added to
 * that heap, so that a short program needs no collection. */
#define FIRST_GROWTH_BYTES ((size_t)192 * 1024)
/* Far more than a thread needs, but Boehm will not use a page that a stray word points into. */
#define ROOM_TO_ATTACH_BYTES ((size_t)1024 * 1024)
#define STALE_STACK_BYTES    8192

void (*boehm_listener)(HeapChange change, const void *memory_or_object);
static GC_push_other_roots_proc push_native_stacks;
static bool opener_was_attached;
static size_t limit;

/* Boehm's own limit only stops its heap from growing, and the heap never shrinks. So once an
 * earlier runtime has grown it, has_room enforces the limit. Otherwise `most_live_bytes` is 0. */
static size_t most_live_bytes;
static size_t live_bytes;            /* As count_live last found them. */
static size_t allocated_until_count; /* What GC_get_total_bytes gave then. */
static void **leftovers;             /* See limit_a_used_heap. */

/* Held around whatever can allocate or collect; see attach_thread. */
static pthread_mutex_t growth_mutex = PTHREAD_MUTEX_INITIALIZER;

/* An entry for the queue of objects to finalize. It is made when the object is registered, since
 * there may be no room by the time that it has died. */
typedef struct Finalizable {
    struct Finalizable *next; /* In the queue; or until then, the object's earlier registration. */
    Object *object;           /* NULL until it is queued. */
    uint64_t run;
} Finalizable;

static Finalizable *finalizable; /* Guarded by growth_mutex. Boehm scans our static variables. */
static uint64_t run;             /* Counts runs. An earlier run's objects must not be finalized. */

static void notify_listener(HeapChange change, const void *memory_or_object)
{
    if (boehm_listener && memory_or_object)
        boehm_listener(change, memory_or_object);
}

static void push_range(const Value *start, const Value *end)
{
    GC_push_all_eager((void *)start, (void *)end);
}

static void push_roots(void)
{
    push_native_stacks();
    mutator_scan_stacks(push_range);
}

/* GC_base comes first. A page with nothing alive on it has already been given up, and
 * GC_is_marked would crash on it. */
static bool is_alive(const Header *header)
{
    const void *base = GC_base((void *)header);
    return base && GC_is_marked(base);
}

/* Sync blocks are swept last, when objects that are kept for a finalizer have been marked too.
 * By then the other threads run again, so one that holds the table's mutex can let go of it;
 * any earlier, we would wait for it forever. Asking Boehm for a finalizer or a weak link for
 * each block would also work, but forces a full collection every few thousand of them. */
static void on_collection_event(GC_EventType event)
{
    if (event == GC_EVENT_START)
        log_tell(LOG_COLLECTING, 0, NULL, 0);
    if (event != GC_EVENT_RECLAIM_END)
        return;
    sync_table_sweep(is_alive);
    log_record(LOG_COLLECTED, 0, NULL, sync_table_in_use());
}

static void *base_of(const Object *object)
{
    return (char *)object - OBJECT_PREFIX_BYTES;
}

static Object *object_at(void *base)
{
    return base ? (Object *)((char *)base + OBJECT_PREFIX_BYTES) : NULL;
}

static void queue_finalizable(void *base, void *context)
{
    for (Finalizable *entry = context, *earlier; entry && entry->run == run; entry = earlier) {
        earlier = entry->next;
        *entry = (Finalizable){finalizable, object_at(base), run};
        finalizable = entry;
    }
}

/* Boehm makes its tables of finalizers and weak links on first use, and aborts if it cannot. */
static void make_tables(void)
{
    void **immortal = GC_malloc_uncollectable(sizeof *immortal);
    GC_register_finalizer_no_order(immortal, queue_finalizable, NULL, NULL, NULL);
    GC_general_register_disappearing_link(immortal, immortal);
    GC_register_long_link(immortal, immortal);
}

#ifdef __GLIBC__
static int may_hold_roots(const char *library, void *start, size_t size)
{
    (void)start, (void)size;
    return !strstr(library, "/libgc.so");
}
#endif

/* Boehm takes the static variables of every library for roots, even its own. One of its own holds
 * the end of the memory that it mapped last. Linux puts each mapping just below the one before, so
 * that may be the address of an object, which then cannot die. */
static void ignore_boehms_statics(void)
{
#ifdef __GLIBC__
    GC_register_has_static_roots_callback(may_hold_roots);
    /* This tells Boehm to mark its own table of threads, which it no longer finds as a root. The
     * other statics are not lost: with glibc, it looks for them afresh at each collection. */
    GC_clear_roots();
#endif
}

static void set_up_once(void)
{
    /* Recognising a pointer to anywhere in an object would add 16 bytes to each. We need just
     * one such offset: a reference points past the header. */
    GC_set_all_interior_pointers(0);
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_set_dont_precollect(1); /* Otherwise it starts by collecting the empty heap. */
    bool is_used_by_host = GC_is_init_called();
    GC_INIT();
    if (!is_used_by_host) /* Otherwise the host may have added roots, which must stay. */
        ignore_boehms_statics();
    GC_expand_hp(FIRST_GROWTH_BYTES); /* If this fails, the first collection just comes sooner. */
    GC_register_displacement(OBJECT_PREFIX_BYTES);
    GC_set_max_retries(1); /* Otherwise it reports a full heap without collecting first. */
    GC_set_finalize_on_demand(1);
    GC_set_java_finalization(1); /* What a finalizable object leads to stays alive with it. */
    GC_allow_register_threads();
    push_native_stacks = GC_get_push_other_roots();
    GC_set_push_other_roots(push_roots);
    GC_set_on_collection_event(on_collection_event);
    make_tables();
}

/* Boehm keeps its record of a thread in the heap, and crashes if there is no room for one. So for
 * this one allocation the heap may pass its limit by a little, while nobody else can make use of
 * that. Nor may it start a collection, on a thread that Boehm does not yet know. */
static void attach_thread(void)
{
    struct GC_stack_base base;
    if (GC_get_stack_base(&base) != GC_SUCCESS)     /* It fails if memory is short. */
        base.mem_base = __builtin_frame_address(0); /* Our callers hold no objects. */
    pthread_mutex_lock(&growth_mutex);
    GC_disable();
    size_t enough = GC_get_heap_size() + GC_get_unmapped_bytes() + ROOM_TO_ATTACH_BYTES;
    GC_set_max_heap_size(enough > limit ? enough : limit);
    GC_register_my_thread(&base);
    GC_set_max_heap_size(limit);
    GC_enable();
    pthread_mutex_unlock(&growth_mutex);
}

static void detach_thread(void)
{
    GC_unregister_my_thread();
}

/* The live objects that a collection has found. Here a *cell* is the memory of any one object. */
typedef struct {
    size_t bytes, count;
    size_t capacity; /* Of `cells`, which gets the address of each that fits. */
    void **cells;
} Tally;

static void add_cell(void *cell, size_t size, void *context)
{
    Tally *tally = context;
    if (tally->count < tally->capacity)
        tally->cells[tally->count] = cell;
    tally->count++;
    tally->bytes += size;
}

static void *add_marked_cells(void *tally)
{
    GC_enumerate_reachable_objects_inner(add_cell, tally);
    return NULL;
}

static Tally count_live(Tally tally)
{
    GC_gcollect();
    GC_call_with_alloc_lock(add_marked_cells, &tally);
    live_bytes = tally.bytes;
    allocated_until_count = GC_get_total_bytes();
    return tally;
}

/* Call this with growth_mutex held. It may collect. */
static bool has_room(size_t size)
{
    if (!most_live_bytes ||
        live_bytes + (GC_get_total_bytes() - allocated_until_count) + size <= most_live_bytes)
        return true;
    return count_live((Tally){0}).bytes + size <= most_live_bytes;
}

/* A stray word may keep much of an earlier runtime's heap alive. Such leftovers are added to the
 * limit, and are kept alive on purpose, so that their room never becomes this runtime's. */
static void limit_a_used_heap(void)
{
    size_t count = count_live((Tally){0}).count;
    GC_set_max_heap_size(0); /* No limit. */
    leftovers = (void **)GC_malloc_uncollectable(count * sizeof *leftovers);
    count_live((Tally){.capacity = leftovers ? count : 0, .cells = leftovers});
    /* A fresh heap would lose some of its bytes to gaps, so a part is held back here too. */
    most_live_bytes = live_bytes + limit - limit / 16;
    limit += live_bytes;
}

/* Boehm aborts if a thread does not answer its signals, and a host may have blocked them. The
 * threads that this one starts inherit its mask. On macOS Boehm uses none, and gives -1. */
static void unblock_signals(void)
{
    if (GC_get_suspend_signal() < 0)
        return;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, GC_get_suspend_signal());
    sigaddset(&signals, GC_get_thr_restart_signal());
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

static void open_heap(size_t limit_bytes)
{
    unblock_signals();
    limit = limit_bytes;
    run++;
    finalizable = NULL;
    opener_was_attached = push_native_stacks && GC_thread_is_registered();
    if (!push_native_stacks)
        set_up_once(); /* This attaches the caller. */
    else if (!opener_was_attached)
        attach_thread();
    GC_free((void *)leftovers);
    leftovers = NULL;
    most_live_bytes = 0;
    if (run > 1 && GC_get_heap_size() + GC_get_unmapped_bytes() > limit / 2)
        limit_a_used_heap();
    GC_set_max_heap_size(limit);
    GC_set_min_bytes_allocd(BYTES_BETWEEN_COLLECTIONS);
}

static void close_heap(void)
{
    /* Boehm cannot be shut down. What is left is garbage, for the next runtime to reuse. */
    if (!opener_was_attached)
        detach_thread();
}

typedef struct {
    void (*function)(void *context);
    void *context;
} Call;

static void *make_call(void *call)
{
    ((Call *)call)->function(((Call *)call)->context);
    return NULL;
}

/* Functions that have returned leave references below the stack pointer. Later frames would be
 * built over them, and the collector would find them in the gaps and keep dead objects. memmove
 * leaves some in vector registers too, and the dynamic linker saves those on the stack at the first
 * call of a library's function. Having memmove copy zeros to the stack wipes both. */
static __attribute__((noinline)) void wipe_stale_stack(void)
{
    static const char zeros[1024]; /* A longer copy would not go through those registers. */
    void *(*volatile move)(void *, const void *, size_t) = memmove; /* So it is really called. */
    char stale[STALE_STACK_BYTES];
    for (size_t at = 0; at < sizeof stale; at += sizeof zeros)
        move(stale + at, zeros, sizeof zeros);
}

static void while_blocked(void (*wait)(void *context), void *context)
{
#ifdef __aarch64__
    /* Boehm saves the registers in a ucontext_t on the stack, and scans all of that. On Arm64 it
     * has 4 KB that are never written. */
    wipe_stale_stack();
#endif
    GC_do_blocking(make_call, &(Call){wait, context});
}

static void between_collections(void (*look)(void *context), void *context)
{
    GC_call_with_alloc_lock(make_call, &(Call){look, context});
}

static void *new_roots(size_t size)
{
    pthread_mutex_lock(&growth_mutex);
    void *roots = GC_malloc_uncollectable(size);
    pthread_mutex_unlock(&growth_mutex);
    return roots;
}

static void *new_cells(size_t size)
{
    pthread_mutex_lock(&growth_mutex);
    void *cells = has_room(size) ? GC_malloc_many(size) : NULL;
    notify_listener(GAVE_CELLS, cells);
    pthread_mutex_unlock(&growth_mutex);
    return cells;
}

/* Memory without references is never scanned, and so not cleared for us. It must not come from a
 * free list of this thread's, since Boehm marks those, and old objects in them would seem alive. */
static void *new_block(size_t size, bool holds_references)
{
    pthread_mutex_lock(&growth_mutex);
    void *block = NULL;
    if (has_room(size))
        block = holds_references ? GC_malloc(size) : GC_malloc_kind_global(size, GC_I_PTRFREE);
    notify_listener(GAVE_BLOCK, block);
    pthread_mutex_unlock(&growth_mutex);
    return block && !holds_references ? memset(block, 0, size) : block;
}

static bool register_finalizable(Object *object)
{
    pthread_mutex_lock(&growth_mutex);
    Finalizable *entry = GC_malloc(sizeof *entry);
    /* Boehm's only sign that it had no room is that it leaves this as it was. */
    void *earlier = &earlier;
    if (entry) {
        entry->run = run;
        /* Otherwise Boehm collects every few thousand calls, instead of growing its table. */
        GC_disable();
        GC_register_finalizer_no_order(base_of(object), queue_finalizable, entry, NULL, &earlier);
        GC_enable();
        entry->next = earlier == &earlier ? NULL : earlier;
        notify_listener(REGISTERED_FINALIZABLE, earlier == &earlier ? NULL : object);
    }
    pthread_mutex_unlock(&growth_mutex);
    return earlier != &earlier;
}

static bool has_finalizable(void)
{
    return GC_should_invoke_finalizers();
}

static Object *take_finalizable(void)
{
    pthread_mutex_lock(&growth_mutex);
    if (!finalizable)
        GC_invoke_finalizers();
    Object *object = NULL;
    if (finalizable) {
        Finalizable taken = *finalizable;
        *finalizable = (Finalizable){0}; /* A stray pointer to it must not keep the whole list. */
        finalizable = taken.next;
        object = taken.object;
        notify_listener(GAVE_FINALIZABLE, object);
    }
    pthread_mutex_unlock(&growth_mutex);
    if (!object) /* The finalizer thread will now sleep, and must not keep what it has finalized. */
        wipe_stale_stack();
    return object;
}

/* The link is in memory that Boehm does not scan, and Boehm clears it when the target dies. */
static Object *new_weak(const MethodTable *table, Object *target, bool is_long)
{
    void *memory = new_block(table->size, false);
    Object *weak = memory ? mutator_make_object(memory, table) : NULL;
    if (!weak || !target)
        return weak;
    void **link = (void **)weak->fields;
    *link = base_of(target);
    pthread_mutex_lock(&growth_mutex);
    GC_disable(); /* See register_finalizable. */
    int result = is_long ? GC_register_long_link(link, base_of(target))
                         : GC_general_register_disappearing_link(link, base_of(target));
    GC_enable();
    pthread_mutex_unlock(&growth_mutex);
    return result == GC_NO_MEMORY ? NULL : weak;
}

static void *read_link(void *link)
{
    return *(void **)link;
}

/* Links are cleared after the threads have been let go. Without the lock, we could pick up an
 * object that has already been found dead. */
static Object *weak_target(const Object *weak)
{
    return object_at(GC_call_with_alloc_lock(read_link, (void *)weak->fields));
}

static void collect(void)
{
    pthread_mutex_lock(&growth_mutex);
    wipe_stale_stack();
    GC_gcollect();
    pthread_mutex_unlock(&growth_mutex);
}

/* GC_get_memory_use would count a large object eight times, in Boehm 8.2. These two take no lock,
 * so another thread's collection may come between them. */
static size_t used_bytes(void)
{
    size_t free_bytes = GC_get_free_bytes();
    size_t all_bytes = GC_get_heap_size();
    return all_bytes > free_bytes ? all_bytes - free_bytes : 0;
}

const Collector boehm_collector = {
    .open_heap = open_heap,
    .close_heap = close_heap,
    .new_cells = new_cells,
    .new_block = new_block,
    .collect = collect,
    .heap_bytes = GC_get_heap_size,
    .used_bytes = used_bytes,
    .has_survived = is_alive,
    .attach_thread = attach_thread,
    .detach_thread = detach_thread,
    .while_blocked = while_blocked,
    .between_collections = between_collections,
    .new_roots = new_roots,
    .free_roots = GC_free,
    .register_finalizable = register_finalizable,
    .has_finalizable = has_finalizable,
    .take_finalizable = take_finalizable,
    .new_weak = new_weak,
    .weak_target = weak_target,
};
