// lock.js: draws one object's lock at one event: its header, the sync-block table, and its sync block.
// sync/header.h and sync/lock.h describe the fields of the header and of the state word.
/* exported showLock */
/* global trace, byId, element, arrow, isolateWords, threadNumbered, lastAtOrBefore, headerForm, blockIndex, hex, count,
   LOCK_ONE_WAITER */

const TABLE_ROWS = 5;
const MOST_CHIPS = 8;

// A field is [name, width in bits, function that formats its value]. Without the function, no value is shown.
const TOP_FIELDS = [["GC", 3], ["busy", 1]];
const THIN_FIELDS = [...TOP_FIELDS, ["form", 2], ["unused", 4], ["entries − 1", 6, String], ["owner", 16, (id) => (id ? `thread ${id}` : "none")]];
const HEADER_FORMS = {
  free: { name: "free", fields: THIN_FIELDS },
  thin: { name: "thin lock", fields: THIN_FIELDS },
  hash: { name: "hash", fields: [...TOP_FIELDS, ["form", 2], ["hash", 26, (hash) => `0x${hex(hash, 7)}`]] },
  index: { name: "inflated", fields: [...TOP_FIELDS, ["form", 2], ["index", 26, String]] },
};

/** The fields of a lock's state word. The count of waiters has 26 bits, but its leading zeroes are mostly left out. */
function stateFields(state) {
  const waiterBits = Math.max(5, 32 - Math.clz32(state / LOCK_ONE_WAITER));
  return [["waiters", waiterBits, String], ["waking", 1], ["spinners", 3, String], ["queue", 1], ["held", 1]];
}

/** Makes an element for each field. Bits that differ from `before` are underlined. */
function bitsOf(word, before, fields) {
  let position = fields.reduce((sum, [, width]) => sum + width, 0);
  return fields.map(([name, width, format]) => {
    const cells = element("div", "cells");
    let value = 0;
    for (const end = position - width; position > end;) {
      const bit = (word >>> --position) & 1;
      const hasChanged = ((word ^ before) >>> position) & 1;
      cells.append(element("span", `${bit ? "one" : ""} ${hasChanged ? "changed" : ""}`, `${bit}`));
      value = 2 * value + bit;
    }
    const label = element("div", "label", format ? `${name}: ${format(value)}` : name);
    const field = element("div", format || (value && width === 1) ? "field emphasized" : "field", cells, label);
    field.style.flex = `${width} 1 0`;
    Object.assign(field.dataset, { name, value }); // For the tests.
    return field;
  });
}

/** The rows of the sync-block table around index `chosen`, as they were at the event. */
function tableRows(chosen, event) {
  const first = Math.max(0, chosen - TABLE_ROWS + 2);
  return Array.from({ length: TABLE_ROWS }, (unused, row) => {
    const index = first + row, assignments = trace.tableHistory.get(index) ?? [];
    const object = assignments[lastAtOrBefore(assignments, event.number, (assignment) => assignment.number)]?.object;
    const isUnknown = trace.afterGap >= 0 && event.index >= trace.afterGap;
    const text = index === 0 ? "never used" : object?.label ?? (isUnknown ? "?" : "free");
    return element("div", index > 0 && index === chosen ? "chosen" : "", element("b", "", `${index}`), element("span", "", text));
  });
}

/** A small label for the thread of each interval. `stateOf` gives a thread's [CSS class, extra words]. */
function chips(intervals, stateOf) {
  const shown = intervals.slice(0, MOST_CHIPS).map(({ thread }) => {
    const [style, words] = stateOf(thread);
    return element("span", `chip ${style}`, threadNumbered(thread).label, words ? `, ${words}` : "");
  });
  if (intervals.length > MOST_CHIPS) shown.push(`and ${intervals.length - MOST_CHIPS} more`);
  return shown.length > 0 ? shown : [element("span", "aside", "nobody")];
}

/** Describes the lock's auto-reset event, as it was at this event of the trace. */
function describeAutoResetEvent(event, sleepers) {
  if (!event.hasEvent) return element("span", "aside", "none yet: it is made when a thread first has to sleep");
  const backing = trace.summary.clock === "real" ? ` (${trace.summary.event})` : "";
  return `auto-reset${backing}, ${event.isSet ? "SET" : "not set"}; ${count(sleepers, "thread")} asleep on it`;
}

