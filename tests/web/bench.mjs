// bench.mjs: times the browser page beside the native build. Each time is the best of several, from
// the press of the button, or the start of the process, to the result.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { launch, syncvm } from "../page/browser.mjs";
import { visit } from "./page_visit.mjs";

const ROUNDS = 3;
const RUN = ["fib", "sieve", "nbody", "trees", "dispatch"].map((name) => `tests/bench/interp/${name}.cs`)
  .concat("tests/bench/monitor/uncontended.cs", "tests/bench/library/tasks.cs", "tests/bench/library/awaits.cs");
const EXPLORE = ["long_lost_update", "endless_philosophers", "three_counters"].map((name) => `tests/vm/tools/explore/programs/${name}.cs`);

async function bestSeconds(work) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

/** Presses the view's button, and waits for a new notice there. It runs inside the page. */
function pressAndWait(view) {
  return new Promise((resolve) => {
    const notice = () => document.querySelector(`#${view.toLowerCase()} .notice:not([hidden])`);
    const earlier = notice();
    new MutationObserver(() => notice() && notice() !== earlier && resolve()).observe(document.body, { childList: true, subtree: true });
    [...document.querySelectorAll(`#${view.toLowerCase()} button`)].find((button) => button.textContent.trim() === view).click();
  });
}

async function compare(person, view, path, ...options) {
  await person.openFile(basename(path), readFileSync(path));
  await person.tab(view);
  await person.sees("#compiled", "No errors");
  const inPage = await bestSeconds(() => person.page.evaluate(pressAndWait, view));
  const native = await bestSeconds(() => syncvm(view.toLowerCase(), ...options, path));
  console.log(`${view} ${basename(path)}: ${inPage.toFixed(2)} s in the page, ${native.toFixed(2)} s natively, ratio ${(inPage / native).toFixed(1)}`);
}

const browser = await launch();
await visit(browser, async (person) => {
  await person.sees("#compiled", "No errors");
  console.log(`Ready, with the first program compiled: ${(await person.page.evaluate(() => performance.now() / 1000)).toFixed(2)} s`);
  for (const path of RUN) await compare(person, "Run", path);
  await person.tab("Explore");
  await person.page.locator("#explore").getByLabel("Time").selectOption("600");
  for (const path of EXPLORE) await compare(person, "Explore", path, "--time=600");
});
await browser.close();
