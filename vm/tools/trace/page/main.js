// main.js: starts the page, and handles the controls. The cursor is the event that all the panels show.
//
// page.html joins the scripts into one. Each lists what it uses from the others in a `global` comment.
//
//     dom.js       makes elements                  timeline.js  a lane for each thread
//     bidi.js      right-to-left names             lock.js      the header, the table and the sync block
//     bits.js      the header and state words      graph.js     the wait-for graph
//     model.js     the trace's data                diagram.js   draws that graph
//     format.js    numbers and names as text       tables.js    the source and the events
//     words.js     the text for each event         ranking.js   the time spent waiting
//     reasons.js   sentences with several cases    frame.js     messages to an outer page
//     axis.js      positions on the timeline       address.js   bookmarks, Back and Forward
//     paint.js     draws on a canvas               main.js      this file
/* global trace, byId, element, intervalsAt, lastAtOrBefore, count, duration, isolateWords, textIn, sentenceFor, timeline,
   showLock, showGraph, showSource, showEvents, rankWaits, showRanking, address, isFramed, connectToParent, tellParentOfPlace */

const MOST_SPACED_EVENLY = 300; // A trace with more events than this opens with its axis to scale.
const LOCKS_IN_FILTER = 20;
const ENTRIES_AND_EXITS = new Set(["acquired", "released"]);
const SLEEPS_AND_SIGNALS = new Set(["parked", "woken", "pulsed"]);
const UNFILTERED = { name: "With the library's locks", shows: () => true };

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const ranked = rankWaits();
// A filter passes the events whose object it `shows`, and also any event that it `keeps`.
const filters = [
  // The library builds its events and semaphores from monitors. Of those, only the sleeps and what ends them matter.
  { name: "The program's events", shows: (object) => !object?.isLibraryInternal, keeps: (event) => SLEEPS_AND_SIGNALS.has(event.kind) },
  UNFILTERED,
  ...ranked.map((row) => row.awaited).filter((awaited) => awaited.isObject).slice(0, LOCKS_IN_FILTER)
    .map((lock) => ({ name: `Only ${lock.label}`, shows: (object) => object === lock })),
];
let steps = []; // The events that the filter lets through.
let position = 0; // The cursor's index in `steps`.

/** The event that the lock panel shows: the latest about this event's object. If it has none, an earlier step's is used. */
function lockEventFor(event) {
  let object = event.object ?? event.deadObject;
  for (let i = position; i >= 0 && !object; i--) object = steps[i].object;
  return object?.events[lastAtOrBefore(object.events, event.number, (known) => known.number)];
}

function render() {
  const event = steps[position];
  if (!event) return;
  const open = intervalsAt(event);
  const hasReport = event.kind === "deadlocked" || event.kind === "failed";
  const lockEvent = hasReport ? undefined : lockEventFor(event);
  byId("panels").className = hasReport ? event.kind : lockEvent ? "" : "no-lock";
  byId("lock-panel").hidden = !lockEvent;
  byId("report-panel").hidden = !hasReport;
  byId("source-panel").hidden = event.kind === "deadlocked";
  byId("report").textContent = hasReport ? textIn(event) : "";
  byId("scrubber").value = position;
  byId("position").textContent = `Event ${event.number}${trace.summary.clock === "real" ? `, at ${duration(event.ns)}` : ""}`;
  byId("sentence").replaceChildren(...sentenceFor(event, open));
  showSource(event.site);
  showEvents(steps, position, pick);
  showGraph(open, event.number);
  if (lockEvent) showLock(lockEvent, event, open);
  timeline.show(event);
}

/** `move` is the kind of move, for the browser's history: see address.js. */
function moveCursor(wanted, move = "step") {
  position = Math.max(0, Math.min(wanted, steps.length - 1));
  if (!steps[position]) return;
  render();
  address.record({ number: steps[position].number, filter: byId("filter").selectedIndex }, move);
  tellParentOfPlace(steps[position].site);
}

const positionNear = (event) => lastAtOrBefore(steps, event.number, (step) => step.number);

