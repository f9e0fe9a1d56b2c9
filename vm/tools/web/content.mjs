// content.mjs: reads the examples, the lessons and what they link to, for the page. page/content.ts has the result's type.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";

const COURSE = "docs/lessons/README.md";
const EXAMPLE_GROUPS = {
  "examples/bugs": "Bugs to find, and their fixes",
  "examples": "Locks at work",
  "examples/memory": "Weak memory",
  "examples/lessons": "From the lessons",
};

const isProgram = (path) => /\.(cs|sasm)$/.test(path);
const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const anchorOf = (heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");

/** The first sentence of the comment that a program opens with, passing over what the tests read there. */
function summaryOf(text) {
  const comment = text.match(/^((\/\/|;).*\n)*/)[0].replace(/^(\/\/|;) ?((exit|expect): .*)?/gm, "");
  return comment.replace(/\s+/g, " ").replaceAll("`", "").trim().match(/^(Lesson \d+\. )?.*?[.?](?= |$)/)?.[0] ?? "";
}

/** The exercise's check is the first command under its heading. It names the student's file. */
function exerciseOf(path, markdown) {
  const command = markdown.match(/^## Exercise$[^]*?^\$ (.*)/m)?.[1];
  const file = command?.match(/examples\/lessons\/exercises\/\S+/)?.[0];
  if (!file || !/^syncvm [^|<>]*$/.test(command))
    throw new Error(`${path}: the first command under "## Exercise" must be plain syncvm, on a file in examples/lessons/exercises/`);
  return { command, file };
}

export function collectContent(root) {
  const read = (path) => readFileSync(join(root, path), "utf8");
  const programsUnder = (folder) => readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? programsUnder(path) : isProgram(path) ? [path] : [];
  });
  const programs = Object.fromEntries(programsUnder("examples").sort().map((path) => [path, read(path)]));
  const pages = {};
  const sources = {};

  /** Adds what a link leads to. Returns false if the page will not hold it: only a lesson brings source files with it. */
  function include(path, isFromLesson) {
    if (path in programs || path in pages || path in sources) return true;
    if (!existsSync(join(root, path)) || !statSync(join(root, path)).isFile()) return false;
    if (/^docs\/.*\.md$/.test(path)) addPage(path);
    else if (isFromLesson && /\.(c|h|cs|sh)$/.test(path)) sources[path] = read(path);
    else return false;
    return true;
  }

  function addPage(path) {
    pages[path] = ""; // Links can form a cycle, so the page counts as included before it is rendered.
    pages[path] = new Marked({
      renderer: {
        heading({ tokens, depth, text }) {
          return `<h${depth + 1} data-anchor="${anchorOf(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
        },
        link({ href, tokens }) {
          const text = this.parser.parseInline(tokens);
          if (/^https:/.test(href)) return `<a href="${escape(href)}" target="_blank" rel="noreferrer">${text}</a>`;
          const [file, anchor] = href.split("#");
          const target = file ? posix.join(posix.dirname(path), file) : path;
          if (!include(target, path.startsWith("docs/lessons/"))) return text;
          return `<a href="#read=${escape(target)}${anchor ? `:${escape(anchor)}` : ""}">${text}</a>`;
        },
        image: () => "",
        // HTML in a page is shown as text, except for the two tags that hide an answer.
        html: ({ text }) => escape(text).replace(/&#60;(\/?(?:details|summary))&#62;/g, "<$1>"),
      },
    }).parse(read(path));
  }

  addPage(COURSE);
  // A row of the course's table is: | [NUMBER. TITLE](FILE) | QUESTION |
  const rows = read(COURSE).matchAll(/^\| \[\d+\. (.*?)\]\((\d.*?\.md)\) \| (.*?) \|/gm);
  const lessons = [...rows].map(([, title, file, question]) => {
    const path = `docs/lessons/${file}`;
    return { path, title: title.replaceAll("`", ""), question: question.replaceAll("`", ""), exercise: exerciseOf(path, read(path)) };
  });
  const examples = Object.entries(EXAMPLE_GROUPS).map(([folder, title]) => ({
    title,
    programs: Object.keys(programs).filter((path) => posix.dirname(path) === folder)
      .map((path) => ({ path, summary: summaryOf(programs[path]) })),
  }));
  return { programs, examples, lessons, pages, sources };
}
