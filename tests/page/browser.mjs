// browser.mjs: helpers that trace a program and start Chromium.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const scratch = mkdtempSync(join(tmpdir(), "syncvm-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const syncvm = (...words) => spawnSync(join(process.env.SYNCVM_BUILD ?? "build", "syncvm"), words, { encoding: "utf8" });

let traces = 0;

/** Runs syncvm once, writing both kinds of trace. In the result, `log` is the events of the JSON trace. */
export function traceOf(command, ...words) {
  const base = join(scratch, `trace${++traces}`);
  const { status } = syncvm(command, `--trace=${base}.html`, `--trace=${base}.json`, ...words);
  const { traceEvents, otherData } = JSON.parse(readFileSync(`${base}.json`, "utf8"));
  const log = traceEvents.filter(({ cat }) => cat === "event").map(({ name, tid, args }) => ({ kind: name, tid, ...args }));
  return { status, log, summary: otherData, url: pathToFileURL(`${base}.html`).href };
}

export function launch() {
  const path = execFileSync("sh", ["-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: path.trim() });
}

/** Returns once the page has drawn whatever it was about to. */
export const settled = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
