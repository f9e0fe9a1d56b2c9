// editor.ts: the text of the open program, with its errors and the places of its threads marked.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration, type DecorationSet, EditorView, WidgetType, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Listing, Place } from "../process/results.ts";
import { programPath } from "./command.ts";
import { languageOf } from "./syntax.ts";
import { threadColour, threadTag } from "./widgets.ts";
import { current, onChange, update } from "./workspace.ts";

/** A line to highlight, with the thread that is there, if any. */
export interface Mark extends Place {
  thread?: { id: number; name?: string };
}

class ThreadWidget extends WidgetType {
  constructor(private readonly id: number, private readonly name?: string) {
    super();
  }

  toDOM(): HTMLElement {
    return threadTag(this.id, this.name);
  }
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents once the person is working in the editor. If they have only tabbed into it, or have pressed Escape,
 * Tab moves the focus on. */
let tabIndents = false;
const tabKey = [
  EditorView.domEventObservers({
    mousedown: () => { tabIndents = true; },
    blur: () => { tabIndents = false; },
    keydown: ({ key }) => { if (key !== "Tab" && key !== "Shift") tabIndents = key !== "Escape"; },
  }),
  keymap.of([{ key: "Tab", run: (view) => tabIndents && indentMore(view), shift: (view) => tabIndents && indentLess(view) }]),
];

/** The rest of a line that has wrapped is indented further than its start. */
const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const ranges = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { text, from } = doc.line(number);
    ranges.push(Decoration.line({ attributes: { style: `--indent: ${text.search(/[^ ]|$/)}ch` } }).range(from));
  }
  return Decoration.set(ranges);
});

const language = new Compartment();
const cursorListeners: (() => void)[] = [];

const newState = () => EditorState.create({
  doc: current.text,
  extensions: [
    lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), history(), search({ top: true }), marks, tabKey,
    language.of(languageOf(programPath()) ?? []), syntaxHighlighting(classHighlighter),
    indentUnit.of("    "), indentOnInput(), bracketMatching(), EditorView.lineWrapping, hangingIndent,
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    EditorView.contentAttributes.of({ "aria-label": "Program" }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged && state.doc.toString() !== current.text) update({ text: state.doc.toString() });
      if (selectionSet) for (const listener of cursorListeners) listener();
    }),
  ],
});

const editor = new EditorView({ state: newState() });
export const editorElement = editor.dom;

onChange((change) => {
  const { doc } = editor.state;
  if (change === "opened") {
    editor.setState(newState());
    editor.scrollDOM.scrollTo(0, 0);
  } else if (doc.toString() !== current.text) { // Another tab has changed it.
    editor.dispatch({ changes: { from: 0, to: doc.length, insert: current.text } });
  }
  const wanted = languageOf(programPath()) ?? [];
  if (language.get(editor.state) !== wanted) editor.dispatch({ effects: language.reconfigure(wanted) });
});

function lineAt({ file, line }: Place): Line | undefined {
  const { doc } = editor.state;
  return file === programPath() && line >= 1 ? doc.line(Math.min(line, doc.lines)) : undefined;
}

/** syncvm's columns count Unicode characters, and the editor's positions count UTF-16 units. */
const positionIn = (line: Line, column: number): number => line.from + Array.from(line.text).slice(0, column - 1).join("").length;

/** Replaces the marks, and scrolls to the first. Those for other files are passed over. */
export function markLines(wanted: Mark[]): void {
  const ranges = wanted.flatMap(({ thread, ...place }) => {
    const line = lineAt(place);
    if (!line) return [];
    const highlight = Decoration.line({ class: `marked ${thread ? threadColour(thread.id) : ""}` }).range(line.from);
    return thread ? [highlight, Decoration.widget({ widget: new ThreadWidget(thread.id, thread.name), side: 1 }).range(line.to)] : [highlight];
  });
  const scroll = ranges[0] ? [EditorView.scrollIntoView(ranges[0].from, { yMargin: 60 })] : [];
  editor.dispatch({ effects: [setMarks.of(Decoration.set(ranges, true)), ...scroll] });
}

export function markErrors(errors: Listing["errors"]): void {
  editor.dispatch(setDiagnostics(editor.state, errors.flatMap((error) => {
    const line = lineAt(error);
    if (!line) return [];
    const from = positionIn(line, error.column);
    const to = editor.state.wordAt(from)?.to ?? from;
    return [{ from, to: to > from ? to : Math.min(from + 1, line.to), severity: "error", message: error.message }];
  })));
}

export function moveCursorTo(place: Place, column = 1): void {
  const line = lineAt(place);
  if (line) editor.dispatch({ selection: { anchor: positionIn(line, column) }, scrollIntoView: true });
}

export const focusEditor = (): void => editor.focus();

export const cursorLine = (): number => editor.state.doc.lineAt(editor.state.selection.main.head).number;

export function onCursorMove(listener: () => void): void {
  cursorListeners.push(listener);
}
