// about.ts: the dialog that says what the page is, lists its keys, and gives the licences.
import { content } from "./content.ts";
import { h } from "./dom.ts";
import { showDialog } from "./widgets.ts";

const KEYS = {
  "Ctrl Enter": "runs, traces, explores or checks, as the view does",
  "Ctrl S": "saves the program to a file",
  "Ctrl O": "opens a file",
  "Esc Tab": "leaves the editor",
  "F8": "goes to the next error",
  "Shift Tab": "leaves the terminal",
  "← →": "go back and forwards, in Schedule and in a trace",
  "1 2 3": "let that thread take a step, in Schedule",
};

export function showAbout(): void {
  showDialog("About syncvm", "",
    h("p", {}, "syncvm is a small managed runtime, for learning what C#'s lock really does. This page holds the whole runtime and its "
      + "compiler, built as WebAssembly. It makes no request to the network, and keeps your programs in this browser."),
    h("p", {}, "Here the threads take turns on one processor. They use the same lock as when syncvm runs on real threads."),
    h("h3", {}, "Keys"),
    h("dl", "keys", ...Object.entries(KEYS).flatMap(([keys, meaning]) =>
      [h("dt", {}, ...keys.split(" ").map((key) => h("kbd", {}, key))), h("dd", {}, meaning)])),
    h("p", "aside", "On a Mac, ⌘ does as well as Ctrl."),
    h("details", {}, h("summary", {}, "Licences"), h("pre", "licences", content.licences)));
}
