// source.ts: the lines of the open program, and of an exercise's harness, as the views quote them.
import { programPath } from "./command.ts";
import { baseName, content } from "./content.ts";
import { current } from "./workspace.ts";

/** The text that was last split. A listing asks for each of its lines in turn. */
let split = { text: "", lines: [""] };

/** The text of a line of the open program, or of its harness. */
export function sourceLine(file: string, line: number): string {
  const text = file === programPath() ? current.text : content.programs[file] ?? "";
  if (text !== split.text) split = { text, lines: text.split("\n") };
  return split.lines[line - 1]?.trim() ?? "";
}

/** "14", or "harness.cs:14" for a line that is not in the editor. */
export const lineLabel = (file: string, line: number): string => file === programPath() ? String(line) : `${baseName(file)}:${line}`;
