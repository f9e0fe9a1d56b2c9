// page.test.mjs: the trace's page, in a real browser, checked against the JSON trace of the same run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch, settled, syncvm, traceOf } from "./browser.mjs";
import { assertDecoded, firstOf, program, read, stepThrough, withPage } from "./reading.mjs";

test("a contention shows the header, the queue and the event as they change", async () => {
  const steps = await stepThrough(traceOf("run", "tests/vm/tools/trace/contended.sasm"));
  assert.equal(firstOf(steps, "acquired").seen.form, "thin lock");
  assert.match(firstOf(steps, "inflated").seen.sentence, /Thread 2 \(rival\) inflates gate to sync block 1: a thread had to wait/);
  assert.match(firstOf(steps, "inflated").seen.event, /none yet/);
  const { owner, entering, event, graph } = firstOf(steps, "parked").seen;
  assert.deepEqual([owner, entering], ["1 main", "2 rival, asleep"]);
  assert.match(event, /not set; 1 thread asleep/);
  assert.equal(graph, "thread 2 rival waits to enter gate; gate held by thread 1 main");
  assert.match(firstOf(steps, "event set").seen.event, /, SET/);
  const woken = steps.find(({ kind, tid }) => kind === "woken" && tid === 2).seen;
  assert.match(woken.sentence, /because thread 1 \(main\) set the event/);
  assert.match(woken.event, /not set; 0 threads/);
});

test("every form of header, Wait and Pulse, and a collection can be stepped through", async () => {
  const forms = await stepThrough(traceOf("run", "examples/header_states.sasm"));
  assert.deepEqual(new Set(forms.filter((step) => step.header).map((step) => step.seen.form)), new Set(["free", "thin lock", "hash", "inflated"]));
  assert.match(firstOf(forms, "deflated").seen.sentence, /deflates/);

  const steps = await stepThrough(traceOf("run", "--seed=1", "examples/producer_consumer.cs"));
  assert.match(firstOf(steps, "wait began").seen.queued, new RegExp(`^${firstOf(steps, "wait began").tid} `));
  assert.equal(firstOf(steps, "pulsed").seen.queued, "nobody");
});

test("a deadlock opens on its wait-for graph", async () => {
  const traced = traceOf("run", "examples/deadlock.cs");
  assert.equal(traced.status, 3);
  await withPage(traced.url, async (page) => {
    assert.deepEqual((await read(page)).graph.split("; ").sort(), [
      "paper held by thread 1 main", "pen held by thread 2 Rival",
      "thread 1 main waits to enter pen", "thread 2 Rival waits to enter paper"]);
    assert.equal(await page.locator("#graph g:has(.deadlock)").count(), 4);
    assert.match(await page.textContent("#report"), /holds Program.paper/);
    assert.match(await page.textContent("#ranking"), /Program.Rival, deadlock.cs:26/);
  });
  await stepThrough(traced);
});

test("explore draws the failing schedule, and a replay draws the same one", async () => {
  const file = "examples/bugs/lock_order.cs";
  const explored = await stepThrough(traceOf("explore", file));
  const replayed = await stepThrough(traceOf("run", `--replay=${JSON.parse(syncvm("explore", "--json", file).stdout).replay}`, file));
  const sentencesOf = (steps) => steps.filter(({ kind }) => kind !== "remark").map(({ seen }) => seen.sentence);
  assert.deepEqual(sentencesOf(replayed), sentencesOf(explored));
  assert.match(firstOf(replayed, "preempted").seen.sentence, /is preempted/);
  assert.equal(replayed.at(-1).kind, "deadlocked");

  const lost = sentencesOf(await stepThrough(traceOf("explore", "examples/bugs/lost_update.cs")));
  assert.match(lost.at(-1), /a sale was lost/);
});

test("the mouse steps, picks, zooms and pans", async () => {
  const { url, log } = traceOf("run", "--seed=1", "examples/handover.cs");
  await withPage(url, async (page) => {
    const view = () => settled(page).then(() => page.getAttribute("#canvas", "data-view")).then((text) => text.split(" ").map(Number));
    await page.click("#first");
    await page.click("#next");
    assert.equal((await read(page)).number, 2);
    const { x, y, width } = await page.locator("#canvas").boundingBox();
    await page.mouse.click(x + width - 2, y + 5);
    assert.equal((await read(page)).number, log.length);
    await page.click("#ranking button");
    assert.match((await read(page)).sentence, /finds gate taken|count of waiters/);

    const [, whole] = await view();
    await page.mouse.move(x + width / 2, y + 40);
    await page.mouse.wheel(0, -200);
    await page.waitForFunction(() => !document.querySelector("#canvas").dataset.view.startsWith("0 "));
    const [from, to] = await view();
    assert.ok(to - from < whole);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 100, y + 40);
    await page.mouse.up();
    assert.ok((await view())[0] > from);
    await page.click("#zoom-fit");
    assert.deepEqual(await view(), [0, whole]);
  });
});

test("the theme follows the system's, and the button changes it", async () => {
  await withPage(traceOf("run", "examples/handover.cs").url, async (page) => {
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    assert.ok(await red() < 50);
    await page.click("#theme");
    assert.ok(await red() > 200);
  }, { colorScheme: "dark" });
});

