// tables.js: fills the two panels that list what is near the cursor: the source, and the events.
/* exported showSource, showEvents */
/* global trace, byId, element, isolateWords, threadNumbered, placeOf, methodAndPlaceOf, phraseFor */

const SOURCE_LINES = 12;
const MOST_COLUMNS = 400;
const LISTED_EVENTS = 11;

/** The first of `size` rows out of `total`, such that `middle` is near their middle. */
const windowAround = (middle, size, total) => Math.max(0, Math.min(middle - (size >> 1), total - size));

function showSource(site) {
  byId("source-place").textContent = site ? methodAndPlaceOf(site) : "";
  const row = (line, text) => element("div", line === site.line ? "current" : "", element("span", "", `${line}`), isolateWords(text));
  const fileLines = trace.sourceLines.get(site?.file) ?? [];
  if (!site) {
    byId("source").replaceChildren(element("p", "aside", "No line of the program is running here."));
  } else if (site.line > fileLines.length) { // A binary module has only its instructions.
    byId("source").replaceChildren(row(site.line, site.instruction));
  } else {
    const first = windowAround(site.line - 1, SOURCE_LINES, fileLines.length);
    const lines = fileLines.slice(first, first + SOURCE_LINES);
    const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
    byId("source").replaceChildren(...lines.map((line, i) => row(first + i + 1, line.slice(indent, indent + MOST_COLUMNS))));
  }
}

const shortPlaceOf = (site) => (trace.fileLabels.size > 1 ? placeOf(site) : `line ${site.line}`);

function showEvents(steps, position, pick) {
  const first = windowAround(position, LISTED_EVENTS, steps.length);
  byId("events").replaceChildren(...steps.slice(first, first + LISTED_EVENTS).map((event) => {
    const row = element("tr", event === steps[position] ? "current" : "",
      element("td", "number aside", `${event.number}`),
      element("td", "", threadNumbered(event.thread).label),
      element("td", "number aside", event.site ? shortPlaceOf(event.site) : ""),
      element("td", "", phraseFor(event)));
    row.addEventListener("click", () => pick(event));
    return row;
  }));
}
