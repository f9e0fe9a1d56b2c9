// command.ts: the command lines that the views give to syncvm, for the open program.
import type { Command } from "../process/process.ts";
import { content, exerciseFor } from "./content.ts";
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

/** `syncvm VERB OPTIONS FILE ARGS`, for the open program. An exercise comes with its harness. */
export function commandFor(verb: "run" | "debug" | "explore" | "step" | "dis", ...options: string[]): Command {
  const path = programPath();
  const added = splitWords(exerciseFor(current.origin)?.command ?? "").filter((word) => word.startsWith("--harness="));
  const harnesses = added.map((word) => word.slice("--harness=".length));
  // The token of a --replay holds the program's arguments already.
  const takesArguments = verb !== "dis" && !options.some((option) => option.startsWith("--replay="));
  return {
    args: [verb, ...options, ...added, "--", path, ...takesArguments ? splitWords(current.args) : []],
    files: { ...Object.fromEntries(harnesses.map((harness) => [harness, content.programs[harness] ?? ""])), [path]: current.text },
  };
}