test("names, strings and source stay text", async () => {
  const markup = "</script><img src=x onerror=console.log(1)><!--{{trace}}";
  const file = program("<b>odd.cs", `Thread.CurrentThread.Name = "${markup}";\nlock ("<i>שלום") { throw new Exception("${markup}"); }\n`);
  const traced = traceOf("run", file);
  await withPage(traced.url, async (page) => {
    assert.ok((await page.textContent("#report")).includes(markup));
    await page.keyboard.press("End");
    assert.ok((await read(page)).sentence.includes(`(${markup}) releases "<i>שלום"`));
    assert.equal(await page.textContent("#file"), file);
    assert.equal(await page.locator("img, i, h1 b").count(), 0);
  });
  await stepThrough(traced);
});

test("a program with no locks, and one with no source, have pages too", async () => {
  await stepThrough(traceOf("run", program("empty.cs", "Console.WriteLine();\n")));
  syncvm("build", "tests/vm/tools/trace/contended.sasm", "-o", join(scratch, "contended.sbc"));
  const steps = await stepThrough(traceOf("run", join(scratch, "contended.sbc")));
  assert.match(firstOf(steps, "acquired").seen.line, /monenter/);
});

test("a wait for a semaphore is told as that, and a pool thread's lane has its task", async () => {
  const trace = traceOf("run", "--seed=1", program("pool.cs",
    "var db = new SemaphoreSlim(0);\nvoid Load() { Thread.Sleep(5); db.Release(); }\nvar task = Task.Run(Load);\ndb.Wait();\ntask.Wait();\n"));
  const steps = await stepThrough(trace);
  const { sentence, graph } = steps.find(({ kind, object }) => kind === "parked" && object === "db").seen;
  assert.match(sentence, /falls asleep, waiting for the semaphore db\./);
  assert.match(graph, /waits for db/);
  assert.match(steps.find(({ kind, object }) => kind === "pulsed" && object === "db").seen.sentence, /signals thread 1 \(main\)/);
  await withPage(trace.url, async (page) => assert.match(await page.textContent("#legend"), /runs a job of the pool's/));
});

test("a cycle of semaphores is drawn with their holders", async () => {
  const { url } = traceOf("explore", program("semaphores.cs", "SemaphoreSlim a = new(1), b = new(1);\n" +
    "new Thread(() => { a.Wait(); b.Wait(); b.Release(); a.Release(); }).Start();\nb.Wait(); a.Wait(); a.Release(); b.Release();\n"));
  await withPage(url, async (page) => {
    const { graph } = await read(page);
    assert.match(graph, /a held by thread 2/);
    assert.match(graph, /b held by thread 1/);
  });
});

test("a long run says what it dropped, and knows who holds a lock that was taken meanwhile", async () => {
  const { url, log, summary } = traceOf("run", "tests/vm/tools/trace/long.cs");
  await withPage(url, async (page) => {
    assert.ok((await page.textContent("#summary")).includes(`${summary.dropped.toLocaleString("en")} events in the middle`));
    assert.match((await read(page)).graph, /late left held by thread 2/);
    for (const axis of ["steps", "time"]) {
      await page.selectOption("#axis", axis);
      for (const logged of log.slice(65535, 65537)) {
        await page.evaluate((number) => (location.hash = number), logged.number);
        await page.waitForFunction((number) => document.querySelector("#position").textContent.startsWith(`Event ${number},`), logged.number);
        assertDecoded(await read(page), logged);
        await page.keyboard.press("+");
      }
    }
  });
});

test("Back returns to the last selection, and a run of steps counts as one", async () => {
  const { url, log } = traceOf("run", "--seed=1", "examples/handover.cs");
  await withPage(url, async (page) => {
    const selection = async () => [(await read(page)).number, await page.inputValue("#filter")];
    const visited = [await selection()];
    for (const act of [
      () => page.click("#ranking button"),
      async () => { for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight"); },
      () => page.click("#events tr:first-child"),
      () => page.selectOption("#filter", { index: 2 }),
      () => page.keyboard.press("End"),
    ]) {
      await act();
      visited.push(await selection());
    }
    assert.notEqual(visited.at(-1)[0], log.length, "the filter hides the last event");
    for (const earlier of visited.slice(0, -1).reverse()) {
      await page.goBack();
      assert.deepEqual(await selection(), earlier);
    }
    for (const later of visited.slice(1)) {
      await page.goForward();
      assert.deepEqual(await selection(), later);
    }
  });
});

test("in a sandboxed frame, the page tells its parent the line, takes its theme, and leaves its history alone", async () => {
  const { url, log } = traceOf("run", "examples/deadlock.cs");
  const outer = program("outer.html", '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="600" height="700" hidden></iframe>');
  await withPage(pathToFileURL(outer).href, async (page) => {
    const entries = await page.evaluate((html) => {
      window.heard = [];
      addEventListener("message", ({ data }) => window.heard.push(data));
      document.querySelector("iframe").srcdoc = html;
      return history.length;
    }, readFileSync(new URL(url), "utf8"));
    const heard = (length) => page.waitForFunction((length) => window.heard.length >= length && window.heard, length).then((list) => list.jsonValue());
    assert.deepEqual(await heard(1), [{ kind: "syncvm-trace-ready" }], "the deadlock that it opens on has no line");

    await page.evaluate(() => {
      document.querySelector("iframe").hidden = false;
      frames[0].postMessage({ kind: "syncvm-theme", dark: true }, "*");
    });
    const frame = page.frames()[1];
    await frame.waitForSelector("html.dark");
    assert.ok(await frame.isHidden("#theme"));
    await frame.click("#ranking button");
    const { number } = await read(frame);
    const { file, line } = log[number - 1];
    assert.deepEqual((await heard(2)).slice(1), [{ kind: "syncvm-trace-place", file, line }]);
    assert.equal(await page.evaluate(() => history.length), entries);
    assert.ok(await frame.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
});
