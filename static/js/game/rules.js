// Mirrors scorekeeper/game/rules. Python is the authority on everything in this folder.

import { steps } from "./data.js";

export class Refusal extends Error {
  constructor(code, facts = {}) {
    super(code);
    this.code = code;
    this.facts = facts;
  }
}

export const SEATS = [2, 12];
export const PLAYERS = [2, 20];
export const ROUNDS = [1, 200];
export const CARDS = [1, 60];
export const DECKS = [1, 24];
export const POINTS = [-99_999, 99_999];

export const DECK = 52;
export const DEFAULT_SCHEDULE = { shape: "down-up", most: 10, fewest: 1, turn: "once", listed: [] };

export function within([least, most], value, code = "out_of_range", facts = {}) {
  if (value < least || value > most) throw new Refusal(code, { value, least, most, ...facts });
  return value;
}

export function checkRounds(cards) {
  within(ROUNDS, cards.length, "round_count");
  for (const count of cards) within(CARDS, count, "card_count");
}

export function turns(schedule, players) {
  return { once: 1, twice: 2, "per-player": players }[schedule.turn];
}

export function scheduledCards(schedule, players) {
  const { shape, most, fewest, listed } = schedule;
  if (shape === "list") {
    checkRounds(listed);
    return listed;
  }
  within(CARDS, most, "card_count");
  if (fewest > most) throw new Refusal("turn_above_start", { fewest, most });
  const slope = ["down", "down-up"].includes(shape) ? steps(most, fewest) : steps(fewest, most);
  const wayOut = slope.slice(0, -1);
  const turning = Array(turns(schedule, players)).fill(slope.at(-1));
  const wayBack = ["down-up", "up-down"].includes(shape) ? [...wayOut].reverse() : [];
  return [...wayOut, ...turning, ...wayBack];
}

export const inTurn = (rules) => rules.bidding !== "fists";

export const hasLimit = (rules) =>
  inTurn(rules) ? rules.bidding === "in-turn" : rules.fists_limit;

export function forbiddenTotal(rules, cards) {
  return hasLimit(rules) && cards >= rules.limit_from ? cards : null;
}

export function fixedTrump({ trumps }, roundNumber) {
  return trumps.length ? trumps[(roundNumber - 1) % trumps.length] : null;
}

export function mostCards(rules, players) {
  const turnedUp = rules.whole_deck || rules.trumps.length ? 0 : 1;
  return Math.min(Math.floor((rules.deck_size * rules.decks - turnedUp) / players), CARDS[1]);
}

export function handPoints(scoring, bid, tricks, cards) {
  const formula = formulaFor(scoring, bid, tricks);
  const off = Math.abs(bid - tricks);
  return (
    formula.base +
    formula.per_trick * tricks +
    formula.per_trick_squared * tricks ** 2 +
    formula.per_bid * bid +
    formula.per_off * off +
    formula.per_off_squared * off ** 2 +
    formula.per_card * cards +
    (off ? listedPoints(formula.by_off, off - 1) : 0) +
    listedPoints(formula.by_bid, bid)
  );
}

/** What the scoring gives a hand. Nothing, until its tricks are known. */
export function ownPoints({ scoring }, round, { bid, tricks }) {
  return tricks === null ? 0 : handPoints(scoring, bid, tricks, round.cards);
}

function formulaFor(scoring, bid, tricks) {
  if (bid === tricks) return bid === 0 && scoring.made_zero ? scoring.made_zero : scoring.made;
  if (bid === 0 && scoring.missed_zero) return scoring.missed_zero;
  if (tricks > bid && scoring.over) return scoring.over;
  return scoring.missed;
}

/** Past the end of the list, its last value repeats. */
const listedPoints = (points, index) => points[index] ?? points.at(-1) ?? 0;
