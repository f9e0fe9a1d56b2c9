/* log_detail.c: working out more of a log entry than the runtime has put in it. */
#include "vm/tools/debug/log_detail.h"

uint32_t log_header(const LogEntry *entry)
{
    uint32_t word = header_load(entry->object);
    bool is_thin_exit = entry->kind == LOG_RELEASED && header_form(word) == HEADER_THIN;
    return is_thin_exit ? header_after_thin_exit(word) : word;
}

const char *inflation_cause_text(InflationCause cause)
{
    static const char *const texts[] = {
        [INFLATED_BY_CONTENTION] =
            "a thread had to wait for it, and a header has no room for an event",
        [INFLATED_BY_HASH] = "it needed both a hash and a lock, and a header has room for only one",
        [INFLATED_BY_RECURSION] = "it was entered a 65th time, and a header counts only 64",
        [INFLATED_BY_THREAD_ID] = "its owner's id does not fit in a header's 16 bits",
        [INFLATED_BY_WAIT] = "Wait needs a queue, and only a sync block has one",
        [INFLATED_BY_PULSE] = "Pulse needs a queue, and only a sync block has one",
    };
    return texts[cause];
}
