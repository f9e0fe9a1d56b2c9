// words.js: the text for each event: a short phrase for lists, and a sentence that says what happened and why.
// sync/log.h says what `detail` holds for each kind of event. The sentences that have several cases are in reasons.js.
/* exported duration, count, hex, placeOf, methodAndPlaceOf, textIn, say, threadName, phraseFor, sentenceFor */
/* global trace, element, isolateWords, threadNumbered, eventNumbered, headerForm, blockIndex,
   acquired, released, spinBegan, spinLost, parked, pulsed, pulsedNobody, woken, gaveUp */

// The names of a `detail` that is a SyncResult or a WaitKind.
const { results: RESULTS, waitKinds: WAITS } = trace;

function duration(ns) {
  const [size, unit] = [[1e9, "s"], [1e6, "ms"], [1e3, "µs"]].find(([least]) => ns >= least) ?? [1, "ns"];
  return `${ns >= 1e12 ? Math.round(ns / size) : Number((ns / size).toPrecision(3))} ${unit}`;
}

const count = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
const hex = (word, digits) => word.toString(16).padStart(digits, "0");
const placeOf = (site) => `${trace.labelOf.get(site.file)}:${site.line}`;
const methodAndPlaceOf = (site) => `${isolateWords(site.method)}, ${placeOf(site)}`;

/** A template tag for text with elements in it. It returns a list of strings and elements, for `append`. */
const say = (texts, ...parts) => texts.flatMap((text, i) => [text, parts[i] ?? ""]).flat();
const nameOf = (object) => element("span", "name", object?.label ?? "an object");

function threadName(id) {
  const { name } = threadNumbered(id);
  return say`thread ${String(id)}${name ? say` (${element("span", "name", name)})` : ""}`;
}

function slept({ detail, subject }, who) {
  if (WAITS[detail] === "join") return say`${who} sleeps until ${subject ? threadName(subject.thread) : "another thread"} ends, since it called Join.`;
  if (WAITS[detail] === "work") return say`${who} sleeps until the collector finds objects to finalize.`;
  return say`${who} calls Sleep, and keeps any locks that it holds.`;
}

/** The text that came with the event: a report, or a tool's remark. */
const textIn = ({ subject }) => isolateWords(subject?.name ?? "");
/** Makes a phrase function that puts the verb before the name of the event's object. */
const on = (verb) => (event) => `${verb} ${event.object?.label ?? "an object"}`;

