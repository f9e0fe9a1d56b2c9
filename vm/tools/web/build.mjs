// build.mjs: makes FOLDER/index.html, which holds the whole page, from FOLDER/syncvm.js and FOLDER/syncvm.wasm.
//
//     node vm/tools/web/build.mjs FOLDER
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { collectContent } from "./content.mjs";

/** The page must stay small enough to send by mail. */
const MOST_BYTES = 4_000_000;

const folder = process.argv[2];
if (!folder) throw new Error("usage: node vm/tools/web/build.mjs FOLDER");
const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../../..");
const read = (...path) => readFileSync(join(...path), "utf8");

const bundle = (entry, define) => build({
  absWorkingDir: here, entryPoints: [entry], define, outdir: "unwritten", write: false, metafile: true,
  bundle: true, minify: true, target: ["chrome111", "firefox125", "safari16.4"], legalComments: "none",
  loader: { ".svg": "text", ".cs": "text", ".woff2": "dataurl" },
});
const textOf = (result, extension) => result.outputFiles.find(({ path }) => path.endsWith(extension)).text;

/** The licences of the project, of what is linked into the runtime, and of every package that was bundled. */
function licences(metafile) {
  const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...packages].sort().map((name) => {
    const home = join(here, "node_modules", name);
    return `== ${name} ==\n\n${read(home, readdirSync(home).find((file) => /^licen[cs]e/i.test(file)))}`;
  });
  return [`== syncvm ==\n\n${read(root, "LICENSE")}`, read(here, "runtime-licences.txt"), ...notices].join("\n\n");
}

const worker = await bundle("process/worker.ts");
const page = await bundle("page/main.ts", {
  WORKER_SCRIPT: JSON.stringify(`${read(folder, "syncvm.js")}\n${textOf(worker, ".js")}`),
  PACKED_MODULE: JSON.stringify(gzipSync(readFileSync(join(folder, "syncvm.wasm")), { level: 9 }).toString("base64")),
});

// In a script element, "</script" and "<!--" mean something to the HTML parser. esbuild escapes only the first.
const parts = {
  style: textOf(page, ".css"),
  script: textOf(page, ".js").replaceAll("<!--", "\\x3c!--"),
  content: JSON.stringify({ ...collectContent(root), licences: licences(page.metafile) }).replaceAll("<", "\\u003c"),
};
const html = read(here, "page/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(html);
if (bytes >= MOST_BYTES) throw new Error(`the page would have ${bytes} bytes; the limit is ${MOST_BYTES}`);
writeFileSync(join(folder, "index.html"), html);
console.log(`${join(folder, "index.html")}: ${(bytes / 1e6).toFixed(2)} MB`);
