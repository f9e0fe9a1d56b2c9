// Runs the browser's build of syncvm under Node, through the same launch.ts as the page's worker.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** Each file at the path or under it, as [path, contents]. */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
  return statSync(path).isFile() ? [[path, readFileSync(path)]] : [];
}

/**
 * `folder` is build/web. Returns a function that starts a command, and returns launch.ts's function
 * for giving it input. The command gets a copy of each file or folder that its arguments name.
 */
export async function loadRuntime(folder) {
  const { launch } = await import(pathToFileURL(resolve(folder, "launch.mjs")));
  // The script is built for a worker, and asks for its own address.
  const define = new Function("self", `${readFileSync(join(folder, "syncvm.js"))}; return createSyncvm;`);
  const createSyncvm = define({ location: { href: "" } });
  const module = await WebAssembly.compile(readFileSync(join(folder, "syncvm.wasm")));
  return (command, send) => {
    const files = Object.fromEntries(command.args.flatMap((word) => filesAt(word.replace(/^--(also|harness)=/, ""))));
    return launch({ createSyncvm, send, soon: setImmediate }, module, { files, ...command });
  };
}
