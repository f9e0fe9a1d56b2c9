// frame.js: the messages between this page and a larger one that shows it in an <iframe>. docs/trace.md lists them.
/* exported isFramed, connectToParent, tellParentOfPlace */

const isFramed = parent !== window;

// A sandboxed frame does not know its parent's origin, and a parent that was opened from a file has none. Hence "*".
const tellParent = (message) => isFramed && parent.postMessage(message, "*");

/** `site` is undefined if no line of the program is running. */
const tellParentOfPlace = (site) => site && tellParent({ kind: "syncvm-trace-place", file: site.file, line: site.line });

/** Says that the page is drawn. From then on, `chooseTheme` is called with each theme that the parent sends. */
function connectToParent(chooseTheme) {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.kind === "syncvm-theme") chooseTheme(Boolean(data.dark));
  });
  tellParent({ kind: "syncvm-trace-ready" });
}
