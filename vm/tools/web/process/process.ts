// process.ts: runs one `syncvm` command line in a worker, as a shell would run it in a process.
//
//     process.ts   this file, which is all that the page uses
//     messages.ts  what the page and a worker say to each other
//     worker.ts    the worker's side of that
//     launch.ts    starts the program that Emscripten has built, in a worker or under Node
//     results.ts   the types of the JSON that the commands print
import type { Command, Ending, FromWorker, Output, ToWorker } from "./messages.ts";

export type { Command, Ending, Output, Stream } from "./messages.ts";

export interface Listener {
  /** What has been printed since the last call, in order. */
  onOutput?: (output: Output[]) => void;
  /** The REPL or the debugger waits for a line. `words` are those that Tab may offer. */
  onPrompt?: (prompt: string, words: string[]) => void;
  /** The prompt is no longer wanted, and neither is what has been typed after it. */
  onPromptAbandoned?: () => void;
  /** The program is waiting in Console.ReadLine or the like. */
  onInputWanted?: () => void;
}

export interface Process {
  /** Adds to standard input. A line ends in "\n". */
  write(text: string): void;
  /** As Ctrl-D. */
  endInput(): void;
  /** As Ctrl-C, which the command may handle: `explore` then reports what it has covered. */
  interrupt(): void;
  /** Ends it at once, whatever it is doing. */
  kill(): void;
  readonly ended: Promise<Ending>;
}

/** The build defines these: the worker's script, and the WebAssembly module, gzipped, in base64. */
declare const WORKER_SCRIPT: string;
declare const PACKED_MODULE: string;

async function compileModule(): Promise<WebAssembly.Module> {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compileModule();
// A page that is opened from a file may start a worker only from a Blob.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
// A worker takes a while to start, so one is always started ahead of need.
let spareWorker = new Worker(workerUrl);

/** Settles once commands can be run. It is rejected if the browser cannot run them. */
export const ready: Promise<void> = compiled.then(() => undefined);

export function start(command: Command, listener: Listener = {}): Process {
  const worker = spareWorker;
  spareWorker = new Worker(workerUrl);
  let isOver = false;
  let settle: (ending: Ending) => void;
  const ended = new Promise<Ending>((resolve) => (settle = resolve));
  const end = (ending: Ending): void => {
    isOver = true;
    worker.terminate();
    settle(ending);
  };
  // Every message waits for the module to be compiled, so they stay in order.
  const send = (make: (module: WebAssembly.Module) => ToWorker): void => {
    compiled.then(
      (module) => { worker.postMessage(make(module)); },
      (error: unknown) => { end({ kind: "crashed", reason: String(error) }); },
    );
  };

  worker.onerror = (event) => {
    event.preventDefault();
    end({ kind: "crashed", reason: event.message });
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (isOver) return;
    if (data.kind === "output") listener.onOutput?.(data.output);
    else if (data.kind === "prompt") listener.onPrompt?.(data.prompt, data.words);
    else if (data.kind === "promptAbandoned") listener.onPromptAbandoned?.();
    else if (data.kind === "inputWanted") listener.onInputWanted?.();
    else end(data.ending);
  };
  send((module) => ({ kind: "start", module, command }));
  return {
    write: (text) => { send(() => ({ kind: "input", text })); },
    endInput: () => { send(() => ({ kind: "endOfInput" })); },
    interrupt: () => { send(() => ({ kind: "interrupt" })); },
    kill: () => { end({ kind: "killed" }); },
    ended,
  };
}
