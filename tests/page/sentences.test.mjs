// sentences.test.mjs: what the page says of an event follows from what the trace recorded.
import assert from "node:assert/strict";
import { test } from "node:test";
import { traceOf } from "./browser.mjs";
import { firstOf, program, read, stepThrough, withPage } from "./reading.mjs";

const nextOf = (steps, { tid, number }, kind) => steps.find((step) => step.tid === tid && step.number > number && step.kind === kind);

test("the release after a pulse wakes the thread that was pulsed, and no other release claims to", async () => {
  const steps = await stepThrough(traceOf("run", "--seed=1", "examples/producer_consumer.cs"));
  const pulses = steps.filter(({ kind }) => kind === "pulsed");
  assert.ok(pulses.length > 0);
  for (const pulse of pulses) {
    assert.match(nextOf(steps, pulse, "released").seen.sentence, new RegExp(`Then it wakes thread ${pulse.detail} \\(.*\\), which it has pulsed`));
    assert.match(pulse.seen.graph, new RegExp(`thread ${pulse.detail} \\w+ is pulsed, but still asleep`));
  }
  assert.equal(steps.filter(({ seen }) => seen.sentence.includes("which it has pulsed")).length, pulses.length);
  const wait = firstOf(steps, "wait began");
  assert.match(nextOf(steps, wait, "released").seen.sentence, /releases mail inside Wait/);
  assert.match(nextOf(steps, wait, "acquired").seen.sentence, /takes mail back/);
});

test("a release tells of the threads that it leaves in Wait, of PulseAll, and of a wake-up that a sleep has sent already", async () => {
  const steps = await stepThrough(traceOf("run", "--seed=1", program("pulses.cs", `var gate = new object();
    for (int i = 0; i < 3; i++) new Thread(() => { lock (gate) Monitor.Wait(gate); }).Start();
    Thread.Sleep(10);
    lock (gate) { }
    lock (gate) { Monitor.Pulse(gate); Thread.Sleep(10); }
    Thread.Sleep(10);
    lock (gate) Monitor.PulseAll(gate);\n`)));
  const [plain, afterSleep, afterAll] = steps.filter(({ kind, tid }) => kind === "released" && tid === 1).map(({ seen }) => seen.sentence);
  assert.match(plain, /no thread is waiting to enter\. A release is not a pulse, so 3 threads are left in Wait\.$/);
  assert.match(afterSleep, /a waiter, who must now be woken\. A release is not a pulse, so 2 threads are left in Wait\.$/);
  assert.match(afterAll, /Then it sets the events of the 2 threads that it has pulsed\.$/);
  assert.ok(steps.some(({ seen }) => /needs its lock back to leave Wait, but finds gate held by thread 1 \(main\), and spins/.test(seen.sentence)));
});

