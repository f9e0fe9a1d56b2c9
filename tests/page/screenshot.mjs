// screenshot.mjs: draws the picture of the page that the docs show. Usage: node tests/page/screenshot.mjs OUT.png
import { launch, settled, traceOf } from "./browser.mjs";

const { url, log } = traceOf("run", "examples/handover.cs");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
await page.goto(`${url}#${log.filter(({ kind }) => kind === "parked")[1].number}`);
await settled(page);
const { y, height } = await page.locator("#lock-panel").boundingBox();
await page.screenshot({ path: process.argv[2], clip: { x: 0, y: 0, width: 1280, height: y + height + 6 } });
await browser.close();
