// Compares the browser's build, under Node, with the native one. SYNCVM_PROGRAMS may name other
// folders of programs, with spaces between.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadRuntime } from "./node_runtime.mjs";

const NEVER_ENDS_MS = 30_000;

const build = process.env.SYNCVM_BUILD ?? "build";
const start = await loadRuntime(join(build, "web"));
const folders = process.env.SYNCVM_PROGRAMS?.split(" ") ?? [
  "examples", "examples/bugs", "examples/memory",
  ...["bytecode", "monitor", "runtime", "language", "library", "threading"].map((name) => `tests/programs/${name}`),
];

/** `respond` is called with each message and the function that gives input. By default there is none. */
async function inBrowser(command, respond) {
  const result = { output: "", error: "" };
  const early = [];
  let give = (input) => early.push(input);
  const ended = new Promise((resolve) => {
    start(command, (message) => {
      for (const { stream, text } of message.kind === "output" ? message.output : []) result[stream] += text;
      if (message.kind === "ended") resolve({ ...result, status: message.ending.status, ending: message.ending });
      respond?.(message, (input) => setImmediate(() => give(input)));
    }).then((launched) => {
      give = launched;
      for (const input of respond ? early : [{ kind: "endOfInput" }]) give(input);
    });
  });
  return ended;
}

function natively(args) {
  return new Promise((resolve) => {
    const child = execFile(join(build, "syncvm"), args, { maxBuffer: Infinity, timeout: NEVER_ENDS_MS }, (_, output, error) =>
      resolve({ output, error, status: child.exitCode }));
    child.stdin.end();
  });
}

/** Only addresses may differ. */
function comparable({ output, error, status, ending }) {
  const masked = (text) => text.replace(/0x[0-9a-f]{5,}/g, "ADDRESS");
  return { output: masked(output), error: masked(error) + (ending?.reason ?? ""), status };
}

async function assertSame(context, args) {
  const native = await natively(args);
  if (native.status === null) context.skip("the native run does not end");
  else assert.deepEqual(comparable(await inBrowser({ args })), comparable(native));
}

/** Each must find the same failure, and replay the other's token. */
async function assertSameFailure(context, path, options) {
  const args = ["explore", "--json", "--time=600", ...options, path];
  const [native, browser] = (await Promise.all([natively(args), inBrowser({ args })])).map(({ output }) => JSON.parse(output));
  assert.equal(browser.verdict, native.verdict);
  for (const token of new Set([native.replay, browser.replay])) await assertSame(context, ["run", `--replay=${token}`, path]);
}

// The two examples named contention run until they are stopped.
const isProgram = (path) => (/\.(cs|sasm)$/.test(path) || existsSync(`${path}.out`)) && !path.startsWith("examples/contention.");
const programsIn = (folder) => readdirSync(folder).map((name) => join(folder, name)).filter(isProgram);
const sourceOf = (path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : "");

/** Those that the program's "options:" mark asks for, but for the two that only real threads take. */
function optionsOf(path) {
  const words = /(?:;|\/\/) options: (.*)/.exec(sourceOf(path))?.[1].split(" ") ?? [];
  return words.filter((word) => !/^--(event|spin)/.test(word));
}

for (const path of folders.flatMap(programsIn)) {
  const source = sourceOf(path);
  const [, verdict, searchOptions] = /^(?:;|\/\/) expect: (\w+)(.*)/.exec(source) ?? [];
  const failures = [...(/^\/\/ memory: .*/.exec(source)?.[0] ?? "").matchAll(/(\w+)=(?!clean|proved)/g)].map(([, model]) => [`--memory=${model}`]);
  if (verdict && verdict !== "clean" && verdict !== "proved")
    failures.push([...searchOptions.split(" ").filter((word) => word && !word.startsWith("--time")), ...(verdict === "race" ? ["--races"] : [])]);

    test(`${path} is the same with a seed`, (context) => assertSame(context, ["run", "--seed=1", ...optionsOf(path), path]));
  for (const each of failures) test(`${path} ${each.join(" ")} fails in the same way`, (context) => assertSameFailure(context, path, each));
}

test("a reference that a builtin returns equals the same one from elsewhere", async () => {
  const source = `Console.WriteLine(Task.Run(() => {
    var inner = Task.Run(() => Environment.CurrentManagedThreadId);
    return inner.Result == Environment.CurrentManagedThreadId; }).Result);`;
  const { output } = await inBrowser({ args: ["run", "inline.cs"], files: { "inline.cs": source } });
  assert.equal(output, "True\n");
});

// The rest use green threads and Boehm's collector, as the page's Run and REPL do.

for (const path of ["examples", "tests/programs/monitor", "tests/programs/runtime", "tests/programs/threading"].flatMap(programsIn))
  if (!process.env.SYNCVM_PROGRAMS)
    test(`${path} is the same with no seed`, (context) => assertSame(context, ["run", ...optionsOf(path), path]));

test("input comes when it is asked for", async () => {
  const files = { "echo.cs": `Console.Write("Name? "); Console.WriteLine("Hello, " + Console.ReadLine());` };
  const { output } = await inBrowser({ args: ["run", "echo.cs"], files }, (message, give) => {
    if (message.kind === "inputWanted") give({ kind: "input", text: "Zoë\n" });
  });
  assert.equal(output, "Name? Hello, Zoë\n");
});

test("an interrupt stops an endless loop, and the trace is saved first", async () => {
  const files = { "loop.cs": `var o = new object(); lock (o) { Console.WriteLine("in"); while (true) { } }` };
  const { ending } = await inBrowser({ args: ["run", "--trace=t.json", "loop.cs"], files }, (message, give) => {
    if (message.kind === "output") give({ kind: "interrupt" });
  });
  assert.equal(ending.kind, "interrupted");
  assert.ok(JSON.parse(new TextDecoder().decode(ending.files["t.json"])).traceEvents.length > 0);
});

test("a thread that spins lets the one that it waits for run", async () => {
  const files = { "spin.cs": `bool done = false; new Thread(() => { Thread.Sleep(5); Volatile.Write(ref done, true); }).Start();
    while (!Volatile.Read(ref done)) { } Console.WriteLine("seen");` };
  assert.equal((await inBrowser({ args: ["run", "spin.cs"], files })).output, "seen\n");
});

test("an array that is too large for 32 bits is refused", async () => {
  const files = { "huge.cs": "Console.WriteLine(new long[536870913].Length);" };
  assert.match((await inBrowser({ args: ["run", "huge.cs"], files })).error, /OutOfMemoryException/);
});

test("the REPL prompts, has two threads compete, and survives Ctrl-C and a wild address", async () => {
  const lines = ["var gate = new object();", "Monitor.Enter(gate);", ":thread 2", "Monitor.Enter(gate);", ":thread 1", "!syncblk",
    "Monitor.Exit(gate);", `Console.WriteLine("loop" + "ing"); while (true) { }`, "dq fffffff0 L1", "k", "6 * 7"];
  const { output, status } = await inBrowser({ args: ["--csharp"], isTerminal: true }, (message, give) => {
    if (message.kind === "output" && message.output.some(({ text }) => text.includes("looping"))) give({ kind: "interrupt" });
    if (message.kind === "prompt") give(lines.length > 0 ? { kind: "input", text: `${lines.shift()}\n` } : { kind: "endOfInput" });
  });
  assert.match(output, /thin lock[^]*sync block[^]*looping[^]*\?{16}[^]*does not show the native stack[^]*42/);
  assert.equal(status, 0);
});
