// page.test.mjs: everything that a person can do on the browser page, in Chromium, from a file.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../page/browser.mjs";
import { PAGE_URL, PHONE, Visit, visit } from "./page_visit.mjs";

const browser = await launch();
after(() => browser.close());

const onPage = (name, use, options) => test(name, () => visit(browser, use, options));
const WELCOME_OUTPUT = "cash: 80\nsavings: 120\n";
const MINE = 'Console.WriteLine("my own work");';

// Writing and running

onPage("the page opens on a program that runs, and says that threads take turns", async (person) => {
  await person.sees("#compiled", "No errors");
  await person.sees("#run footer", "threads take turns");
  const { output, ending } = await person.run();
  assert.equal(output, WELCOME_OUTPUT);
  assert.match(ending, /^Finished/);
  await person.choose("header_states.sasm");
  assert.match((await person.run()).output, /08000001/);
});

onPage("an error is marked at its place, in C# and in bytecode", async (person) => {
  await person.write('int a = 1;\nConsole.WriteLine("😀😀" + missing);');
  await person.sees("#errors", /line 2.*missing/);
  assert.deepEqual(await person.texts(".cm-lintRange-error"), ["missing"]);
  await person.page.locator("#errors button").click();
  await person.keyboard.type("a + ");
  assert.match(await person.written(), /" \+ a \+ missing/);

  await person.press("Examples");
  await person.press("New bytecode");
  await person.write(".method void main()\n  monentr\n.end");
  await person.sees("#errors", "did you mean 'monenter'");
  assert.deepEqual(await person.texts(".cm-lintRange-error"), ["monentr"]);
});

onPage("the bytecode stands beside the source, and each leads to the other", async (person) => {
  await person.tab("Bytecode");
  await person.sees("#bytecode .method", "Move");
  await person.page.locator(".cm-line", { hasText: "lock (target)" }).click();
  await person.sees("#bytecode .chosen", /lock \(target\)[^]*monenter/);
  await person.page.locator("#bytecode .group", { hasText: "saver.Join" }).first().click();
  await person.sees(".cm-line.marked", "saver.Join();");
});

onPage("a program gets its arguments, its input and the input's end", async (person) => {
  await person.write('Console.Write(args[1] + "? ");\nwhile (Console.ReadLine() is string line) Console.WriteLine(line.Length);');
  await person.page.getByLabel("Arguments").fill('-x "two words"');
  await person.press("Run");
  await person.page.getByRole("textbox", { name: "Input" }).fill("héllo");
  await person.keyboard.press("Enter");
  await person.sees("#run .screen", /two words\? héllo\s5/);
  await person.press("End input");
  await person.sees("#run .ending", "Finished");
});

onPage("a console program can clear the screen, use colour and wait for a key", async (person) => {
  await person.write(`Console.WriteLine("gone"); Console.Clear(); Console.Title = "unseen";
Console.ForegroundColor = ConsoleColor.Green; Console.Write("green"); Console.ResetColor();
Console.WriteLine(" press a key"); Console.ReadKey(true);`);
  await person.press("Run");
  await person.press("Send");
  await person.sees("#run .ending", "Finished");
  assert.deepEqual([await person.texts(".hue-2"), await person.texts("#run .screen pre")], [["green"], ["green press a key\n\n"]]);
});

onPage("a seed gives the same order every time, and a wrong one is explained", async (person) => {
  await person.write(`void Say(char c) { for (int i = 0; i < 30; i++) { Console.Write(c); Thread.Yield(); } }
new Thread(() => Say('a')).Start(); new Thread(() => Say('b')).Start(); Say('c');`);
  const withSeed = async (seed) => {
    await person.page.locator("#run .seed").fill(seed);
    return (await person.run()).output;
  };
  const first = await withSeed("1");
  assert.equal(first.length, 90);
  assert.notEqual(await withSeed("2"), first);
  assert.equal(await withSeed("1"), first);
  assert.match(await withSeed("one"), /a whole number/);
});

// The five bad endings. The damaged link is among the links, below.

const BAD_ENDINGS = {
  "endless output": ['while (true) Console.WriteLine("again and again and again");', /too much output/],
  "endless allocation": ["var all = new List<long[]>();\nwhile (true) all.Add(new long[1000000]);", /OutOfMemoryException/],
  "deep recursion": ["int Down(int n) => Down(n + 1) + 1;\nDown(0);", /stack overflow/i],
};

for (const [name, [program, message]] of Object.entries(BAD_ENDINGS)) {
  onPage(`${name} ends in a clear message, and the text is still there`, async (person) => {
    await person.write(program);
    const { output, ending } = await person.run();
    assert.match(ending + output, message);
    assert.doesNotMatch(ending, /Finished|browser/);
    assert.equal(await person.written(), program);
  });
}

onPage("Stop ends an endless loop, and the page works on meanwhile and afterwards", async (person) => {
  await person.write('Console.WriteLine("started");\nwhile (true) { }');
  await person.press("Run");
  await person.sees("#run .screen", "started");
  await person.write(MINE);
  await person.press("Stop");
  await person.sees("#run .ending", "Stopped");
  assert.equal((await person.run()).output, "my own work\n");
});

// Tracing, exploring and scheduling

onPage("a trace shows the timeline and the header's bits, marks its line in the editor, and follows the theme", async (person) => {
  await person.choose("handover.cs");
  await person.tab("Trace");
  await person.press("Record");
  const trace = person.page.frameLocator("#trace iframe");
  await person.sees("#summary", "3 threads", trace);
  await person.sees("#header-word", "00000001", trace); // It opens on the first entry to a lock.
  await person.sees(".cm-line.marked", "lock (gate)");
  await trace.locator("#next").click();
  await person.sees(".cm-line.marked", "red.Start()");
  await person.press("Light or dark");
  await trace.locator("html.dark").waitFor();
  await person.press("Output");
  await person.sees("#trace .screen", /^[^\d]*2\s*$/);
});

onPage("Stop shows the trace of a run that would never end", async (person) => {
  await person.choose("contention.cs");
  await person.tab("Trace");
  await person.press("Record");
  await person.sees("#trace .screen", "the rival sleeps");
  await person.press("Stop");
  await person.sees("#summary", "2 threads", person.page.frameLocator("#trace iframe"));
});

onPage("Explore finds the deadlock, which can be stepped through both ways, and traced", async (person) => {
  await person.tab("Explore");
  await person.press("Explore");
  await person.sees("#explore .notice", "Found a deadlock");
  await person.sees(".interleaving", "waits for cash");
  await person.press("Step through it");
  await person.sees(".headline", "ends in a deadlock");
  assert.equal((await person.texts(".thread.blocked")).length, 2);
  const end = Number((await person.sees(".counter", "/")).split("/")[1]);

  await person.press("Back");
  await person.sees(".counter", `${end - 1} / ${end}`);
  await person.sees(".headline", "You are the scheduler");
  await person.press("To the start");
  await person.sees(".counter", new RegExp(`^0 / ${end}`));
  assert.equal((await person.texts(".thread")).length, 1);
  for (let step = 0; step < end; step++) await person.keyboard.press("ArrowRight");
  await person.sees(".headline", "ends in a deadlock");

  await person.press("Trace it");
  await person.sees("#summary", "deadlock", person.page.frameLocator("#trace iframe"));
});

onPage("Explore takes a memory model and races, and says when its result is out of date", async (person) => {
  await person.choose("store_buffering.cs");
  await person.tab("Explore");
  await person.press("Explore");
  await person.sees("#explore .notice", /No failure in all[^]*Weak memory could change this/);
  for (const model of ["x86", "Arm"]) {
    await person.page.locator("#explore").getByLabel("Memory").selectOption({ label: model });
    await person.press("Explore");
    await person.sees("#explore .notice", /Found a failed assertion[^]*reordering/);
  }
  await person.press("Step through it");
  await person.sees(".headline", "ends in a failed assertion");

  await person.choose("stop_flag.cs");
  await person.tab("Explore");
  await person.page.locator("#explore").getByLabel("Memory").selectOption("sc");
  await person.page.getByLabel("Data races").check();
  await person.press("Explore");
  await person.sees("#explore .notice", "Found a data race");
  await person.write(MINE);
  await person.sees("#explore .notice", "The program has changed");
  assert.ok(await person.button("Step through it").isDisabled());
});

onPage("Explore shows a program's errors, and takes none of their lines for a report of progress", async (person) => {
  await person.openFile('{"odd.cs', Buffer.from("int x = 1\n2\n"));
  await person.sees("#compiled", /\d error/);
  await person.tab("Explore");
  await person.press("Explore");
  await person.sees("#explore .notice", /cannot be explored.*odd\.cs:\d/s);
});

onPage("a long search shows its progress, and when stopped does not claim that all is well", async (person) => {
  await person.write(`long n = 0;
void Add(int by) { for (int i = 0; i < 40; i++) Interlocked.Exchange(ref n, Interlocked.Read(ref n) * 31 + by); }
new Thread(() => Add(1)).Start(); new Thread(() => Add(2)).Start(); Add(3);`);
  await person.tab("Explore");
  await person.page.getByLabel("Time").first().selectOption("600");
  await person.press("Explore");
  await person.sees(".progress", /[1-9][\d,]* schedules tried/);
  await person.press("Stop");
  assert.doesNotMatch(await person.sees("#explore .notice", "Incomplete search"), /No failure/);
});

onPage("a person can schedule the threads into a deadlock, undo that, and watch the variables change", async (person) => {
  await person.tab("Schedule");
  await person.press("Skip ahead");
  await person.sees(".thread .thread-tag", "saver");
  await person.stepUntil("main", ".locks li", /savings.*held by 1main/);
  await person.stepUntil("saver", ".locks li", /cash.*held by 2saver/);
  await person.sees(".cm-line.marked", /lock \(target\).*saver/);
  await person.stepUntil("saver", ".thread.blocked", /saver/);
  await person.stepUntil("main", ".headline", /ends in a deadlock/);

  await person.press("Undo");
  await person.sees(".headline", "Can you make the program fail?");
  await person.press("Trace it"); // The schedule is not finished, but from here it can end only in one way.
  await person.sees("#summary", "deadlock", person.page.frameLocator("#trace iframe"));
  await person.tab("Schedule");
  await person.press("Restart");
  await person.sees("#schedule .scroller:not(.stale) .thread", "main");
  await person.stepUntil("main", ".variables .changed", /savings\.Balance10090/);
});

// The terminal

onPage("the REPL plays both sides of a lock, with history, completion, pasting and Ctrl-C", async (person) => {
  await person.tab("Terminal");
  await person.sees(".xterm-rows", "main>");
  await person.page.locator(".xterm").click();
  await person.enter("var gate = new object(); Monitor.Enter(gate);", "free -> thin lock");
  await person.keyboard.type("!heade\tgate\n");
  await person.sees(".xterm-rows", "has header 00000001");
  await person.enter("6 * 7", "42");
  for (const key of ["ArrowUp", "Home", "Delete", "9", "End", "0", "Enter"]) await person.keyboard.press(key);
  await person.sees(".xterm-rows", /9 \* 70\s*630/);

  await person.page.locator(".xterm textarea").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "if (1 > 2)\r\n\tConsole.WriteLine(100 + 1);\r\nelse\r\n\tConsole.WriteLine(200 + 2);");
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await person.enter("", "202");

  await person.enter(":thread b", "b>");
  await person.enter("Monitor.Enter(gate);", "b is blocked");
  await person.enter(":thread c", "c>");
  await person.enter("{ Console.WriteLine(300 + 3); while (true) { } }", "303");
  await person.keyboard.press("Control+c");
  await person.enter(":thread main", /main>\s*$/);
  await person.enter("400 + 4", "404");
  await person.press("Stop");
  await person.sees(".xterm-rows", "Stopped");
});

