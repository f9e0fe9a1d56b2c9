#!/bin/sh
# Plants one fault at a time in a copy of sync/, and makes sure that the lock check catches it.
# To save time, a fault is run only against the scenario that is named above it.
# Usage, from the top of the repository: tests/lock/mutants.sh BUILD. `make mutants` does that.
set -eu
work=$1/mutants
survivors=0

rm -rf "$work"
mkdir -p "$work"
cp -Rp Makefile bytecode sync tests vm "$work"

# plant FILE TEXT REPLACEMENT: the text must be on exactly one line of the file.
plant() {
    if [ "$(grep -cF -- "$2" "sync/$1")" != 1 ]; then
        echo "mutants: sync/$1 no longer has exactly one line with: $2" >&2
        exit 2
    fi
    FROM=$2 TO=$3 awk '{ at = index($0, ENVIRON["FROM"]) }
        at { $0 = substr($0, 1, at - 1) ENVIRON["TO"] substr($0, at + length(ENVIRON["FROM"])) }
        { print }' "sync/$1" >"$work/sync/$1"
    if ! "${MAKE:-make}" -s -C "$work" BUILD=build build/lock_check >"$work/log" 2>&1; then
        cat "$work/log" >&2
        exit 2
    fi
}

# expect_caught MODEL WHAT: the check of $scenario must fail under that memory model.
expect_caught() {
    status=0
    "$work/build/lock_check" "$1" "$scenario" >"$work/log" 2>&1 || status=$?
    case $status in
    0)
        echo "SURVIVED: $2"
        survivors=$((survivors + 1))
        ;;
    2)
        echo "mutants: there is no longer a scenario named: $scenario" >&2
        exit 2
        ;;
    *)
        echo "caught: $2"
        grep -m1 'FAILED\|Assertion' "$work/log" | sed 's/^/    /'
        ;;
    esac
}

# mutate FILE TEXT REPLACEMENT WHAT: a fault of logic, which sequential consistency shows.
mutate() {
    plant "$1" "$2" "$3"
    expect_caught sc "$4"
    cp "sync/$1" "$work/sync/$1"
}

# weaken FILE ORDER WEAKER_ORDER WHAT: $scenario must fail under Arm but pass under sequential
# consistency, which shows that it is the memory model that catches the fault.
weaken() {
    plant "$1" "memory_order_$2" "memory_order_$3"
    expect_caught arm "$4"
    if ! "$work/build/lock_check" sc "$scenario" >"$work/log" 2>&1; then
        echo "mutants: this should pass under sc: $4" >&2
        cat "$work/log" >&2
        exit 2
    fi
    echo "    and it passes under sc"
    cp "sync/$1" "$work/sync/$1"
}

# Faults of logic

scenario="2: enter and exit, inflation, the event's creation"
mutate lock.c 'take = lock_is_open(seen);' 'take = false;' \
    'a thread goes to sleep on a lock that has just become free'
mutate fast_path.h 'if (word & HEADER_BUSY)' 'if (false)' \
    'an exit changes a header that is being inflated'
mutate inflate.c 'word | HEADER_BUSY,' 'word,' \
    'inflation does not freeze the header'

scenario="2: barging in again"
mutate lock.c '(seen - LOCK_ONE_SPINNER) | LOCK_HELD))' '(seen - LOCK_ONE_SPINNER) & ~LOCK_HELD))' \
    'a spinner that leaves frees the lock'
mutate lock.c 'change_state(lock, &seen, seen & ~LOCK_WAKING)' 'change_state(lock, &seen, seen)' \
    'a woken waiter that loses leaves WAKING set'

scenario="2: a lock on a hashed object"
mutate inflate.c 'sync_table_give_back(index);' '' \
    'the loser of the race to inflate keeps its block'

scenario="2: a timeout against an exit"
mutate lock.c 'next = seen - LOCK_ONE_WAITER;' 'next = (seen - LOCK_ONE_WAITER) & ~LOCK_WAKING;' \
    'a waiter that times out clears WAKING'
mutate lock.c 'next &= ~LOCK_QUEUE;' 'next &= ~0u;' \
    'the last waiter to give up leaves QUEUE set'

scenario="2: Wait and Pulse"
mutate monitor.c 'own_block(header, block, self, entries);' 'own_block(header, block, self, 1);' \
    'Wait comes back with only one entry'

scenario="2: a pulse against a timeout"
mutate wait_queue.c '|| give_up(queue, self))' '|| (give_up(queue, self), true))' \
    'a waiter that times out drops a pulse that came first'
mutate wait_queue.c 'while (atomic_exchange_explicit(' 'if (atomic_exchange_explicit(' \
    'the wait queue is used without its guard'

scenario="2: Wait(0) lets a waiter in"
mutate monitor.c 'lock_favour_waiters(&block->lock);' '(void)0;' \
    'Wait(0) does not make way for a waiter'

scenario="2: an interrupt against Wait"
mutate thread.c 'if (thread->wait && (thread->wait->alerts & alert))' 'if (false)' \
    'an interrupt does not wake a sleeper'

scenario="3: hashes against a lock"
mutate hash.c 'return word & HEADER_PAYLOAD;' 'return sync_thread_next_hash(self);' \
    'the loser of the race to hash keeps its own hash'

scenario="3: enter and exit, inflation, the event's creation"
mutate lock.c 'event_destroy(made);' 'existing = made;' \
    'the loser of the race to make the event sleeps on its own'

scenario="3: a timeout, and starvation"
mutate lock.c '>= limit_ns &&' '< 0 &&' \
    'starvation is never noticed'

scenario="3: Pulse's order, and PulseAll"
mutate wait_queue.c '*chosen = queue->first;' '*chosen = queue->first ? queue->first->previous : NULL;' \
    'Pulse wakes the newest waiter'

scenario="3: Pulse passes an interrupted waiter"
mutate wait_queue.c 'chosen && sync_thread_has_alert(chosen, ALERT_ANY)' 'false' \
    'a pulse is spent on a waiter that has been interrupted'

scenario="3: deflation against Wait"
mutate sync_table.c '&block->in_wait_count, memory_order_relaxed) == 0;' '&block->in_wait_count, memory_order_relaxed) < 9;' \
    'a block is deflated while a thread is in Wait'

# Weakened memory orders

scenario="2: enter and exit, inflation, the event's creation"
weaken fast_path.h acquire relaxed 'entering a thin lock does not acquire'
weaken fast_path.h release relaxed 'exiting a thin lock does not release'
weaken lock.h acq_rel acquire 'exiting an inflated lock does not release'
weaken inflate.c release relaxed "a sync block's index is published without a release"

scenario="2: a pulse against a timeout"
weaken wait_queue.c acquire relaxed "taking the wait queue's guard does not acquire"

[ "$survivors" = 0 ]
