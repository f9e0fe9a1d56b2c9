// line_editor.ts: does for the terminal what readline does for the native REPL: editing, history and completion.
//
// The terminal decides how wide each character is, and where a line wraps. So this never works out where the cursor is:
// it writes, and then asks. Writing is asynchronous, so keys change only the line, and one loop brings the screen up to date.
import type { IMarker, Terminal } from "@xterm/xterm";
import { load, store } from "../storage.ts";

const MOST_HISTORY_LINES = 200;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** Between these two the terminal paints nothing, so a line does not flicker as it is erased and drawn again. */
const BEGIN_SYNCHRONIZED_UPDATE = "\x1b[?2026h";
const END_SYNCHRONIZED_UPDATE = "\x1b[?2026l";

export interface LineListener {
  onLine: (line: string) => void;
  onInterrupt: () => void;
  onEndOfInput: () => void;
}

interface Line {
  prompt: string;
  /** The words that Tab may offer. */
  words: string[];
  /** The text on each side of the cursor. */
  before: string;
  after: string;
}

const characters = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
const withoutControls = (text: string) => text.replace(/\r\n?/g, "\n").replaceAll("\t", "    ").replace(/[^\P{Cc}\n]/gu, "");

function commonPrefix([first = "", ...others]: string[]): string {
  let prefix = first;
  while (!others.every((word) => word.startsWith(prefix))) prefix = prefix.slice(0, -1);
  return prefix;
}

export class LineEditor {
  /** The line that is being typed, if one is wanted. */
  private line?: Line;
  /** The keys that came while no line was wanted. */
  private typedAhead: string[] = [];
  private readonly history = [load("history")].flat().filter((entry) => typeof entry === "string");
  /** The history and then the new line, as the arrow keys go through them. */
  private drafts: string[] = [];
  private draftIndex = 0;
  /** Where on the screen the line starts, while it is drawn. */
  private origin?: { row: IMarker; column: number };
  /** What is still to be printed above the line. With `startsRow`, a row that has text in it is ended first. */
  private unprinted: { text: string; startsRow?: boolean }[] = [];
  private isDrawing = false;
  private isRedrawDue = false;

  constructor(private readonly terminal: Terminal, private readonly listener: LineListener) {
    terminal.onData((key) => this.handleKey(key));
    terminal.onResize(() => this.redraw());
    this.reset();
  }

  reset(): void {
    this.line = undefined;
    this.typedAhead = [];
    this.unprinted = [{ text: "\x1bc\x1b[?2004h" }]; // Reset the terminal, and have it mark each paste.
    this.redraw();
  }

  /** Prints above the line that is being typed. */
  print(text: string): void {
    const last = this.unprinted.at(-1);
    if (last) last.text += text;
    else this.unprinted.push({ text });
    this.redraw();
  }

  /** With an empty prompt, the line goes on from what the program has printed. */
  ask(prompt: string, words: string[]): void {
    if (!this.line) {
      this.drafts = [...this.history, ""];
      this.draftIndex = this.history.length;
    }
    this.line = { before: "", after: "", ...this.line, prompt, words };
    this.redraw();
    for (const key of this.typedAhead.splice(0)) this.handleKey(key);
  }

  /** Stops editing, and leaves the line on the screen, followed by `mark`. */
  close(mark = ""): void {
    if (!this.line) return;
    const { prompt, before, after } = this.line;
    this.line = undefined;
    this.unprinted.push({ text: `${prompt}${before}${after}${mark}\n`, startsRow: prompt !== "" });
    this.redraw();
  }

  private handleKey(key: string): void {
    const { line } = this;
    if (key === CTRL_C) {
      this.typedAhead = [];
      this.close("^C"); // At once, so that the next keys wait for the next prompt.
      this.listener.onInterrupt();
    } else if (!line) {
      this.typedAhead.push(key);
    } else if (key === "\r") {
      this.submit(line.before + line.after);
    } else if (key === CTRL_D && line.before + line.after === "") {
      this.close();
      this.listener.onEndOfInput();
    } else {
      this.edit(line, key);
      this.redraw();
    }
  }

  private submit(text: string): void {
    if (text.trim() && text !== this.history.at(-1)) {
      this.history.push(text);
      store("history", this.history.slice(-MOST_HISTORY_LINES));
    }
    this.close();
    this.listener.onLine(text);
  }