onPage("what the REPL saves joins the person's programs", async (person) => {
  await person.tab("Terminal");
  await person.press("C# REPL");
  await person.sees(".xterm-rows", "main>");
  await person.enter("Console.WriteLine(6 * 7);", "42");
  await person.enter(":save session.cs", /session\.cs[^]*main>\s*$/);
  await person.keyboard.press("Control+d");
  await person.sees(".xterm-rows", "among your programs");
  await person.choose("session.cs");
  assert.equal((await person.run()).output, "42\n");
});

onPage("the debugger stops the open program at a line, shows its locks, and ends at Ctrl-D", async (person) => {
  await person.tab("Terminal");
  await person.press("Debug");
  await person.sees(".xterm-rows", /debug transfers\.cs[^]*>\s*$/);
  await person.enter("bp transfers.cs:12", "Move (transfers.cs:12)");
  await person.enter("g", "source.Balance -= sum");
  await person.enter("!locks", /holds.*savings/);
  await person.keyboard.press("Control+d");
  await person.sees(".xterm-rows", "Ended with status");
});

// The course

onPage("every lesson is there, its starter fails the check, and its solution passes", async (person) => {
  const files = readdirSync("docs/lessons").filter((name) => /^\d/.test(name)).sort();
  await person.tab("Course");
  assert.equal((await person.texts(".lessons a")).length, files.length);
  for (const file of files) {
    const markdown = readFileSync(`docs/lessons/${file}`, "utf8");
    await person.page.locator(`.lessons a[href$="${file}"]`).click();
    await person.sees("#course h2", markdown.match(/^# (.*)/)[1].replaceAll("`", ""));
    await person.press("Check");
    assert.match(await person.sees(".exercise .notice", ""), /^Not yet/, file);
    const name = await person.page.getByLabel("File name").inputValue();
    await person.write(readFileSync(`examples/lessons/solutions/${name}`, "utf8"));
    await person.press("Check");
    assert.match(await person.sees(".exercise .notice", ""), /^Passed/, file);
    assert.equal(await person.sees("#compiled", "error"), "No errors", file);
    await person.press("All lessons");
  }
  await person.page.reload();
  await person.sees(".lessons", "thin lock");
  assert.equal((await person.texts(".lessons .passed")).length, files.length);
});

onPage("a lesson's links lead to its program and to syncvm's source, and its commands can be tried", async (person) => {
  await person.sees("#course h2", "Deadlocks");
  await person.page.getByRole("link", { name: "examples/bugs/lock_order.cs" }).click();
  await person.sees(".cm-content", "var poet");
  await person.page.getByRole("link", { name: "deadlock_is_total" }).click();
  await person.sees("#course pre", "bool deadlock_is_total(");
  await person.press("Back");
  await person.page.locator("summary").click();
  await person.button("Try").first().click();
  await person.sees(".xterm-rows", "--replay=");
  await person.tab("Course");
  await person.press("All lessons");
  await person.page.getByRole("link", { name: "Teaching the course" }).click();
  await person.sees("#course h2", "Teaching");
}, { url: `${PAGE_URL}#read=docs/lessons/08-deadlock.md` });

// Links, files and keeping work

onPage("a link carries the program and the point in its schedule to someone else", async (person) => {
  await person.choose("lost_update.cs");
  await person.tab("Explore");
  await person.press("Explore");
  await person.press("Step through it");
  await person.sees(".headline", "failed assertion");
  await person.press("Back");
  await person.sees(".headline", "You are the scheduler");
  const [position, threads] = [await person.sees(".counter", "/"), await person.texts(".thread")];
  await visit(browser, async (other) => {
    await other.sees(".counter", position);
    assert.deepEqual(await other.texts(".thread"), threads);
    await other.press("Forwards");
    await other.sees(".headline", "failed assertion");
  }, { url: await person.link() });
});

onPage("work survives a reload, a link, an example and a deletion that is undone", async (person) => {
  await person.write('Console.WriteLine("from a link: é 😀");');
  await person.page.locator("#run .seed").fill("7");
  const link = await person.link();
  await person.write(MINE);
  await person.page.reload();
  assert.equal(await person.written(), MINE);

  await person.page.goto(link);
  await person.sees(".cm-content", "from a link: é 😀");
  assert.equal(await person.page.locator("#run .seed").inputValue(), "7");
  await person.write("// changed since");
  await person.page.reload();
  assert.equal(await person.written(), "// changed since");

  await person.choose("handover.cs");
  await person.press("Examples");
  assert.equal((await person.texts(".own li")).length, 2);
  await person.button("Delete transfers.cs").last().click();
  await person.press("Undo");
  await person.page.locator(".own .card").last().click();
  await person.page.reload();
  assert.equal(await person.written(), MINE);
});

onPage("a damaged link ends in a clear message, and the text is still there", async (person) => {
  const link = await person.link();
  const packed = (json) => `${PAGE_URL}#program=${gzipSync(json).toString("base64url")}`;
  const program = { name: "a.cs", text: "", args: "", seed: "" };
  await person.write(MINE);
  for (const damaged of [
    link.slice(0, -9), `${link.slice(0, -60)}AAAA${link.slice(-56)}`, `${link}%!`, `${PAGE_URL}#prog`, `${PAGE_URL}#read=constructor`,
    packed("null"), packed(JSON.stringify({ ...program, text: 1 })), packed(JSON.stringify({ ...program, position: { replay: 1 } })),
    packed(JSON.stringify({ ...program, text: " ".repeat(5e6) })),
  ]) {
    await person.page.goto(damaged);
    await person.sees("#announcements", "This link is damaged");
    assert.equal(await person.written(), MINE);
    await person.press("Dismiss");
  }
  await person.page.goto(packed(JSON.stringify({ ...program, text: MINE, position: { replay: "wrong" } })));
  await person.sees(".headline", /cannot be followed[^]*part is missing/);
});

onPage("a file opens in the encodings that people save, and saves as it is shown", async (person) => {
  const text = (word) => `// ${word}\nConsole.WriteLine("é😀");\n`;
  const utf16 = (word) => Buffer.from(`\ufeff${text(word)}`.replaceAll("\n", "\r\n"), "utf16le");
  const encoded = { mark: Buffer.from(`\ufeff${text("mark")}`), cr: Buffer.from(text("cr").replaceAll("\n", "\r")), little: utf16("little"), big: utf16("big").swap16() };
  for (const [word, bytes] of Object.entries(encoded)) {
    await person.openFile(`-my ${word}.CS`, bytes);
    await person.sees(".cm-content", word);
    assert.equal(await person.written(), text(word));
  }
  assert.equal((await person.run()).output, "é😀\n");
  const [download] = await Promise.all([person.page.waitForEvent("download"), person.press("Save to a file")]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["-my big.CS", text("big")]);

  const dataTransfer = await person.page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], "dropped.cs"));
    return transfer;
  }, text("dropped"));
  await person.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await person.sees(".cm-content", "dropped");

  await person.openFile("picture.png", readFileSync("docs/trace.png"));
  await person.sees("#announcements", "picture.png was not opened");
  assert.equal(await person.written(), text("dropped"));
  await person.openFile("old.cs", Buffer.from("\n// café", "latin1"));
  await person.sees("#announcements", "Line 2 of old.cs is not UTF-8");
});

