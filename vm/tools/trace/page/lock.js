// lock.js: one object at one event: its header, the table that it indexes, and its sync block.
// The fields are those drawn in sync/header.h and sync/lock.h.
/* exported showLock */
/* global trace, byId, element, arrow, threadNumbered, lastAtOrBefore, headerForm, blockIndex, hex, count */

const TABLE_ROWS = 5;
const MOST_CHIPS = 8;

// A field is [name, width in bits, how to put its value]. One with a value to put is set in bold.
const TOP_FIELDS = [["GC", 3], ["busy", 1]];
const THIN_FIELDS = [...TOP_FIELDS, ["form", 2], ["unused", 4], ["entries − 1", 6, String], ["owner", 16, (id) => (id ? `thread ${id}` : "none")]];
const HEADER_FORMS = {
  free: { name: "free", fields: THIN_FIELDS },
  thin: { name: "thin lock", fields: THIN_FIELDS },
  hash: { name: "hash", fields: [...TOP_FIELDS, ["form", 2], ["hash", 26, (hash) => `0x${hex(hash, 7)}`]] },
  index: { name: "inflated", fields: [...TOP_FIELDS, ["form", 2], ["index", 26, String]] },
};

/** The count of waiters has 26 bits, of which the lowest are enough to show. */
function stateFields(state) {
  const waiterBits = Math.max(5, 32 - Math.clz32(state >>> 6));
  return [["waiters", waiterBits, String], ["waking", 1], ["spinners", 3, String], ["queue", 1], ["held", 1]];
}

/** Bits that differ from `before` are underlined. A field is at least `narrowest` bits wide. */
function bitsOf(word, before, fields, narrowest) {
  let position = fields.reduce((sum, [, width]) => sum + width, 0);
  return fields.map(([name, width, put]) => {
    const cells = element("div", "cells");
    let value = 0;
    for (const end = position - width; position > end;) {
      const bit = (word >>> --position) & 1;
      const hasChanged = ((word ^ before) >>> position) & 1;
      cells.append(element("span", `${bit ? "one" : ""} ${hasChanged ? "changed" : ""}`, `${bit}`));
      value = 2 * value + bit;
    }
    const label = element("div", "label", put ? `${name}: ${put(value)}` : name);
    const field = element("div", put || (value && width === 1) ? "field matters" : "field", cells, label);
    field.style.flex = `${Math.max(width, narrowest)} 1 0`;
    Object.assign(field.dataset, { name, value });
    return field;
  });
}

function tableRows(chosen, event) {
  const first = Math.max(0, chosen - TABLE_ROWS + 2);
  return Array.from({ length: TABLE_ROWS }, (unused, row) => {
    const index = first + row, tenants = trace.tenants.get(index) ?? [];
    const object = tenants[lastAtOrBefore(tenants, event.number, (tenant) => tenant.number)]?.object;
    const isUnknown = trace.afterGap >= 0 && event.index >= trace.afterGap;
    const text = index === 0 ? "never used" : object?.label ?? (isUnknown ? "?" : "free");
    return element("div", index > 0 && index === chosen ? "chosen" : "", element("b", "", `${index}`), element("bdi", "", text));
  });
}

function chips(stretches, stateOf) {
  const shown = stretches.slice(0, MOST_CHIPS).map(({ thread }) => {
    const [style, words] = stateOf(thread);
    return element("span", `chip ${style}`, element("bdi", "", threadNumbered(thread).label), words ? `, ${words}` : "");
  });
  if (stretches.length > MOST_CHIPS) shown.push(`and ${stretches.length - MOST_CHIPS} more`);
  return shown.length > 0 ? shown : [element("span", "aside", "nobody")];
}

function describeEvent(event, sleepers) {
  if (!event.hasEvent) return element("span", "aside", "none yet: it is made when a thread first has to sleep");
  const backing = trace.summary.clock === "real" ? ` (${trace.summary.event})` : "";
  return `auto-reset${backing}, ${event.isSet ? "SET" : "not set"}; ${count(sleepers, "thread")} asleep on it`;
}

function blockContents(event, open) {
  const own = (kind) => open.filter((stretch) => stretch.kind === kind && stretch.object === event.object);
  const doing = (kind) => new Set(own(kind).map((stretch) => stretch.thread));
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
  add("event", "Event", describeEvent(event, asleep.size));
  if (event.hash) add("hash", "Hash", element("code", "", `0x${hex(event.hash, 7)}`));
  const state = element("div", "bits", ...bitsOf(event.state, event.before?.state ?? 0, stateFields(event.state), 2));
  const word = Object.assign(element("code", "", hex(event.state, 3)), { id: "state-word" });
  return [element("h3", "", `Sync block ${blockIndex(event.header)}, state word `, word), state, list];
}

/** From the header's index to its row in the table, and from there to the block. */
function arrowsThrough(row) {
  const panel = byId("lock-panel").getBoundingClientRect();
  const [label, entry, block, below] = [byId("header-bits").lastChild.lastChild, row, byId("block"), byId("below-header")]
    .map((part) => part.getBoundingClientRect());
  const middle = entry.top + entry.height / 2, turn = (label.bottom + below.top) / 2;
  const start = label.left + label.width / 2, side = (panel.left + entry.left) / 2 - 6;
  const inPanel = (points) => arrow(points.map(([x, y]) => [x - panel.left - 1, y - panel.top - 1]));
  return [inPanel([[start, label.bottom], [start, turn], [side, turn], [side, middle], [entry.left - 2, middle]]),
    inPanel([[entry.right, middle], [block.left - 2, middle]])];
}

/** `last` is the last event about the object, and `open` the stretches that are open at the cursor. */
function showLock(last, cursor, open) {
  const event = last === cursor ? last : { ...last, before: last }; // Then nothing has just changed.
  const { object, header } = event, form = HEADER_FORMS[headerForm(header)];
  const isDead = object.diedAt <= cursor.number;
  byId("object-name").textContent = object.label;
  byId("object-type").textContent = `${object.type} at ${object.address}`;
  byId("header-word").textContent = hex(header, 8);
  byId("header-form").textContent = isDead ? "dead" : form.name;
  byId("header-bits").replaceChildren(...bitsOf(header, event.before?.header ?? 0, form.fields, 1.4));
  byId("table").replaceChildren(...tableRows(blockIndex(header), cursor));
  byId("block").className = blockIndex(header) && !isDead ? "" : "absent";
  byId("block").replaceChildren(...(isDead ? [element("h3", "", "Its sync block is free for another object")] : blockContents(event, open)));
  const row = byId("table").querySelector(".chosen");
  byId("lock-arrows").replaceChildren(...(row && !isDead ? arrowsThrough(row) : []));
}
