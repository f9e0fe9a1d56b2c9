/* show_header.c: the command `!header`, which draws an object's header word and explains it.
 *
 * sync/header.h defines the three forms of the word: a thin lock, a hash, or a sync block's index.
 */
#include <string.h>

#include "sync/monitor.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/log_detail.h"

/* A group of bits in the drawing. A list of these starts at bit 31, and ends with a NULL label.
 * The group of two bits says which form the word has, and is labelled with that form. */
typedef struct {
    const char *label;
    int bits;
} Field;

static void write_bits(Buffer *out, uint32_t word, const Field *fields)
{
    Buffer labels = {0};
    int next = 32;
    buffer_add_text(out, "  |");
    buffer_add_text(&labels, "  |");
    for (; fields->label; fields++) {
        int width =
            (int)strlen(fields->label) > fields->bits ? (int)strlen(fields->label) : fields->bits;
        buffer_printf(out, " %*s", width - fields->bits, "");
        for (int i = 0; i < fields->bits; i++)
            buffer_add_char(out, (word >> --next) & 1 ? '1' : '0');
        buffer_add_text(out, " |");
        buffer_printf(&labels, " %*s |", width, fields->label);
    }
    buffer_printf(out, "\n%s\n", buffer_text(&labels));
    buffer_free(&labels);
}

static void write_holder(Buffer *out, uint32_t owner, uint64_t entries)
{
    buffer_add_text(out, "held by ");
    report_thread(out, owner);
    buffer_printf(out, ", entered %" PRIu64 " time%s.\n", entries, entries == 1 ? "" : "s");
}

static void explain_thin(Buffer *out, uint32_t word)
{
    write_bits(
        out, word,
        (Field[]){
            {"flags", 3}, {"busy", 1}, {"thin", 2}, {"", 4}, {"entries-1", 6}, {"owner", 16}, {0}});
    if (!header_thin_owner(word)) {
        buffer_add_text(out, "Free: nobody holds it, and it has no hash and no sync block.\n");
        return;
    }
    buffer_add_text(out, "A thin lock, ");
    write_holder(out, header_thin_owner(word), header_thin_entries(word));
    buffer_add_text(out, "Nobody has had to wait for it, so the header is all that it needs.\n");
}

static void explain_block(Buffer *out, const Header *header)
{
    uint32_t word = header_load(header);
    const SyncBlock *block = sync_table_block(word & HEADER_PAYLOAD);
    uint32_t state = lock_state(&block->lock);
    write_bits(out, word,
               (Field[]){{"flags", 3}, {"busy", 1}, {"index", 2}, {"sync block", 26}, {0}});
    buffer_printf(out, "Inflated to sync block %u, because %s.\n", word & HEADER_PAYLOAD,
                  inflation_cause_text(block->cause));
    buffer_printf(out, "Its state word is %03x: %u waiting to enter%s; ", state,
                  state / LOCK_ONE_WAITER, state & LOCK_QUEUE ? ", and newcomers must queue" : "");
    if (monitor_owner(header))
        write_holder(out, monitor_owner(header), block->entries);
    else
        buffer_add_text(out, "free.\n");

    /* Relaxed order is enough, because every thread that could write the hash is stopped. */
    uint32_t hash = atomic_load_explicit(&block->hash, memory_order_relaxed);
    if (hash)
        buffer_printf(out, "The block keeps its hash, %07x.\n", hash);
    if (lock_event(&block->lock))
        buffer_printf(out, "Its event is handle " ADDRESS ".\n",
                      AS_ADDRESS(lock_event(&block->lock)));
    buffer_add_text(out,
                    hash || lock_event(&block->lock)
                        ? "With a hash or an event, it stays inflated for life.\n"
                        : "A collect will deflate it, once it is free and nobody is in Wait.\n");
}

static void explain(Buffer *out, const Header *header)
{
    uint32_t word = header_load(header);
    buffer_printf(out, " has header %08x, at " ADDRESS "\n", word, AS_ADDRESS(header));
    if (header_form(word) == HEADER_THIN) {
        explain_thin(out, word);
    } else if (header_form(word) == HEADER_INDEX) {
        explain_block(out, header);
    } else {
        write_bits(out, word,
                   (Field[]){{"flags", 3}, {"busy", 1}, {"hash", 2}, {"hash code", 26}, {0}});
        buffer_printf(
            out, "Hashed: its hash, %07x, fills the word, so locking it will take a sync block.\n",
            word & HEADER_PAYLOAD);
    }
}

bool show_header(Call *call)
{
    Span word = call_word(call);
    if (word.length == 0 || !call_is_done(call))
        return false;
    Report report = report_open(call->out);
    const Object *object = call_object(call, &report, word);
    if (object) {
        report_object(&report, object);
        explain(call->out, object_header(object));
    }
    report_close(&report);
    return true;
}
