// The cells of the sheet that is typed in: templates/changes/type_in.html.

import { find, findAll } from "../dom.js";

export const OUT = "–"; // In the cells of a player who sat the round out.

export const form = find(".typing");
export const rows = findAll("tbody tr", form);
export const cells = findAll("tbody input", form);
export const { scoring, streaks } = JSON.parse(form.dataset.rules);

/** The round's cards, or 0 if the sheet does not say. */
export function cardsAt(element) {
  const row = element.closest("tr");
  return Number(find("select", row)?.value ?? row.dataset.cards);
}

/** Whether it is in the spare round, which most games do not use. */
export const isSpare = (cell) => cell.matches(".spare *");

/** Whether it holds a bid or tricks, and not points or a total. */
export const isCount = (cell) => cell.matches(".bid, .tricks");

/** A hand is one player's cells in one round. */
export const handAt = (row, seat) => findAll(`[data-seat="${seat}"]`, row);
export const handOf = (cell) => handAt(cell.closest("tr"), cell.dataset.seat);

/** Null if it holds no whole number. */
export function numberIn(cell) {
  return /^[-−]?\d+$/.test(cell.value) ? Number(cell.value.replace("−", "-")) : null;
}
