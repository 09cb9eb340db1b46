// A list of games leads back to what was typed in and not saved: typing/draft.js.

import { load } from "../sync/stored.js";
import { blank, find, findAll } from "./dom.js";

for (const list of findAll("[data-half-typed]")) {
  for (const entry of findAll(".entry", list)) {
    const query = load(`typed ${entry.pathname}`)?.query;
    if (!query) continue;
    const draftAddress = `${entry.pathname}/type${query}`;
    if (entry.hasAttribute("data-has-scores")) {
      const link = blank("draftLink");
      link.href = draftAddress;
      entry.after(link);
    } else {
      // The game itself would look as if the numbers were gone.
      entry.href = draftAddress;
      find("b", entry).textContent = list.dataset.halfTyped;
    }
  }
}
