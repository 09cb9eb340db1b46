// scorekeeper/rules, for a tablet on its own. Python is the authority on everything in this folder.

export class Refusal extends Error {
  constructor(code, facts = {}) {
    super(code);
    Object.assign(this, { code, facts });
  }
}

export const SEATS = [2, 12];
export const ROUNDS = [1, 200];
export const CARDS = [1, 60];
export const DECKS = [1, 24];

export const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);

/** From one number to another, up or down, with both. */
export const span = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, n) => (to < from ? from - n : from + n));

export function within([least, most], value, code = "out_of_range", facts = {}) {
  if (value < least || value > most) throw new Refusal(code, { value, least, most, ...facts });
  return value;
}

export function checkRounds(cards) {
  within(ROUNDS, cards.length, "round_count");
  return cards.map((count) => within(CARDS, count, "card_count"));
}

export const turns = (turn, players) => ({ twice: 2, "per-player": players })[turn] ?? 1;

export const inTurn = (rules) => rules.bidding !== "fists";

export function forbiddenTotal(rules, cards) {
  const hasLimit = inTurn(rules) ? rules.bidding === "in-turn" : rules.fists_limit;
  return hasLimit && cards >= rules.limit_from ? cards : null;
}

export const fixedTrump = ({ trumps }, number) => trumps[(number - 1) % trumps.length] ?? null;

export function mostCards(rules, players) {
  const turnedUp = rules.whole_deck || rules.trumps.length ? 0 : 1;
  return Math.min(Math.floor((rules.deck_size * rules.decks - turnedUp) / players), CARDS[1]);
}

export function handPoints(scoring, bid, tricks, cards) {
  const formula =
    bid === tricks
      ? (bid === 0 && scoring.made_zero) || scoring.made
      : (bid === 0 && scoring.missed_zero) || (tricks > bid && scoring.over) || scoring.missed;
  const off = Math.abs(bid - tricks);
  return (
    formula.base +
    formula.per_trick * tricks +
    formula.per_trick_squared * tricks ** 2 +
    formula.per_bid * bid +
    formula.per_off * off +
    formula.per_off_squared * off ** 2 +
    formula.per_card * cards +
    (formula.by_off.slice(0, off).pop() ?? 0) +
    (formula.by_bid.slice(0, bid + 1).pop() ?? 0)
  );
}
