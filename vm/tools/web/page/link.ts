// link.ts: packs a program and its schedule into a link, and unpacks them.
//
// The link's fragment is "#program=" and then JSON, gzipped, in base64url. A browser sends no fragment to the server,
// and gzip's checksum shows up a link that has been cut short or changed.
import { MOST_PROGRAM_BYTES } from "./files.ts";
import { type Program, asProgram } from "./workspace.ts";

/** A point in a schedule: after `at` of its steps, or at its end. */
export interface Position {
  replay: string;
  at?: number;
}

export interface Shared {
  program: Program;
  position?: Position;
}

const PREFIX = "#program=";

export async function fragmentFor({ program: { name, text, args, seed, origin }, position }: Shared): Promise<string> {
  const json = JSON.stringify({ name, text, args, seed, origin, position });
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the bytes are damaged, or unpack to more than a program may have. */
async function unpack(base64url: string): Promise<unknown> {
  const packed = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream()).getReader();
  let json = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    json += piece.value;
    if (json.length > 2 * MOST_PROGRAM_BYTES) throw new RangeError("too long");
  }
  return JSON.parse(json);
}

function isPosition(value: unknown): value is Position {
  const { replay, at } = Object(value) as Record<string, unknown>;
  return typeof replay === "string" && (at === undefined || Number.isSafeInteger(at));
}

/** Returns undefined for a damaged link. */
export async function sharedIn(fragment: string): Promise<Shared | undefined> {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const value = await unpack(fragment.slice(PREFIX.length)).catch(() => undefined);
  const program = asProgram(value);
  const { position } = Object(value) as Record<string, unknown>;
  return program && (position === undefined || isPosition(position)) ? { program, position } : undefined;
}
