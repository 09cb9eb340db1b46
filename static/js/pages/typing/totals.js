// The totals that follow from what is typed so far.

import { sum } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { fill, findAll, setText, slots } from "../dom.js";
import { cardsAt, form, handAt, numberIn, rows, storedGame } from "./cells.js";
import { hasResult } from "./typed-game.js";

export function drawTotals(game) {
  const totals = Game.runningTotals(game);
  for (const [index, row] of rows.entries()) {
    // A row has no such slots if the sheet's totals are typed in.
    for (const [seat, element] of slots("runningTotal", row).entries()) {
      const { id } = game.players[seat];
      const isShown = hasResult(handAt(row, id), storedGame.rounds[index].written[id]);
      setText(element, isShown ? totals[index + 1][id] : "");
    }
    fill(row, { slip: slip(row) });
    for (const cell of slots("sumOfBids", row)) setText(cell, sumOf(".bid", row) ?? "");
  }
  for (const [seat, element] of slots("total", form).entries()) {
    setText(element, totals.at(-1)[game.players[seat].id]);
  }
}

/** Null until all of the round's cells of that kind are typed. */
function sumOf(kind, row) {
  const typed = findAll(kind, row);
  return typed.length && typed.every((cell) => cell.value) ? sum(typed.map(numberIn)) : null;
}

/** A mark for a round whose tricks do not add up. */
function slip(row) {
  const taken = sumOf(".tricks", row);
  return taken === null || taken === cardsAt(row) ? "" : `≠ ${taken}`;
}
