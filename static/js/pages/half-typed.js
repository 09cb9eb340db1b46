// Adds links to unsaved drafts of typed-in sheets to the lists of games. See typing/draft.js.

import { forget, keys, load } from "../sync/stored.js";
import { blank, fill, find, findAll } from "./dom.js";

for (const list of findAll("[data-half-typed]")) {
  for (const entry of findAll(".entry", list)) {
    const { query, sentAt } = load(`typed ${entry.pathname}`) ?? {};
    if (!query || sentAt !== undefined) continue;
    const draftAddress = `${entry.pathname}/type${query}`;
    if (entry.hasAttribute("data-has-scores")) {
      const link = blank("draftLink");
      link.href = draftAddress;
      entry.after(link);
    } else {
      // Link to the draft, since the game's own page would look as if the numbers were lost.
      entry.href = draftAddress;
      find("b", entry).textContent = list.dataset.halfTyped;
    }
  }
}

/** A sheet that has never been saved is in none of the laptop's lists. */
async function listIfNew(key) {
  const { newSheet, query, sentAt } = load(key) ?? {};
  if (!newSheet) return;
  const path = key.replace("typed ", "");
  if (sentAt !== undefined) {
    const response = await fetch(path, { method: "HEAD" }).catch(() => null);
    if (response?.ok) forget(key);
    if (response?.status !== 404) return;
  }
  const item = blank("newSheet");
  find("a", item).href = `${path}/type${query}`;
  fill(item, { names: newSheet });
  find("#new-sheets").append(item);
}

for (const key of keys("typed ")) listIfNew(key);
