// page_visit.mjs: opens the browser page from a file, and does there what a person would.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const PAGE_URL = pathToFileURL(resolve(process.env.SYNCVM_BUILD ?? "build", "web/index.html")).href;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export class Visit {
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Waits until a visible element has the text, which may be a pattern, and returns all of that element's text. */
  async sees(selector, text, within = this.page) {
    const elements = within.locator(selector).filter({ visible: true });
    const match = elements.filter({ hasText: text }).first();
    await match.waitFor().catch(async () => assert.fail(`${selector} should have ${text}, but has ${JSON.stringify(await elements.allInnerTexts())}`));
    return match.innerText();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** Replaces the editor's text. */
  async write(text) {
    await this.page.locator(".cm-content").focus();
    await this.keyboard.press("Control+a");
    await this.keyboard.insertText(text);
  }

  /** The editor draws only the lines that are in view, so this is for short programs. */
  async written() {
    return (await this.texts(".cm-line")).join("\n");
  }

  async choose(name) {
    await this.press("Examples");
    await this.page.locator("dialog .card").filter({ has: this.page.getByText(name, { exact: true }) }).first().click();
  }

  async openFile(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a file")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async link() {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.press("Close");
    return link;
  }

  /** Runs the program to its end. */
  async run() {
    await this.tab("Run");
    await this.press("Run");
    const ending = await this.sees("#run .ending .notice", "");
    return { ending, output: await this.page.locator("#run .screen pre").textContent() };
  }

  /** In Schedule, lets a thread take steps until an element has the text. */
  async stepUntil(thread, selector, text) {
    for (let steps = 0; !text.test((await this.texts(selector)).join("\n")); steps++) {
      assert.ok(steps < 20, `${selector} never had ${text}`);
      const before = await this.sees(".counter", "/");
      await this.press(`Step: ${thread}`);
      await this.page.locator(".counter").filter({ hasNotText: before }).waitFor();
    }
  }

  /** Types a line at the terminal, and waits for the answer. */
  async enter(line, answer) {
    await this.keyboard.insertText(line);
    await this.keyboard.press("Enter");
    await this.sees(".xterm-rows", answer);
  }
}

/** Gives `use` a first visit by a new person. Any message on the console fails it, and so does any request. */
export async function visit(browser, use, { url = PAGE_URL, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const problems = [];
  context.setDefaultTimeout(60_000);
  context.on("console", (message) => problems.push(message.text()));
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on("request", (request) => request.url().startsWith(PAGE_URL) || request.url().startsWith("blob:") || problems.push(request.url()));
  try {
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    await use(new Visit(page));
  } finally {
    await context.close();
  }
  assert.deepEqual(problems, []);
}
