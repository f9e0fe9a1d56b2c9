// reading.mjs: helpers for tests, which open a trace's page and read what it shows.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { launch, scratch, settled } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

/** Any message on the console fails the test, and so does any request for another file. */
export async function withPage(url, use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("request", (request) => url.startsWith(request.url()) || problems.push(request.url()));
  await page.goto(url);
  await settled(page);
  await use(page);
  await settled(page);
  await page.close();
  assert.deepEqual(problems, []);
}

/** Collects what the page shows at its cursor. */
export const read = (page) => page.evaluate(() => {
  const text = (selector) => document.querySelector(selector)?.textContent.replace(/[\u2068\u2069]/g, ""); // See bidi.js.
  const fields = (selector) => Object.fromEntries([...document.querySelectorAll(`${selector} .field`)]
    .map((field) => [field.dataset.name, Number(field.dataset.value)]));
  return {
    number: Number(text("#position").match(/\d+/)[0]), sentence: text("#sentence"), line: text("#source .current"),
    bits: [...document.querySelectorAll("#header-bits .cells")].map((cells) => cells.textContent).join(""),
    word: text("#header-word"), form: text("#header-form"), header: fields("#header-bits"), state: fields("#block"),
    row: text("#table .chosen b"), arrows: document.querySelectorAll("#lock-arrows g").length,
    owner: text("#owner"), entering: text("#entering"), queued: text("#queued"), event: text("#event"),
    graph: document.querySelector("#graph").getAttribute("aria-label"),
  };
});

/** Checks the page's drawing of the header and state word against the words in the JSON trace. */
export function assertDecoded(seen, logged) {
  const word = parseInt(logged.header, 16);
  assert.equal(seen.word, logged.header);
  assert.equal(seen.bits, word.toString(2).padStart(32, "0"));
  if (word >>> 26 === 2) {
    const state = parseInt(logged.state, 16);
    assert.deepEqual([seen.form, seen.header.index, seen.row, seen.arrows], ["inflated", word % 2 ** 26, `${word % 2 ** 26}`, 2]);
    assert.deepEqual(seen.state, { waiters: state >> 6, waking: (state >> 5) & 1, spinners: (state >> 2) & 7, queue: (state >> 1) & 1, held: state & 1 });
  } else if (word >>> 26 === 3) {
    assert.deepEqual([seen.form, seen.header.hash, seen.arrows], ["hash", word % 2 ** 26, 0]);
  } else {
    assert.deepEqual([seen.header.owner, seen.header["entries − 1"], seen.arrows], [word % 2 ** 16, (word >> 16) % 64, 0]);
  }
}

/** Steps through every event by keyboard. Returns the log, with what the page showed of each. */
export async function stepThrough({ url, log, summary }) {
  const lines = readFileSync(summary.file, "utf8").split("\n");
  const steps = [];
  await withPage(url, async (page) => {
    await page.selectOption("#filter", { index: 1 });
    await page.keyboard.press("Home");
    for (const logged of log) {
      const seen = await read(page);
      assert.equal(seen.number, logged.number);
      assert.doesNotMatch(seen.sentence, /^$|undefined|NaN|\[object/);
      if (logged.header) assertDecoded(seen, logged);
      if (logged.line && logged.kind !== "deadlocked" && !summary.file.endsWith(".sbc")) {
        assert.equal(seen.line.replace(`${logged.line}`, "").trim(), lines[logged.line - 1].trim());
      }
      steps.push({ ...logged, seen });
      await page.keyboard.press("ArrowRight");
    }
  });
  return steps;
}

export const firstOf = (steps, kind) => steps.find((step) => step.kind === kind);

export function program(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}
