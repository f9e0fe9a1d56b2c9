// explore.ts: the view that searches the program's schedules for a failure.
import type { Process } from "../../process/process.ts";
import type { Findings, MemoryModel, Progress } from "../../process/results.ts";
import { commandFor } from "../command.ts";
import { count, fill, h } from "../dom.ts";
import { MEMORY_MODELS } from "../labels.ts";
import type { Position } from "../link.ts";
import { capture, failureNotice, resultOf, stop } from "../outcome.ts";
import { type View, show } from "../tabs.ts";
import { button, enable, field, introduction, menu, notice, relabel } from "../widgets.ts";
import { onChange } from "../workspace.ts";
import { drawFindings } from "./findings.ts";
import { followSchedule } from "./schedule.ts";
import { traceReplay } from "./trace.ts";

/** How long a search may take to report, once it has been interrupted. */
const GRACE_MS = 5000;

const start = button("Explore", () => search ? stop(search, GRACE_MS) : void explore(), { icon: "explore", look: "primary", hint: "Ctrl-Enter" });
const memory = menu(MEMORY_MODELS);
const time = menu<string>({ 3: "3 s", 10: "10 s", 60: "1 min", 600: "10 min" });
const races = h("input", { type: "checkbox" });
const about = introduction("explore", "Try every order of the threads",
  "Most locking bugs need an unlucky order, which a plain run hardly ever has. Explore tries the orders one after another, and shows the "
  + "simplest that ends in a deadlock, a hang, a failed assertion or an exception.",
  "With x86 or Arm as the memory, it also reorders reads and writes as that processor may.");
const changed = notice("warning", "The program has changed since this search");
const result = h("div", { class: "stack", "aria-live": "polite" });
const body = h("div", "scroller stack", about, changed, result);
const stepThrough = button("Step through it", () => failure && followSchedule(failure), { icon: "schedule" });
const trace = button("Trace it", () => failure && traceReplay(failure), { icon: "trace" });

let search: Process | undefined;
let failure: Position | undefined;

export const failureFound = (): Position | undefined => failure;

function setFailure(position: Position | undefined): void {
  failure = position;
  for (const action of [stepThrough, trace]) enable(action, position !== undefined);
}

function finish(): void {
  search?.kill();
  search = undefined;
  relabel(start, "Explore", "explore");
}

function clear(): void {
  finish();
  setFailure(undefined);
  fill(result);
  about.hidden = false;
  changed.hidden = true;
}

/** Undefined for any other line of standard error, such as one of the compiler's. */
function progressIn(line: string): Progress | undefined {
  try {
    const { schedules, seconds } = JSON.parse(line) as Record<string, unknown>;
    return typeof schedules === "number" && typeof seconds === "number" ? { schedules, seconds } : undefined;
  } catch {
    return undefined;
  }
}

/** Draws a progress bar, and returns the function that takes what the command prints to standard error. */
function showProgress(limit: string): (text: string) => void {
  const bar = h("progress", { max: limit, value: 0, "aria-label": "Time used" });
  const words = h("p", "busy", "Searching…");
  let unfinishedLine = "";
  fill(result, h("div", { class: "progress", "aria-live": "off" }, words, bar, h("p", "aside", "Stop ends the search with what it has covered.")));
  return (text) => {
    const lines = (unfinishedLine + text).split("\n");
    unfinishedLine = lines.pop() ?? "";
    const latest = lines.map(progressIn).findLast((progress) => progress !== undefined);
    if (!latest) return;
    const { schedules, seconds } = latest;
    bar.value = seconds;
    words.textContent = `${count(schedules, "schedule")} tried in ${seconds.toFixed(0)} s`;
  };
}

async function explore(): Promise<void> {
  clear();
  about.hidden = true;
  relabel(start, "Stop", "stop");
  const checksRaces = races.checked;
  const onError = showProgress(time.value);
  const command = commandFor("explore", "--json", "--progress", `--time=${time.value}`, `--memory=${memory.value}`, ...checksRaces ? ["--races"] : []);
  const process = search = capture(command, (output) => {
    for (const { stream, text } of output) if (stream === "error") onError(text);
  });
  const outcome = await process.outcome;
  if (search !== process) return;
  finish();
  const findings = resultOf(outcome) as Findings | undefined;
  if (!findings) {
    fill(result, failureNotice(outcome, "The program cannot be explored"));
    return;
  }
  if (findings.replay !== undefined && changed.hidden) setFailure({ replay: findings.replay });
  fill(result, ...drawFindings(findings, checksRaces, h("div", "row", stepThrough, trace)));
}

export function exploreWith(model: MemoryModel, checksRaces: boolean): void {
  memory.value = model;
  races.checked = checksRaces;
  show(exploreView);
  void explore();
}

export const exploreView: View = {
  name: "Explore", icon: "explore", editorShare: 44, mainAction: () => void explore(),
  element: h("section", {},
    h("div", "toolbar", start, field("Memory", memory), field("Time", time), h("label", "field", races, h("span", {}, "Data races"))), body),
};

onChange((change) => {
  if (change === "opened") clear();
  if (change !== "edited" || !about.hidden) return;
  changed.hidden = false;
  setFailure(undefined);
});
time.value = "10";
clear();