// For each kind of event in json_names.c, two functions. The first makes the phrase from the event. The second makes the
// sentence from the event, its thread's name (`who`), its object's name (`lock`) and the intervals that are open.
const WORDS = {
  "acquired": [(event) => on(event.detail > 1 ? "re-enters" : "takes")(event), acquired],
  "released": [(event) => on(event.detail > 0 ? "exits one level of" : "releases")(event), released],
  "gave up": [on("fails to take"), gaveUp],
  "hashed": [on("hashes"), ({ header }, who, lock) => (headerForm(header) === "hash"
    ? say`${who} asks for the hash of ${lock}, which fills its header: there is now no room there for a thin lock.`
    : say`${who} asks for the hash of ${lock}, which goes into its sync block, since the header is taken.`)],
  "inflated": [on("inflates"), ({ header, detail }, who, lock) =>
    say`${who} inflates ${lock} to sync block ${blockIndex(header)}: ${trace.inflationCauses[detail]}.`],
  "deflated": [on("deflates"), ({ detail }, who, lock) =>
    say`The collector deflates ${lock}: sync block ${detail} was idle, and with every thread stopped, none can be about to use it.`],
  "block freed": [({ detail }) => `frees sync block ${detail}`, ({ detail, deadObject }) =>
    say`The collector frees sync block ${detail}, because ${nameOf(deadObject)} has died: the table does not keep an object alive.`],
  "event closed": [({ detail }) => `closes the event of sync block ${detail}`, ({ detail, deadObject }) =>
    say`The collector closes the event of sync block ${detail}, because ${nameOf(deadObject)} has died.`],
  "spin began": [(event) => on(WAITS[event.detail] === "lock" ? "spins for" : "spins for a pulse on")(event), spinBegan],
  "spin won": [on("wins its spin for"), ({ detail }, who, lock) =>
    say`${who} has won ${lock} after ${count(detail, "round")} of spinning, and so did not have to sleep for it.`],
  "spin lost": [on("stops spinning for"), spinLost],
  "event created": [on("makes the event of"), (event, who, lock) =>
    say`${who} is the first to prepare to sleep for ${lock}, so it has an auto-reset event made; the lock keeps it for life.`],
  "contended": [on("joins the waiters of"), (event, who, lock) =>
    say`${who} adds itself to the count of waiters in the state word of ${lock}, so that a release will know to wake one.`],
  "event set": [on("sets the event of"), (event, who, lock) =>
    say`${who} sets the event of ${lock} to wake one waiter, and marks the wake-up in the state word so that no second one is sent.`],
  "starving": [on("makes newcomers queue for"), (event, who, lock) =>
    say`${who} sees that no waiter has won ${lock} for a millisecond, and sets the queue bit: newcomers must now wait their turn.`],
  "wait began": [on("calls Wait on"), (event, who, lock) =>
    say`${who} calls Wait, and joins the wait queue of ${lock} before it lets go, so that no pulse can slip past it.`],
  "parked": [(event) => on(WAITS[event.detail] === "lock" ? "sleeps on the event of" : "sleeps until a pulse on")(event), parked],
  "slept": [({ detail, subject }) => (WAITS[detail] === "join" ? `joins thread ${subject?.thread ?? ""}` : "sleeps"), slept],
  "woken": [({ detail, subject }) => (RESULTS[detail] === "alerted" ? "is interrupted" : RESULTS[detail] === "timed out" && subject ? "times out" : "wakes"), woken],
  "pulsed": [({ detail }) => `pulses thread ${detail}`, pulsed],
  "pulsed nobody": [on("finds nobody to pulse on"), pulsedNobody],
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

// A semaphore, a task or the like has a `noun`. A wait for one is built on Wait and Pulse, which the program never wrote,
// so these events are told in other words. `thing` is such as "the semaphore db".
const isForPulse = ({ kind, detail, ends }) => kind === "pulsed" || ends?.kind === "waiting" || ends?.kind === "idle"
  || ((kind === "parked" || kind === "spin began") && WAITS[detail] === "pulse");
const DESCRIBED_WORDS = {
  "spin began": [on("spins for"), (event, who, thing) => say`${who} spins for a moment, in case its wait for ${thing} ends sooner than it could fall asleep.`],
  "parked": [on("waits for"), (event, who, thing) => say`${who} falls asleep, waiting for ${thing}.`],
  "pulsed": [({ detail }) => `signals thread ${detail}`, ({ detail }, who, thing) => say`${who} signals ${threadName(detail)}, which waits for ${thing}.`],
  "woken": [WORDS.woken[0], ({ detail, cause }, who, thing) => say`${who} wakes from its wait for ${thing}${
    RESULTS[detail] === "timed out" ? ", because its time is up"
      : eventNumbered(cause) ? say`, because ${threadName(eventNumbered(cause).thread)} has ${RESULTS[detail] === "alerted" ? "interrupted" : "signalled"} it` : ""}.`],
};
const isDescribed = (event) => Boolean(event.object?.noun) && isForPulse(event);

const phraseFor = (event) => (isDescribed(event) ? DESCRIBED_WORDS : WORDS)[event.kind][0](event);

/** `open` is the intervals that are open just after the event. */
function sentenceFor(event, open) {
  const who = ["Thread ", ...threadName(event.thread).slice(1)];
  if (isDescribed(event)) {
    const { name, noun } = event.object;
    return DESCRIBED_WORDS[event.kind][1](event, who, say`the ${name ? `${noun} ` : ""}${nameOf(event.object)}`);
  }
  const sentence = WORDS[event.kind][1](event, who, nameOf(event.object), open);
  return event.object?.isLibraryInternal ? [element("span", "tag", "inside the library"), " ", ...sentence] : sentence;
}
