// command.ts: the command lines that the views give to syncvm, and what to say when one does not end well.
import { type Command, type Ending, type Listener, type Process, start } from "../process/process.ts";
import { content, exerciseFor } from "./content.ts";
import { h } from "./dom.ts";
import { notice } from "./widgets.ts";
import { current } from "./workspace.ts";

export const MOST_OUTPUT_BYTES = 1_000_000;
/** Well within what a tab may have, so that a program which allocates for ever gets an OutOfMemoryException. */
export const HEAP_OPTION = "--max-heap=256M";

/** Splits at spaces, except between quotes. */
export const splitWords = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

/** The path under which syncvm finds the open program. */
export const programPath = (): string => exerciseFor(current.origin)?.file ?? current.name;

/** The examples, and the open program. */
export const allFiles = (): Record<string, string> => ({ ...content.programs, [programPath()]: current.text });

/** The text that was last split. A listing asks for each of its lines in turn. */
let split = { text: "", lines: [""] };

/** The text of a line of the open program, or of its harness. */
export function sourceLine(file: string, line: number): string {
  const text = file === programPath() ? current.text : content.programs[file] ?? "";
  if (text !== split.text) split = { text, lines: text.split("\n") };
  return split.lines[line - 1]?.trim() ?? "";
}

/** `syncvm VERB OPTIONS FILE ARGS`, for the open program. An exercise comes with its harness. */
export function commandFor(verb: "run" | "debug" | "explore" | "step" | "dis", ...options: string[]): Command {
  const path = programPath();
  const added = splitWords(exerciseFor(current.origin)?.command ?? "").filter((word) => word.startsWith("--harness="));
  const harnesses = added.map((word) => word.slice("--harness=".length));
  // A token carries the program's arguments.
  const takesArguments = verb !== "dis" && !options.some((option) => option.startsWith("--replay="));
  return {
    args: [verb, ...options, ...added, "--", path, ...takesArguments ? splitWords(current.args) : []],
    files: { ...Object.fromEntries(harnesses.map((harness) => [harness, content.programs[harness] ?? ""])), [path]: current.text },
  };
}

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

/** Interrupts a process, and kills it if it has not ended within the time that it may need to report. */
export function stop(process: Process, patienceMs: number): void {
  process.interrupt();
  setTimeout(() => process.kill(), patienceMs);
}

/** Why a command has ended, if it did not end by itself. */
export function whyCutShort(ending: Exclude<Ending, { kind: "exited" }>): [title: string, detail: string] {
  switch (ending.kind) {
    case "interrupted":
    case "killed":
      return ["Stopped", "You stopped it before it had ended."];
    case "flooded":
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
