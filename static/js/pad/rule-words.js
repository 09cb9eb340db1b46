// The rules in force, in words. Mirrors scorekeeper/words/rules.py.

import { filled, sayCount, signed, trumpName, WORDS } from "../board/words.js";
import { same, size } from "../game/data.js";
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

export function roundsInWords(game) {
  const { schedule } = game.rules;
  const cards = Game.cards(game);
  if (!schedule || cards.includes(0)) return sayRule("seeSheet");
  const isAsPlanned = same(cards, scheduledCards(schedule, size(game.rounds[0].hands)));
  return scheduleInWords(isAsPlanned ? schedule : { shape: "list", listed: cards });
}

export function firstDealerInWords(game) {
  const { cards, dealer } = game.rounds[0];
  return cards ? sayRule("dealsFirst", Game.player(game, dealer)) : "";
}

export function biddingInWords(rules) {
  let order = rules.dealer_first ? "dealerFirst" : "dealerLast";
  if (!inTurn(rules)) order = "atOnce";
  const sentences = [sayRule(order), sayRule(hasLimit(rules) ? `${order}Limit` : "noLimit")];
  if (hasLimit(rules) && rules.limit_from > 1) {
    sentences.push(sayRule("limitFrom", { cards: rules.limit_from }));
  }
  return sentences.join(" ");
}

export function trumpInWords({ trumps }) {
  const order = trumps.map(trumpName).join(", ").toLowerCase();
  if (!order) return sayRule("turnedUp");
  return sayRule(trumps.length > 1 ? "fixedTrump" : "oneTrump", { order });
}

export function deckInWords({ decks, deck_size, whole_deck }) {
  const sentences = [sayRule(decks > 1 ? "decks" : "oneDeck", { decks })];
  if (deck_size !== DECK)
    sentences.push(sayRule("deckSize", { cards: sayCount("cards", deck_size) }));
  if (whole_deck) sentences.push(sayRule("wholeDeck"));
  return sentences.join(" ");
}

export function scoringInWords(scoring) {
  return WORDS.cases
    .filter(([name]) => scoring[name])
    .map(([name, heading]) => `${heading}: ${formulaInWords(scoring[name])}.`)
    .join(" ");
}

/** Empty if there is no streak rule. */
export function streaksInWords({ streaks }) {
  const sentences = [];
  if (streaks?.made) sentences.push(streakInWords("madeStreak", streaks.made));
  if (streaks?.missed) sentences.push(streakInWords("missedStreak", streaks.missed));
  if (sentences.length && streaks.from_cards > 1) {
    sentences.push(sayRule("streaksFrom", { cards: streaks.from_cards }));
  }
  return sentences.join(" ");
}

function streakInWords(key, streak) {
  let points = streak.points.map(signed).join(`, ${sayRule("then")} `);
  if (streak.points.length > 1) points += ` ${sayRule("eachTime")}`;
  return sayRule(key, { every: streak.every, points });
}

/** Headings and sentences. Rounds, streaks, trump and deck are left out where they are the usual. */
export function inForce(game) {
  const { rules } = game;
  const lines = [];
  const add = (key, sentence) => lines.push({ heading: sayRule(key), sentence });
  if (rules.schedule && !isStandardSchedule(rules.schedule)) add("rounds", roundsInWords(game));
  add("bidding", biddingInWords(rules));
  add("points", scoringInWords(rules.scoring));
  if (streaksInWords(rules)) add("streaks", streaksInWords(rules));
  if (rules.trumps.length) add("trump", trumpInWords(rules));
  if (deckInWords(rules) !== sayRule("oneDeck")) add("deck", deckInWords(rules));
  return lines;
}

/** Whether there are house rules to tell of. Bidding all at once is the game's own variation. */
export function isUnusual(game) {
  const { rules } = game;
  const usualBidding = inTurn(rules)
    ? hasLimit(rules) && rules.limit_from === 1 && !rules.dealer_first
    : !hasLimit(rules);
  return !usualBidding || !same(rules.scoring, WORDS.presets.elva) || inForce(game).length > 2;
}

function isStandardSchedule(schedule) {
  const cards = scheduledCards(schedule, 2);
  return same(cards, scheduledCards({ ...DEFAULT_SCHEDULE, most: cards[0] }, 2));
}

function formulaInWords(formula) {
  const terms = WORDS.terms
    .filter(([term]) => formula[term])
    .map(([term, sentence]) => filled(sentence, { amount: formula[term] }));
  const countsFrom = (first, points) => points.map((_, index) => first + index).join(", ");
  const { by_off, by_bid } = formula;
  let lists = [];
  if (by_off.length)
    lists.push(sayRule("byOff", { points: by_off.join(", "), offs: countsFrom(1, by_off) }));
  if (by_bid.length)
    lists.push(sayRule("byBid", { points: by_bid.join(", "), bids: countsFrom(0, by_bid) }));
  if (terms.length + lists.length > 1) lists = lists.map((text) => `(${text})`);
  return [...terms, ...lists].join(" + ").replaceAll("+ -", "− ").replaceAll("-", "−") || "0";
}
