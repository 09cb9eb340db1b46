// The rules in force, in words. Mirrors scorekeeper/words/rules.py.

import { pointsRuleChanges, pointsRuleLines } from "../board/points-rules.js";
import { filled, sayCount, trumpName, WORDS } from "../board/words.js";
import { deepEqual, size, span } from "../game/data.js";
import { Game } from "../game/game.js";
import { DECK, DEFAULT_SCHEDULE, hasLimit, inTurn, scheduledCards } from "../game/rules.js";

const sayRule = (key, blanks) => filled(WORDS.rules[key], blanks);

function scheduleInWords({ shape, most, fewest, turn, listed }) {
  if (shape === "list") return `${sayRule("list", { cards: listed.join(" ") })}.`;
  const goesUp = shape.startsWith("up");
  const [first, turning] = goesUp ? [fewest, most] : [most, fewest];
  const sentence = sayRule(shape, { cards: sayCount("cards", first), to: turning });
  if (turn === "once") return `${sentence}.`;
  return `${sentence}, ${sayRule(goesUp ? "top" : "bottom")} ${sayRule(turn)}.`;
}

function roundsInWords(game) {
  const { schedule } = game.rules;
  const cards = Game.cards(game);
  if (!schedule || cards.includes(0)) return sayRule("seeSheet");
  const isAsPlanned = deepEqual(cards, scheduledCards(schedule, size(game.rounds[0].hands)));
  return scheduleInWords(isAsPlanned ? schedule : { shape: "list", listed: cards });
}

export function biddingOrderKey(rules) {
  if (!inTurn(rules)) return "atOnce";
  return rules.dealer_first ? "dealerFirst" : "dealerLast";
}

export function limitInWords(rules) {
  if (!hasLimit(rules)) return sayRule("noLimit");
  const sentences = [sayRule(`${biddingOrderKey(rules)}Limit`)];
  if (rules.limit_from > 1) sentences.push(sayRule("limitFrom", { cards: rules.limit_from }));
  return sentences.join(" ");
}

function trumpInWords({ trumps }) {
  const order = trumps.map(trumpName).join(", ").toLowerCase();
  return sayRule(trumps.length > 1 ? "fixedTrump" : "oneTrump", { order });
}

export function deckInWords({ decks, deck_size, whole_deck }) {
  const sentences = [sayRule(decks > 1 ? "decks" : "oneDeck", { decks })];
  if (deck_size !== DECK)
    sentences.push(sayRule("deckSize", { cards: sayCount("cards", deck_size) }));
  if (whole_deck) sentences.push(sayRule("wholeDeck"));
  return sentences.join(" ");
}

function scoringInWords(scoring) {
  return WORDS.cases
    .filter(([name]) => scoring[name])
    .map(([name, sentence]) => filled(sentence, { points: formulaInWords(scoring[name]) }))
    .join(" ");
}

/** The scoring, and then any points rules. */
export function pointsInWords(rules) {
  const sentences = pointsRuleLines(rules).map((line) => line.sentence);
  return [scoringInWords(rules.scoring), ...sentences].join(" ");
}

/** As `pointsInWords`, but only what differs. */
export function changedPointsInWords(before, after) {
  const changes = pointsRuleChanges(before, after);
  if (!deepEqual(after.scoring, before.scoring)) changes.unshift(scoringInWords(after.scoring));
  return changes.join(" ");
}

/**
 * Headings and sentences. Bidding and points are always listed, and other rules only if unusual.
 */
export function inForce(game) {
  const { rules } = game;
  const lines = [];
  const add = (key, sentence) => lines.push({ heading: sayRule(key), sentence });
  if (rules.schedule && !isStandardSchedule(rules.schedule)) add("rounds", roundsInWords(game));
  add("bidding", `${sayRule(biddingOrderKey(rules))} ${limitInWords(rules)}`);
  add("points", scoringInWords(rules.scoring));
  lines.push(...pointsRuleLines(rules));
  if (rules.trumps.length) add("trump", trumpInWords(rules));
  if (deckInWords(rules) !== sayRule("oneDeck")) add("deck", deckInWords(rules));
  return lines;
}

/** Whether any house rule is in force. Bidding all at once is an official variation, so not one. */
export function isUnusual(game) {
  const { rules } = game;
  const usualBidding = inTurn(rules)
    ? hasLimit(rules) && rules.limit_from === 1 && !rules.dealer_first
    : !hasLimit(rules);
  return !usualBidding || !deepEqual(rules.scoring, WORDS.presets.elva) || inForce(game).length > 2;
}

function isStandardSchedule(schedule) {
  const cards = scheduledCards(schedule, 2);
  return deepEqual(cards, scheduledCards({ ...DEFAULT_SCHEDULE, most: cards[0] }, 2));
}

export function amountInWords(amount) {
  return (amount < 0 ? "−" : "") + sayCount("points", Math.abs(amount));
}

function formulaInWords(formula) {
  const parts = [];
  for (const [term, sentence] of WORDS.terms) {
    const amount = formula[term];
    if (!amount) continue;
    const isFirst = !parts.length;
    if (!isFirst) parts.push(sayRule(amount > 0 ? "plus" : "minus"));
    parts.push(filled(sentence, { amount: isFirst ? amountInWords(amount) : Math.abs(amount) }));
  }
  for (const list of listsInWords(formula)) {
    if (parts.length) parts.push(sayRule("plus"));
    parts.push(list);
  }
  return parts.join(" ") || amountInWords(0);
}

function listsInWords({ by_off, by_bid }) {
  const joined = (numbers) => numbers.join(", ").replaceAll("-", "−");
  const lists = [];
  if (by_off.length) {
    lists.push(sayRule("byOff", { points: joined(by_off), offs: joined(span(1, by_off.length)) }));
  }
  if (by_bid.length) {
    const bids = joined(span(0, by_bid.length - 1));
    lists.push(sayRule("byBid", { points: joined(by_bid), bids }));
  }
  return lists;
}
