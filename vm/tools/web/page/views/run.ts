// run.ts: the view that runs the program.
import { h } from "../dom.ts";
import { icon } from "../icons.ts";
import { type View, show } from "../tabs.ts";
import { introduction } from "../widgets.ts";
import { onChange } from "../workspace.ts";
import { Console, seedField, seedOptions } from "./console.ts";
import { courseView } from "./course.ts";
import { exploreView } from "./explore.ts";
import { scheduleView } from "./schedule.ts";
import { traceView } from "./trace.ts";

/** A plain run has nothing to report when it is stopped. */
const GRACE_MS = 500;

const output = new Console("Run", "run", run, GRACE_MS);

function viewCard(view: View, summary: string): HTMLElement {
  const card = h("button", { type: "button", class: "card" }, h("b", {}, icon(view.icon), view.name), h("span", {}, summary));
  card.onclick = () => show(view);
  return h("li", {}, card);
}

const welcome = introduction("lock", "See what lock really does",
  "Run the program, or write your own. Then look closer:",
  h("ul", "cards",
    viewCard(traceView, "Watch a run: each thread's waits, and the bits of each lock."),
    viewCard(exploreView, "Search the orders of the threads for one that fails."),
    viewCard(scheduleView, "Choose who runs next, and try to break the program."),
    viewCard(courseView, "Short lessons, with exercises that are checked here.")));

function run(): void {
  welcome.hidden = true;
  void output.run(...seedOptions());
}

export const runView: View = {
  name: "Run", icon: "run", editorShare: 50, mainAction: run,
  element: h("section", {},
    h("div", "toolbar", output.button, seedField()),
    welcome, output.element,
    h("footer", {}, "Here threads take turns, and switch only at calls and loops. A seed lets them switch anywhere, so it can show a race that a plain run hides.")),
};

onChange((change) => {
  if (change !== "opened") return;
  output.clear();
  welcome.hidden = false;
});
