// reasons.js: the sentences that have several cases, most of which depend on what the other threads are doing.
//
// A sentence may say only what the trace shows. Each function takes the event, the names of its thread (`who`) and of its
// object (`lock`), and `open`: the intervals that are open just after the event. sync/lock.c has the steps that they describe.
/* exported acquired, released, spinBegan, spinLost, parked, slept, pulsed, pulsedNobody, woken, gaveUp */
/* global trace, say, threadName, count, duration, eventNumbered, headerForm, blockIndex, threadsIn, isInWaitQueue,
   LOCK_QUEUE, LOCK_SPINNERS, LOCK_WAKING, LOCK_ONE_WAITER */

const threadsAre = (ids) => (ids.length === 1 ? say`${threadName(ids[0])} is` : `${ids.length} threads are`);

const isAsleepInWait = (open, id) => open.some(({ kind, thread }) => thread === id && (kind === "waiting" || kind === "idle"));

/** Whether the last thing that the thread did was to wake from a sleep for this lock. */
const isWokenWaiter = ({ previousInThread: last, object }) => last?.endedSleep?.kind === "asleep" && last.object === object;

function acquired(event, who, lock, open) {
  const { detail, header, object, number } = event;
  const isThin = headerForm(header) === "thin";
  const wasOwner = open.some((interval) => interval.kind === "holding" && interval.object === object && interval.from < number);
  if (detail > 1 && wasOwner) {
    return say`${who} enters ${lock} again, ${detail} deep: it is the owner already, so it only raises the count in the ${isThin ? "header" : "sync block"}.`;
  }
  if (detail > 1) return say`${who} holds ${lock} again, ${detail} deep: Wait gives back every level that it gave up.`;
  if (event.isInWait) return say`${who} takes ${lock} back, and only now can its Wait return.`;
  if (isThin) return say`${who} takes ${lock} as a thin lock: one compare-and-swap writes its id into the header, and the kernel hears nothing.`;
  if (event.state >= LOCK_ONE_WAITER) return say`${who} takes ${lock} while others are still waiting: a release hands the lock to nobody, so whoever sets the held bit first has it.`;
  return say`${who} takes ${lock}: the header holds an index, so the compare-and-swap sets the held bit in sync block ${blockIndex(header)}.`;
}

/**
 * What a release does about the threads that want to enter. A release is recorded just before it happens, and a waiter
 * or a spinner can arrive in between. So the thread's next event, and not the state word, tells whether it woke a waiter.
 */
function effectOnEntering({ header, state, object, nextInThread }, open) {
  const isThin = headerForm(header) !== "index", hasWaiters = state >= LOCK_ONE_WAITER;
  const entering = threadsIn(open, "entering", object);
  const spinning = threadsIn(open, "spinning", object).filter((id) => entering.includes(id));
  if (nextInThread?.kind === "event set") {
    return hasWaiters && !(state & (LOCK_SPINNERS | LOCK_WAKING)) ? "the state word counts a waiter, who must now be woken"
      : "before it is done, a waiter comes to need a wake-up, which it sends next";
  }
  if (hasWaiters && state & LOCK_WAKING) return "a waiter has been sent a wake-up already, so it sends no other";
  const noWakeUp = hasWaiters ? "so no waiter need be woken" : "and a spinner needs no wake-up";
  if (spinning.length > 0) return say`${threadsAre(spinning)} spinning for it, ${noWakeUp}`;
  if (state & LOCK_SPINNERS) return `the state word counts a spinner, ${noWakeUp}`;
  if (hasWaiters) return nextInThread ? "the state word counts a waiter, but changes before the bit is cleared, and no wake-up is sent" : "the state word counts a waiter";
  if (entering.length > 0) return say`${threadsAre(entering)} trying to enter, but not asleep`;
  return isThin ? "nobody can be asleep on a thin lock" : "no thread is waiting to enter";
}

/** What a release does about the threads in Wait. A pulse only takes a thread off the queue, and the release wakes it.
 * `owedCount` is how many threads this one has pulsed and has yet to wake, and `firstOwed` the id of the first. */
function effectOnWaitQueue({ thread, object, owedCount, firstOwed }, open) {
  if (owedCount > 1) return ` Then it sets the events of the ${owedCount} threads that it has pulsed.`;
  if (owedCount === 1) {
    return isAsleepInWait(open, firstOwed) ? say` Then it wakes ${threadName(firstOwed)}, which it has pulsed.`
      : say` Then it sets the event of ${threadName(firstOwed)}, which it has pulsed, and which is not asleep.`;
  }
  const queued = threadsIn(open, "queued", object).filter((id) => id !== thread);
  return queued.length > 0 ? say` A release is not a pulse, so ${threadsAre(queued)} left in Wait.` : "";
}

