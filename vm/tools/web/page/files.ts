// files.ts: opens a file from the person's computer, and saves one to it.
import { h } from "./dom.ts";
import { showEditor } from "./tabs.ts";
import { announce } from "./widgets.ts";
import { current, fileName, open } from "./workspace.ts";

export const MOST_PROGRAM_BYTES = 2_000_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Some browsers fetch it only once the person has chosen a folder.
}

export const saveProgram = (): void => download(current.name, current.text);

/** Goes by the byte-order mark, if there is one. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export async function openFile(file: File): Promise<void> {
  const refuse = (why: string) => announce("bad", `${file.name} was not opened`, why);
  if (file.size > MOST_PROGRAM_BYTES) {
    refuse(`It is larger than ${MOST_PROGRAM_BYTES / 1e6} MB.`);
    return;
  }
  const bytes = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
  const text = bytes && new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
  if (text === undefined || text.includes("\0")) {
    refuse(bytes ? "It is not text in UTF-8, or in UTF-16 with a byte-order mark. Open a .cs or a .sasm file." : "It cannot be read.");
    return;
  }
  open({ name: fileName(file.name), text, args: "", seed: "" });
  showEditor();
  const damaged = text.split("\n").findIndex((line) => line.includes("\ufffd"));
  if (damaged >= 0)
    announce("warning", `Line ${damaged + 1} of ${file.name} is not UTF-8`, "What could not be read is shown as \ufffd. Save the file as UTF-8, and open it again.");
}

export function chooseFile(): void {
  const input = h("input", { type: "file" }); // No filter: phones do not know the extensions, and would offer nothing.
  input.onchange = () => {
    if (input.files?.[0]) void openFile(input.files[0]);
  };
  input.click();
}