  private edit(line: Line, key: string): void {
    const text = line.before + line.after;
    const cursor = line.before.length;
    const left = cursor - (characters(line.before).at(-1)?.length ?? 0);
    const right = cursor + (characters(line.after)[0]?.length ?? 0);
    const wordLeft = line.before.search(/\S*\s*$/);
    const wordRight = cursor + (/^\s*\S*/.exec(line.after)?.[0].length ?? 0);
    // Deletes the text between two indexes, and leaves the cursor there. With one index, it only moves the cursor.
    const cut = (from: number, to = from) => Object.assign(line, { before: text.slice(0, from), after: text.slice(to) });
    switch (key) {
      case "\x1b[D": case "\x02": cut(left); break; // Left, Ctrl-B
      case "\x1b[C": case "\x06": cut(right); break; // Right, Ctrl-F
      case "\x1b[1;5D": case "\x1b[1;3D": cut(wordLeft); break; // Left with Ctrl or Alt
      case "\x1b[1;5C": case "\x1b[1;3C": cut(wordRight); break;
      case "\x1b[H": case "\x01": cut(0); break; // Home, Ctrl-A
      case "\x1b[F": case "\x05": cut(text.length); break; // End, Ctrl-E
      case "\x7f": cut(left, cursor); break; // Backspace
      case "\x1b[3~": case CTRL_D: cut(cursor, right); break; // Delete
      case "\b": case "\x1b\x7f": cut(wordLeft, cursor); break; // Backspace with Ctrl or Alt
      case "\x15": cut(0, cursor); break; // Ctrl-U
      case "\x0b": cut(cursor, text.length); break; // Ctrl-K
      case "\x1b[A": this.recall(line, -1); break; // Up
      case "\x1b[B": this.recall(line, 1); break; // Down
      case "\t": this.complete(line); break;
      default:
        if (key.startsWith(PASTE_START)) line.before += withoutControls(key.slice(PASTE_START.length, -PASTE_END.length));
        else if (!key.startsWith("\x1b")) line.before += withoutControls(key);
    }
  }

  private recall(line: Line, direction: number): void {
    const draft = this.drafts[this.draftIndex + direction];
    if (draft === undefined) return;
    this.drafts[this.draftIndex] = line.before + line.after;
    this.draftIndex += direction;
    Object.assign(line, { before: draft, after: "" });
  }

  /** At the start of a line, Tab indents. Elsewhere it adds what all the possible words share, or else lists them. */
  private complete(line: Line): void {
    const typed = /[^\s(,]*$/.exec(line.before)?.[0] ?? "";
    const matches = [...new Set(line.words)].filter((word) => word.startsWith(typed)).sort();
    const rest = commonPrefix(matches).slice(typed.length);
    if (/(^|\n) *$/.test(line.before)) line.before += "    ";
    else if (matches.length === 1) line.before += `${rest} `;
    else if (rest) line.before += rest;
    else if (matches.length > 0) this.print(`${matches.join("  ")}\n`);
  }

  // Drawing

  private write(text: string): Promise<void> {
    return text ? new Promise((resolve) => this.terminal.write(text, resolve)) : Promise.resolve();
  }

  private cursorRow(): number {
    const { baseY, cursorY } = this.terminal.buffer.active;
    return baseY + cursorY;
  }

  /** The escape codes that move the cursor to a column of this row or of one above. */
  private moveTo(row: number, column: number): string {
    const rowsUp = this.cursorRow() - row;
    return `${rowsUp > 0 ? `\x1b[${rowsUp}A` : ""}\x1b[${column + 1}G`;
  }

  /** Returns the escape codes that erase the line, and forgets where it was drawn. */
  private takeEraseCodes(): string {
    if (!this.origin) return "";
    const { row, column } = this.origin;
    const codes = `${this.moveTo(row.line, column)}\x1b[J`;
    row.dispose();
    this.origin = undefined;
    return codes;
  }

  private async startRow(): Promise<void> {
    if (this.terminal.buffer.active.cursorX > 0) await this.write("\n");
  }

  private redraw(): void {
    this.isRedrawDue = true;
    if (!this.isDrawing) void this.drawUntilCurrent();
  }

  private async drawUntilCurrent(): Promise<void> {
    this.isDrawing = true;
    while (this.isRedrawDue) {
      this.isRedrawDue = false;
      const line = this.line && { ...this.line };
      const unprinted = this.unprinted.splice(0);
      await this.write(BEGIN_SYNCHRONIZED_UPDATE + this.takeEraseCodes());
      for (const { text, startsRow } of unprinted) {
        if (startsRow) await this.startRow();
        await this.write(text);
      }
      if (line) await this.drawLine(line);
      await this.write(END_SYNCHRONIZED_UPDATE);
    }
    this.isDrawing = false;
  }

  private async drawLine({ prompt, before, after }: Line): Promise<void> {
    const screen = this.terminal.buffer.active;
    if (prompt) await this.startRow();
    this.origin = { row: this.terminal.registerMarker(), column: screen.cursorX };
    await this.write(prompt + before);
    if (screen.cursorX >= this.terminal.cols) await this.write(" \r"); // A full row does not wrap until one more character comes.
    const [row, column] = [this.cursorRow(), screen.cursorX];
    await this.write(after);
    await this.write(this.moveTo(row, column));
  }
}