/** Applies the chosen filter and axis, and keeps the cursor as near as possible to its event. */
function arrange() {
  const cursor = steps[position], { shows, keeps } = filters[byId("filter").selectedIndex];
  steps = trace.events.filter((event) => shows(event.object) || keeps?.(event));
  byId("scrubber").max = steps.length - 1;
  timeline.arrange(byId("axis").value, steps, shows);
  position = cursor ? Math.max(positionNear(cursor), 0) : 0;
}

/** Moves the cursor to the event. If the filter hides that event, this changes to the filter that shows everything. */
function pick(event, move = "jump") {
  if (!event) return;
  if (steps[positionNear(event)] !== event) {
    byId("filter").selectedIndex = filters.indexOf(UNFILTERED);
    arrange();
  }
  moveCursor(positionNear(event), move);
}

/** Follows the browser to another entry in its history. If that names no event, the cursor stays where it is. */
function arrive(event, filter) {
  if (filters[filter] && filter !== byId("filter").selectedIndex) {
    byId("filter").selectedIndex = filter;
    arrange();
  }
  pick(event ?? steps[position], "arrival");
}

function skipEntriesAndExits(direction) {
  let next = position + direction;
  while (ENTRIES_AND_EXITS.has(steps[next]?.kind)) next += direction;
  moveCursor(next);
}

// For each button's id: its keys, and what it does.
const ACTIONS = {
  "first": [["Home"], () => moveCursor(0, "jump")],
  "back": [["ArrowLeft"], ({ shiftKey }) => (shiftKey ? skipEntriesAndExits(-1) : moveCursor(position - 1))],
  "next": [["ArrowRight"], ({ shiftKey }) => (shiftKey ? skipEntriesAndExits(1) : moveCursor(position + 1))],
  "last": [["End"], () => moveCursor(steps.length - 1, "jump")],
  "zoom-in": [["+", "="], () => timeline.zoom(2)],
  "zoom-out": [["-", "_"], () => timeline.zoom(0.5)],
  "zoom-fit": [["0"], () => timeline.fit()],
};

function setTheme(isDark) {
  document.documentElement.className = isDark ? "dark" : "light";
  if (steps.length > 0) timeline.refresh();
}

/** A theme that the reader or the outer page has chosen is kept when the system's changes. */
function chooseTheme(isDark) {
  systemIsDark.onchange = null;
  setTheme(isDark);
}

function listen() {
  for (const [id, [, act]] of Object.entries(ACTIONS)) byId(id).addEventListener("click", act);
  document.addEventListener("keydown", (press) => {
    const action = Object.values(ACTIONS).find(([keys]) => keys.includes(press.key));
    if (!action || press.ctrlKey || press.metaKey || press.altKey) return;
    press.preventDefault();
    action[1](press);
  });
  byId("scrubber").addEventListener("input", () => moveCursor(byId("scrubber").valueAsNumber));
  for (const id of ["filter", "axis"]) {
    byId(id).addEventListener("change", () => {
      arrange();
      moveCursor(position);
    });
  }
  byId("theme").addEventListener("click", () => chooseTheme(document.documentElement.className !== "dark"));
  systemIsDark.onchange = ({ matches }) => setTheme(matches);
  address.listen(arrive);
  addEventListener("resize", () => {
    timeline.refresh();
    render();
  });
  timeline.listen(pick);
}

function start() {
  const { file, ending, events, dropped, clock } = trace.summary;
  document.title = `${file} · syncvm trace`;
  byId("file").textContent = isolateWords(file);
  byId("summary").append(`${count(trace.threads.size - 1, "thread")}, ${count(events, "event")}. `,
    dropped ? element("strong", "", `${count(dropped, "event")} in the middle of the run were dropped. `) : "", ending);
  setTheme(systemIsDark.matches);
  byId("theme").hidden = isFramed;
  byId("filter").append(...filters.map(({ name }) => element("option", "", name)));
  byId("axis").value = events <= MOST_SPACED_EVENLY || clock !== "real" ? "steps" : "time";
  showRanking(ranked, (event) => {
    pick(event);
    scrollTo(0, 0);
  });
  arrange();
  listen();
  byId("panels").hidden = events === 0;
  pick(address.event()
    ?? trace.events.find(({ kind }) => kind === "deadlocked" || kind === "failed")
    ?? steps.find(({ object }) => object) ?? steps[0], "arrival");
  connectToParent(chooseTheme);
}

start();
