// 3-2-1, for bids that are shown at once: templates/pad/countdown.html.

import { say } from "../board/words.js";
import { find, setText, show } from "../pages/dom.js";

const BEAT = 800; // Milliseconds.

let latestRun = 0;

export async function countDown() {
  const run = ++latestRun;
  const count = find(".countdown");
  show(count, true);
  for (const text of ["3", "2", "1", say("show")]) {
    setText(count, text);
    await new Promise((resolve) => setTimeout(resolve, BEAT));
    if (run !== latestRun) return; // It was tapped away, and started again.
  }
  show(count, false);
}
