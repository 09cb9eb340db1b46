// Draws the bar at the top of the pad: templates/pad/bar.html.

import { fill, find, setAttributes, show } from "../pages/dom.js";

export function drawUndo(bar, { undo, redo }) {
  // The start of the label is shortened first, so that the number at its end stays visible.
  const [, undoneStart, undoneEnd] = (undo[0]?.said ?? "").match(/^(.*?)(\S* ?\S*)$/);
  fill(bar, { undoneStart, undoneEnd, redone: redo[0]?.said ?? "" });
  setAttributes(find(".undo", bar), { "aria-disabled": !undo.length });
  show(find(".redo", bar), redo.length);
}
