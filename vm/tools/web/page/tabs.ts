// tabs.ts: the row of tabs, and the view that is shown beside the editor. On a phone, the editor has a tab of its own.
import { h } from "./dom.ts";
import { markLines } from "./editor.ts";
import { type IconName, icon } from "./icons.ts";
import { useShareOf } from "./splitter.ts";
import { load, store } from "./storage.ts";

export interface View {
  name: string;
  icon: IconName;
  element: HTMLElement;
  /** The percentage of the width that the editor gets, until the person moves the splitter. */
  editorShare: number;
  onShow?: () => void;
  /** What Ctrl-Enter does. */
  mainAction?: () => void;
}

/** The same width is in the style sheets. */
const narrow = matchMedia("(max-width: 860px)");
const tabs = new Map<View, HTMLButtonElement>();
const editorTab = newTab("Code", "code", "editor-pane", showEditor);
let shown: View | undefined;
let isEditorChosen = true;

export const tabList = h("nav", { id: "tabs", role: "tablist", "aria-label": "Views" }, editorTab);
export const viewPane = h("div", { id: "view-pane" });

function newTab(name: string, iconName: IconName, panelId: string, choose: () => void): HTMLButtonElement {
  const tab = h("button", { type: "button", role: "tab", "aria-controls": panelId }, icon(iconName), h("span", {}, name));
  tab.onclick = choose;
  return tab;
}

function draw(): void {
  const showsEditor = narrow.matches && isEditorChosen;
  const selected = showsEditor ? editorTab : shown && tabs.get(shown);
  document.body.classList.toggle("shows-editor", showsEditor);
  editorTab.hidden = !narrow.matches;
  for (const tab of [editorTab, ...tabs.values()]) {
    tab.setAttribute("aria-selected", String(tab === selected));
    tab.tabIndex = tab === selected ? 0 : -1;
  }
  for (const view of tabs.keys()) view.element.hidden = view !== shown;
}

export function show(view: View): void {
  const hadFocus = view !== shown && shown?.element.contains(document.activeElement);
  shown = view;
  isEditorChosen = false;
  store("view", view.name, "sessionStorage");
  useShareOf(view);
  draw();
  markLines([]);
  if (hadFocus) view.element.focus();
  view.onShow?.();
}

export function showEditor(): void {
  isEditorChosen = true;
  draw();
}

export const shownView = (): View | undefined => shown;

/** The first is shown, unless this tab of the browser showed another before it was reloaded. */
export function addViews(first: View, ...others: View[]): void {
  for (const view of [first, ...others]) {
    Object.assign(view.element, { id: view.name.toLowerCase(), role: "tabpanel", ariaLabel: view.name, tabIndex: -1 });
    view.element.classList.add("view");
    tabs.set(view, newTab(view.name, view.icon, view.element.id, () => show(view)));
    viewPane.append(view.element);
  }
  tabList.append(...tabs.values());
  show(others.find(({ name }) => name === load("view", "sessionStorage")) ?? first);
  showEditor();
}

narrow.onchange = draw;

tabList.onkeydown = (event) => {
  const visible = [editorTab, ...tabs.values()].filter(({ hidden }) => !hidden);
  const at = visible.findIndex((tab) => tab === event.target);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % visible.length, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey) return;
  event.preventDefault();
  visible.at(index)?.click();
  visible.at(index)?.focus();
};
