// screenshot.mjs: draws the README's picture: the browser page, just before its opening program deadlocks.
// Usage: node tests/web/screenshot.mjs OUT.png
import { launch, settled } from "../page/browser.mjs";
import { visit } from "./page_visit.mjs";

const browser = await launch();
await visit(browser, async (person) => {
  await person.tab("Schedule");
  await person.press("Skip ahead");
  await person.sees(".thread .thread-tag", "saver");
  await person.stepUntil("main", ".locks li", /savings.*held by 1main/);
  await person.stepUntil("saver", ".locks li", /cash.*held by 2saver/);
  await person.stepUntil("saver", ".thread.blocked", /saver/);
  await person.page.mouse.move(0, 0);
  await settled(person.page);
  await person.page.screenshot({ path: process.argv[2], animations: "disabled" });
}, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
await browser.close();
