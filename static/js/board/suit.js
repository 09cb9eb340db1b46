// A suit's symbol: `suit` in templates/parts/drawings.html.

import { find, isStale } from "../pages/dom.js";

/** With no trump the element is left empty. */
export function drawSuit(element, trump) {
  if (!isStale(element, trump)) return;
  element.replaceChildren(trump ? find(`.${trump}`, find("#suits").content).cloneNode(true) : "");
}
