// The page's own number pad, with a key for each number that a cell is likely to hold.

import { span } from "../../game/data.js";
import { handPoints } from "../../game/rules.js";
import { find, repeat, setText, show, slot } from "../dom.js";
import { cardsAt, handOf, isCount, numberIn, scoring, streaks } from "./cells.js";
import { totalBefore } from "./totals.js";

const USUAL_CARDS = 10;
const MOST_KEYS = 24;

export const numberPad = find(".number-pad");

export function drawNumberPad(cell) {
  const numbers = isCount(cell) ? span(0, cardsAt(cell) || USUAL_CARDS) : likelyPoints(cell);
  repeat("likelyKey", slot("likelyKeys", numberPad), numbers, (key, number) => {
    key.value = number;
    setText(key, number);
  });
  show(slot("caption", numberPad), !isCount(cell) && numbers.length);
  show(slot("digits", numberPad), !isCount(cell));
}

/** Whether it holds points or a total that no hand could give. Save asks about those. */
export function isUnlikely(cell) {
  const number = numberIn(cell);
  if (isCount(cell) || number === null || !cardsAt(cell)) return false;
  return !possiblePoints(cell).withStreaks.has(number);
}

/** With streaks if there is room. */
function likelyPoints(cell) {
  if (!cardsAt(cell)) return [];
  const { withStreaks, plain } = possiblePoints(cell);
  const possible = [withStreaks, plain].find((numbers) => numbers.size <= MOST_KEYS) ?? [];
  return [...possible].sort((one, other) => one - other);
}

/** What the scoring can give this hand, as points or as a total. */
function possiblePoints(cell) {
  const cards = cardsAt(cell);
  const bidCell = handOf(cell).find(isCount);
  const typedBid = bidCell ? numberIn(bidCell) : null;
  const before = cell.matches(".total") ? totalBefore(cell) : 0;
  const adjustment = Number(cell.dataset.adjust ?? 0);
  const plain = new Set();
  const withStreaks = new Set();
  for (const bid of typedBid === null ? span(0, cards) : [typedBid]) {
    for (const tricks of span(0, cards)) {
      const number = before + adjustment + handPoints(scoring, bid, tricks, cards);
      const streak = bid === tricks ? streaks?.made : streaks?.missed;
      plain.add(number);
      for (const points of [0, ...(streak?.points ?? [])]) withStreaks.add(number + points);
    }
  }
  return { withStreaks, plain };
}
