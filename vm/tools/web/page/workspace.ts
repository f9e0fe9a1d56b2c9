// workspace.ts: the person's programs, and which of them is open.
//
// Opening something never replaces a program's text: an example, a file or a link becomes a program of its own.
// Each program is stored under its own key as soon as it changes, so two tabs do not overwrite each other's.
import { baseName, content, exerciseFor, lookUp } from "./content.ts";
import { forget, load, onStoredByOtherTab, store, storedKeys } from "./storage.ts";
import welcome from "./welcome.cs";

export interface Program {
  /** A file name, which ends in ".cs" or ".sasm". */
  name: string;
  text: string;
  /** The program's arguments, as they were typed. */
  args: string;
  /** Empty for a run without one. */
  seed: string;
  /** The path of the example or the exercise that it began as. */
  origin?: string;
}

export interface KeptProgram extends Program {
  id: string;
  changedAt: number;
}

/** "edited" is a change to the text, the name or the arguments, which outdates listings and schedules. A new seed does not. */
export type Change = "opened" | "edited" | "seedChanged";

export const WELCOME: Program = { name: "transfers.cs", text: welcome, args: "", seed: "" };

export const isCSharp = (name: string): boolean => /\.cs$/i.test(name);

/** Makes a name into one that syncvm can be given. It takes `extension` if it has neither of the two. */
export function fileName(name: string, extension = ".cs"): string {
  const plain = name.replace(/[/\\\p{Cc}]/gu, "_").trim().slice(-60) || "program";
  return /.\.(cs|sasm)$/i.test(plain) ? plain : plain + extension;
}

/** Checks what has come from storage or from a link. */
export function asProgram(value: unknown): Program | undefined {
  const { name, text, args, seed, origin } = Object(value) as Record<string, unknown>;
  if (typeof name !== "string" || typeof text !== "string" || typeof args !== "string" || typeof seed !== "string") return undefined;
  return { name: fileName(name), text: text.replace(/\r\n?/g, "\n"), args, seed, origin: typeof origin === "string" ? origin : undefined };
}

const KEY_PREFIX = "program.";
/** The programs that the browser would not store, by id. They last as long as the tab. */
const unstored = new Map<string, KeptProgram>();
const listeners: ((change: Change) => void)[] = [];

function find(id: string): KeptProgram | undefined {
  const stored = load(KEY_PREFIX + id);
  const program = asProgram(stored);
  return unstored.get(id) ?? (program && { ...program, id, changedAt: Number((stored as Record<string, unknown>).changedAt) });
}

/** The latest comes first. */
export function keptPrograms(): KeptProgram[] {
  const stored = storedKeys().filter((key) => key.startsWith(KEY_PREFIX)).map((key) => key.slice(KEY_PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])].flatMap((id) => find(id) ?? []).sort((a, b) => b.changedAt - a.changedAt);
}

export function keep(program: KeptProgram): void {
  if (store(KEY_PREFIX + program.id, program)) unstored.delete(program.id);
  else unstored.set(program.id, program);
}

export function discard({ id }: KeptProgram): void {
  unstored.delete(id);
  forget(KEY_PREFIX + id);
}

export const withNewId = (program: Program): KeptProgram =>
  ({ ...program, id: crypto.getRandomValues(new Uint32Array(2)).join("-"), changedAt: Date.now() });

/** Whether it is an example that has not been changed, which is no work of the person's. */
export const isUntouched = ({ name, text, origin }: Program): boolean =>
  origin === undefined ? name === WELCOME.name && text === WELCOME.text : name === baseName(origin) && text === lookUp(content.programs, origin);

/** Whether closing the tab would lose work. */
export const hasUnstoredWork = (): boolean => [...unstored.values()].some((program) => !isUntouched(program));

// A tab that is reloaded goes back to its own program. A new tab opens the one that any tab last had.
const lastId = load("open", "sessionStorage") ?? load("open");
/** The program in the editor. */
export let current = (typeof lastId === "string" ? find(lastId) : undefined) ?? withNewId(WELCOME);

export function onChange(listener: (change: Change) => void): void {
  listeners.push(listener);
}

function notify(change: Change): void {
  for (const listener of listeners) listener(change);
}

function keepCurrent(): void {
  keep(current);
  store("open", current.id);
  store("open", current.id, "sessionStorage");
}

export function update(changes: Partial<Program>): void {
  current = { ...current, ...changes, changedAt: Date.now() };
  keepCurrent();
  notify("text" in changes || "args" in changes || "name" in changes ? "edited" : "seedChanged");
}

export function switchTo(program: KeptProgram): void {
  if (program.id === current.id) return;
  if (isUntouched(current)) discard(current);
  current = find(program.id) ?? program;
  keepCurrent();
  notify("opened");
}

/** Opens it as a new program, unless the very same one is kept already. */
export function open(program: Program): void {
  const isSame = (kept: Program) => (["name", "text", "args", "seed", "origin"] as const).every((key) => kept[key] === program[key]);
  switchTo([current, ...keptPrograms()].find(isSame) ?? withNewId(program));
}

export function openExample(path: string): void {
  open({ name: baseName(path), text: lookUp(content.programs, path) ?? "", args: "", seed: "", origin: path });
}

/** The person's latest attempt at an exercise, if there is one. */
const attemptAt = (path: string): KeptProgram | undefined => [current, ...keptPrograms()].find(({ origin }) => origin === path);

/** Opens a program that a lesson names. For an exercise, that is the person's attempt so far. */
export function openFromLesson(path: string): void {
  const attempt = exerciseFor(path) && attemptAt(path);
  if (attempt) switchTo(attempt);
  else openExample(path);
}

onStoredByOtherTab((key) => {
  const changed = key === KEY_PREFIX + current.id && find(current.id);
  if (!changed) return;
  current = changed;
  notify("edited");
});
