// splitter.ts: the bar between the editor and the view, which can be dragged or moved with the arrow keys.
import { h } from "./dom.ts";

const MOST_SHARE = 70;
const KEY_STEP = 5;
/** An editor that would get less than this percentage of the width is hidden. */
const LEAST_SHARE = 20;

export const splitter = h("div", {
  id: "splitter", role: "separator", tabindex: 0, "aria-orientation": "vertical", "aria-label": "Width of the editor", "aria-valuemax": MOST_SHARE,
});

/** The view that is shown. Each has its own share, which moving the splitter changes. */
let layout = { editorShare: 0 };

export function useShareOf(view: { editorShare: number }): void {
  layout = view;
  moveTo(layout.editorShare);
}

function moveTo(share: number): void {
  layout.editorShare = share < LEAST_SHARE ? 0 : Math.min(Math.round(share), MOST_SHARE);
  document.body.style.setProperty("--editor-share", `${layout.editorShare}%`);
  document.body.classList.toggle("hides-editor", layout.editorShare === 0);
  splitter.setAttribute("aria-valuenow", String(layout.editorShare));
}

splitter.onpointerdown = ({ pointerId }) => splitter.setPointerCapture(pointerId);
splitter.onpointermove = ({ pointerId, clientX }) => {
  if (splitter.hasPointerCapture(pointerId)) moveTo(100 * clientX / innerWidth);
};
splitter.onkeydown = ({ key }) => {
  if (key === "ArrowLeft") moveTo(layout.editorShare - KEY_STEP);
  if (key === "ArrowRight") moveTo(Math.max(layout.editorShare + KEY_STEP, LEAST_SHARE));
};
