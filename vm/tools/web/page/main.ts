// main.ts: puts the page together. Every view runs a real `syncvm` command line, through ../process/process.ts.
//
//     workspace.ts, storage.ts      the person's programs, and where they are kept
//     programs.ts, files.ts         choosing a program; opening and saving a file
//     share.ts, link.ts             links
//     editor_pane.ts, editor.ts     the editor; compiler.ts finds its errors, and syntax.ts colours it
//     tabs.ts, splitter.ts, views/  the views beside the editor
//     command.ts, outcome.ts        the command lines, and how they end
//     source.ts, labels.ts          the lines and the words that several views show
//     content.ts                    the examples and the course
//     dom.ts, widgets.ts, icons.ts, theme.ts, style/   what it is all drawn with
import "./style/page.css";
import { ready } from "../process/process.ts";
import { showAbout } from "./about.ts";
import { compile } from "./compiler.ts";
import { h } from "./dom.ts";
import { editorPane } from "./editor_pane.ts";
import { chooseFile, openFile, saveProgram } from "./files.ts";
import { icon } from "./icons.ts";
import { followLink, offerLink } from "./share.ts";
import { splitter } from "./splitter.ts";
import { addViews, show, shownView, tabList, viewPane } from "./tabs.ts";
import { toggleTheme } from "./theme.ts";
import { bytecodeView } from "./views/bytecode.ts";
import { courseView } from "./views/course.ts";
import { exploreView } from "./views/explore.ts";
import { runView } from "./views/run.ts";
import { scheduleView } from "./views/schedule.ts";
import { terminalView } from "./views/terminal.ts";
import { traceView } from "./views/trace.ts";
import { announce, announcements, button } from "./widgets.ts";
import { hasUnstoredWork } from "./workspace.ts";

document.body.append(
  h("header", { id: "top" },
    h("h1", {}, icon("lock"), "syncvm"),
    tabList,
    h("div", "row",
      button("Share", () => void offerLink(), { icon: "share" }),
      button("Light or dark", toggleTheme, { icon: "theme", look: "quiet", isIconOnly: true }),
      button("About, and keys", showAbout, { icon: "about", look: "quiet", isIconOnly: true }))),
  announcements,
  h("main", {}, editorPane, splitter, viewPane));
addViews(runView, bytecodeView, traceView, exploreView, scheduleView, terminalView, courseView);

/** Ctrl-Enter does the main action of the view that is shown; or if that has none, runs the program. */
function doMainAction(): void {
  const shown = shownView();
  const view = shown?.mainAction ? shown : runView;
  show(view);
  view.mainAction?.();
}

addEventListener("keydown", (event) => {
  const action = { Enter: doMainAction, s: saveProgram, o: chooseFile }[event.key];
  if (!action || !(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
  event.preventDefault();
  action();
});

// A dropped file opens as a program. This comes before the editor, which would paste it into the open one.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  void openFile(file);
}, { capture: true });

addEventListener("beforeunload", (event) => {
  if (hasUnstoredWork()) event.preventDefault();
});

addEventListener("hashchange", () => void followLink());
void followLink();
void compile();
ready.catch((error: unknown) => announce("bad", "This browser cannot run syncvm", `You can still read and write here. It says: ${String(error)}`));
