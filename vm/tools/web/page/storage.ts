// storage.ts: what the browser keeps between visits. It may refuse to, or be full, and the page must work all the same.

const PREFIX = "syncvm.";

/** "sessionStorage" is this tab's own, and "localStorage" is shared by all tabs. */
type Area = "localStorage" | "sessionStorage";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const load = (key: string, area: Area = "localStorage"): unknown =>
  attempt((): unknown => JSON.parse(window[area].getItem(PREFIX + key) ?? ""));

/** Returns whether the value was kept. */
export const store = (key: string, value: unknown, area: Area = "localStorage"): boolean =>
  attempt(() => {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }) ?? false;

export function forget(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export const storedKeys = (): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

export function onStoredByOtherTab(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
