// console.ts: runs a program, with its output, a line for its input, and how it has ended. Run and Trace each have one.
import { type Ending, type Process, start } from "../../process/process.ts";
import { HEAP_OPTION, MOST_OUTPUT_BYTES, commandFor } from "../command.ts";
import { fill, h } from "../dom.ts";
import type { IconName } from "../icons.ts";
import { stop, whyCutShort } from "../outcome.ts";
import { button, field, notice, relabel, textInput } from "../widgets.ts";
import { current, onChange, update } from "../workspace.ts";
import { Transcript } from "./transcript.ts";

export const seedOptions = (): string[] => current.seed.trim() ? [`--seed=${current.seed.trim()}`] : [];

export function seedField(): HTMLElement {
  const input = textInput({ class: "seed", inputmode: "numeric", placeholder: "none", value: current.seed,
    title: "A whole number. Each seed gives its own random order of the threads, the same one every time." });
  input.oninput = () => update({ seed: input.value });
  onChange(() => {
    if (input.value !== current.seed) input.value = current.seed;
  });
  return field("Seed", input);
}

function endingNotice(ending: Ending, seconds: number): HTMLElement {
  if (ending.kind !== "exited") return notice("warning", ...whyCutShort(ending));
  return ending.status === 0 ? notice("good", `Finished in ${seconds.toFixed(2)} s`) : notice("bad", `Ended with status ${ending.status}`);
}

export class Console {
  readonly element: HTMLElement;
  /** Starts the program, or stops it while it runs. */
  readonly button: HTMLButtonElement;
  private readonly transcript = new Transcript();
  private readonly line = textInput({ "aria-label": "Input", placeholder: "Input for the program" });
  private readonly inputForm: HTMLFormElement;
  private readonly status = h("div", { class: "ending", role: "status" });
  private process?: Process;

  /** `label`, `icon` and `onStart` are for the button. `graceMs` is how long the command may take to end by itself,
   * once it has been interrupted. */
  constructor(private readonly label: string, private readonly icon: IconName, onStart: () => void, private readonly graceMs: number) {
    this.button = button(label, () => this.process ? this.stop() : onStart(), { icon, look: "primary", hint: "Ctrl-Enter" });
    this.inputForm = h("form", "row input", this.line,
      button("Send", () => this.send("")), button("End input", () => this.process?.endInput(), { look: "quiet" }));
    this.inputForm.onsubmit = (event) => {
      event.preventDefault();
      this.send("");
    };
    this.line.onpaste = (event) => { // The field would join the lines of a paste into one.
      const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
      if (!pasted.includes("\n")) return;
      event.preventDefault();
      this.send(pasted.replace(/\n$/, ""));
    };
    this.element = h("div", "console", this.transcript.element, this.inputForm, this.status);
    this.clear();
  }

  /** Runs the open program. The result is undefined if `clear` or another run has taken over. */
  async run(...options: string[]): Promise<Ending | undefined> {
    this.clear();
    const startedAt = performance.now();
    const process = this.process = start({ ...commandFor("run", HEAP_OPTION, ...options), isTerminal: true, mostOutputBytes: MOST_OUTPUT_BYTES }, {
      onOutput: (output) => output.forEach(({ stream, text }) => this.transcript.print(stream, text)),
      onInputWanted: () => this.askForInput(),
    });
    this.element.hidden = false;
    relabel(this.button, "Stop", "stop");
    fill(this.status, h("p", "busy", "Running…"));
    const ending = await process.ended;
    if (this.process !== process) return undefined;
    this.finish();
    fill(this.status, endingNotice(ending, (performance.now() - startedAt) / 1000));
    this.transcript.draw();
    return ending;
  }

  clear(): void {
    this.process?.kill();
    this.finish();
    this.element.hidden = true;
    this.transcript.reset();
    fill(this.status);
  }

  private finish(): void {
    if (this.inputForm.contains(document.activeElement)) this.button.focus();
    this.process = undefined;
    this.inputForm.hidden = true;
    relabel(this.button, this.label, this.icon);
  }

  private stop(): void {
    if (this.process) stop(this.process, this.graceMs);
    fill(this.status, h("p", "busy", "Stopping…"));
  }

  private askForInput(): void {
    if (!this.inputForm.hidden) return;
    this.inputForm.hidden = false;
    this.line.focus();
  }

  /** Sends what has been typed, and then `pasted`, with a line end. */
  private send(pasted: string): void {
    const text = `${this.line.value}${pasted}\n`;
    this.line.value = "";
    this.transcript.print("typed", text);
    this.process?.write(text);
  }
}
