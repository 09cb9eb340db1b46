// The 3-2-1 before the fists are shown. A tap ends it early.

import { say } from "./words.js";

const BEAT = 800;

export async function countDown(parent) {
  const count = Object.assign(document.createElement("p"), { className: "count" });
  count.setAttribute("aria-live", "assertive");
  count.addEventListener("click", () => count.remove());
  parent.append(count);
  for (const text of ["3", "2", "1", say("show")]) {
    count.textContent = text;
    await new Promise((resolve) => setTimeout(resolve, BEAT));
  }
  count.remove();
}
