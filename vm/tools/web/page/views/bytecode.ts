// bytecode.ts: the view of the program's bytecode, which follows the editor's cursor.
import type { Listing } from "../../process/results.ts";
import { programPath } from "../command.ts";
import { onListing } from "../compiler.ts";
import { fill, h } from "../dom.ts";
import { cursorLine, markLines, moveCursorTo, onCursorMove } from "../editor.ts";
import { sourceLine } from "../source.ts";
import { coloured } from "../syntax.ts";
import { type View, shownView } from "../tabs.ts";
import { notice } from "../widgets.ts";

type Method = Listing["methods"][number];

const body = h("div", { class: "scroller listing", tabindex: 0, role: "region", "aria-label": "Instructions" });
/** The listing that has yet to be drawn. A long one takes a while, so that waits until the view is shown. */
let undrawn: Listing | undefined;

const firstLine = ({ code }: Method) => code.find(({ line }) => line > 0)?.line ?? Number.MAX_SAFE_INTEGER;
const inSourceOrder = (a: Method, b: Method) => firstLine(a) - firstLine(b);

/** Draws consecutive instructions that come from one line of the source. */
function drawGroup(file: string, line: number, code: Method["code"]): HTMLElement {
  const text = code.map(({ text, depth, label }) => `${(label ? `${label}:` : "").padEnd(7)} ${"  ".repeat(depth)}${text}`).join("\n");
  const group = h("div", { class: "group", "data-line": line, style: `--rows: ${code.length}` },
    h("div", "source", h("b", {}, line > 0 && String(line)), h("span", {}, line > 0 ? sourceLine(file, line) : "generated")),
    h("pre", {}, coloured(text, "sasm")));
  group.onclick = () => moveCursorTo({ file, line });
  return group;
}

function drawMethod({ signature, file, code }: Method): HTMLElement {
  const starts = code.flatMap(({ line }, index) => line === code[index - 1]?.line ? [] : [{ line, index }]);
  return h("section", "method", h("h2", {}, signature),
    ...starts.map(({ line, index }, nth) => drawGroup(file, line, code.slice(index, starts[nth + 1]?.index))));
}

function followCursor(): void {
  if (shownView() !== bytecodeView) return;
  const line = cursorLine();
  const groups = [...body.querySelectorAll<HTMLElement>(".group")];
  for (const group of groups) group.classList.toggle("chosen", group.dataset.line === String(line));
  const chosen = groups.filter(({ classList }) => classList.contains("chosen"));
  if (!chosen.some((group) => group.matches(":hover"))) chosen[0]?.scrollIntoView({ block: "nearest" });
  // This may be running inside one of the editor's updates, and CodeMirror refuses to start another there.
  queueMicrotask(() => markLines(chosen.length > 0 ? [{ file: programPath(), line }] : []));
}

function draw(): void {
  if (shownView() !== bytecodeView) return;
  if (undrawn?.errors.length) fill(body, notice("bad", "The program has errors", "Its bytecode appears once they are mended. They are listed under the editor."));
  else if (undrawn) fill(body, ...undrawn.methods.filter(({ file }) => file === programPath()).sort(inSourceOrder).map(drawMethod));
  undrawn = undefined;
  followCursor();
}

export const bytecodeView: View = {
  name: "Bytecode", icon: "bytecode", editorShare: 50, onShow: draw,
  element: h("section", {}, body, h("footer", {}, "Put the cursor on a line to see its instructions, or click on those to find the line.")),
};

onCursorMove(followCursor);
onListing((listing) => {
  body.classList.toggle("stale", !listing);
  undrawn = listing;
  if (listing) draw();
});
