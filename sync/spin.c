/* spin.c: the back-off schedule, with the CLR's figures. */
#include "sync/spin.h"

#include "sync/log.h"

#define PAUSE_UNIT_NS    INT64_C(37)
#define PAUSE_LONGEST_NS INT64_C(272)
#define DOUBLING_ROUNDS  3u

/* Relaxed: only a hint, and a late sight of it costs one more round. */
static atomic_bool is_suspended;

static void pause_for_round(uint32_t round)
{
    host.pause(round < DOUBLING_ROUNDS ? PAUSE_UNIT_NS << round : PAUSE_LONGEST_NS);
}

bool spin_has_rounds_left(const Spin *spin)
{
    return spin->rounds < host.spin_rounds &&
           !atomic_load_explicit(&is_suspended, memory_order_relaxed) &&
           !sync_thread_has_alert(spin->self, spin->wait->alerts) &&
           !deadline_has_passed(spin->wait->deadline);
}

bool spin_once(Spin *spin)
{
    if (!spin_has_rounds_left(spin))
        return false;
    if (spin->rounds == 0)
        log_tell(LOG_SPINNING, spin->self->id, spin->wait->object, spin->wait->kind);
    pause_for_round(spin->rounds++);
    return true;
}

void spin_suspend(bool suspended)
{
    atomic_store_explicit(&is_suspended, suspended, memory_order_relaxed);
}

void spin_back_off(uint32_t *attempts)
{
    /* If it takes longer than this, the holder has lost its CPU and needs ours. */
    if (host.spin_rounds > 0 && *attempts < DOUBLING_ROUNDS)
        pause_for_round((*attempts)++);
    else
        host.yield();
}
