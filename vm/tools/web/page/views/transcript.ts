// transcript.ts: what a running program has printed, and what has been typed to it.
//
// The program takes this for a terminal, since Console.ReadKey needs one. Of a terminal's escape sequences, those that
// colour the text or clear the screen are obeyed, and the rest are dropped.
import type { Stream } from "../../process/process.ts";
import { fill, h } from "../dom.ts";

/** A browser takes seconds to lay out much more than this. */
const MOST_SHOWN_CHARACTERS = 50_000;
// eslint-disable-next-line no-control-regex -- Escape starts a sequence, and the bell ends one that sets the window's title.
const ESCAPE_SEQUENCE = /(\x1b\[[\d;?]*[A-Za-z]|\x1b\][^\x07]*\x07)/;
const CLEAR_SCREEN = "\x1b[2J";

export class Transcript {
  private readonly text = h("pre");
  private readonly omitted = h("p", { class: "aside", hidden: "" }, "The earlier output is left out.");
  readonly element = h("div", { class: "screen", tabindex: 0, role: "region", "aria-label": "Output" }, this.omitted, this.text);
  private undrawn: { classes: string; text: string }[] = [];
  private shownCharacters = 0;
  /** The class for the colour that the program has chosen. */
  private colour = "";

  reset(): void {
    this.colour = "";
    this.clear();
  }

  print(stream: Stream | "typed", printed: string): void {
    if (this.undrawn.length === 0) requestAnimationFrame(() => this.draw());
    // The pattern has a group, so `split` keeps the sequences, at the odd indexes.
    printed.split(ESCAPE_SEQUENCE).forEach((text, index) => {
      const classes = `${stream} ${this.colour}`;
      const last = this.undrawn.at(-1);
      if (index % 2 === 1) this.applySequence(text);
      else if (last?.classes === classes) last.text += text;
      else if (text) this.undrawn.push({ classes, text });
    });
  }

  /** Adds what has been printed to the page. `print` arranges for this to be called, at most once in an animation frame. */
  draw(): void {
    const { element, text } = this;
    const wasAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
    for (const piece of this.undrawn.splice(0)) {
      text.append(h("span", piece.classes, piece.text));
      this.shownCharacters += piece.text.length;
    }
    while (text.firstChild && this.shownCharacters > MOST_SHOWN_CHARACTERS) {
      const oldest = text.firstChild.textContent ?? "";
      const excess = Math.min(this.shownCharacters - MOST_SHOWN_CHARACTERS, oldest.length);
      if (excess === oldest.length) text.firstChild.remove();
      else text.firstChild.textContent = oldest.slice(excess);
      this.shownCharacters -= excess;
      this.omitted.hidden = false;
    }
    if (wasAtEnd) element.scrollTop = element.scrollHeight;
  }

  private clear(): void {
    this.undrawn = [];
    this.shownCharacters = 0;
    this.omitted.hidden = true;
    fill(this.text);
  }

  private applySequence(sequence: string): void {
    if (sequence === CLEAR_SCREEN) this.clear();
    if (!sequence.endsWith("m")) return;
    for (const code of sequence.slice(2, -1).split(";")) {
      if (/^(0?|39)$/.test(code)) this.colour = "";
      else if (/^[39][0-7]$/.test(code)) this.colour = `hue-${code.slice(1)}`; // 30 to 37 are dark, and 90 to 97 bright.
    }
  }
}
