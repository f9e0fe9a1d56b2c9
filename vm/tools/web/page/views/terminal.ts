// terminal.ts: the view with the REPL and the debugger, and any other command that a lesson gives.
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { type Command, type Ending, type Process, start } from "../../process/process.ts";
import { HEAP_OPTION, MOST_OUTPUT_BYTES, allFiles, commandFor } from "../command.ts";
import { baseName } from "../content.ts";
import { h } from "../dom.ts";
import { whyCutShort } from "../outcome.ts";
import { type View, show } from "../tabs.ts";
import { onThemeChange } from "../theme.ts";
import { button, enable } from "../widgets.ts";
import { fileName, keep, withNewId } from "../workspace.ts";
import { seedOptions } from "./console.ts";
import { LineEditor } from "./line_editor.ts";

const HYPERLINK_CODE = 8;

const holder = h("div", "terminal-holder");
const terminal = new Terminal({ convertEol: true, scrollback: 5000, lineHeight: 1.15, minimumContrastRatio: 4.5, logLevel: "off" });
const fitter = new FitAddon();
const interruptButton = button("Interrupt", interrupt, { icon: "pause", look: "quiet", isIconOnly: true, hint: "Interrupt (Ctrl-C)" });
const stopButton = button("Stop", () => running?.kill(), { icon: "stop", look: "quiet", isIconOnly: true });
let running: Process | undefined;
let hasStarted = false;

const lines = new LineEditor(terminal, {
  onLine: (line) => running?.write(`${line}\n`),
  onInterrupt: interrupt,
  onEndOfInput: () => running?.endInput(),
});

function interrupt(): void {
  running?.interrupt();
  terminal.focus();
}

const faint = (text: string) => `\x1b[2m${text}\x1b[0m\n`;

function setRunning(process: Process | undefined): void {
  running = process;
  for (const control of [interruptButton, stopButton]) enable(control, process !== undefined);
}

function reportEnding(ending: Ending): void {
  lines.close();
  lines.print(`\n${faint(ending.kind === "exited" ? `Ended with status ${ending.status}.` : whyCutShort(ending).join(". "))}`);
  // These are what the REPL's `:save` has written.
  for (const [path, bytes] of Object.entries("files" in ending ? ending.files : {})) {
    if (!/\.(cs|sasm)$/i.test(path)) continue;
    const name = fileName(baseName(path));
    keep(withNewId({ name, text: new TextDecoder().decode(bytes), args: "", seed: "" }));
    lines.print(faint(`${name} is now among your programs, under Examples.`));
  }
}

function launch({ args, files }: Command): void {
  hasStarted = true;
  running?.kill();
  lines.reset();
  lines.print(faint(`$ syncvm ${args.filter((word) => word !== HEAP_OPTION && word !== "--").join(" ")}`));
  const process = start({ args, files, isTerminal: true, mostOutputBytes: MOST_OUTPUT_BYTES }, {
    onOutput: (output) => lines.print(output.map(({ text }) => text).join("")),
    onPrompt: (prompt, words) => lines.ask(prompt, words),
    onPromptAbandoned: () => lines.close("^C"),
    onInputWanted: () => lines.ask("", []),
  });
  setRunning(process);
  void process.ended.then((ending) => {
    if (running !== process) return;
    setRunning(undefined);
    reportEnding(ending);
  });
}

/** Runs `syncvm ARGS` among the examples and the open program, and gives it the keyboard. */
export function runInTerminal(args: string[]): void {
  launch({ args, files: allFiles() });
  show(terminalView);
  void fit().then(() => terminal.focus());
}

function matchStyle(): void {
  const style = getComputedStyle(holder);
  const colour = (name: string) => style.getPropertyValue(name);
  terminal.options = {
    fontFamily: style.fontFamily,
    fontSize: Math.round(parseFloat(style.fontSize)),
    theme: { background: colour("--panel"), foreground: colour("--ink"), cursor: colour("--accent"), selectionBackground: colour("--selection") },
  };
}

/** The terminal measures its characters when it opens, so it must be on the screen, and have its font. */
async function fit(): Promise<void> {
  await document.fonts.load(`1em ${getComputedStyle(holder).fontFamily}`);
  if (holder.clientWidth === 0) return;
  matchStyle();
  if (!terminal.element) terminal.open(holder);
  fitter.fit();
}

export const terminalView: View = {
  name: "Terminal", icon: "terminal", editorShare: 38,
  onShow() {
    if (!hasStarted) launch({ args: ["--csharp", HEAP_OPTION], files: allFiles() });
  },
  element: h("section", {},
    h("div", "toolbar",
      h("div", { class: "joined", role: "group", "aria-label": "REPL" },
        button("C# REPL", () => runInTerminal(["--csharp", HEAP_OPTION]), { hint: "Start a REPL for C#" }),
        button("Bytecode", () => runInTerminal([HEAP_OPTION]), { hint: "Start a REPL for bytecode" })),
      button("Debug", () => runInTerminal(commandFor("debug", HEAP_OPTION, ...seedOptions()).args), { icon: "debug", hint: "Start the open program in the debugger" }),
      h("div", "row end", interruptButton, stopButton)),
    h("div", "terminal-frame", holder),
    h("footer", {}, h("span", {}, "Type ", h("code", {}, "help"), " for the commands. ", h("kbd", {}, "Shift"), " ", h("kbd", {}, "Tab"), " leaves the terminal."))),
};

terminal.loadAddon(fitter);
// A program's output may colour the terminal, but may not put a link in it.
terminal.parser.registerOscHandler(HYPERLINK_CODE, () => true);
// The terminal ignores a key for which this returns false: Shift-Tab, pasting, copying a selection, and the page's own keys.
terminal.attachCustomKeyEventHandler(({ key, shiftKey, ctrlKey }) =>
  !(key === "Tab" && shiftKey) && !(ctrlKey && (["v", "s", "o"].includes(key) || (key === "c" && terminal.hasSelection()))));
new ResizeObserver(() => void fit()).observe(holder);
onThemeChange(matchStyle);
