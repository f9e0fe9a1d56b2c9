// widgets.ts: the buttons, fields, notices and dialogs that the views are made of.
import { type Child, fill, h } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";

interface ButtonOptions {
  icon?: IconName;
  /** "primary" is filled, and "quiet" has no border. */
  look?: "primary" | "quiet";
  /** The label is then the tooltip, and what a screen reader says. */
  isIconOnly?: boolean;
  hint?: string;
}

export function button(label: string, action: () => void, options: ButtonOptions = {}): HTMLButtonElement {
  const title = options.hint ?? (options.isIconOnly ? label : undefined);
  const element = h("button", { type: "button", class: `button ${options.look ?? ""}`, title });
  element.classList.toggle("icon-only", options.isIconOnly ?? false);
  relabel(element, label, options.icon);
  element.onclick = () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  };
  return element;
}

export function relabel(element: HTMLButtonElement, label: string, name?: IconName): void {
  fill(element, name && icon(name), h("span", "label", label));
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(element: HTMLButtonElement, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

export const field = (label: string, control: HTMLElement): HTMLElement => h("label", "field", h("span", {}, label), control);

export const textInput = (attributes: Record<string, string>): HTMLInputElement =>
  h("input", { type: "text", spellcheck: "false", autocomplete: "off", autocapitalize: "off", ...attributes });

export function menu<Value extends string>(labels: Record<Value, string>): HTMLSelectElement & { value: Value } {
  const options = Object.entries<string>(labels).map(([value, label]) => h("option", { value }, label));
  return h("select", {}, ...options) as HTMLSelectElement & { value: Value };
}

export type Tone = "good" | "bad" | "warning" | "about";

export const notice = (tone: Tone, title: string, ...details: Child[]): HTMLElement =>
  h("div", `notice ${tone}`, icon(tone), h("div", {}, h("strong", {}, title), ...details.map(asParagraph)));

const asParagraph = (child: Child): Child => typeof child === "string" ? child !== "" && h("p", {}, child) : child;

/** What a view shows before it has been used. */
export const introduction = (name: IconName, title: string, ...details: Child[]): HTMLElement =>
  h("div", "introduction", icon(name), h("h2", {}, title), ...details.map(asParagraph));

/** How many style/page.css defines. */
const THREAD_COLOURS = 6;

/** The class that gives an element a thread's colour, as `--thread`. */
export const threadColour = (id: number): string => `thread-${(id - 1) % THREAD_COLOURS}`;

export const threadTag = (id: number, name?: string): HTMLElement =>
  h("span", `thread-tag ${threadColour(id)}`, h("b", {}, String(id)), h("bdi", {}, name ?? `thread ${id}`));

export function showDialog(title: string, className: string, ...children: Child[]): HTMLDialogElement {
  const close = button("Close", () => dialog.close(), { icon: "close", look: "quiet", isIconOnly: true });
  const dialog = h("dialog", { class: className, "aria-label": title },
    h("header", {}, h("h2", {}, title), close), h("div", "dialog-body", ...children));
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = ({ target }) => {
    if (target === dialog) dialog.close(); // Its children cover it, so this is the backdrop.
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Holds the latest message that is about the whole page. */
export const announcements = h("div", { id: "announcements", role: "alert" });

export function announce(tone: Tone, title: string, detail?: string): void {
  const message = notice(tone, title, detail);
  message.append(button("Dismiss", () => message.remove(), { icon: "close", look: "quiet", isIconOnly: true }));
  fill(announcements, message);
}
