// tables.js: fills the panels that are lists: the source, the events near the cursor, and the ranking of locks.
/* exported showSource, showEvents, rankLocks, showRanking */
/* global trace, byId, element, threadNumbered, eventNumbered, duration, count, placeOf, phraseFor */

const SOURCE_LINES = 12;
const LISTED_EVENTS = 11;
const RANKED_LOCKS = 20;
const RANKED_SITES = 3;

/** The first of `size` rows out of `total`, such that `middle` is near their middle. */
const windowAround = (middle, size, total) => Math.max(0, Math.min(middle - (size >> 1), total - size));

function showSource(site) {
  byId("source-place").textContent = site ? `${site.method}, ${placeOf(site)}` : "";
  const row = (line, text) => element("div", line === site.line ? "current" : "", element("span", "", `${line}`), text);
  const fileLines = trace.linesOf.get(site?.file) ?? [];
  if (!site) {
    byId("source").replaceChildren(element("p", "aside", "No line of the program is running here."));
  } else if (site.line > fileLines.length) { // A binary module has only its instructions.
    byId("source").replaceChildren(row(site.line, site.instruction));
  } else {
    const first = windowAround(site.line - 1, SOURCE_LINES, fileLines.length);
    const lines = fileLines.slice(first, first + SOURCE_LINES);
    const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
    byId("source").replaceChildren(...lines.map((line, i) => row(first + i + 1, line.slice(indent, indent + 400))));
  }
}

const shortPlaceOf = (site) => (trace.labelOf.size > 1 ? placeOf(site) : `line ${site.line}`);

function showEvents(steps, position, pick) {
  const first = windowAround(position, LISTED_EVENTS, steps.length);
  byId("events").replaceChildren(...steps.slice(first, first + LISTED_EVENTS).map((event) => {
    const row = element("tr", event === steps[position] ? "current" : "",
      element("td", "number aside", `${event.number}`),
      element("td", "", element("bdi", "", threadNumbered(event.thread).label)),
      element("td", "number aside", event.site ? shortPlaceOf(event.site) : ""),
      element("td", "", element("bdi", "", phraseFor(event))));
    row.addEventListener("click", () => pick(event));
    return row;
  }));
}

const newTally = () => ({ ns: 0, waits: 0, longest: undefined });
const lengthOf = (interval) => (interval ? interval.toNs - interval.fromNs : 0);

function addWait(tally, interval) {
  tally.ns += lengthOf(interval);
  tally.waits++;
  if (lengthOf(interval) >= lengthOf(tally.longest)) tally.longest = interval;
}

/** Totals the waiting and holding times of each object. The one that threads waited longest to enter comes first. */
function rankLocks() {
  const locks = new Map(trace.objects.map((object) => [object, { object, ...newTally(), holding: 0, queued: 0, sites: undefined }]));
  for (const interval of trace.intervals) {
    const lock = locks.get(interval.object);
    if (lock && (interval.kind === "holding" || interval.kind === "queued")) lock[interval.kind] += lengthOf(interval);
    if (!lock || interval.kind !== "entering") continue;
    const place = interval.site ? `${interval.site.method}, ${placeOf(interval.site)}` : "the library";
    lock.sites ??= new Map();
    if (!lock.sites.has(place)) lock.sites.set(place, newTally());
    addWait(lock, interval);
    addWait(lock.sites.get(place), interval);
  }
  return [...locks.values()].sort((a, b) => b.ns - a.ns || b.queued - a.queued || b.holding - a.holding);
}

function showRanking(locks, pick) {
  const time = (ns) => element("td", "number", ns ? duration(ns) : "–");
  const siteRow = ([place, { ns, waits, longest }]) => {
    const link = element("button", "link", place);
    link.title = "Go to the longest wait here";
    link.addEventListener("click", () => pick(eventNumbered(longest.from) ?? eventNumbered(longest.to)));
    return element("div", "", link, ` ${duration(ns)} in ${count(waits, "wait")}`);
  };
  byId("ranking").replaceChildren(...locks.slice(0, RANKED_LOCKS).map(({ object, ns, waits, longest, holding, queued, sites }) => {
    const worst = [...(sites ?? [])].sort(([, a], [, b]) => b.ns - a.ns);
    return element("tr", "",
      element("td", "", element("bdi", "name", object.label), element("span", "aside", object.isLibraryInternal ? " in the library" : "")),
      time(ns), element("td", "number", waits.toLocaleString("en")), time(lengthOf(longest)), time(holding), time(queued),
      element("td", "", ...worst.slice(0, RANKED_SITES).map(siteRow),
        worst.length > RANKED_SITES ? `and ${count(worst.length - RANKED_SITES, "more place")}` : ""));
  }));
  byId("ranking-panel").hidden = locks.length === 0;
  byId("ranking-note").textContent = [
    locks.length > RANKED_LOCKS && `the first ${RANKED_LOCKS} of ${locks.length.toLocaleString("en")}`,
    trace.summary.dropped > 0 && "without the dropped part",
    trace.summary.clock !== "real" && "in virtual time",
  ].filter(Boolean).join("; ");
}
