// icons.ts: the icons that the page uses, by what they stand for.
import about from "lucide-static/icons/info.svg";
import add from "lucide-static/icons/plus.svg";
import back from "lucide-static/icons/chevron-left.svg";
import bad from "lucide-static/icons/circle-x.svg";
import bytecode from "lucide-static/icons/binary.svg";
import close from "lucide-static/icons/x.svg";
import code from "lucide-static/icons/code.svg";
import copy from "lucide-static/icons/copy.svg";
import course from "lucide-static/icons/graduation-cap.svg";
import debug from "lucide-static/icons/bug.svg";
import explore from "lucide-static/icons/search.svg";
import first from "lucide-static/icons/chevron-first.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import good from "lucide-static/icons/circle-check.svg";
import last from "lucide-static/icons/chevron-last.svg";
import lock from "lucide-static/icons/lock-keyhole.svg";
import open from "lucide-static/icons/folder-open.svg";
import pause from "lucide-static/icons/pause.svg";
import programs from "lucide-static/icons/library.svg";
import remove from "lucide-static/icons/trash-2.svg";
import restart from "lucide-static/icons/rotate-ccw.svg";
import run from "lucide-static/icons/play.svg";
import save from "lucide-static/icons/download.svg";
import schedule from "lucide-static/icons/shuffle.svg";
import share from "lucide-static/icons/link.svg";
import stop from "lucide-static/icons/square.svg";
import terminal from "lucide-static/icons/square-terminal.svg";
import theme from "lucide-static/icons/moon.svg";
import trace from "lucide-static/icons/chart-gantt.svg";
import undo from "lucide-static/icons/undo-2.svg";
import warning from "lucide-static/icons/triangle-alert.svg";

const drawings = {
  about, add, back, bad, bytecode, close, code, copy, course, debug, explore, first, forward, good, last, lock, open,
  pause, programs, remove, restart, run, save, schedule, share, stop, terminal, theme, trace, undo, warning,
};

export type IconName = keyof typeof drawings;

export function icon(name: IconName): HTMLElement {
  const element = document.createElement("span");
  element.className = "icon";
  element.setAttribute("aria-hidden", "true");
  element.innerHTML = drawings[name].replace(/>\s+/g, ">"); // The white space between tags would become part of a label's text.
  return element;
}
