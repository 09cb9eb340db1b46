// The page's own number pad, with a key for each number that a cell is likely to hold.

import { span } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { possiblePoints } from "../../game/typing-in.js";
import { find, repeat, setText, show, slot } from "../dom.js";
import { cardsAt, isCount, numberIn, roundNumberAt, storedGame } from "./cells.js";

const USUAL_CARDS = 10;
const MOST_KEYS = 24;

export const numberPad = find(".number-pad");

export function drawNumberPad(game, cell) {
  const counts = span(0, cardsAt(cell) || USUAL_CARDS);
  const numbers = isCount(cell) ? counts : likelyNumbers(game, cell);
  repeat("likelyKey", slot("likelyKeys", numberPad), numbers, (key, number) => {
    key.value = number;
    setText(key, number);
  });
  show(slot("caption", numberPad), !isCount(cell) && numbers.length);
  show(slot("digits", numberPad), !isCount(cell));
}

/** Whether the cell holds points or a total that no hand could give. Save asks about those. */
export function isUnlikely(game, cell) {
  const number = numberIn(cell);
  if (isCount(cell) || number === null || !cardsAt(cell)) return false;
  return !pointsOfHand(game, cell).all.has(number - alreadyIn(game, cell));
}

/** Every possible number if they fit on the keys, or else the usual ones, or else none. */
function likelyNumbers(game, cell) {
  if (!cardsAt(cell)) return [];
  const { all, usual } = pointsOfHand(game, cell);
  const likely = [all, usual].find((points) => points.size <= MOST_KEYS) ?? [];
  const base = alreadyIn(game, cell);
  return [...likely].map((points) => base + points).sort((one, other) => one - other);
}

function pointsOfHand(game, cell) {
  return possiblePoints(game, roundNumberAt(cell), Number(cell.dataset.player));
}

/** What the cell holds besides the hand's points: any bonus or fine, and the total before. */
function alreadyIn(game, cell) {
  const [roundsBefore, playerId] = [roundNumberAt(cell) - 1, cell.dataset.player];
  const adjustment = storedGame.rounds[roundsBefore].adjustments[playerId] ?? 0;
  if (!cell.matches(".total")) return adjustment;
  return adjustment + Game.runningTotals(game)[roundsBefore][playerId];
}
