// The browser's build of syncvm as a command, under Node:
//
//     node tests/web/syncvm.mjs BUILD/web run --seed=1 program.cs
//
// Each file or folder that the command line names is copied in, and what it writes is copied out.
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...args] = process.argv.slice(2);
const { launch } = await import(pathToFileURL(resolve(folder, "launch.mjs")));
const createSyncvm = new Function("self", `${readFileSync(join(folder, "syncvm.js"))}; return createSyncvm;`)({ location: { href: "" } });

function read(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => read(join(path, name)));
  return statSync(path).isFile() ? [[path, readFileSync(path)]] : [];
}

function end(ending) {
  for (const [path, contents] of Object.entries(ending.files ?? {})) writeFileSync(path, contents);
  if (ending.kind === "crashed") console.error(ending.reason);
  process.exit(ending.status ?? (ending.kind === "interrupted" ? 130 : 134));
}

function send(message) {
  if (message.kind === "output")
    for (const { stream, text } of message.output) (stream === "output" ? process.stdout : process.stderr).write(text);
  else if (message.kind === "prompt") process.stdout.write(message.prompt);
  else if (message.kind === "ended") process.stdout.write("", () => process.stderr.write("", () => end(message.ending)));
}

const files = Object.fromEntries(args.flatMap((word) => read(word.replace(/^--also=/, ""))));
const module = await WebAssembly.compile(readFileSync(join(folder, "syncvm.wasm")));
const give = await launch({ createSyncvm, send, soon: setImmediate }, module, { args, files, isTerminal: process.stdin.isTTY });
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text) => give({ kind: "input", text }));
process.stdin.on("end", () => give({ kind: "endOfInput" }));
process.on("SIGINT", () => give({ kind: "interrupt" }));
