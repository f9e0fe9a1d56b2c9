// model.js: unpacks the data that page.c wrote into `trace`, and looks things up in it.
// vm/tools/trace/trace.h says what events, intervals and subjects are, and history.h describes their fields.
/* exported trace, eventNumbered, threadNumbered, intervalsAt, threadsIn, isInWaitQueue, lastAtOrBefore */
/* global byId, isolate, isolateWords, blockIndex */

/** Binary search: the position of the last item whose key is at most `value`, in a sorted list; or -1. */
function lastAtOrBefore(items, value, keyOf) {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Gives each object a unique label. Several can have the same name, such as that of a method's parameter. */
function nameObjects(objects) {
  const counts = new Map();
  for (const object of objects) {
    const name = isolateWords(object.name || object.noun || object.type);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    object.label = object.name && counts.get(name) === 1 ? name : `${name} #${counts.get(name)}`;
  }
  // The only thread pool, say, needs no number.
  for (const object of objects) if (!object.name && counts.get(object.noun) === 1) object.label = object.noun;
}

/** A thread with no name is called after its method, and its label shortens "Shop.Bank.Work$2" to "Work". */
function labelThread(id, { name, isNamed }) {
  const brief = isNamed ? name : name.split(".").at(-1).replace(/\$\d+$/, "");
  return { id, name: isNamed ? isolate(name) : isolateWords(name), label: `${id} ${isolate(brief)}` };
}

/**
 * Gives each event `previousInThread` and `nextInThread`, where the trace has them, and `isInWait`: the event is part of a
 * call of Monitor.Wait. The SKIPPED kinds can come between two events of one operation on a lock, so they are not linked.
 */
function replayThreads({ events, afterGap }) {
  const SKIPPED = new Set(["remark", "preempted", "starving"]);
  const latest = new Map();
  for (const event of events) {
    if (event.index === afterGap) latest.clear();
    if (SKIPPED.has(event.kind)) continue;
    const previous = (event.previousInThread = latest.get(event.thread));
    if (previous) previous.nextInThread = event;
    event.isInWait = event.kind === "wait began" || (Boolean(previous?.isInWait) && previous.kind !== "acquired");
    latest.set(event.thread, event);
  }
}

/**
 * Replays the events, to work out the state that they do not record. An event about an object gets `previousOnObject`,
 * `entries` (how many times its owner has entered) and `isSet` (its auto-reset event is set).
 * Returns the history of the sync-block table: for each index, a list of which object had it from which event on.
 */
function replayObjects(events) {
  const tableHistory = new Map();
  const assign = (index, number, object) => {
    if (!tableHistory.has(index)) tableHistory.set(index, []);
    if (tableHistory.get(index).at(-1)?.object !== object) tableHistory.get(index).push({ number, object });
  };
  for (const event of events) {
    const { kind, object, detail } = event;
    if (kind === "block freed" || kind === "event closed") event.deadObject = tableHistory.get(detail)?.at(-1).object;
    if (kind === "block freed" && event.deadObject) event.deadObject.diedAt = event.number;
    if (kind === "block freed" || kind === "deflated") assign(detail, event.number, null);
    if (!object) continue;
    const before = (event.previousOnObject = object.events.at(-1));
    object.events.push(event);
    event.entries = kind === "acquired" || kind === "released" ? detail : before?.entries ?? 0;
    const consumesSet = kind === "woken" && trace.results[detail] === "ok" && event.endedSleep?.kind === "asleep";
    event.isSet = kind === "event set" || (Boolean(before?.isSet) && !consumesSet);
    if (blockIndex(event.header)) assign(blockIndex(event.header), event.number, object);
  }
  return tableHistory;
}

/** Maps each path to its last part; or if another path ends in that too, to the whole path. */
function labelFiles(paths) {
  const lastPart = (path) => path.split("/").at(-1);
  const uses = new Map();
  for (const name of paths.map(lastPart)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map(paths.map((path) => [path, isolateWords(uses.get(lastPart(path)) > 1 ? path : lastPart(path))]));
}

/** Turns the rows of numbers into objects. */
function unpack({ key, events: eventRows, intervals: intervalRows }) {
  const subjects = [undefined, ...key.subjects];
  const sites = [undefined, ...key.sites];
  const objects = key.subjects.filter((subject) => subject.type !== undefined);
  for (const object of objects) Object.assign(object, { isObject: true, events: [] });
  nameObjects(objects);
  const objectIn = (subject) => (subject?.isObject ? subject : undefined);

  const events = eventRows.map(([number, ns, kind, thread, subject, site, detail, cause, header, state, hash, hasEvent, holder,
    owedCount, firstOwed], index) => ({
    index, number, ns, kind: key.eventKinds[kind], thread, subject: subjects[subject], object: objectIn(subjects[subject]),
    site: sites[site], detail, cause, header, state, hash, hasEvent, holder, owedCount, firstOwed,
    // Filled in below, and by axis.js:
    previousOnObject: undefined, previousInThread: undefined, nextInThread: undefined, endedSleep: undefined,
    entries: 0, isSet: false, isInWait: false, at: NaN,
  }));
  const intervals = intervalRows.map(([kind, thread, subject, site, from, to, fromNs, toNs]) => ({
    kind: key.intervalKinds[kind], thread, subject: subjects[subject], object: objectIn(subjects[subject]), site: sites[site],
    from, to, fromNs, toNs, left: NaN, right: NaN,
  })).sort((a, b) => a.from - b.from);

  const threads = new Map([[0, { id: 0, name: "runtime", label: "runtime" }]]);
  for (const { kind, thread: id, subject } of intervals) {
    if (kind === "alive") threads.set(id, labelThread(id, subject));
  }
  // The index of the first event after the dropped part of the run, or -1 if nothing was dropped.
  const afterGap = events.findIndex((event) => event.number !== event.index + 1);
  const sourceLines = new Map(key.sources.map(([file, text]) => [file, text ? text.split("\n") : []]));
  // A binary module's own name is not among those of the files that it was built from.
  const withText = key.sources.filter(([, text]) => text).map(([file]) => file);
  const files = [...new Set([...withText, ...key.sites.map((site) => site.file)])];
  return { ...key, objects, events, intervals, threads, afterGap, sourceLines, fileLabels: labelFiles(files) };
}

const trace = unpack(JSON.parse(byId("trace").textContent));

/** The event with this number, or undefined if it was dropped. */
function eventNumbered(number) {
  const { events, afterGap, summary } = trace;
  const isLate = afterGap >= 0 && number > afterGap;
  const index = number - 1 - (isLate ? summary.dropped : 0);
  return index >= (isLate ? afterGap : 0) && index < events.length ? events[index] : undefined;
}

const threadNumbered = (id) => trace.threads.get(id) ?? { id, name: "", label: `${id}` };

/** The intervals that are open just after the event, oldest first. */
function intervalsAt(event) {
  const open = [];
  for (let i = lastAtOrBefore(trace.intervals, event.number, (interval) => interval.from); i >= 0; i--) {
    if (event.number < trace.intervals[i].to) open.push(trace.intervals[i]);
  }
  return open.reverse();
}

/** The ids of the threads that have an interval of this kind on the object, among the `open` ones. */
const threadsIn = (open, kind, object) => open.filter((interval) => interval.kind === kind && interval.object === object).map(({ thread }) => thread);

/** A thread in Monitor.Wait is in the queue until it is pulsed, which is some time before it wakes. */
const isInWaitQueue = (open, id) => open.some(({ kind, thread }) => kind === "queued" && thread === id);

// Each "woken" event gets `endedSleep`: the interval for which its thread was blocked.
for (const interval of trace.intervals) {
  const end = eventNumbered(interval.to);
  if (end?.kind === "woken" && end.thread === interval.thread && interval.kind !== "queued") end.endedSleep = interval;
}
replayThreads(trace);
trace.tableHistory = replayObjects(trace.events);
