// main.js: the cursor, and the controls that move it.
/* global trace, byId, element, eventNumbered, stretchesAt, lastAtOrBefore, count, duration, sentenceFor, timeline,
   showLock, showGraph, showSource, showEvents, rankLocks, showRanking */

const MOST_SPACED_EVENLY = 300; // A longer trace opens to scale.
const LOCKS_IN_FILTER = 20;
const ROUTINE = new Set(["acquired", "released"]);
const SLEEPS = new Set(["parked", "woken", "pulsed"]);

const ranked = rankLocks();
const filters = [
  // The library builds its events and semaphores from monitors. Of those, only the sleeps matter.
  { name: "The program's events", shows: (object) => !object?.isLibrarys, keeps: (event) => SLEEPS.has(event.kind) },
  { name: "With the library's locks", shows: () => true },
  ...ranked.slice(0, LOCKS_IN_FILTER).map((lock) => ({ name: `Only ${lock.object.label}`, shows: (object) => object === lock.object })),
];
let steps = []; // The events that the filter lets through.
let position = 0; // The cursor's, among them.

/** The last event about the object that this one concerns, or about any that is on show. */
function lockEventFor(event) {
  let object = event.object ?? event.tenant;
  for (let i = position; i >= 0 && !object; i--) object = steps[i].object;
  return object?.events[lastAtOrBefore(object.events, event.number, (known) => known.number)];
}

function render() {
  const event = steps[position];
  if (!event) return;
  const open = stretchesAt(event);
  const hasReport = event.kind === "deadlocked" || event.kind === "failed";
  const lockEvent = hasReport ? undefined : lockEventFor(event);
  byId("panels").className = hasReport ? event.kind : lockEvent ? "" : "no-lock";
  byId("lock-panel").hidden = !lockEvent;
  byId("report-panel").hidden = !hasReport;
  byId("source-panel").hidden = event.kind === "deadlocked";
  byId("report").textContent = hasReport ? event.about?.name : "";
  byId("scrubber").value = position;
  byId("position").textContent = `Event ${event.number}${trace.summary.clock === "real" ? `, at ${duration(event.ns)}` : ""}`;
  byId("sentence").replaceChildren(...sentenceFor(event));
  showSource(event.site);
  showEvents(steps, position, pick);
  showGraph(open);
  if (lockEvent) showLock(lockEvent, event, open);
  timeline.show(event);
}

let addressTimer;

function moveCursor(wanted) {
  position = Math.max(0, Math.min(wanted, steps.length - 1));
  render();
  // The address names the event, so that it can be bookmarked. Browsers limit how often it may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => steps[position] && history.replaceState(null, "", `#${steps[position].number}`), 300);
}

const positionNear = (event) => lastAtOrBefore(steps, event.number, (step) => step.number);

function arrange() {
  const cursor = steps[position], { shows, keeps } = filters[byId("filter").selectedIndex];
  steps = trace.events.filter((event) => shows(event.object) || keeps?.(event));
  byId("scrubber").max = steps.length - 1;
  timeline.arrange(byId("axis").value, steps, shows);
  position = cursor ? Math.max(positionNear(cursor), 0) : 0;
}

function pick(event) {
  if (!event) return;
  if (steps[positionNear(event)] !== event) {
    byId("filter").selectedIndex = 1;
    arrange();
  }
  moveCursor(positionNear(event));
}

function skipRoutine(direction) {
  let next = position + direction;
  while (ROUTINE.has(steps[next]?.kind)) next += direction;
  moveCursor(next);
}

const ACTIONS = {
  "first": [["Home"], () => moveCursor(0)],
  "back": [["ArrowLeft"], ({ shiftKey }) => (shiftKey ? skipRoutine(-1) : moveCursor(position - 1))],
  "next": [["ArrowRight"], ({ shiftKey }) => (shiftKey ? skipRoutine(1) : moveCursor(position + 1))],
  "last": [["End"], () => moveCursor(steps.length - 1)],
  "zoom-in": [["+", "="], () => timeline.zoom(2)],
  "zoom-out": [["-", "_"], () => timeline.zoom(0.5)],
  "zoom-fit": [["0"], () => timeline.fit()],
};

function setTheme(isDark) {
  document.documentElement.className = isDark ? "dark" : "light";
  if (steps.length > 0) timeline.refresh();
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
  byId("theme").addEventListener("click", () => setTheme(document.documentElement.className !== "dark"));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => setTheme(matches));
  addEventListener("hashchange", () => pick(eventNumbered(Number(location.hash.slice(1)))));
  addEventListener("resize", () => {
    timeline.refresh();
    render();
  });
  timeline.listen(pick);
}

function start() {
  const { file, ending, events, dropped, clock } = trace.summary;
  document.title = `${file} · syncvm trace`;
  byId("file").textContent = file;
  byId("summary").append(`${count(trace.threads.size - 1, "thread")}, ${count(events, "event")}. `,
    dropped ? element("strong", "", `${count(dropped, "event")} in the middle of the run were dropped. `) : "", ending);
  setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
  byId("filter").append(...filters.map(({ name }) => element("option", "", name)));
  byId("axis").value = events <= MOST_SPACED_EVENLY || clock !== "real" ? "steps" : "time";
  showRanking(ranked, (event) => {
    pick(event);
    scrollTo(0, 0);
  });
  arrange();
  listen();
  byId("panels").hidden = events === 0;
  pick(eventNumbered(Number(location.hash.slice(1)))
    ?? trace.events.find(({ kind }) => kind === "deadlocked" || kind === "failed")
    ?? steps.find(({ object }) => object) ?? steps[0]);
}

start();
