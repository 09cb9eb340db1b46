// The game that the cells hold so far. The rules then give its totals.

import { Game } from "../../game/game.js";
import { Hand } from "../../game/round.js";
import { cardsAt, handAt, isCount, numberIn, rows, satOut, storedGame } from "./cells.js";

/** Each row is a scored round, in which only the hands that are filled in give points. */
export function typedGame() {
  const lastTotals = Game.runningTotals(storedGame)[0]; // For a sheet that has totals of its own.
  const rounds = rows.map((row, index) => {
    const stored = storedGame.rounds[index];
    const round = { ...stored, cards: cardsAt(row), hands: {}, written: {}, adjustments: {} };
    for (const { id } of storedGame.players) {
      const cells = handAt(row, id);
      const adjustment = stored.adjustments[id] ?? 0;
      const hand = satOut(cells) ? null : typedHand(cells);
      const isFilledIn = hasResult(cells, stored.written[id]);
      const points = typedPoints(cells.at(-1), lastTotals[id], adjustment) ?? stored.written[id];
      if (hand) round.hands[id] = hand;
      round.adjustments[id] = isFilledIn || !hand ? adjustment : 0;
      // Even a written 0 makes the round count as scored.
      round.written[id] = isFilledIn && hand.tricks === null ? points : 0;
      lastTotals[id] += round.adjustments[id] + round.written[id];
    }
    return round;
  });
  return { ...storedGame, rounds };
}

/** On a sheet of bids and tricks, a round may have stored points in place of its tricks. */
export function hasResult(cells, storedPoints) {
  const last = cells.at(-1);
  if (satOut(cells)) return false;
  if (!isCount(last)) return numberIn(last) !== null;
  return numberIn(last) === null ? storedPoints !== undefined : numberIn(cells[0]) !== null;
}

function typedHand(cells) {
  const [bid = null, tricks = null] = cells.filter(isCount).map(numberIn);
  return Hand.create({ bid, tricks: bid === null ? null : tricks });
}

/** Without the bonus or fine. Null unless the cell holds points or a total. */
function typedPoints(cell, totalBefore, adjustment) {
  const typed = isCount(cell) ? null : numberIn(cell);
  if (typed === null) return null;
  return typed - adjustment - (cell.matches(".total") ? totalBefore : 0);
}
