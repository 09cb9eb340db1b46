// The totals that follow from what is typed so far.

import { sum } from "../../game/data.js";
import { handPoints } from "../../game/rules.js";
import { countsForStreaks, pointsAtRun, runAfter } from "../../game/streaks.js";
import { fill, findAll, setText, slots } from "../dom.js";
import { cardsAt, form, handAt, numberIn, OUT, rows, scoring, streaks } from "./cells.js";

const starts = findAll("[data-start]", form).map((heading) => Number(heading.dataset.start));

export function drawTotals() {
  const totals = [...starts];
  const runs = starts.map(() => 0);
  for (const row of rows) {
    const runningTotals = slots("runningTotal", row); // None if the sheet has totals of its own.
    for (const seat of totals.keys()) {
      const hand = handAt(row, seat);
      let total = totalAfter(totals[seat], hand);
      if (total !== null && isInRun(hand)) {
        runs[seat] = typedRun(runs[seat], hand);
        total += pointsAtRun(streaks, runs[seat]);
      }
      totals[seat] = total ?? totals[seat];
      if (runningTotals.length) setText(runningTotals[seat], satOut(hand) ? "" : (total ?? ""));
    }
    fill(row, { slip: slip(row) });
    for (const cell of slots("sumOfBids", row)) setText(cell, sumOf(".bid", row) ?? "");
  }
  for (const [seat, element] of slots("total", form).entries()) setText(element, totals[seat]);
}

/** The total that this cell's player has before its round. */
export function totalBefore(cell) {
  const { seat } = cell.dataset;
  let total = starts[seat];
  for (const row of rows.slice(0, rows.indexOf(cell.closest("tr")))) {
    total = totalAfter(total, handAt(row, seat)) ?? total;
  }
  return total;
}

const satOut = (hand) => hand[0].value === OUT;

/** Points and totals that are typed have any streak in them already. */
function isInRun(hand) {
  const cell = hand.at(-1);
  if (!streaks || !cell.matches(".tricks") || satOut(hand)) return false;
  return countsForStreaks(streaks, cardsAt(cell));
}

function typedRun(before, hand) {
  const [bid, tricks] = hand.map(numberIn);
  return tricks === null ? 0 : runAfter(before, bid === tricks);
}

/** Null while the hand's cells say too little. Its last cell has the tricks, points or total. */
function totalAfter(before, hand) {
  const cell = hand.at(-1);
  const typed = numberIn(cell);
  const adjustment = Number(cell.dataset.adjust ?? 0);
  if (satOut(hand)) return before + adjustment;
  if (cell.matches(".total")) return typed;
  if (cell.matches(".points")) return typed === null ? null : before + typed;
  if (typed === null) {
    return cell.dataset.written ? before + Number(cell.dataset.written) + adjustment : null;
  }
  const bid = numberIn(hand[0]);
  return bid === null ? null : before + handPoints(scoring, bid, typed, cardsAt(cell)) + adjustment;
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
