// The rules for a beginner, where they follow the house rules. Mirrors scorekeeper/words/lesson.py.

import { filled, trumpName, WORDS } from "../board/words.js";
import { Game } from "../game/game.js";
import { handPoints, hasLimit, inTurn } from "../game/rules.js";
import {
  amountInWords,
  biddingOrderKey,
  deckInWords,
  limitInWords,
  pointsInWords,
} from "./rule-words.js";

const EXAMPLE_CARDS = 5;
const EXAMPLE_HANDS = [
  { bid: 2, tricks: 2 },
  { bid: 2, tricks: 1 },
  { bid: 2, tricks: 4 },
  { bid: 0, tricks: 0 },
  { bid: 0, tricks: 1 },
];
const EXAMPLE_SUITS = ["hearts", "clubs", "diamonds", "spades"];

const teach = (key, blanks) => filled(WORDS.lesson[key], blanks);

/** The lesson's sentences, by slot name. */
export function lessonTexts(game) {
  const { rules } = game;
  const trump = exampleTrump(rules);
  return {
    whoTakes: teach(trump ? "trumpTakes" : "firstSuitTakes"),
    why: trump ? teach("whyTrump", { suit: trumpName(trump).toLowerCase() }) : teach("whyKing"),
    deck: deckInWords(rules),
    rounds: roundsAndDealer(game),
    trump: howTrumpIsChosen(rules),
    order: teach(biddingOrderKey(rules)),
    limit: `${limitInWords(rules)} ${limitExample(rules)}`.trim(),
    hint: teach(trump ? "hintWithTrump" : "hintWithout"),
    points: pointsInWords(rules),
  };
}

/** The cards as they are played. The last one takes the trick. */
export function exampleTrick(rules) {
  const trump = exampleTrump(rules);
  const [first, other] = EXAMPLE_SUITS.filter((suit) => suit !== trump);
  const cards = [
    ["9", first, "playsFirst"],
    ["A", other, "cannotFollow"],
    ["K", first, "follows"],
  ];
  if (trump) cards.push(["7", trump, "playsTrump"]);
  return cards.map(([rank, suit, note]) => ({ rank, suit, note: teach(note) }));
}

export function exampleHands(scoring) {
  return EXAMPLE_HANDS.map(({ bid, tricks }) => {
    const points = amountInWords(handPoints(scoring, bid, tricks, EXAMPLE_CARDS));
    return teach("hand", { bid, tricks, points });
  });
}

function exampleTrump({ trumps }) {
  return (trumps.length ? trumps : EXAMPLE_SUITS).find((suit) => suit !== "none");
}

function howTrumpIsChosen(rules) {
  if (!rules.trumps.length) return teach("turnedUp");
  if (!exampleTrump(rules)) return teach("neverTrump");
  const suits = rules.trumps.map(trumpName).join(", ").toLowerCase();
  return teach(rules.trumps.length > 1 ? "trumpsInTurn" : "oneTrump", { suits });
}

function roundsAndDealer(game) {
  const cards = Game.cards(game);
  if (cards.includes(0)) return "";
  const dealer = Game.player(game, game.rounds[0].dealer);
  return `${teach("cardsEach", { cards: cards.join(" ") })} ${teach("dealsFirst", dealer)}`;
}

function limitExample(rules) {
  if (!hasLimit(rules)) return "";
  const cards = Math.max(EXAMPLE_CARDS, rules.limit_from);
  return teach(inTurn(rules) ? "limitInTurn" : "limitAtOnce", { cards, others: cards - 2 });
}
