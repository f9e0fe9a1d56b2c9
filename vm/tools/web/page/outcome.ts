// outcome.ts: how a command ends: collecting what it has printed, stopping it, and explaining why it has no result.
import { type Command, type Ending, type Listener, type Process, start } from "../process/process.ts";
import { MOST_OUTPUT_BYTES } from "./command.ts";
import { h } from "./dom.ts";
import { notice } from "./widgets.ts";

export interface Outcome {
  ending: Ending;
  output: string;
  error: string;
}

/** Starts a command that needs no input, and collects what it prints. */
export function capture(command: Command, onOutput?: Listener["onOutput"]): Process & { outcome: Promise<Outcome> } {
  const printed = { output: "", error: "" };
  const process = start(command, {
    onOutput(output) {
      for (const { stream, text } of output) printed[stream] += text;
      onOutput?.(output);
    },
  });
  process.endInput();
  return { ...process, outcome: process.ended.then((ending) => ({ ending, ...printed })) };
}

/** The JSON that a command has printed, if it got as far as that. */
export function resultOf({ ending, output }: Outcome): unknown {
  try {
    return ending.kind === "exited" ? JSON.parse(output) : undefined;
  } catch {
    return undefined;
  }
}

const interrupted = new WeakSet<Process>();

/** Interrupts a process, and kills it if it has not ended after `graceMs`, which it may need to report.
 * A second call for the same process does not wait. */
export function stop(process: Process, graceMs: number): void {
  process.interrupt();
  setTimeout(() => process.kill(), interrupted.has(process) ? 0 : graceMs);
  interrupted.add(process);
}

/** Why a command has ended, if it did not end by itself. */
export function whyCutShort(ending: Exclude<Ending, { kind: "exited" }>): [title: string, detail: string] {
  switch (ending.kind) {
    case "interrupted":
    case "killed":
      return ["Stopped", "You stopped it before it had ended."];
    case "tooMuchOutput":
      return ["Stopped: too much output", `The program printed more than ${MOST_OUTPUT_BYTES / 1e6} MB. Is it printing in an endless loop?`];
    case "crashed":
      return ["The browser stopped the runtime", `It may have run out of memory or of stack. The browser says: ${ending.reason}`];
  }
}

/** Explains an outcome that has no result. */
export function failureNotice({ ending, error }: Outcome, title: string): HTMLElement {
  if (ending.kind !== "exited") return notice("warning", ...whyCutShort(ending));
  return notice("bad", title, h("pre", { tabindex: 0 }, error.trimEnd() || `syncvm ended with status ${ending.status}.`));
}
