// programs.ts: the dialog that lists the person's programs and the examples.
import { baseName, content } from "./content.ts";
import { count, fill, h } from "./dom.ts";
import { showEditor } from "./tabs.ts";
import { button, showDialog } from "./widgets.ts";
import {
  type KeptProgram, WELCOME, current, discard, isUntouched, keep, keptPrograms, open, openExample, switchTo, withNewId,
} from "./workspace.ts";

const NEW_CSHARP = 'Console.WriteLine("Hello");\n';
const NEW_BYTECODE = ".method void main()\n        ldc 42\n        print\n.end\n";

export function showPrograms(): void {
  const thenClose = (action: () => void) => () => {
    action();
    dialog.close();
    showEditor();
  };

  function card(name: string, summary: string, choose: () => void): HTMLElement {
    const element = h("button", { type: "button", class: "card" }, h("b", {}, name), h("span", {}, summary));
    element.onclick = thenClose(choose);
    return element;
  }

  function ownProgram(program: KeptProgram): HTMLElement {
    const item = h("li");
    const changed = new Date(program.changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const summary = `${count(program.text.trimEnd().split("\n").length, "line")}, ${changed}`;
    const draw = () => fill(item, card(program.name, summary, () => switchTo(program)),
      button(`Delete ${program.name}`, remove, { icon: "remove", look: "quiet", isIconOnly: true }));
    function remove(): void {
      if (program.id === current.id) open(WELCOME);
      discard(program);
      fill(item, h("span", "card deleted", h("b", {}, program.name), h("span", {}, "Deleted")), button("Undo", restore, { icon: "undo" }));
      item.querySelector("button")?.focus();
    }
    function restore(): void {
      keep(program);
      draw();
      item.querySelector("button")?.focus();
    }
    draw();
    return item;
  }

  const starter = (label: string, name: string, text: string) =>
    button(label, thenClose(() => switchTo(withNewId({ name, text, args: "", seed: "" }))), { icon: "add" });
  const own = keptPrograms().filter((program) => !isUntouched(program));
  const groups = content.examples.flatMap(({ title, programs }, index) => [
    h("h3", {}, title),
    h("ul", "cards",
      index === 0 && h("li", {}, card(WELCOME.name, "The program that the page opens on.", () => open(WELCOME))),
      ...programs.map(({ path, summary }) => h("li", {}, card(baseName(path), summary, () => openExample(path))))),
  ]);
  const dialog = showDialog("Programs", "wide",
    h("div", "row", h("h3", {}, "Yours"), starter("New C#", "program.cs", NEW_CSHARP), starter("New bytecode", "program.sasm", NEW_BYTECODE)),
    own.length > 0 ? h("ul", "cards own", ...own.map(ownProgram)) : h("p", "aside", "Whatever you write or change is kept here, in this browser."),
    ...groups);
}
