// theme.ts: light or dark. The page follows the system until the person chooses.
import { load, store } from "./storage.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
const listeners: (() => void)[] = [];
let chosen = load("dark");

export const isDark = (): boolean => typeof chosen === "boolean" ? chosen : system.matches;

export function onThemeChange(listener: () => void): void {
  listeners.push(listener);
}

function apply(): void {
  document.documentElement.classList.toggle("dark", isDark());
  for (const listener of listeners) listener();
}

export function toggleTheme(): void {
  chosen = !isDark();
  store("dark", chosen);
  apply();
}

system.onchange = apply;
apply();