onPage("two tabs that show one program keep to one text", async (person) => {
  await person.write("// first");
  const other = new Visit(await person.page.context().newPage());
  await other.page.goto(PAGE_URL);
  await other.write(MINE);
  await person.sees(".cm-content", MINE);
});

onPage("where storage is refused, the page works, and says that it will not keep the work", async (person) => {
  await person.write(MINE);
  await person.sees("#unstored", "will not keep your work");
  await person.choose("handover.cs");
  await person.choose("transfers.cs");
  assert.equal((await person.run()).output, "my own work\n");
}, {
  before: () => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get() { throw new DOMException("refused", "SecurityError"); } });
  },
});

// Text, keyboard and phone

onPage("a program's text stays text in every view", async (person) => {
  const markup = "</script><u>x</u>";
  await person.page.getByLabel("File name").fill("<u>y.cs");
  await person.write(`string s = "${markup}";\nvar t = new Thread(() => { lock (s) Console.WriteLine(s); throw new Exception(s); }) { Name = s };\nt.Start(); t.Join();`);
  assert.ok((await person.run()).output.startsWith(markup));
  await person.tab("Bytecode");
  await person.sees("#bytecode", markup);
  await person.tab("Explore");
  await person.press("Explore");
  await person.sees(".report", markup);
  await person.press("Step through it");
  await person.sees("#schedule .thread-tag", markup);
  await person.press("Trace it");
  const trace = person.page.frameLocator("#trace iframe");
  await person.sees("body", markup, trace);
  await person.press("Examples");
  await person.sees(".own", "<u>y.cs");
  assert.equal(await person.page.locator("u").count() + await trace.locator("u").count(), 0);
});

