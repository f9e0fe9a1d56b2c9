// snapshot.ts: draws the state of a program between two steps: its threads, locks and variables, and the steps so far.
import type { LockState, Snapshot, ThreadState, Variable } from "../../process/results.ts";
import { type Child, count, h } from "../dom.ts";
import { FAILURES, MEMORY_MODELS } from "../labels.ts";
import { lineLabel, sourceLine } from "../source.ts";
import { coloured } from "../syntax.ts";
import { button, enable, notice, threadColour, threadTag } from "../widgets.ts";

export interface Actions {
  choose: (thread: number) => void;
  goTo: (at: number) => void;
}

/** The ids of the threads that can take the next step. */
export const choicesIn = ({ ending, threads }: Snapshot): number[] =>
  ending ? [] : threads.filter(({ readiness }) => readiness !== "blocked").map(({ id }) => id);

const panel = (title: string, ...children: Child[]) => h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), ...children);

/** Marks each value that differs from the one in `before`. */
function drawVariables(variables: Variable[], before: Variable[] | undefined): HTMLElement {
  const oldValues = new Map(before?.map(({ name, value }) => [name, value]));
  return h("dl", "variables", ...variables.map(({ name, value }) => {
    const old = oldValues.get(name);
    const hasChanged = old !== undefined && old !== value;
    return h("div", hasChanged ? "changed" : "", h("dt", {}, name), h("dd", {}, hasChanged && h("del", {}, old), h("bdi", {}, value)));
  }));
}

function drawThread(thread: ThreadState, snapshot: Snapshot, before: Snapshot | undefined, actions: Actions): HTMLElement {
  const { id, name, readiness, place, doing, locals } = thread;
  const label = { ready: "Step", timed: "Time out", blocked: "Blocked" }[readiness];
  const step = button(label, () => actions.choose(id), { icon: readiness === "blocked" ? "lock" : "forward", hint: id < 10 ? `Key: ${id}` : undefined });
  step.setAttribute("aria-label", `${label}: ${name}`);
  step.dataset.focusKey = `thread ${id}`;
  enable(step, choicesIn(snapshot).includes(id));
  return h("li", `thread ${readiness} ${threadColour(id)}`,
    h("div", "row", threadTag(id, name), step),
    place && h("p", "source", h("b", {}, lineLabel(place.file, place.line)), coloured(sourceLine(place.file, place.line), place.file)),
    doing !== undefined && h("p", "doing", doing),
    locals.length > 0 && drawVariables(locals, before?.threads.find((old) => old.id === id)?.locals));
}

function drawLock(lock: LockState, { threads }: Snapshot, before: Snapshot | undefined): HTMLElement {
  const tags = (ids: number[]) => ids.map((id) => threadTag(id, threads.find((thread) => thread.id === id)?.name));
  const old = before?.locks.find(({ name }) => name === lock.name);
  return h("li", before && JSON.stringify(old) !== JSON.stringify(lock) ? "changed" : "",
    h("div", "row", h("b", {}, lock.name), h("code", { title: "The object's header" }, (lock.header >>> 0).toString(16).padStart(8, "0"))),
    h("div", "row lock-threads",
      lock.owner === 0 ? h("span", {}, "free") : h("span", {}, "held by ", ...tags([lock.owner])),
      lock.entering.length > 0 && h("span", {}, "wanted by ", ...tags(lock.entering)),
      lock.awaiting_pulse.length > 0 && h("span", {}, "in Wait ", ...tags(lock.awaiting_pulse))));
}

/** The latest step comes first, where it is seen without scrolling. */
function drawSteps({ steps, earlier_steps }: Snapshot, actions: Actions): HTMLElement {
  const rows = steps.map(({ at, thread, name, file, line, what }, index) => {
    const hasPlace = file !== undefined && line !== undefined;
    const row = h("button", { type: "button", title: "Go back to just after this step", "data-focus-key": `step ${earlier_steps + index}` },
      threadTag(thread, name), h("b", {}, hasPlace && lineLabel(file, line)),
      what === "" && hasPlace ? h("code", {}, sourceLine(file, line)) : h("span", {}, what));
    row.onclick = () => actions.goTo(at);
    return h("li", {}, row);
  });
  return h("ol", { class: "steps", reversed: "" }, ...rows.reverse(), earlier_steps > 0 && h("li", "aside", `and ${count(earlier_steps, "earlier step")}`));
}

export function drawEnding({ ending }: Snapshot): HTMLElement | undefined {
  if (!ending) return undefined;
  if (ending.verdict === "clean") return notice("good", "Nothing fails in this schedule", `${ending.message} Go back, and try another order. A data race alone does not count as a failure here.`);
  if (ending.verdict === "long") return notice("warning", "This schedule is too long to follow further", ending.message);
  return notice("bad", `This schedule ends in ${FAILURES[ending.verdict]}`);
}

/** `before` is the state that was shown until now. Each button has a `data-focus-key`, which is the same in every snapshot. */
export function drawSnapshot(snapshot: Snapshot, before: Snapshot | undefined, actions: Actions): Child[] {
  const { threads, locks, variables, buffers, output, steps, ending } = snapshot;
  const hasFailed = ending !== undefined && ending.verdict !== "clean" && ending.verdict !== "long";
  return [
    threads.length > 0 && h("ul", { class: "threads", "aria-label": "Threads" }, ...threads.map((thread) => drawThread(thread, snapshot, before, actions))),
    snapshot.threads_left_out > 0 && h("p", "aside", `Threads that are not shown: ${String(snapshot.threads_left_out)}.`),
    h("div", "panels",
      panel("Locks", locks.length > 0 ? h("ul", "locks", ...locks.map((lock) => drawLock(lock, snapshot, before))) : h("p", "aside", "None is in use.")),
      panel("Variables", variables.length > 0 ? drawVariables(variables, before?.variables) : h("p", "aside", "There are none to show."))),
    !!buffers && panel(`Buffers, as on ${MEMORY_MODELS[snapshot.memory]}`, h("pre", {}, buffers.trimEnd()),
      h("p", "aside", "A step that you choose empties the buffers, and starts no new reordering.")),
    output !== "" && panel("Output", h("pre", {}, output.trimEnd())),
    hasFailed && panel("Report", h("pre", {}, ending.message.trimEnd())),
    steps.length > 0 && panel("Steps, latest first", drawSteps(snapshot, actions)),
  ];
}
