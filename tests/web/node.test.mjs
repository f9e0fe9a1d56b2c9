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

const isProgram = (path) => /\.(cs|sasm)$/.test(path) || existsSync(`${path}.out`);

for (const path of folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))).filter(isProgram)) {
  const source = statSync(path).isFile() ? readFileSync(path, "utf8") : "";
  const options = /(?:;|\/\/) options: (.*)/.exec(source)?.[1].split(" ").filter((word) => !/^--(event|spin)/.test(word)) ?? [];
  const [, verdict, searchOptions] = /^(?:;|\/\/) expect: (\w+)(.*)/.exec(source) ?? [];
  const failures = [...(/^\/\/ memory: .*/.exec(source)?.[0] ?? "").matchAll(/(\w+)=(?!clean|proved)/g)].map(([, model]) => [`--memory=${model}`]);
  if (verdict && verdict !== "clean" && verdict !== "proved")
    failures.push([...searchOptions.split(" ").filter((word) => word && !word.startsWith("--time")), ...(verdict === "race" ? ["--races"] : [])]);

    test(`${path} is the same with a seed`, (context) => assertSame(context, ["run", "--seed=1", ...options, path]));
  for (const each of failures) test(`${path} ${each.join(" ")} fails in the same way`, (context) => assertSameFailure(context, path, each));
}
