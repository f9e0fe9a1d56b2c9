// ranking.js: adds up the time that threads spent waiting, by what they waited for and by call site.
/* exported rankWaits, showRanking */
/* global trace, byId, element, threadNumbered, eventNumbered, duration, count, methodAndPlaceOf, titleOf */

const RANKED_ROWS = 20;
const RANKED_SITES = 3; // For each kind of wait.

// The kinds of interval that are waits, and the words for each beside a call site.
const WAIT_WORDS = { entering: "to enter", queued: "in Wait", joining: "in Join", sleeping: "in Sleep" };
const SLEEP = { label: "Thread.Sleep" }; // What a sleep waits for, so that it has a row.

const newTally = () => ({ ns: 0, waits: 0, longest: undefined });
const lengthOf = (interval) => (interval ? interval.toNs - interval.fromNs : 0);

function addWait(tally, interval) {
  tally.ns += lengthOf(interval);
  tally.waits++;
  if (lengthOf(interval) >= lengthOf(tally.longest)) tally.longest = interval;
}

/** What the interval waited for: an object, a thread, or SLEEP. */
function awaitedIn({ kind, object, subject }) {
  if (kind === "sleeping") return SLEEP;
  return kind === "joining" && subject ? threadNumbered(subject.thread) : object;
}

/** Returns a row for each lock, the one that threads waited longest to enter first; then rows for joins and for Sleep. */
function rankWaits() {
  const newRow = (awaited) => ({ awaited, entering: newTally(), other: newTally(), holding: 0, sites: undefined });
  const rows = new Map(trace.objects.map((object) => [object, newRow(object)]));
  for (const interval of trace.intervals) {
    const { kind, object, site } = interval;
    if (kind === "holding" && object) rows.get(object).holding += lengthOf(interval);
    const awaited = WAIT_WORDS[kind] && awaitedIn(interval);
    if (!awaited) continue;
    if (!rows.has(awaited)) rows.set(awaited, newRow(awaited));
    const row = rows.get(awaited), place = site ? methodAndPlaceOf(site) : "the library", key = `${kind} ${place}`;
    row.sites ??= new Map();
    if (!row.sites.has(key)) row.sites.set(key, { kind, place, ...newTally() });
    addWait(kind === "entering" ? row.entering : row.other, interval);
    addWait(row.sites.get(key), interval);
  }
  const isAwaitedLock = ({ awaited, sites }) => Boolean(awaited.isObject && sites);
  return [...rows.values()].sort((a, b) => isAwaitedLock(b) - isAwaitedLock(a)
    || b.entering.ns - a.entering.ns || b.other.ns - a.other.ns || b.holding - a.holding);
}

/** The lines for a row's call sites. `pick` is called with the start of the longest wait at a site that is clicked. */
function siteLines({ sites }, pick) {
  const line = ({ kind, place, ns, waits, longest }) => {
    const link = element("button", "link", place);
    link.title = "Go to the longest wait here";
    link.addEventListener("click", () => pick(eventNumbered(longest.from) ?? eventNumbered(longest.to)));
    const several = waits > 1 ? ` (${count(waits, "wait")}, the longest ${duration(lengthOf(longest))})` : "";
    return element("div", "", link, " ", element("span", "figures", `${duration(ns)} ${WAIT_WORDS[kind]}${several}`));
  };
  return Object.keys(WAIT_WORDS).flatMap((kind) => {
    const worst = [...(sites?.values() ?? [])].filter((site) => site.kind === kind).sort((a, b) => b.ns - a.ns);
    const rest = worst.length - RANKED_SITES;
    return [...worst.slice(0, RANKED_SITES).map(line), rest > 0 ? element("div", "", `and ${count(rest, "more place")} ${WAIT_WORDS[kind]}`) : ""];
  });
}

function showRanking(ranked, pick) {
  const rows = ranked.filter(({ sites, holding }) => sites || holding); // An object may only have been hashed.
  // A narrow page has no row of headings, and shows each cell's own.
  const headings = [...byId("ranking-panel").querySelectorAll("th.number")].map((heading) => heading.textContent);
  const total = ({ ns, waits }) => (waits ? `${duration(ns)} in ${count(waits, "wait")}` : "");
  byId("ranking").replaceChildren(...rows.slice(0, RANKED_ROWS).map((row) => {
    const { awaited, entering, other, holding } = row;
    const figures = [total(entering), total(other), holding ? duration(holding) : ""].map((text, i) => {
      const cell = element("td", "number", text);
      cell.dataset.heading = headings[i];
      return cell;
    });
    return element("tr", "",
      element("td", "", element("span", "name", titleOf(awaited)),
        element("span", "aside", awaited.isLibraryInternal ? " in the library" : "")),
      ...figures, element("td", "", ...siteLines(row, pick)));
  }));
  byId("ranking-panel").hidden = rows.length === 0;
  byId("ranking-note").textContent = [
    rows.length > RANKED_ROWS && `the first ${RANKED_ROWS} of ${rows.length.toLocaleString("en")}`,
    trace.summary.dropped > 0 && "without the dropped part",
    trace.summary.clock !== "real" && "in virtual time",
  ].filter(Boolean).join("; ");
}
