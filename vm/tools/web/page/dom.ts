// dom.ts: makes elements. A string always becomes a text node, so nothing in a program can become markup.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

const present = (children: Child[]) => children.filter((child) => child !== false && child !== undefined);

/** `attributes` may be just the element's classes. One whose value is false or undefined is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, attributes: Attributes | string = {}, ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes))
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

/** "1 step", "1,024 steps". */
export const count = (number: number, noun: string): string => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