/** What is drawn in the sync block's box. A thin lock has no block, but its owner and its rivals are listed there too. */
function blockContents(event, open) {
  const own = (kind) => open.filter((interval) => interval.kind === kind && interval.object === event.object);
  const doing = (kind) => new Set(own(kind).map((interval) => interval.thread));
  const spinning = doing("spinning"), asleep = doing("asleep");
  const list = element("dl");
  const add = (id, term, ...children) => list.append(element("dt", "", term), Object.assign(element("dd", "", ...children), { id }));
  add("owner", "Owner", ...chips(own("holding"), () => ["holding", event.entries > 1 ? `${event.entries} deep` : ""]));
  add("entering", "To enter", ...chips(own("entering"), (thread) =>
    (spinning.has(thread) ? ["spinning", "spinning"] : asleep.has(thread) ? ["asleep", "asleep"] : ["", "awake"])));
  if (!blockIndex(event.header)) {
    return [element("h3", "", "No sync block: the header is all there is"), list];
  }
  add("queued", "In Wait", ...chips(own("queued"), () => ["waiting", ""]));
  add("event", "Event", describeAutoResetEvent(event, asleep.size));
  if (event.hash) add("hash", "Hash", element("code", "", `0x${hex(event.hash, 7)}`));
  const state = element("div", "bits", ...bitsOf(event.state, event.previousOnObject?.state ?? 0, stateFields(event.state)));
  const word = Object.assign(element("code", "", hex(event.state, 3)), { id: "state-word" });
  return [element("h3", "", `Sync block ${blockIndex(event.header)}, state word `, word), state, list];
}

/** Two arrows: from the header's index to its row in the table, and from that row to the sync block. */
function arrowsThrough(row) {
  const panel = byId("lock-panel").getBoundingClientRect();
  const [label, entry, block, below] = [byId("header-bits").lastChild.lastChild, row, byId("block"), byId("below-header")]
    .map((part) => part.getBoundingClientRect());
  const middle = entry.top + entry.height / 2, turn = (label.bottom + below.top) / 2;
  const start = label.left + label.width / 2, side = (panel.left + entry.left) / 2 - 6;
  const inPanel = (points) => arrow(points.map(([x, y]) => [x - panel.left - 1, y - panel.top - 1]));
  const across = (entry.right + block.right) / 2; // A narrow page has the sync block under the table.
  const toBlock = block.left > entry.right ? [[block.left - 2, middle]] : [[across, middle], [across, block.top - 2]];
  return [inPanel([[start, label.bottom], [start, turn], [side, turn], [side, middle], [entry.left - 2, middle]]),
    inPanel([[entry.right, middle], ...toBlock])];
}

/** `last` is the last event about the object, and `open` the intervals that are open at the cursor. */
function showLock(last, cursor, open) {
  // If the cursor is past that event, it is compared with itself, so that no bit is marked as changed.
  const event = last === cursor ? last : { ...last, previousOnObject: last };
  const { object, header } = event, form = HEADER_FORMS[headerForm(header)];
  const isDead = object.diedAt <= cursor.number;
  byId("object-name").textContent = object.label;
  byId("object-type").textContent = `${isolateWords(object.type)} at ${object.address}`;
  byId("header-word").textContent = hex(header, 8);
  byId("header-form").textContent = isDead ? "dead" : form.name;
  byId("header-bits").replaceChildren(...bitsOf(header, event.previousOnObject?.header ?? 0, form.fields));
  byId("table").replaceChildren(...tableRows(blockIndex(header), cursor));
  byId("block").className = blockIndex(header) && !isDead ? "" : "absent";
  byId("block").replaceChildren(...(isDead ? [element("h3", "", "Its sync block is free for another object")] : blockContents(event, open)));
  const row = byId("table").querySelector(".chosen");
  byId("lock-arrows").replaceChildren(...(row && !isDead ? arrowsThrough(row) : []));
}
