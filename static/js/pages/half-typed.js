// In a list of games, one that is half typed in opens where the typing stopped: typing/draft.js.

import { load } from "../sync/stored.js";
import { find, findAll } from "./dom.js";

for (const list of findAll("[data-half-typed]")) {
  for (const link of findAll("a", list)) {
    const query = load(`typed ${link.pathname}`)?.query;
    if (!query) continue;
    link.href = `${link.pathname}/type${query}`;
    find("b", link).textContent = list.dataset.halfTyped;
  }
}
