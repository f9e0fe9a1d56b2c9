/* show_pool.c: the command !threadpool, which shows the pool's numbers, its threads and its queue.
 *
 * The pool is the object that has a field with VARIABLE_WORK_QUEUE; see WorkerPool.cs in the class
 * library.
 */
#include "vm/state/program.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/job.h"
#include "vm/tools/debug/value.h"

#define MOST_JOBS_LISTED 20u

static const Object *find_pool(const HeapWalk *walk)
{
    for (size_t i = 0; i < heap_walk_count(walk); i++)
        if (described_field(object_type(heap_walk_object(walk, i)), VARIABLE_WORK_QUEUE))
            return heap_walk_object(walk, i);
    return NULL;
}

static int32_t number_in(const Object *pool, const char *name)
{
    const Variable *field = described_field_named(object_type(pool), span_of(name));
    return field ? (int32_t)value_of_field(pool, field).value.integer : 0;
}

/* NULL unless the pool has such a field, and its type is the jobs' class. */
static const Object *job_in(const Object *pool, const char *name, const Type *class)
{
    const Variable *field = described_field_named(object_type(pool), span_of(name));
    return field && field->type == class ? value_of_field(pool, field).value.object : NULL;
}

/* The labels are those of SOS, WinDbg's .NET extension. */
static void write_numbers(Buffer *out, const Object *pool)
{
    int64_t total = number_in(pool, "threadCount"), idle = number_in(pool, "idleCount");
    buffer_printf(out,
                  "Workers Total:    %" PRId64 "\nWorkers Running:  %" PRId64
                  "\nWorkers Idle:     %" PRId64 "\nWorker Min Limit: %d\nWorker Max Limit: %d\n",
                  total, total - idle, idle, number_in(pool, "min"), number_in(pool, "max"));
}

static void write_busy_threads(const Report *report)
{
    const char *gap = "\n";
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        const Object *job = job_of(thread, NULL);
        if (!job)
            continue;
        buffer_add_text(report->out, gap);
        gap = "";
        report_thread(report->out, thread->sync.id);
        buffer_add_text(report->out, " runs ");
        job_write_name(report->out, job);
        if (thread->wait) {
            buffer_add_text(report->out, ", and ");
            report_wait(report, thread);
        }
        buffer_add_char(report->out, '\n');
    }
}

/* The queue is a linked list. The link is the field by which the jobs' class refers to itself. */
static const Object *next_job(const Object *job, const Type *class)
{
    for (uint32_t i = 0; i < class->fields.count; i++)
        if (class->fields.items[i]->type == class)
            return value_of_field(job, class->fields.items[i]).value.object;
    return NULL;
}

static void write_job(Buffer *out, const Object *job)
{
    buffer_printf(out, ADDRESS " ", AS_ADDRESS(job));
    job_write_name(out, job);
    buffer_add_char(out, '\n');
}

/* The jobs in the queue come first, and then those in the pool's inbox. That is a stack, newest
 * first, which ends in the marker `bottom`; see WorkerPoolInbox.cs. `most_jobs` ends the walk if a
 * hand-made module has linked them in a cycle. */
static void write_queue(Buffer *out, const Object *pool, size_t most_jobs)
{
    const Type *class = described_field(object_type(pool), VARIABLE_WORK_QUEUE)->type;
    const Object *bottom = job_in(pool, "bottom", class);
    const Object *oldest[MOST_JOBS_LISTED]; /* A ring that keeps the last jobs of the walk. */
    uint32_t in_inbox = 0;
    const Object *job = job_in(pool, "inbox", class);
    for (; job && job != bottom && in_inbox < most_jobs; job = next_job(job, class))
        oldest[in_inbox++ % MOST_JOBS_LISTED] = job;
    buffer_printf(out, "\nQueued work items: %" PRId64 "\n",
                  (int64_t)number_in(pool, "queueLength") + in_inbox);

    job = described_value(pool, VARIABLE_WORK_QUEUE).object;
    uint32_t count = 0;
    for (; job && count < MOST_JOBS_LISTED; count++, job = next_job(job, class))
        write_job(out, job);
    for (; in_inbox > 0 && count < MOST_JOBS_LISTED; count++)
        write_job(out, oldest[--in_inbox % MOST_JOBS_LISTED]);
    buffer_add_text(out, job || in_inbox > 0 ? "... and more\n" : "");
}

bool show_thread_pool(Call *call)
{
    if (!call_is_done(call))
        return false;
    Report report = report_open(call->out);
    const Object *pool = find_pool(&report.walk);
    /* The pool's object is made before Main. Its first use starts a thread, or sets its minimum. */
    if (pool && (number_in(pool, "threadCount") > 0 || number_in(pool, "min") > 0)) {
        write_numbers(call->out, pool);
        write_busy_threads(&report);
        write_queue(call->out, pool, heap_walk_count(&report.walk));
    } else {
        buffer_add_text(call->out, "The program has not used the thread pool.\n");
    }
    report_close(&report);
    return true;
}
