// compiler.ts: compiles the open program whenever the typing pauses, for its errors and its bytecode.
import type { Process } from "../process/process.ts";
import type { Listing } from "../process/results.ts";
import { commandFor, programPath } from "./command.ts";
import { type Outcome, capture, resultOf, whyCutShort } from "./outcome.ts";
import { onChange } from "./workspace.ts";

const PAUSE_MS = 400;

const listeners: ((listing: Listing | undefined) => void)[] = [];
let running: Process | undefined;
let timer: number | undefined;

/** The listener gets undefined when the program changes, and its listing once there is one. */
export function onListing(listener: (listing: Listing | undefined) => void): void {
  listeners.push(listener);
}

function listingOf(outcome: Outcome): Listing {
  const listing = resultOf(outcome) as Listing | undefined;
  const message = outcome.ending.kind === "exited" ? outcome.error.trim() : whyCutShort(outcome.ending).join(". ");
  return listing ?? { errors: [{ file: programPath(), line: 0, column: 0, message }], methods: [] };
}

export async function compile(): Promise<void> {
  const process = running = capture(commandFor("dis", "--json"));
  const outcome = await process.outcome;
  if (running !== process) return;
  const listing = listingOf(outcome);
  for (const listener of listeners) listener(listing);
}

onChange((change) => {
  if (change === "seedChanged") return;
  running?.kill();
  running = undefined;
  clearTimeout(timer);
  timer = setTimeout(() => void compile(), change === "opened" ? 0 : PAUSE_MS);
  for (const listener of listeners) listener(undefined);
});
