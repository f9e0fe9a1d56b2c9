// editor_pane.ts: the editor, with the program's name above it, and its errors and its arguments below.
import type { Listing } from "../process/results.ts";
import { programPath } from "./command.ts";
import { onListing } from "./compiler.ts";
import { baseName } from "./content.ts";
import { count, fill, h } from "./dom.ts";
import { editorElement, focusEditor, markErrors, moveCursorTo } from "./editor.ts";
import { chooseFile, saveProgram } from "./files.ts";
import { icon } from "./icons.ts";
import { showPrograms } from "./programs.ts";
import { button, field, textInput } from "./widgets.ts";
import { current, fileName, hasUnstoredWork, isCSharp, onChange, update } from "./workspace.ts";

const name = textInput({ id: "name", "aria-label": "File name", title: "A name ends in .cs for C#, or in .sasm for bytecode" });
const args = textInput({ id: "arguments", placeholder: "none" });
const status = h("span", { id: "compiled", role: "status" });
const errors = h("ul", { id: "errors", "aria-label": "Errors" });
const unstored = h("p", { id: "unstored", role: "alert" }, "This browser will not keep your work. Save it to a file before you leave.");

export const editorPane = h("section", { id: "editor-pane", "aria-label": "Editor" },
  h("div", "toolbar", name,
    button("Examples", showPrograms, { icon: "programs", hint: "The examples, and your own programs" }),
    button("Open a file", chooseFile, { icon: "open", look: "quiet", isIconOnly: true }),
    button("Save to a file", saveProgram, { icon: "save", look: "quiet", isIconOnly: true })),
  editorElement, errors, unstored,
  h("footer", {}, status, h("span", "tab-hint", h("kbd", {}, "Esc"), " ", h("kbd", {}, "Tab"), " leaves"), field("Arguments", args)));

name.onchange = () => update({ name: fileName(name.value, isCSharp(current.name) ? ".cs" : ".sasm") });
args.oninput = () => update({ args: args.value });

function drawFields(): void {
  name.value = current.name;
  if (args.value !== current.args) args.value = current.args;
  unstored.hidden = !hasUnstoredWork();
  document.title = `${current.name} - syncvm`;
}

function errorRow(error: Listing["errors"][number]): HTMLElement {
  const place = error.file === programPath() ? `line ${error.line}` : `${baseName(error.file)}:${error.line}`;
  const row = h("button", { type: "button" }, error.line > 0 && h("b", {}, place), h("span", {}, error.message));
  row.onclick = () => {
    moveCursorTo(error, error.column);
    focusEditor();
  };
  return h("li", {}, row);
}

function drawListing(listing: Listing | undefined): void {
  const isGood = listing?.errors.length === 0;
  status.className = !listing ? "" : isGood ? "good" : "bad";
  errors.classList.toggle("stale", !listing);
  if (!listing) {
    fill(status, "Compiling…");
    return;
  }
  fill(status, icon(isGood ? "good" : "bad"), isGood ? "No errors" : count(listing.errors.length, "error"));
  fill(errors, ...listing.errors.map(errorRow), listing.note !== undefined && h("li", "aside", listing.note));
  markErrors(listing.errors);
}

onChange(drawFields);
onListing(drawListing);
drawFields();
drawListing(undefined);
