// The cells of the sheet that is typed in: templates/changes/type_in.html.

import { find, findAll } from "../dom.js";

export const OUT = "–"; // In the cells of a player who sat the round out.

export const form = find(".typing");
export const rows = findAll("tbody tr", form);
export const cells = findAll("tbody input", form);

/** The game as it is saved, with a round for each row. */
export const storedGame = JSON.parse(form.dataset.storedGame);

export const roundNumberAt = (element) => rows.indexOf(element.closest("tr")) + 1;

/** The round's cards, or 0 if the sheet does not say. */
export function cardsAt(element) {
  const picked = find("select", element.closest("tr"))?.value;
  return picked ? Number(picked) : storedGame.rounds[roundNumberAt(element) - 1].cards;
}

/** Whether the cell is in the spare round, which most games do not use. */
export const isSpare = (cell) => cell.matches(".spare *");

/** Whether the cell holds a bid or tricks, and not points or a total. */
export const isCount = (cell) => cell.matches(".bid, .tricks");

/** A hand is one player's cells in one round. */
export const handAt = (row, playerId) => findAll(`[data-player="${playerId}"]`, row);
export const handOf = (cell) => handAt(cell.closest("tr"), cell.dataset.player);
export const satOut = (hand) => hand[0].value === OUT;

/** Null if the cell holds no whole number. */
export function numberIn(cell) {
  return /^[-−]?\d+$/.test(cell.value) ? Number(cell.value.replace("−", "-")) : null;
}
