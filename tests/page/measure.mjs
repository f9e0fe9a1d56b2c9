// measure.mjs: measures how long the page of a full trace takes to open, and its frame times under zooming,
// panning and stepping.
import { launch, settled, traceOf } from "./browser.mjs";

const FRAMES = 120;
const { url, summary } = traceOf("run", "examples/counter.cs");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(url);
await settled(page);
console.log(`${summary.events} events: drawn ${Math.round(await page.evaluate(() => performance.now()))} ms after the page was asked for`);

const MOVES = {
  zooming: (frame) => ["wheel", { deltaY: frame % 60 < 30 ? -40 : 40 }],
  panning: (frame) => ["wheel", frame === 0 ? { deltaY: -200 } : { deltaX: frame % 60 < 30 ? 15 : -15 }],
  stepping: () => ["keydown", { key: "ArrowRight" }],
};
for (const [name, move] of Object.entries(MOVES)) {
  const times = await page.evaluate(async (moves) => {
    const stamps = [];
    for (const [type, details] of moves) {
      const Kind = type === "wheel" ? WheelEvent : KeyboardEvent;
      document.querySelector("#canvas").dispatchEvent(new Kind(type, { bubbles: true, clientX: 700, clientY: 150, ...details }));
      await new Promise(requestAnimationFrame);
      stamps.push(performance.now());
    }
    return stamps.slice(1).map((stamp, i) => stamp - stamps[i]).sort((a, b) => a - b);
  }, Array.from({ length: FRAMES }, (unused, frame) => move(frame)));
  console.log(`${name}: a frame every ${times[FRAMES / 2].toFixed(1)} ms (median); the longest took ${times.at(-1).toFixed(1)} ms`);
}
await browser.close();
