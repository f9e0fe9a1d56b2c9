// schedule.ts: the view in which the person is the scheduler, or steps through a schedule that Explore has found.
//
// `syncvm step` keeps no state: it runs the program up to a position in a schedule, and prints a snapshot. So going
// back is asking for an earlier position, and undoing a choice is asking for the schedule from before it.
import type { Process } from "../../process/process.ts";
import type { Snapshot } from "../../process/results.ts";
import { commandFor } from "../command.ts";
import { onListing } from "../compiler.ts";
import { fill, h } from "../dom.ts";
import { markLines } from "../editor.ts";
import type { Position } from "../link.ts";
import { capture, failureNotice, resultOf } from "../outcome.ts";
import { type View, show, shownView } from "../tabs.ts";
import { button, enable } from "../widgets.ts";
import { onChange } from "../workspace.ts";
import { choicesIn, drawEnding, drawSnapshot } from "./snapshot.ts";
import { traceReplay } from "./trace.ts";

interface State {
  snapshot: Snapshot;
  /** The position at the end of the snapshot's schedule. */
  length: number;
}

const MOST_SKIPPED_STEPS = 50;

let state: State | undefined;
/** The states from before each choice, for Undo. */
let earlier: State[] = [];
/** Keys can come faster than snapshots. Each move waits here, and starts from where the one before it has led.
 * The first is the one under way. */
let moves: (() => Promise<void>)[] = [];
let running: Process | undefined;
/** Whether the program has changed since the schedule began. */
let isOutdated = false;

const restart = button("Restart", () => begin(), { icon: "restart", look: "quiet" });
const undo = button("Undo", undoChoice, { icon: "undo", hint: "Take back your last choice (U)" });
const first = button("To the start", () => goTo(() => 0), { icon: "first", isIconOnly: true });
const back = button("Back", () => goTo((at) => at - 1), { icon: "back", isIconOnly: true, hint: "Back (left arrow)" });
const forward = button("Forwards", () => goTo((at) => at + 1), { icon: "forward", isIconOnly: true, hint: "Forwards (right arrow)" });
const last = button("To the end", () => goTo(() => Infinity), { icon: "last", isIconOnly: true });
const trace = button("Trace it", () => traceShown(), { icon: "trace", look: "quiet" });
const skip = button("Skip ahead", skipAhead, { icon: "last", hint: "Step on while only one thread can" });
const slider = h("input", { type: "range", min: 0, max: 0, "aria-label": "Position in the schedule" });
const counter = h("span", "counter");
const headline = h("div", { class: "headline", role: "status" });
const snapshotArea = h("div", "stack");
const body = h("div", "scroller stack", headline, snapshotArea);
const waiting = h("div", { class: "waiting", hidden: "" }, h("p", "busy", "Running…"), button("Stop", stopMoving, { icon: "stop" }));

export const schedulePosition = (): Position | undefined => state && { replay: state.snapshot.replay, at: state.snapshot.at };

function traceShown(): void {
  const position = schedulePosition();
  if (position) traceReplay(position);
}

function markThreads(): void {
  if (shownView() !== scheduleView || !state) return;
  const { threads, steps } = state.snapshot;
  // The editor scrolls to the first mark, so the thread that has just run comes first.
  const hasJustRun = (id: number) => Number(id === steps.at(-1)?.thread);
  markLines(threads.toSorted((a, b) => hasJustRun(b.id) - hasJustRun(a.id))
    .flatMap(({ id, name, place }) => place ? [{ ...place, thread: { id, name } }] : []));
}

function drawControls(): void {
  const at = state?.snapshot.at ?? 0;
  const length = state?.length ?? 0;
  for (const control of [first, back]) enable(control, at > 0);
  for (const control of [forward, last]) enable(control, at < length);
  enable(undo, earlier.length > 0);
  enable(trace, length > 0);
  slider.max = String(length);
  if (moves.length === 0) slider.value = String(at); // Otherwise the person may still be dragging it.
  counter.textContent = `${at} / ${length}`;
}

function showState(next: State): void {
  const { snapshot, length } = next;
  const focused = body.querySelector<HTMLElement>(":focus");
  fill(snapshotArea, ...drawSnapshot(snapshot, state?.snapshot, { choose, goTo: (at) => goTo(() => at) }));
  const advice = snapshot.at < length ? "Go forwards along this schedule, or choose a thread to leave it."
    : "Choose who takes the next step. Can you make the program fail?";
  fill(headline, drawEnding(snapshot) ?? h("p", {}, h("strong", {}, "You are the scheduler. "), advice),
    snapshot.at === length && choicesIn(snapshot).length === 1 && skip);
  state = next;
  drawControls();
  markThreads();
  // If the button that had the focus has been replaced, the focus goes to the new one with the same key.
  const successor = [...snapshotArea.querySelectorAll<HTMLElement>("[data-focus-key]")]
    .find(({ dataset }) => dataset.focusKey === focused?.dataset.focusKey);
  if (focused) (focused.isConnected ? focused : successor ?? scheduleView.element).focus({ preventScroll: true });
}