// Only real threads are ever seen in the middle of a spin, and no program can make that happen at a chosen moment.
// So this test describes each state to the page's own sentenceFor.
test("a sentence about spinning follows from who is spinning, and for what", async () => {
  const THIN = 1, INFLATED = 0x08000001, QUEUE = 0x02, SPINNER = 0x04, WAKING = 0x20, WAITER = 0x40, [FOR_LOCK, FOR_PULSE] = [0, 1];
  const rivalSpins = [["entering", 2], ["spinning", 2]], rivalSpinsInWait = [["queued", 2], ["spinning", 2]];
  const cases = [ // Thread 1's event, the [kind, thread] of each open interval, and the sentence.
    [{ kind: "released", header: THIN }, rivalSpins, /thread 2 \(rival\) is spinning for it, and a spinner needs no wake-up\.$/],
    [{ kind: "released", state: SPINNER }, rivalSpins, /is spinning for it, and a spinner needs no wake-up\.$/],
    [{ kind: "released", state: SPINNER | WAITER }, rivalSpins, /is spinning for it, so no waiter need be woken\.$/],
    [{ kind: "released", state: SPINNER | WAITER, nextInThread: { kind: "event set" } }, rivalSpins, /comes to need a wake-up, which it sends next\.$/],
    [{ kind: "released", header: THIN, nextInThread: { kind: "event set" } }, rivalSpins, /comes to need a wake-up, which it sends next\.$/],
    [{ kind: "released", state: WAITER, nextInThread: { kind: "acquired" } }, [], /no wake-up is sent\.$/],
    [{ kind: "released", state: WAKING | WAITER }, rivalSpins, /has been sent a wake-up already/],
    [{ kind: "released" }, [["entering", 2]], /is trying to enter, but not asleep\.$/],
    [{ kind: "released" }, rivalSpinsInWait, /no thread is waiting to enter\. .* is left in Wait\.$/],
    [{ kind: "released", owedCount: 1, firstOwed: 2 }, [["spinning", 2]], /sets the event of thread 2 \(rival\), which it has pulsed, and which is not asleep\.$/],
    [{ kind: "pulsed", detail: 2 }, [["spinning", 2]], /which is not asleep/],
    [{ kind: "pulsed nobody" }, [["queued", 2]], /is leaving Wait already/],
    [{ kind: "spin began", detail: FOR_LOCK }, [["holding", 2]], /finds gate held by thread 2 \(rival\), and spins/],
    [{ kind: "spin began", detail: FOR_LOCK }, [], /finds gate changing hands/],
    [{ kind: "spin began", detail: FOR_LOCK, previousInThread: { endedSleep: { kind: "asleep" } } }, [["holding", 2]], /was woken, but finds gate held/],
    [{ kind: "spin began", detail: FOR_PULSE }, [["queued", 1]], /in case the pulse on gate comes/],
    [{ kind: "spin began", detail: FOR_PULSE }, [], /has been pulsed already/],
    [{ kind: "parked", detail: FOR_PULSE }, [], /has been pulsed already/],
    [{ kind: "spin lost", detail: 30 }, [], /that is the limit/],
    [{ kind: "spin lost", detail: 3, state: QUEUE | WAITER }, [], /the queue bit is set/],
    [{ kind: "spin lost", detail: 3 }, [], /cut short of its 30 rounds/],
  ];
  await withPage(traceOf("run", "tests/vm/tools/trace/contended.sasm").url, async (page) => {
    for (const [fields, intervals, expected] of cases) {
      /* global trace, sentenceFor, element */
      assert.match(await page.evaluate(([fields, intervals]) => {
        const [object] = trace.objects;
        trace.summary.spin_rounds = 30; // A machine with one CPU has none.
        const event = { thread: 1, detail: 0, state: 0, object, ...fields };
        event.previousInThread &&= { object, ...event.previousInThread };
        return element("p", "", ...sentenceFor(event, intervals.map(([kind, thread]) => ({ kind, thread, object })))).textContent;
      }, [{ header: INFLATED, ...fields }, intervals]), expected);
    }
  });
});

test("the ranking has a call site for every kind of wait, which leads to that wait", async () => {
  const { url, log } = traceOf("run", "--seed=1", program("waits.cs", `var gate = new object();
    var db = new SemaphoreSlim(0);
    var other = new Thread(() => { lock (gate) {
      Monitor.Pulse(gate); }
      Thread.Sleep(5); db.Release(); Thread.Sleep(5); });
    lock (gate) { other.Start(); Thread.Sleep(5);
      Monitor.Wait(gate); }
    db.Wait();
    other.Join();\n`));
  await withPage(url, async (page) => {
    for (const [awaited, line, words, kind] of [["gate", 3, "to enter", "spin began"], ["gate", 7, "in Wait", "wait began"],
      ["db", 8, "in Wait", "wait began"], ["thread 2", 9, "in Join", "slept"], ["Thread.Sleep", 5, "in Sleep", "slept"]]) {
      await page.locator("#ranking tr", { has: page.locator(".name", { hasText: awaited }) })
        .locator("div", { hasText: new RegExp(`waits.cs:${line} .* ${words}`) }).getByRole("button").click();
      const picked = log[(await read(page)).number - 1];
      assert.deepEqual([picked.kind, picked.line], [kind, line]);
    }
  });
});
