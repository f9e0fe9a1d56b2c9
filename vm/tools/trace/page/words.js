// words.js: the text for each event: a short phrase for lists, and a sentence that says what happened and why.
// sync/log.h says what `detail` holds for each kind of event. The sentences that have several cases are in reasons.js.
/* exported textIn, phraseFor, sentenceFor */
/* global trace, element, isolateWords, eventNumbered, headerForm, blockIndex, count, say, objectName, threadName,
   slept, acquired, released, spinBegan, spinLost, parked, pulsed, pulsedNobody, woken, gaveUp */

/** The text that came with the event: a report, or a tool's remark. */
const textIn = ({ subject }) => isolateWords(subject?.name ?? "");
/** Makes a phrase function that puts the verb before the name of the event's object. */
const withObject = (verb) => (event) => `${verb} ${event.object?.label ?? "an object"}`;

/** A Sleep has no subject. It too ends by timing out, but that is not worth saying. */
function wokenPhrase(event) {
  if (trace.results[event.detail] === "alerted") return "is interrupted";
  return trace.results[event.detail] === "timed out" && event.subject ? "times out" : "wakes";
}

// For each kind of event in json_names.c, two functions. The first makes the phrase from the event. The second makes the
// sentence from the event, its thread's name (`who`), its object's name (`lock`) and the intervals that are open.
const WORDS = {
  "acquired": [(event) => withObject(event.detail > 1 ? "re-enters" : "takes")(event), acquired],
  "released": [(event) => withObject(event.detail > 0 ? "exits one level of" : "releases")(event), released],
  "gave up": [withObject("fails to take"), gaveUp],
  "hashed": [withObject("hashes"), ({ header }, who, lock) => (headerForm(header) === "hash"
    ? say`${who} asks for the hash of ${lock}, which fills its header: there is now no room there for a thin lock.`
    : say`${who} asks for the hash of ${lock}, which goes into its sync block, since the header is taken.`)],
  "inflated": [withObject("inflates"), ({ header, detail }, who, lock) =>
    say`${who} inflates ${lock} to sync block ${blockIndex(header)}: ${trace.inflationCauses[detail]}.`],
  "deflated": [withObject("deflates"), ({ detail }, who, lock) =>
    say`The collector deflates ${lock}: sync block ${detail} was idle, and with every thread stopped, none can be about to use it.`],
  "block freed": [({ detail }) => `frees sync block ${detail}`, ({ detail, deadObject }) =>
    say`The collector frees sync block ${detail}, because ${objectName(deadObject)} has died: the table does not keep an object alive.`],
  "event closed": [({ detail }) => `closes the event of sync block ${detail}`, ({ detail, deadObject }) =>
    say`The collector closes the event of sync block ${detail}, because ${objectName(deadObject)} has died.`],
  "spin began": [(event) => withObject(trace.waitKinds[event.detail] === "lock" ? "spins for" : "spins for a pulse on")(event), spinBegan],
  "spin won": [withObject("wins its spin for"), ({ detail }, who, lock) =>
    say`${who} has won ${lock} after ${count(detail, "round")} of spinning, and so did not have to sleep for it.`],
  "spin lost": [withObject("stops spinning for"), spinLost],
  "event created": [withObject("makes the event of"), (event, who, lock) =>
    say`${who} is the first to prepare to sleep for ${lock}, so it has an auto-reset event made; the lock keeps it for life.`],
  "contended": [withObject("joins the waiters of"), (event, who, lock) =>
    say`${who} adds itself to the count of waiters in the state word of ${lock}, so that a release will know to wake one.`],
  "event set": [withObject("sets the event of"), (event, who, lock) =>
    say`${who} sets the event of ${lock} to wake one waiter, and marks the wake-up in the state word so that no second one is sent.`],
  "starving": [withObject("makes newcomers queue for"), (event, who, lock) =>
    say`${who} sees that no waiter has won ${lock} for about a millisecond, and sets the queue bit: newcomers must now wait their turn.`],
  "wait began": [withObject("calls Wait on"), (event, who, lock) =>
    say`${who} calls Wait, and joins the wait queue of ${lock} before it lets go, so that no pulse can slip past it.`],
  "parked": [(event) => withObject(trace.waitKinds[event.detail] === "lock" ? "sleeps on the event of" : "sleeps until a pulse on")(event), parked],
  "slept": [({ detail, subject }) => (trace.waitKinds[detail] === "join" ? `joins thread ${subject?.thread ?? ""}` : "sleeps"), slept],
  "woken": [wokenPhrase, woken],
  "pulsed": [({ detail }) => `pulses thread ${detail}`, pulsed],
  "pulsed nobody": [withObject("finds nobody to pulse on"), pulsedNobody],
  "interrupted": [({ detail }) => `interrupts thread ${detail}`, ({ detail }, who) =>
    say`${who} interrupts ${threadName(detail)}, which will throw from its present wait, or else from its next.`],
  "preempted": [() => "is preempted", ({ detail }, who) =>
    say`${who} is preempted here, though it could have gone on: the scheduler runs ${threadName(detail)} instead.`],
  "thread started": [({ detail }) => `starts thread ${detail}`, ({ thread, detail }, who) =>
    say`${thread ? who : "The runtime"} starts ${threadName(detail)}.`],
  "thread ended": [() => "ends", (event, who) => say`${who} has left its method, and ends.`],
  "collection began": [() => "starts a collection", () =>
    say`A collection begins: every thread is stopped while the collector marks what is still reachable.`],
  "collected": [() => "ends the collection", ({ detail }) =>
    say`The collection has swept the sync-block table, and leaves ${count(detail, "block")} in use by live objects.`],
  "failed": [({ thread }) => (thread ? "fails" : "finds a data race"), (event) => [textIn(event).trim().split("\n")[0]]],
  "deadlocked": [() => "finds a deadlock", ({ thread }, who) => (thread
    ? say`${who} closes a circle of threads, each waiting for a lock that the next one holds: a deadlock, though other threads run on.`
    : say`Deadlock: every thread is asleep, waiting for something that only another of them could do.`)],
  "remark": [textIn, (event, who) => say`${who} ${textIn(event)}.`],
};

