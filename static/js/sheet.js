// The sheet on the screen.

import { setText } from "./morph.js";

let scrolledTo = null;

/** Once for each round, so that somebody who looks back is left in peace. */
export function showCurrentRow() {
  const pane = document.querySelector(".sheet-pane");
  const row = pane.querySelector(".current") ?? pane.querySelector("tbody tr:last-child");
  if (scrolledTo === row.rowIndex) return;
  scrolledTo = row.rowIndex;
  pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
}

export function paintBids(bids) {
  for (const mark of document.querySelectorAll(".current [data-player]")) {
    const bid = bids[mark.dataset.player];
    if (Number.parseInt(mark.textContent, 10) !== bid) setText(mark, `${bid ?? ""}`);
  }
}
