// bidi.js: keeps right-to-left text, such as a name in Hebrew or Arabic, from changing places with what is beside it.
//
// By Unicode's bidirectional algorithm, a number or a bracket next to such text is drawn as part of it. Two invisible
// characters, FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE, prevent that. They work on a canvas too, where <bdi> cannot.
/* exported isolate, isolateWords */

const RIGHT_TO_LEFT = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const RIGHT_TO_LEFT_PHRASE = new RegExp(`[${RIGHT_TO_LEFT}](?:[${RIGHT_TO_LEFT}\\d _.,'-]*[${RIGHT_TO_LEFT}\\d])?`, "gu");

const wrapInIsolate = (text) => `\u2068${text}\u2069`;

/** For a name that a person gave, such as a thread's. It is one piece, in the direction of its first letter. */
const isolate = (name) => (name.search(RIGHT_TO_LEFT_PHRASE) < 0 ? name : wrapInIsolate(name));

/** For code or English with names in it, such as `forks[0]` or a report. Only the names run from right to left. */
const isolateWords = (text) => text.replace(RIGHT_TO_LEFT_PHRASE, wrapInIsolate);