// A semaphore, a task or the like is *described*: it has a `noun`. The library builds a wait for one on Wait and Pulse,
// which the program never called, so those events are told in other words. `thing` is such as "the semaphore db".
const DESCRIBED_WORDS = {
  "spin began": [withObject("spins for"), (event, who, thing) => say`${who} spins for a moment, in case its wait for ${thing} ends sooner than it could fall asleep.`],
  "parked": [withObject("waits for"), (event, who, thing) => say`${who} falls asleep, waiting for ${thing}.`],
  "pulsed": [({ detail }) => `signals thread ${detail}`, ({ detail }, who, thing) => say`${who} signals ${threadName(detail)}, which waits for ${thing}.`],
  "woken": [wokenPhrase, ({ detail, cause }, who, thing) => say`${who} wakes from its wait for ${thing}${
    trace.results[detail] === "timed out" ? ", because its time is up"
      : eventNumbered(cause) ? say`, because ${threadName(eventNumbered(cause).thread)} has ${trace.results[detail] === "alerted" ? "interrupted" : "signalled"} it` : ""}.`],
};

const isPartOfWaitOrPulse = ({ kind, detail, endedSleep }) => kind === "pulsed" || endedSleep?.kind === "waiting" || endedSleep?.kind === "idle"
  || ((kind === "parked" || kind === "spin began") && trace.waitKinds[detail] === "pulse");
const isDescribed = (event) => Boolean(event.object?.noun) && isPartOfWaitOrPulse(event);

function phraseFor(event) {
  const [makePhrase] = (isDescribed(event) ? DESCRIBED_WORDS : WORDS)[event.kind];
  return makePhrase(event);
}

/** `open` is the intervals that are open just after the event. */
function sentenceFor(event, open) {
  const who = threadName(event.thread, "Thread");
  const [, makeSentence] = (isDescribed(event) ? DESCRIBED_WORDS : WORDS)[event.kind];
  if (isDescribed(event)) {
    const { name, noun } = event.object;
    return makeSentence(event, who, say`the ${name ? `${noun} ` : ""}${objectName(event.object)}`);
  }
  const sentence = makeSentence(event, who, objectName(event.object), open);
  return event.object?.isLibraryInternal ? [element("span", "tag", "inside the library"), " ", ...sentence] : sentence;
}
