// messages.ts: what the page and a worker say to each other about one run of `syncvm`.

export interface Command {
  /** The words after `syncvm`. */
  args: string[];
  /** The files that it finds, by their paths from its working folder. */
  files: Record<string, string | Uint8Array>;
  /** Whether its standard streams are a terminal, at which the REPL and the debugger prompt. */
  isTerminal?: boolean;
  /** It is ended if it prints more bytes than this while no input comes. */
  mostOutputBytes?: number;
}

export type Stream = "output" | "error";

export interface Output {
  stream: Stream;
  text: string;
}

export type Ending =
  /** `files` are those that it has made or changed. */
  | { kind: "exited"; status: number; files: Record<string, Uint8Array> }
  /** By an interrupt that it did not handle. It may have saved a trace first. */
  | { kind: "interrupted"; files: Record<string, Uint8Array> }
  | { kind: "killed" }
  /** It went past `mostOutputBytes`. */
  | { kind: "tooMuchOutput" }
  /** The browser has stopped it, as for lack of memory. */
  | { kind: "crashed"; reason: string };

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module; command: Command }
  | { kind: "input"; text: string }
  | { kind: "endOfInput" }
  | { kind: "interrupt" };

export type FromWorker =
  | { kind: "output"; output: Output[] }
  | { kind: "prompt"; prompt: string; words: string[] }
  | { kind: "promptAbandoned" }
  | { kind: "inputWanted" }
  | { kind: "ended"; ending: Ending };
