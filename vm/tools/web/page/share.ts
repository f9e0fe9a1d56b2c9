// share.ts: offers a link to what is on the page, and follows one that the page was opened with.
import { h } from "./dom.ts";
import { type Position, fragmentFor, sharedIn } from "./link.ts";
import { shownView } from "./tabs.ts";
import { READ_PREFIX, followReadLink } from "./views/course.ts";
import { exploreView, failureFound } from "./views/explore.ts";
import { followSchedule, schedulePosition, scheduleView } from "./views/schedule.ts";
import { traceView, tracedReplay } from "./views/trace.ts";
import { announce, button, notice, relabel, showDialog, textInput } from "./widgets.ts";
import { current, open } from "./workspace.ts";

/** Chat and mail programs may cut a link that is longer than this. */
const SAFE_LENGTH = 8000;

function shownPosition(): Position | undefined {
  const view = shownView();
  if (view === scheduleView) return schedulePosition();
  if (view === traceView) return tracedReplay();
  return view === exploreView ? failureFound() : undefined;
}

export async function offerLink(): Promise<void> {
  const position = shownPosition();
  const link = location.href.replace(/#.*/, "") + await fragmentFor({ program: current, position });
  const box = textInput({ readonly: "", value: link, "aria-label": "Link" });
  box.onfocus = () => box.select();

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      relabel(copy, "Copied", "good");
    } catch { // A page that came by plain HTTP has no clipboard.
      box.focus();
      relabel(copy, "Press Ctrl-C", "copy");
    }
  }

  const copy = button("Copy", () => void copyLink(), { icon: "copy", look: "primary" });
  const extra = position ? " and the schedule that you are looking at" : current.seed ? " and its seed" : "";
  showDialog("Share", "",
    h("p", {}, "The link holds ", h("bdi", {}, current.name), `${extra}. Nothing is uploaded.`),
    h("div", "row", box, copy),
    location.protocol === "file:" && notice("about", "This page is a file on your computer",
      "Someone with their own copy must put the link's end, from the # on, after the address of that copy."),
    link.length > SAFE_LENGTH && notice("warning", "This link is long", "Some programs will cut it short. A saved file is safer."));
  copy.focus();
}

export async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  // Otherwise a reload would open the link again, in place of what the person has made of it.
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  if (fragment.startsWith(READ_PREFIX) && followReadLink(fragment)) return;
  const shared = await sharedIn(fragment);
  if (!shared) {
    announce("bad", "This link is damaged", "It may have been cut short on its way, so ask for it again. Your own programs are as you left them.");
    return;
  }
  open(shared.program);
  if (shared.position) followSchedule(shared.position);
}
