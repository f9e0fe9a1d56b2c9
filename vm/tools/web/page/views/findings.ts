// findings.ts: draws what a search has found. It claims no more than the findings do.
import type { Findings } from "../../process/results.ts";
import { type Child, count, h } from "../dom.ts";
import { markLines } from "../editor.ts";
import { FAILURES, MEMORY_MODELS } from "../labels.ts";
import { lineLabel } from "../source.ts";
import { coloured } from "../syntax.ts";
import { notice, threadColour, threadTag } from "../widgets.ts";

type Step = NonNullable<Findings["steps"]>[number];

function memorySentence({ memory, weak_memory_matters, complete }: Findings): string {
  if (memory !== "sc") return `Reads and writes were reordered as ${MEMORY_MODELS[memory]} allows.`;
  if (weak_memory_matters) return "Weak memory could change this, since threads share a variable without a lock. Try x86 and Arm.";
  return complete ? "Weak memory cannot change this." : "Weak memory could not have changed the schedules that were tried.";
}

function drawClean(findings: Findings, wereRacesChecked: boolean): HTMLElement {
  const schedules = count(findings.schedules, "schedule");
  const details = [...findings.notes, memorySentence(findings), !wereRacesChecked && "Data races were not looked for."];
  return findings.complete
    ? notice("good", `No failure in all ${schedules}`, "Any other only comes to the same states in another order.", ...details)
    : notice("warning", `Incomplete search: ${schedules} tried`, "Nothing failed, but another schedule might.", ...details);
}

function drawStep({ thread, name, file, line, source, what }: Step, column: number): HTMLElement {
  const style = `--column: ${column}`;
  if (file === undefined || line === undefined) return h("li", { class: `event ${threadColour(thread)}`, style }, threadTag(thread, name), what);
  const step = h("button", { type: "button" }, threadTag(thread, name),
    h("span", "source", h("b", {}, lineLabel(file, line)), coloured(source ?? "", file)), h("span", {}, what));
  step.onfocus = step.onclick = () => markLines([{ file, line, thread: { id: thread, name } }]);
  return h("li", { class: threadColour(thread), style }, step);
}

/** A column for each thread, with time running downwards. */
function drawTable(steps: Step[]): HTMLElement {
  const nameOf = (id: number) => steps.find(({ thread, name }) => thread === id && name !== undefined)?.name;
  const threads = [...new Set(steps.map(({ thread }) => thread))].sort((a, b) => a - b);
  return h("div", { class: `interleaving ${threads.length > 4 ? "crowded" : ""}`, style: `--columns: ${threads.length}` },
    h("div", { class: "column-headings", "aria-hidden": "true" }, ...threads.map((id) => h("div", {}, threadTag(id, nameOf(id))))),
    h("ol", {}, ...steps.map((step) => drawStep({ ...step, name: nameOf(step.thread) }, threads.indexOf(step.thread)))));
}

/** `actions` come after the verdict, if that is a failure. */
export function drawFindings(findings: Findings, wereRacesChecked: boolean, actions: HTMLElement): Child[] {
  const { verdict, schedules, preemptions = 0, reorderings = 0, steps = [] } = findings;
  if (verdict === "clean") return [drawClean(findings, wereRacesChecked)];
  const needs = count(preemptions, "preemption") + (findings.memory === "sc" ? "" : ` and ${count(reorderings, "reordering")}`);
  return [
    notice("bad", `Found ${FAILURES[verdict]} in ${count(schedules, "schedule")}`,
      `This one has ${needs}.`,
      findings.livelock && "It is a livelock: another order of these steps leads out of the cycle, but nothing makes sure of that.",
      findings.cure, ...findings.notes, actions),
    steps.length > 0 && h("h2", {}, "The steps that it needs"),
    steps.length > 0 && drawTable(steps),
    h("h2", {}, "The report"),
    h("pre", "report", findings.message?.trimEnd()),
  ];
}
