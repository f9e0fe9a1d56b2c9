// trace.ts: the view that records a run, and shows the page that `syncvm run --trace` has written.
import { h } from "../dom.ts";
import { markLines } from "../editor.ts";
import { download } from "../files.ts";
import type { Position } from "../link.ts";
import { type View, show, shownView } from "../tabs.ts";
import { isDark, onThemeChange } from "../theme.ts";
import { button, introduction } from "../widgets.ts";
import { current, onChange } from "../workspace.ts";
import { Console, seedField, seedOptions } from "./console.ts";

const FILE = "trace.html";
/** How long a run may take to write its trace, once it has been interrupted. */
const GRACE_MS = 10_000;

const output = new Console("Record", "trace", recordRun, GRACE_MS);
const about = introduction("trace", "Watch a run, event by event",
  "A trace has a timeline of the threads, the bits of each lock's header, and a graph of who waits for whom. "
  + "If the program does not end, Stop shows the trace so far.");
const caption = h("footer");
const toggle = button("Output", () => showOutput(frame?.hidden === false), { icon: "terminal", look: "quiet", isIconOnly: true, hint: "The program's output" });
const save = button("Save the trace", () => download(current.name.replace(/\.\w+$/, ".html"), frame?.srcdoc ?? ""), { icon: "save", look: "quiet", isIconOnly: true });
const frameTools = h("div", "row end", toggle, save);

let frame: HTMLIFrameElement | undefined;
/** The schedule that the trace is of, if it is a replay. */
let replayed: Position | undefined;
/** Whether the program has been edited since the run began, so that the trace's lines may not be the editor's. */
let isStale = false;

/** Once there is a trace, either that or the program's output is shown. */
function showOutput(isWanted: boolean): void {
  if (frame) frame.hidden = isWanted;
  output.element.hidden = !isWanted;
  toggle.setAttribute("aria-pressed", String(isWanted));
}

function clear(): void {
  output.clear();
  frame?.remove();
  frame = replayed = undefined;
  isStale = false;
  caption.textContent = "";
  about.hidden = false;
  frameTools.hidden = true;
}

async function record(options: string[], position?: Position): Promise<void> {
  clear();
  about.hidden = true;
  const ending = await output.run(`--trace=${FILE}`, ...options);
  const page = ending && "files" in ending && ending.files[FILE];
  if (!page) return;
  // The sandbox gives the frame an origin of its own, from which it cannot reach this page or its storage.
  frame = h("iframe", { title: "Trace", sandbox: "allow-scripts", srcdoc: new TextDecoder().decode(page) });
  output.element.before(frame);
  frameTools.hidden = false;
  showOutput(false);
  if (isStale) return;
  replayed = position;
  if (position) caption.textContent = "This is the trace of one chosen schedule.";
}

function recordRun(): void {
  void record(seedOptions());
}

export function traceReplay({ replay }: Position): void {
  show(traceView);
  void record([`--replay=${replay}`], { replay });
}

export const tracedReplay = (): Position | undefined => replayed;

export const traceView: View = {
  name: "Trace", icon: "trace", editorShare: 28, mainAction: recordRun,
  element: h("section", {}, h("div", "toolbar", output.button, seedField(), frameTools), about, output.element, caption),
};

const sendTheme = () => frame?.contentWindow?.postMessage({ kind: "syncvm-theme", dark: isDark() }, "*");

// The other side of these messages is vm/tools/trace/page/frame.js.
addEventListener("message", ({ source, data }) => {
  if (!frame || source !== frame.contentWindow) return;
  const { kind, file, line } = Object(data) as Record<string, unknown>;
  if (kind === "syncvm-trace-ready") sendTheme();
  if (kind === "syncvm-trace-place" && shownView() === traceView && !isStale)
    markLines(typeof file === "string" && typeof line === "number" ? [{ file, line }] : []);
});

onThemeChange(sendTheme);
onChange((change) => {
  if (change === "opened") clear();
  if (change !== "edited" || !about.hidden) return;
  isStale = true;
  replayed = undefined;
  caption.textContent = "The program has changed since this run.";
});
clear();
