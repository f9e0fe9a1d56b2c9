// model.js: the trace, unpacked from the rows that page.c wrote, and questions about any moment of it.
// vm/tools/trace/history.h says what events and stretches are.
/* exported trace, eventNumbered, threadNumbered, stretchesAt, lastAtOrBefore, headerForm, blockIndex */
/* global byId */

const HASH_OR_INDEX = 0x08000000;
const IS_HASH = 0x04000000;
const PAYLOAD = 0x03ffffff;
const METHOD_NAME = /^(?:\w+\.)+(\w+)(?:\$\d+)?$/; // A thread with no name has its method's.

function headerForm(word) {
  if (word & HASH_OR_INDEX) return word & IS_HASH ? "hash" : "index";
  return word & 0xffff ? "thin" : "free";
}

const blockIndex = (word) => (headerForm(word) === "index" ? word & PAYLOAD : 0);

/** The position of the last item whose key is at most `value`, in a sorted list; or -1. */
function lastAtOrBefore(items, value, keyOf) {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Two objects can have been met under one name, such as a method's parameter. */
function nameObjects(objects) {
  const counts = new Map();
  for (const object of objects) {
    const name = object.name || object.type;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    object.label = object.name && counts.get(name) === 1 ? name : `${name} #${counts.get(name)}`;
    object.events = [];
  }
}

/** Gives each event about an object what the events before it have left. */
function followObjects(events) {
  const tenants = new Map(); // For each index in the table: who had it, from which event on.
  const moveIn = (index, number, object) => {
    if (!tenants.has(index)) tenants.set(index, []);
    if (tenants.get(index).at(-1)?.object !== object) tenants.get(index).push({ number, object });
  };
  for (const event of events) {
    const { kind, object, detail } = event;
    if (kind === "block freed" || kind === "event closed") event.tenant = tenants.get(detail)?.at(-1).object;
    if (kind === "block freed" && event.tenant) event.tenant.diedAt = event.number;
    if (kind === "block freed" || kind === "deflated") moveIn(detail, event.number, null);
    if (!object) continue;
    const before = (event.before = object.events.at(-1));
    object.events.push(event);
    event.entries = kind === "acquired" || kind === "released" ? detail : before?.entries ?? 0;
    const takesSet = kind === "woken" && detail === 0 && event.ends?.kind === "asleep";
    event.isSet = kind === "event set" || (Boolean(before?.isSet) && !takesSet);
    if (blockIndex(event.header)) moveIn(blockIndex(event.header), event.number, object);
  }
  return tenants;
}

function unpack({ key, events: eventRows, stretches: stretchRows }) {
  const parties = [undefined, ...key.parties];
  const sites = [undefined, ...key.sites];
  const objects = key.parties.filter((party) => party.type !== undefined);
  nameObjects(objects);
  const objectIn = (party) => (party?.events ? party : undefined);

  const events = eventRows.map(([number, ns, kind, thread, about, site, detail, cause, header, state, hash, hasEvent], index) => ({
    index, number, ns, kind: key.eventKinds[kind], thread, about: parties[about], object: objectIn(parties[about]),
    site: sites[site], detail, cause, header, state, hash, hasEvent,
    before: undefined, ends: undefined, entries: 0, isSet: false, at: NaN,
  }));
  const stretches = stretchRows.map(([kind, thread, about, site, from, to, fromNs, toNs]) => ({
    kind: key.stretchKinds[kind], thread, about: parties[about], object: objectIn(parties[about]), site: sites[site],
    from, to, fromNs, toNs, left: NaN, right: NaN,
  })).sort((a, b) => a.from - b.from);

  const threads = new Map([[0, { id: 0, name: "runtime", label: "runtime" }]]);
  for (const { kind, thread: id, about } of stretches) {
    if (kind === "alive") threads.set(id, { id, name: about.name, label: `${id} ${about.name.replace(METHOD_NAME, "$1")}` });
  }
  const afterGap = events.findIndex((event) => event.number !== event.index + 1);
  return { ...key, objects, events, stretches, threads, afterGap, lines: key.source ? key.source.split("\n") : [] };
}

const trace = unpack(JSON.parse(byId("trace").textContent));

/** Undefined for one that was dropped. */
function eventNumbered(number) {
  const { events, afterGap, summary } = trace;
  const isLate = afterGap >= 0 && number > afterGap;
  const index = number - 1 - (isLate ? summary.dropped : 0);
  return index >= (isLate ? afterGap : 0) && index < events.length ? events[index] : undefined;
}

const threadNumbered = (id) => trace.threads.get(id) ?? { id, name: "", label: `${id}` };

/** Those that are open just after the event, oldest first. */
function stretchesAt(event) {
  const open = [];
  for (let i = lastAtOrBefore(trace.stretches, event.number, (stretch) => stretch.from); i >= 0; i--) {
    if (event.number < trace.stretches[i].to) open.push(trace.stretches[i]);
  }
  return open.reverse();
}

for (const stretch of trace.stretches) {
  const end = eventNumbered(stretch.to);
  if (end?.kind === "woken" && end.thread === stretch.thread && stretch.kind !== "queued") end.ends = stretch;
}
trace.tenants = followObjects(trace.events);