onPage("the keyboard alone can write, run, change views and schedule, and is never trapped", async (person) => {
  const hasFocus = (selector) => person.page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  async function tabTo(selector, key = "Tab") {
    for (let presses = 0; !await hasFocus(selector); presses++) {
      assert.ok(presses < 30, `${key} never reaches ${selector}`);
      await person.keyboard.press(key);
    }
  }
  const welcome = await person.written();
  await tabTo("#run .primary");
  assert.equal(await person.written(), welcome, "on the way through the editor, Tab must not indent");
  await tabTo(".cm-content", "Shift+Tab");
  await person.keyboard.type("Console.WriteLine(6 * 7);\n");
  await person.keyboard.press("Tab");
  assert.match(await person.written(), /^Console.WriteLine\(6 \* 7\);\n {4}\/\//);
  await person.keyboard.press("Control+Enter");
  await person.sees("#run .screen", /42\scash/);
  await person.keyboard.press("Escape");
  await tabTo("#splitter");
  await person.keyboard.press("ArrowRight");
  assert.equal(await person.page.locator("#splitter").getAttribute("aria-valuenow"), "55");
  await tabTo("[role=tab]", "Shift+Tab");
  for (let presses = 0; presses < 4; presses++) await person.keyboard.press("ArrowRight");
  await person.sees(".thread", "main");
  await tabTo(".thread .button");
  for (const key of ["Enter", "1", "1"]) await person.keyboard.press(key);
  await person.sees(".counter", "3 / 3");
  await person.keyboard.press("u");
  await person.sees(".counter", "2 / 2");
  assert.ok(await hasFocus(".thread .button"));
  await tabTo("[role=tab]", "Shift+Tab");
  await person.keyboard.press("ArrowRight");
  await person.sees(".xterm-rows", "main>");
  await tabTo(".xterm textarea");
  await tabTo("[role=tab]", "Shift+Tab");
});

onPage("on a phone in the dark, every view fits the screen", async (person) => {
  async function assertFits(name) {
    const outside = await person.page.evaluate(() => [...document.querySelectorAll("button, input, select, .notice, .thread, .panel, .card")]
      .filter((element) => element.checkVisibility() && !element.closest("pre") && element.getBoundingClientRect().right > innerWidth + 0.5)
      .map((element) => element.outerHTML.slice(0, 100)));
    assert.deepEqual(outside, [], name);
  }
  await person.sees("html.dark .cm-content", "saver");
  await assertFits("Code");
  assert.equal((await person.run()).output, WELCOME_OUTPUT);
  await person.tab("Explore");
  await person.press("Explore");
  await person.press("Step through it");
  await person.sees(".headline", "deadlock");
  for (const name of ["Run", "Bytecode", "Trace", "Explore", "Schedule", "Terminal", "Course"]) {
    await person.tab(name);
    await assertFits(name);
  }
}, { ...PHONE, colorScheme: "dark" });