function released(event, who, lock, open) {
  if (event.detail > 0) return say`${who} exits ${lock} once, but still holds it ${event.detail} deep: only the last exit frees a lock.`;
  if (headerForm(event.header) !== "index") return say`${who} releases ${lock} with one compare-and-swap on the header: ${effectOnEntering(event, open)}.`;
  return say`${who} releases ${lock}${event.isInWait ? " inside Wait," : ""} by clearing the held bit: ${effectOnEntering(event, open)}.${effectOnWaitQueue(event, open)}`;
}

function spinBegan(event, who, lock, open) {
  if (trace.waitKinds[event.detail] === "pulse") {
    return isInWaitQueue(open, event.thread) ? say`${who} spins for a moment, in case the pulse on ${lock} comes sooner than it could fall asleep.`
      : say`${who} has been pulsed already, and spins for a moment: its event is set when the pulser lets go of ${lock}.`;
  }
  const [owner] = threadsIn(open, "holding", event.object);
  const found = owner ? say`${lock} held by ${threadName(owner)}` : say`${lock} changing hands`;
  if (isWokenWaiter(event)) return say`${who} was woken, but finds ${found}, so it spins before it goes back to sleep.`;
  return say`${who} ${event.isInWait ? "needs its lock back to leave Wait, but " : ""}finds ${found}, and spins: most locks are held for less time than it takes to fall asleep.`;
}

function spinLost({ detail, state }, who, lock) {
  const why = detail >= trace.summary.spin_rounds ? "that is the limit, since more would only waste the CPU"
    : state & LOCK_QUEUE ? "the queue bit is set, so it must wait its turn behind the sleepers"
    : (state & LOCK_SPINNERS) === LOCK_SPINNERS ? "the state word has no room for another spinner"
    : `it was cut short of its ${count(trace.summary.spin_rounds, "round")}`;
  return say`${who} has spun ${count(detail, "round")} for ${lock} in vain, and stops: ${why}.`;
}

function parked({ detail, thread, state }, who, lock, open) {
  if (trace.waitKinds[detail] === "lock") {
    return state & LOCK_WAKING ? say`${who} goes to sleep on the event of ${lock}, while a wake-up for one of its waiters is still under way.`
      : say`${who} falls asleep on the event of ${lock}, and uses no CPU while it waits for a release to set that.`;
  }
  return isInWaitQueue(open, thread) ? say`${who} falls asleep on its own event, not the lock's, to wait for a pulse on ${lock}.`
    : say`${who} has been pulsed already, but goes to sleep on its own event, which is set when the pulser lets go of ${lock}.`;
}

function slept({ detail, subject }, who) {
  if (trace.waitKinds[detail] === "join") return say`${who} sleeps until ${subject ? threadName(subject.thread) : "another thread"} ends, since it called Join.`;
  if (trace.waitKinds[detail] === "work") return say`${who} sleeps until the collector finds objects to finalize.`;
  return say`${who} calls Sleep, and keeps any locks that it holds.`;
}

function pulsed({ detail }, who, lock, open) {
  return say`${who} pulses ${threadName(detail)} off the wait queue of ${lock}, but keeps the lock, so ${
    isAsleepInWait(open, detail) ? "the wake-up can wait" : "that thread, which is not asleep, cannot go on"} until it lets go.`;
}

function pulsedNobody({ object }, who, lock, open) {
  const leaving = threadsIn(open, "queued", object);
  return say`${who} pulses ${lock}, but ${leaving.length > 0 ? say`${threadsAre(leaving)} leaving Wait already, and no other is in it`
    : "its wait queue is empty"}: a pulse has no memory, so a later Wait will not see this one.`;
}

function woken({ detail, endedSleep, cause, object }, who, lock) {
  const result = trace.results[detail];
  const after = endedSleep && trace.summary.clock === "real" ? ` after ${duration(endedSleep.toNs - endedSleep.fromNs)}` : "";
  const waker = eventNumbered(cause) ? threadName(eventNumbered(cause).thread) : "another thread";
  const next = endedSleep?.kind === "waiting" ? say`, and must take ${lock} back before Wait can return` : "";
  if (result === "timed out") return say`${who} wakes${after} because its time is up${next}.`;
  if (result === "alerted") return say`${who} wakes${after} because ${waker} interrupted it${next}.`;
  if (result === "victim") return say`${who} wakes${after} because the host has ended its wait, to break a deadlock.`;
  if (endedSleep?.kind === "waiting") return say`${who} wakes${after} because ${waker} pulsed it${next}.`;
  if (endedSleep?.kind === "joining") return say`${who} wakes${after}: the thread that it was joining has ended.`;
  if (!object) return say`${who} wakes${after}: there is work for it.`;
  return say`${who} wakes${after} because ${waker} set the event, which resets itself; that is only an invitation to compete for ${lock}.`;
}

const gaveUp = ({ detail }, who, lock) => say`${who} gives up on ${lock}: ${{
  "timed out": "it could not have the lock in the time that it allowed",
  "alerted": "it was interrupted",
  "victim": "the host has ended its wait, to break a deadlock",
  "no resources": "there was no sync block or event to be had",
}[trace.results[detail]]}.`;
