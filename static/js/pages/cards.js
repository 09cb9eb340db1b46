// A card that lies over the page. It has an entry in the browser's history, so Back closes it.

import { show } from "./dom.js";

export function openCard(card) {
  if (card.hidden) history.pushState(true, "");
  addEventListener("popstate", () => show(card, false), { once: true });
  show(card, true);
  card.focus();
}

export function closeCard(card) {
  if (!card.hidden) history.back();
  show(card, false);
}
