// Mirrors scorekeeper/game/actions/plan.py.

import { filterValues, mapValues, size } from "./data.js";
import { currentRound, reassignDealers, withMoreRounds, withRound } from "./dealing.js";
import { withDealer } from "./entries.js";
import { Game } from "./game.js";
import { scoredLike } from "./points-rules.js";
import { Hand } from "./round.js";
import {
  CARDS,
  checkRounds,
  DECKS,
  fixedTrump,
  mostCards,
  Refusal,
  ROUNDS,
  within,
} from "./rules.js";

export const PLAN_ACTIONS = {
  change_deal(game, { number, dealer, cards }) {
    const round = withDealer(game, currentRound(game, number), dealer);
    return reassignDealers(game, withRound(game, number, resized(round, cards)));
  },

  redeal(game, { number, dealer, cards }) {
    const round = currentRound(game, number);
    const cleared = {
      ...round,
      hands: mapValues(round.hands, () => Hand.create()),
      trump: fixedTrump(game.rules, number),
      tapped: {},
      redeals: round.redeals + 1,
    };
    return PLAN_ACTIONS.change_deal(withRound(game, number, cleared), { number, dealer, cards });
  },

  set_rounds(game, { cards }) {
    const begun = game.rounds.slice(0, Game.number(game));
    const coming = game.rounds.slice(begun.length);
    checkRounds([...begun.map((round) => round.cards || 1), ...cards]);
    const kept = coming.slice(0, cards.length).map((round, index) => resized(round, cards[index]));
    const rounds = [...begun, ...kept, ...coming.slice(kept.length)];
    const shortened = cut({ ...game, rounds }, begun.length + kept.length);
    return withMoreRounds(shortened, cards.slice(kept.length));
  },

  shorten(game) {
    const cards = Game.wayBack(game);
    if (!cards) throw new Refusal(Game.finished(game) ? "game_over" : "no_shorter_way");
    return PLAN_ACTIONS.set_rounds(game, { cards });
  },

  add_round(game) {
    within(ROUNDS, game.rounds.length + 1, "round_count");
    return withMoreRounds(game, [game.rounds.at(-1).cards || 1]);
  },

  end_now(game) {
    checkBegun(game);
    return { ...game, rounds: Game.played(game) };
  },

  end_keeping_points(game) {
    checkBegun(game);
    return cut(game, Game.played(game).length);
  },

  fit_deck(game) {
    let fitted = game;
    for (const roundNumber of Game.beyondDeck(game)) {
      const round = Game.round(game, roundNumber);
      const most = mostCards(game.rules, size(round.hands));
      fitted = withRound(fitted, roundNumber, resized(round, most));
    }
    return reassignDealers(game, fitted);
  },

  add_deck(game) {
    const decks = within(DECKS, game.rules.decks + 1);
    return { ...game, rules: { ...game.rules, decks } };
  },

  change_rules: (game, { rules }) => ({ ...game, rules: scoredLike(game.rules, rules) }),
};

function checkBegun(game) {
  if (!Game.played(game).length) throw new Refusal("nothing_played");
}

/** Bonuses and fines in the rounds that are dropped move to the last one. */
function cut(game, length) {
  const last = { ...Game.round(game, length), adjustments: Game.adjustmentsFrom(game, length) };
  return { ...game, rounds: [...game.rounds.slice(0, length - 1), last] };
}

function resized(round, cards) {
  within(CARDS, cards, "card_count");
  const hands = mapValues(round.hands, (hand) => (hand.bid > cards ? Hand.create() : hand));
  const tapped = filterValues(round.tapped, (tricks) => tricks <= cards);
  return { ...round, cards, hands, tapped };
}
