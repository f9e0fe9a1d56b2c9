// The browser's build of syncvm as a command, under Node:
//
//     node tests/web/syncvm.mjs build/web run --seed=1 program.cs
import { writeFileSync } from "node:fs";
import { loadRuntime } from "./node_runtime.mjs";

const streams = { output: process.stdout, error: process.stderr };
const STATUS_OF_ENDING = { interrupted: 130, crashed: 134 }; // As a shell shows SIGINT and SIGABRT.

function end(ending) {
  for (const [path, contents] of Object.entries(ending.files ?? {})) writeFileSync(path, contents);
  if (ending.kind === "crashed") console.error(ending.reason);
  process.exitCode = ending.status ?? STATUS_OF_ENDING[ending.kind];
  process.stdin.destroy();
}

function receive(message) {
  if (message.kind === "output") for (const { stream, text } of message.output) streams[stream].write(text);
  else if (message.kind === "prompt") process.stdout.write(message.prompt);
  else if (message.kind === "ended") end(message.ending);
}

const [folder, ...args] = process.argv.slice(2);
const start = await loadRuntime(folder);
const give = await start({ args, isTerminal: process.stdin.isTTY }, receive);
process.stdin.setEncoding("utf8");
process.stdin.on("data", (text) => give({ kind: "input", text }));
process.stdin.on("end", () => give({ kind: "endOfInput" }));
process.on("SIGINT", () => give({ kind: "interrupt" }));
