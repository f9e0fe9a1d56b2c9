// syntax.ts: colours C#, bytecode and C, in the editor and outside it. style/code.css has the colours.
import { type Language, StreamLanguage } from "@codemirror/language";
import { c, csharp } from "@codemirror/legacy-modes/mode/clike";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { h } from "./dom.ts";

/** A line of bytecode is a label, then a directive or an instruction, then operands. So no list of instructions is needed. */
const bytecode = StreamLanguage.define<{ isInOperands: boolean }>({
  languageData: { commentTokens: { line: ";" } },
  startState: () => ({ isInOperands: false }),
  token(stream, state) {
    if (stream.sol()) state.isInOperands = false;
    if (stream.eatSpace()) return null;
    if (stream.match(/^(;|\/\/).*/)) return "comment";
    if (stream.match(/^"(\\.|[^"\\])*"?|^'(\\.|[^'\\])*'?/)) return "string";
    if (stream.match(/^-?\d[\w.]*/)) return "number";
    if (!state.isInOperands && stream.match(/^[\p{L}\d_$]+:/u)) return "labelName";
    if (!stream.match(/^[\p{L}\d_$.]+/u)) {
      stream.next();
      return null;
    }
    if (state.isInOperands) return null;
    state.isInOperands = true;
    return stream.current().startsWith(".") ? "typeName" : "keyword";
  },
});

const cSharp = StreamLanguage.define(csharp);
const plainC = StreamLanguage.define(c);
const languages = new Map([["cs", cSharp], ["csharp", cSharp], ["sasm", bytecode], ["c", plainC], ["h", plainC]]);

/** Takes a file's name, or the name that Markdown gives a language. */
export const languageOf = (name: string): Language | undefined => languages.get(name.slice(name.lastIndexOf(".") + 1).toLowerCase());

export function coloured(text: string, name: string): HTMLElement {
  const language = languageOf(name);
  if (!language) return h("code", {}, text);
  const code = h("code");
  highlightCode(text, language.parser.parse(text), classHighlighter,
    (piece, classes) => code.append(classes ? h("span", classes, piece) : piece), () => code.append("\n"));
  return code;
}
