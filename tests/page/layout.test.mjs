// layout.test.mjs: nothing on the page hides anything else, or leaves the screen, or changes places.
import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, traceOf } from "./browser.mjs";
import { program, read, withPage } from "./reading.mjs";

const SCREENS = [{ width: 1280, height: 720 }, { width: 390, height: 844 }];

/** Measures the labels and arrows of the lock, the graph and the ranking. Returns a description of each fault. */
const faultsOf = (page) => page.evaluate(() => {
  const faults = [];
  const overlap = (a, b) => a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  const labels = [...document.querySelectorAll(".field .label, .cells, #block dd, .node, .edge-label, #ranking .name, #ranking button, #ranking .figures")]
    .filter((item) => item.checkVisibility()).map((item) => {
      const contents = new Range();
      contents.selectNodeContents(item);
      return { item, text: item.textContent, box: (item.matches(".node") ? item : contents).getBoundingClientRect() };
    });
  labels.forEach(({ item, text, box }, i) => {
    const panel = item.closest("section").getBoundingClientRect();
    if (box.left < panel.left || box.right > panel.right) faults.push(`"${text}" leaves its panel`);
    if (parseFloat(getComputedStyle(item).fontSize) < 11) faults.push(`"${text}" is too small`);
    for (const other of labels.slice(0, i)) if (overlap(box, other.box)) faults.push(`"${text}" overlaps "${other.text}"`);
  });
  for (const line of document.querySelectorAll("#graph g polyline:first-child, #lock-panel:not([hidden]) g polyline:first-child")) {
    const points = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
    if (line.getTotalLength() < 16) faults.push("an arrow is too short to see");
    points.slice(1).forEach(({ x, y }, i) => {
      const segment = new DOMRect(x, y, points[i].x - x, points[i].y - y);
      for (const { text, box } of labels) if (overlap(segment, box)) faults.push(`an arrow crosses "${text}"`);
    });
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
});

/** Calls `use` with the page at each size of screen. */
const onEachScreen = (url, use) => withPage(url, async (page) => {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await settled(page);
    await use(page);
  }
});

test("no label hides an arrow, in a ring of any size", async () => {
  for (const size of [2, 3, 5, 12, 50]) {
    await onEachScreen(traceOf("run", "--seed=1", "tests/page/ring.cs", `${size}`).url, async (page) => {
      assert.deepEqual(await faultsOf(page), []);
      assert.equal(await page.locator("#graph g:has(.deadlock)").count(), Math.min(2 * size, 40));
      if (size === 50) assert.match((await read(page)).graph, /61 more, each waiting for the next/);
    });
  }
});

test("a thread that joins itself has an arrow too", async () => {
  await onEachScreen(traceOf("run", program("self.cs", "Thread.CurrentThread.Join();\n")).url, async (page) => {
    assert.deepEqual(await faultsOf(page), []);
    assert.equal(await page.locator("#graph g:has(.deadlock)").count(), 1);
  });
});

test("every event fits a phone and a wide screen, long names included", async () => {
  const name = "aLockWhoseNameIsFarTooLongToFitOnOneLineOfAPhone";
  const long = program(`${name}.cs`, `object ${name} = new();\nlock (${name}) {\n` +
    `  for (int i = 0; i < 2; i++) new Thread(() => { lock (${name}) { } }) { Name = "${name}" }.Start();\n  Thread.Sleep(5);\n}\n`);
  for (const file of ["examples/header_states.sasm", long]) {
    const { url, log } = traceOf("run", "--seed=1", file);
    await onEachScreen(url, async (page) => {
      await page.keyboard.press("Home");
      for (const { number } of log.slice(0, 40)) {
        assert.deepEqual(await faultsOf(page), [], `${file}, event ${number}`);
        await page.keyboard.press("ArrowRight");
      }
    });
  }
});

/** Returns each text on the page in which what `pattern` captures first is not drawn to the left of what it captures second. */
const misplaced = (page, pattern) => page.evaluate((pattern) => {
  const found = { checked: 0, wrong: [] };
  for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode();) {
    const node = texts.currentNode;
    const spans = node.parentElement.checkVisibility() && pattern.exec(node.data)?.indices.slice(1);
    if (!spans) continue;
    const [first, second] = spans.map(([start, end]) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      return range.getBoundingClientRect();
    });
    found.checked++;
    if (first.left >= second.left) found.wrong.push(node.data);
  }
  return found;
}, pattern);

test("a name is shown whole, and one that runs from right to left keeps its place", async () => {
  const { url, log } = traceOf("run", "--seed=1", "tests/page/names.cs");
  await withPage(`${url}#${log.findLast(({ kind }) => kind === "parked").number}`, async (page) => {
    const { entering } = await read(page);
    for (const label of ["2 Orders.Primary", "3 עובד", "4 عامل 7", "5 Work"]) assert.ok(entering.includes(`${label}, asleep`), label);
    await page.click("#events tr:first-child");
    for (const pattern of [/(3) \W*(עובד)/du, /(4) \W*(عامل)/du, /(מנעולים)\W*\[(0)/du]) {
      const { checked, wrong } = await misplaced(page, pattern);
      assert.ok(checked > 0, `${pattern}`);
      assert.deepEqual(wrong, []);
    }

    // What a canvas has drawn cannot be measured, so check that it is given each such name between isolates.
    await page.evaluate(() => {
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = (text) => window.painted.push(text);
    });
    await page.click("#zoom-fit");
    await settled(page);
    const painted = await page.evaluate(() => window.painted);
    for (const text of ["2 Orders.Primary", "3 \u2068עובד\u2069", "holds \u2068מנעולים\u2069[0]"]) assert.ok(painted.includes(text), text);
  });
});
