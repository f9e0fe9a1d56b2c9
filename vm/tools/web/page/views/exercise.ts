// exercise.ts: checks an exercise, by running the lesson's own command on the person's attempt.
import type { Process } from "../../process/process.ts";
import type { MemoryModel } from "../../process/results.ts";
import { MOST_OUTPUT_BYTES, splitWords } from "../command.ts";
import { type Exercise, baseName, content } from "../content.ts";
import { fill, h } from "../dom.ts";
import { focusEditor } from "../editor.ts";
import { MEMORY_MODELS } from "../labels.ts";
import { type Outcome, capture, whyCutShort } from "../outcome.ts";
import { load, store } from "../storage.ts";
import { showEditor } from "../tabs.ts";
import { button, notice, relabel } from "../widgets.ts";
import { openFromLesson, current } from "../workspace.ts";
import { exploreWith } from "./explore.ts";

/** The status with which `explore` says that it has found a failure. */
const FOUND_FAILURE = 1;
const MOST_SHOWN_CHARACTERS = 20_000;

export const hasPassed = ({ file }: Exercise): boolean => load(`passed.${file}`) === true;

export class ExerciseBox {
  readonly element: HTMLElement;
  private readonly args: string[];
  private readonly checkButton = button("Check", () => this.running ? this.stop() : void this.check(), { icon: "run", look: "primary", hint: "Ctrl-Enter" });
  private readonly result = h("div", { role: "status" });
  private running?: Process;

  constructor(private readonly exercise: Exercise) {
    this.args = splitWords(exercise.command).slice(1);
    const edit = button(`Edit ${baseName(exercise.file)}`, () => {
      openFromLesson(exercise.file);
      showEditor();
      focusEditor();
    }, { icon: "code" });
    this.element = h("div", "exercise", h("div", "row", edit, this.checkButton), this.result);
  }

  stop(): void {
    this.running?.kill();
  }

  async check(): Promise<void> {
    const { file } = this.exercise;
    this.stop();
    openFromLesson(file);
    let printed = "";
    const command = { args: this.args, files: { ...content.programs, [file]: current.text }, mostOutputBytes: MOST_OUTPUT_BYTES };
    const process = this.running = capture(command, (output) => { printed += output.map(({ text }) => text).join(""); });
    relabel(this.checkButton, "Stop", "stop");
    fill(this.result, h("p", "busy", "Checking…"));
    const outcome = await process.outcome;
    if (this.running !== process) return;
    this.running = undefined;
    relabel(this.checkButton, "Check", "run");
    fill(this.result, this.drawResult(outcome, printed.slice(-MOST_SHOWN_CHARACTERS).trimEnd()));
    this.element.scrollIntoView({ block: "nearest" });
  }

  private drawResult({ ending }: Outcome, printed: string): HTMLElement {
    if (ending.kind !== "exited") return notice("warning", ...whyCutShort(ending));
    const transcript = printed !== "" && h("pre", { tabindex: 0 }, printed);
    if (ending.status === 0) {
      store(`passed.${this.exercise.file}`, true);
      return notice("good", "Passed", transcript);
    }
    const hasFailingSchedule = this.args[0] === "explore" && ending.status === FOUND_FAILURE;
    return notice("bad", `Not yet: the check ended with status ${ending.status}`,
      hasFailingSchedule && h("div", "row", button("Open it in Explore", () => this.explore(), { icon: "explore" })), transcript);
  }

  private explore(): void {
    const model = (Object.keys(MEMORY_MODELS) as MemoryModel[]).find((name) => this.args.includes(`--memory=${name}`));
    openFromLesson(this.exercise.file);
    exploreWith(model ?? "sc", this.args.includes("--races"));
  }
}