/** If there is no snapshot to be had, this says why, and drops the moves that are waiting. */
async function snapshotAfter(...options: string[]): Promise<Snapshot | undefined> {
  const process = running = capture(commandFor("step", ...options));
  waiting.hidden = false;
  const outcome = await process.outcome;
  if (running !== process) return undefined;
  running = undefined;
  waiting.hidden = true;
  body.classList.remove("stale");
  const snapshot = resultOf(outcome) as Snapshot | undefined;
  if (!snapshot) {
    moves.splice(1);
    if (!state) fill(snapshotArea);
    fill(headline, failureNotice(outcome, options.length > 0 ? "This schedule cannot be followed" : "The program cannot be started"));
  }
  return snapshot;
}

/** `clear` replaces `moves` by a new array, which ends the loop that was running the old one. */
function enqueue(move: () => Promise<void>): void {
  const queue = moves;
  if (queue.push(move) > 1) return;
  void (async () => {
    for (; queue[0] && queue === moves; queue.shift()) await queue[0]();
    drawControls();
  })();
}

/** `target` works out the position to go to, from the one that is shown when this move's turn comes. */
function goTo(target: (at: number) => number): void {
  enqueue(async () => {
    if (!state) return;
    const { snapshot: { replay, at }, length } = state;
    const wanted = Math.max(0, Math.min(target(at), length));
    const snapshot = wanted !== at && await snapshotAfter(`--replay=${replay}`, `--at=${wanted}`);
    if (snapshot) showState({ snapshot, length });
  });
}

/** Takes steps for as long as `pick` gives a thread for the next. One Undo takes them all back. */
function advance(pick: (choices: number[], stepsTaken: number) => number | undefined): void {
  enqueue(async () => {
    const before = state;
    if (!before) return;
    let { snapshot } = before;
    for (let taken = 0, id; (id = pick(choicesIn(snapshot), taken)) !== undefined; taken++) {
      const next = await snapshotAfter(`--replay=${snapshot.replay}`, `--at=${snapshot.at}`, `--next=${id}`);
      if (!next) break;
      snapshot = next;
    }
    if (snapshot === before.snapshot || state !== before) return;
    earlier.push(before);
    showState({ snapshot, length: snapshot.at });
  });
}

function choose(id: number): void {
  advance((choices, taken) => taken === 0 && choices.includes(id) ? id : undefined);
}

function skipAhead(): void {
  advance((choices, taken) => choices.length === 1 && taken < MOST_SKIPPED_STEPS ? choices[0] : undefined);
}

function undoChoice(): void {
  enqueue(() => {
    const before = earlier.pop();
    if (before) showState(before);
    return Promise.resolve();
  });
}

function stopMoving(): void {
  running?.kill();
}

function clear(): void {
  stopMoving();
  state = running = undefined;
  earlier = [];
  moves = [];
  waiting.hidden = true;
  body.classList.add("stale");
  drawControls();
}

/** Starts at a position in a schedule, or else before the program's first step. */
function begin(position?: Position): void {
  clear();
  isOutdated = false;
  enqueue(async () => {
    const snapshot = await snapshotAfter(...position ? [`--replay=${position.replay}`] : []);
    if (snapshot) showState({ snapshot, length: snapshot.at });
  });
  goTo((end) => position?.at ?? end);
}

export function followSchedule(position: Position): void {
  begin(position);
  show(scheduleView);
}

function onShow(): void {
  if (!state && moves.length === 0) begin();
  markThreads();
}

export const scheduleView: View = {
  name: "Schedule", icon: "schedule", editorShare: 42, onShow,
  element: h("section", {},
    h("div", "toolbar", h("div", "row player", h("div", "joined", first, back, forward, last), slider, counter),
      undo, h("div", "row end", restart, trace)),
    body, waiting),
};

addEventListener("keydown", (event) => {
  if (shownView() !== scheduleView || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.closest("#editor-pane, dialog")) return;
  if (/^[1-9]$/.test(event.key)) choose(Number(event.key));
  else if (event.key === "u") undoChoice();
  else if (event.target instanceof Element && event.target.closest("input, #tabs, #splitter")) return; // These use the arrows.
  else if (event.key === "ArrowLeft") goTo((at) => at - 1);
  else if (event.key === "ArrowRight") goTo((at) => at + 1);
  else return;
  event.preventDefault();
});

slider.oninput = () => {
  const wanted = slider.valueAsNumber;
  moves.splice(1); // Only where the slider ends up matters.
  goTo(() => wanted);
};

// A schedule holds only for the code that it was made for. A new one starts when the typing pauses.
onChange((change) => {
  if (change === "seedChanged") return;
  clear();
  if (change === "opened") [headline, snapshotArea].forEach((part) => fill(part));
  isOutdated = true;
});
onListing((listing) => {
  if (listing && isOutdated && shownView() === scheduleView) begin();
});
clear();
