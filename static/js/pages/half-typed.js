// A list of games leads back to what was typed in and not saved: typing/draft.js.

import { keys, load } from "../sync/stored.js";
import { blank, fill, find, findAll } from "./dom.js";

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

// A sheet that has never been saved is in none of the laptop's lists.
for (const key of keys("typed ")) {
  const { newSheet, query } = load(key) ?? {};
  if (!newSheet) continue;
  const item = blank("newSheet");
  find("a", item).href = `${key.replace("typed ", "")}/type${query}`;
  fill(item, { names: newSheet });
  find("#new-sheets").append(item);
}
