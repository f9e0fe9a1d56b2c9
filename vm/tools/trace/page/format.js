// format.js: writes numbers, places in the source, and the names of threads and objects, the same way in every panel.
/* exported duration, count, hex, placeOf, methodAndPlaceOf, titleOf, say, objectName, threadName */
/* global trace, element, isolateWords, threadNumbered */

function duration(ns) {
  const [size, unit] = [[1e9, "s"], [1e6, "ms"], [1e3, "µs"]].find(([least]) => ns >= least) ?? [1, "ns"];
  return `${ns >= 1e12 ? Math.round(ns / size) : Number((ns / size).toPrecision(3))} ${unit}`;
}

const count = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
const hex = (word, digits) => word.toString(16).padStart(digits, "0");
const placeOf = (site) => `${trace.fileLabels.get(site.file)}:${site.line}`;
const methodAndPlaceOf = (site) => `${isolateWords(site.method)}, ${placeOf(site)}`;

/** The label of an object or a thread. Only a thread has an `id`, and its label does not say that it is one. */
const titleOf = ({ id, label }) => (id ? `thread ${label}` : label);

/** A template tag for text with elements in it. It returns a list of strings and elements, for `append`. */
const say = (texts, ...parts) => texts.flatMap((text, i) => [text, parts[i] ?? ""]).flat();
const objectName = (object) => element("span", "name", object?.label ?? "an object");

/** "thread 2 (red)". At the start of a sentence, `noun` is "Thread". */
function threadName(id, noun = "thread") {
  const { name } = threadNumbered(id);
  return say`${noun} ${String(id)}${name ? say` (${element("span", "name", name)})` : ""}`;
}
