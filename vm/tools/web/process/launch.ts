// launch.ts: starts the program that Emscripten has built, and stands in for its operating system.
// It is the other side of vm/tools/web/posix/browser.h and process.c.
import type { Command, Ending, FromWorker, Output, Stream, ToWorker } from "./messages.ts";

/** The part of Emscripten's file system that we use. */
interface EmscriptenFileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, contents: string | Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number };
  isDir(mode: number): boolean;
}

interface EmscriptenModule {
  FS: EmscriptenFileSystem;
  HEAPU8: Uint8Array;
  callMain(args: string[]): void;
  _malloc(size: number): number;
  _free(address: number): void;
  _process_resume(): void;
  _process_add_input(address: number, length: number): void;
  _process_end_input(): void;
  _process_interrupt(): void;
}

/** The function that syncvm.js defines. */
export type CreateSyncvm = (settings: object) => Promise<EmscriptenModule>;

export interface Host {
  createSyncvm: CreateSyncvm;
  send: (message: FromWorker) => void;
  /** Calls back once any messages have been received. setTimeout would add up to 4 ms. */
  soon: (callback: () => void) => void;
}

export type Input = Exclude<ToWorker, { kind: "start" }>;

const WORKING_FOLDER = "/work";

/** Thrown through the program's frames, to stop it. */
class ProcessEnded extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.kind);
    this.ending = ending;
  }
}

/** The path and the inode number of each file under the folder. syncvm changes a file by replacing it, so a
 * file that has changed has a new number. */
function listInodes(files: EmscriptenFileSystem, folder = ""): [string, number][] {
  return files.readdir(folder || ".").flatMap((name): [string, number][] => {
    if (name === "." || name === "..") return [];
    const { mode, ino } = files.stat(folder + name);
    return files.isDir(mode) ? listInodes(files, `${folder}${name}/`) : [[folder + name, ino]];
  });
}

/** Puts the command's files in place. Returns a function that reads those that have been made or changed since. */
function installFiles(files: EmscriptenFileSystem, command: Command): () => Record<string, Uint8Array> {
  files.mkdirTree(WORKING_FOLDER);
  files.chdir(WORKING_FOLDER);
  for (const [path, contents] of Object.entries(command.files)) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    files.mkdirTree(folder.startsWith("/") ? folder : `${WORKING_FOLDER}/${folder}`);
    files.writeFile(path, contents);
  }
  const given = new Map(listInodes(files));
  return () => {
    const changed = listInodes(files).filter(([path, inode]) => given.get(path) !== inode);
    return Object.fromEntries(changed.map(([path]) => [path, files.readFile(path)]));
  };
}

/** Runs the command. Returns the function through which it gets input. */
export async function launch(host: Host, module: WebAssembly.Module, command: Command): Promise<(input: Input) => void> {
  // A character may be split between two writes, so each stream has a decoder of its own.
  const decoders = { output: new TextDecoder("utf-8", { ignoreBOM: true }), error: new TextDecoder("utf-8", { ignoreBOM: true }) };
  let unsent: Output[] = [];
  let bytesSinceInput = 0;
  let isInputWanted = false;
  let isOver = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isResumeComing = false;

  function sendOutput(): void {
    if (unsent.length > 0) host.send({ kind: "output", output: unsent });
    unsent = [];
  }

  function send(message: FromWorker): void {
    sendOutput();
    host.send(message);
  }

  /** Every call into the program goes through this. */
  function call(work: () => void): void {
    if (isOver) return;
    try {
      work();
      sendOutput();
    } catch (thrown) {
      isOver = true;
      clearTimeout(timer);
      send({ kind: "ended", ending: thrown instanceof ProcessEnded ? thrown.ending : { kind: "crashed", reason: String(thrown) } });
    }
  }

  function resumeSoon(): void {
    clearTimeout(timer);
    if (isResumeComing) return;
    isResumeComing = true;
    host.soon(() => {
      isResumeComing = false;
      call(() => { program._process_resume(); });
    });
  }

  // The functions of posix/browser.h.
  const browser = {
    isTerminal: command.isTerminal ?? false,
    write(descriptor: number, bytes: Uint8Array): void {
      const stream: Stream = descriptor === 1 ? "output" : "error";
      const room = (command.mostOutputBytes ?? Infinity) - bytesSinceInput;
      const text = decoders[stream].decode(bytes.subarray(0, room), { stream: true });
      const last = unsent.at(-1);
      if (last?.stream === stream) last.text += text;
      else unsent.push({ stream, text });
      bytesSinceInput += bytes.length;
      if (bytes.length > room) throw new ProcessEnded({ kind: "tooMuchOutput" });
    },
    prompt(prompt: string, words: string): void {
      send({ kind: "prompt", prompt, words: words.split("\n").filter((word) => word !== "") });
    },
    abandonPrompt(): void {
      send({ kind: "promptAbandoned" });
    },
    wantInput(): void {
      if (!isInputWanted) send({ kind: "inputWanted" });
      isInputWanted = true;
    },
    resumeAfter(milliseconds: number): void {
      // A negative time means that only input can resume it. setTimeout cannot wait for 2^31 ms or more.
      if (milliseconds === 0) resumeSoon();
      else if (milliseconds > 0) timer = setTimeout(resumeSoon, Math.min(Math.ceil(milliseconds), 2 ** 30));
    },
    exit(status: number): never {
      throw new ProcessEnded({ kind: "exited", status, files: readChangedFiles() });
    },
    dieOfSignal(): never {
      throw new ProcessEnded({ kind: "interrupted", files: readChangedFiles() });
    },
  };

  const program = await new Promise<EmscriptenModule>((resolve, reject) => {
    host.createSyncvm({
      browser,
      // With this, Emscripten uses the module that is compiled already, and fetches none.
      instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  const readChangedFiles = installFiles(program.FS, command);
  call(() => { program.callMain([...command.args]); });
  resumeSoon();

  function addInput(text: string): void {
    const bytes = new TextEncoder().encode(text);
    const address = program._malloc(bytes.length + 1);
    if (address === 0) throw new RangeError("There is no memory for the input.");
    program.HEAPU8.set(bytes, address);
    program._process_add_input(address, bytes.length);
    program._free(address);
  }

  return (input) => {
    bytesSinceInput = 0;
    isInputWanted = false;
    call(() => {
      if (input.kind === "input") addInput(input.text);
      else if (input.kind === "endOfInput") program._process_end_input();
      else program._process_interrupt();
    });
    resumeSoon();
  };
}
