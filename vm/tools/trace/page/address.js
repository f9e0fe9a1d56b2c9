// address.js: keeps the cursor's event in the page's address, for bookmarks and for the browser's Back and Forward.
//
// A jump, such as a click on an event, gets an entry in the browser's history. A run of steps shares one entry, so
// that Back returns to where the run began. In a frame the history is the outer page's, and is left alone.
/* exported address */
/* global isFramed, eventNumbered */

const address = (() => {
  const REWRITE_DELAY_MS = 300; // Browsers limit how often the address may change, and a key that is held repeats faster.

  let current; // The selection that the current entry stands for: {number, filter}.
  let isStepping = false; // The current entry belongs to a run of steps.
  let timer;

  const event = () => eventNumbered(Number(location.hash.slice(1)));

  function rewrite() {
    clearTimeout(timer);
    history.replaceState(current, "", `#${current.number}`);
  }

  /** Records a selection. `move` is how the cursor came there: by a "jump", by a "step", or by "arrival" at an entry. */
  function record(selection, move) {
    if (isFramed || (move !== "arrival" && selection.number === current?.number && selection.filter === current.filter)) return;
    const isNewEntry = current && (move === "jump" || (move === "step" && !isStepping));
    if (isNewEntry) {
      rewrite();
      history.pushState(selection, "", `#${selection.number}`);
    }
    current = selection;
    isStepping = move === "step";
    clearTimeout(timer);
    if (!isNewEntry) timer = setTimeout(rewrite, REWRITE_DELAY_MS);
  }

  /** Calls `arrive` with the event and the filter of each entry that the browser goes to. Either may be undefined. */
  function listen(arrive) {
    addEventListener("popstate", ({ state }) => arrive(event(), state?.filter));
  }

  return { event, record, listen };
})();
