// course.ts: the view that shows the lessons, and the pages of the manual and the source files that they link to.
import { splitWords } from "../command.ts";
import { baseName, content, exerciseFor, lookUp } from "../content.ts";
import { type Child, fill, h } from "../dom.ts";
import { icon } from "../icons.ts";
import { load, store } from "../storage.ts";
import { coloured } from "../syntax.ts";
import { type View, show, showEditor } from "../tabs.ts";
import { button } from "../widgets.ts";
import { openFromLesson } from "../workspace.ts";
import { ExerciseBox, hasPassed } from "./exercise.ts";
import { runInTerminal } from "./terminal.ts";

/** A link to something to read is "#read=PATH", or "#read=PATH:ANCHOR". */
export const READ_PREFIX = "#read=";
const CONTENTS = "docs/lessons/README.md";
const TEACHING = "docs/lessons/teaching.md";

const article = h("article", { class: "prose", tabindex: -1 });
const scroller = h("div", "scroller", article);
const backButton = button("Back", goBack, { icon: "back", look: "quiet" });
const caption = h("span", "aside grow");
const toolbar = h("div", "toolbar", backButton, caption, button("All lessons", () => visit(CONTENTS), { icon: "course", look: "quiet" }));

let shownPath: string | undefined;
/** The pages that Back returns to, each as it was left. */
const backStack: { path: string; nodes: Node[]; scrollTop: number; box?: ExerciseBox }[] = [];
/** The exercise on the page that is shown, if it has one. */
let box: ExerciseBox | undefined;

function drawContents(): Child[] {
  const lessons = content.lessons.map(({ path, title, question, exercise }, index) => h("li", {},
    h("a", { class: "card", href: READ_PREFIX + path },
      hasPassed(exercise) ? h("i", { class: "passed", role: "img", "aria-label": "Passed" }, icon("good")) : h("i", {}, String(index + 1)),
      h("b", {}, title), h("span", {}, question))));
  return [
    h("h2", {}, "What lock really does"),
    h("p", {}, "Each lesson asks one question, has you predict what a short program will do, and sets an exercise that is checked here. "
      + "You need to read C#, and to know what a thread is."),
    h("ol", "cards lessons", ...lessons),
    h("p", "aside", "The lessons' transcripts come from syncvm on Linux, with real threads. Here threads take turns, so counts and addresses "
      + "can differ. There is no shell, so Try leaves out any | grep. ", h("a", { href: READ_PREFIX + TEACHING }, "Teaching the course"), " has a plan for teachers."),
  ];
}

/** Colours a block of code. In a transcript, each `syncvm` command gets a button that runs it, without any pipe or redirection.
 * The exercise's command gets none, since its box has a Check button. */
function decorateCodeBlock(code: Element, exerciseCommand: string | undefined): void {
  const language = code.className.replace("language-", "");
  const text = code.textContent.trimEnd();
  code.parentElement?.setAttribute("tabindex", "0");
  if (language !== "console") {
    code.replaceWith(coloured(text, language));
    return;
  }
  fill(code, ...text.split("\n").flatMap((line) => {
    const command = /^\$ (.*)/.exec(line)?.[1];
    if (command === undefined) return [`${line}\n`];
    const [program, ...args] = splitWords(command.replace(/ (\||\d?>).*/, ""));
    const canRun = program === "syncvm" && command !== exerciseCommand;
    return [h("span", "command", canRun && button("Try", () => runInTerminal(args), { icon: "run", hint: "Run this in the terminal" }), line), "\n"];
  }));
}

function drawPage(path: string, html: string): void {
  const exercise = content.lessons.find((lesson) => lesson.path === path)?.exercise;
  article.innerHTML = html; // It was made from the project's own Markdown, when the page was built.
  for (const code of article.querySelectorAll("pre > code")) decorateCodeBlock(code, exercise?.command);
  for (const table of article.querySelectorAll("table")) table.tabIndex = 0;
  box = exercise && new ExerciseBox(exercise);
  // The box goes after the first transcript under the heading "Exercise".
  const transcript = [...article.querySelectorAll('[data-anchor="exercise"] ~ pre')].find((block) => block.querySelector(".command"));
  if (box) transcript?.after(box.element);
}

function setShownPath(path: string): void {
  shownPath = path;
  store("reading", path);
  const number = content.lessons.findIndex((lesson) => lesson.path === path) + 1;
  caption.textContent = number > 0 ? `Lesson ${number} of ${content.lessons.length}` : path;
  toolbar.hidden = path === CONTENTS;
  if (courseView.element.contains(document.activeElement) || document.activeElement === document.body) article.focus({ preventScroll: true });
}

/** Returns false if the page holds nothing of that path. */
function visit(path: string, anchor?: string): boolean {
  const [html, source] = [lookUp(content.pages, path), lookUp(content.sources, path) ?? lookUp(content.programs, path)];
  if (html === undefined && source === undefined) return false;
  box?.stop();
  if (shownPath) backStack.push({ path: shownPath, nodes: [...article.childNodes], scrollTop: scroller.scrollTop, box });
  box = undefined;
  if (path === CONTENTS) fill(article, ...drawContents());
  else if (html !== undefined) drawPage(path, html);
  else fill(article, h("h2", {}, baseName(path)), h("pre", { tabindex: 0 }, coloured(source ?? "", path)));
  setShownPath(path);
  scroller.scrollTop = 0;
  [...article.querySelectorAll<HTMLElement>("[data-anchor]")].find(({ dataset }) => dataset.anchor === anchor)?.scrollIntoView();
  return true;
}

function goBack(): void {
  const page = backStack.pop();
  if (!page || page.path === CONTENTS) { // The contents are drawn again, since an exercise may have been passed.
    visit(CONTENTS);
    backStack.length = 0;
    return;
  }
  box?.stop();
  box = page.box;
  fill(article, ...page.nodes);
  setShownPath(page.path);
  scroller.scrollTop = page.scrollTop;
}

/** Follows a link that starts with READ_PREFIX, and returns false if it leads nowhere.
 * An example or an exercise opens in the editor. A harness or a solution is only shown, so it can be read beside the attempt. */
export function followReadLink(link: string): boolean {
  const [path = "", anchor] = link.slice(READ_PREFIX.length).split(":");
  if (exerciseFor(path) ?? content.examples.some(({ programs }) => programs.some((program) => program.path === path))) {
    openFromLesson(path);
    showEditor();
    return true;
  }
  if (!visit(path, anchor)) return false;
  show(courseView);
  return true;
}

export const courseView: View = {
  name: "Course", icon: "course", editorShare: 42,
  element: h("section", {}, toolbar, scroller),
  onShow() {
    if (!shownPath && !visit(String(load("reading")))) visit(CONTENTS);
  },
  get mainAction() {
    const shownBox = box;
    return shownBox && (() => void shownBox.check());
  },
};

article.onclick = (event) => {
  const link = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : undefined;
  if (!link?.startsWith(READ_PREFIX) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  followReadLink(link);
};
