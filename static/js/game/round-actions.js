// Mirrors scorekeeper/game/actions/play.py.

import { deepEqual, filterValues, sum } from "./data.js";
import { currentRound, reassignDealers, recheckLimit, withRound } from "./dealing.js";
import { withBids, withDealer, withTapped, withTricks } from "./entries.js";
import { Game } from "./game.js";
import { Hand, Round } from "./round.js";
import { fixedTrump, inTurn, POINTS, Refusal, within } from "./rules.js";

export const ROUND_ACTIONS = {
  bid(game, { number, bids, as_played }) {
    const before = currentRound(game, number);
    let round = withBids(game, before, bids);
    if (inTurn(game.rules)) round = withSkippedZeros(game, round, bids);
    if (Game.lastBidder(game, round) in bids || !inTurn(game.rules)) {
      if (!as_played) checkLimit(game, round);
    } else if (!deepEqual(Round.bids(round), Round.bids(before))) {
      round = recheckLimit(game, round);
    }
    return withRound(game, number, round);
  },

  trump(game, { number, trump }) {
    const round = currentRound(game, number);
    return withRound(game, number, { ...round, trump: trump ?? fixedTrump(game.rules, number) });
  },

  took(game, { number, tricks }) {
    return withRound(game, number, withTapped(game, currentRound(game, number), tricks));
  },

  score(game, { number, tricks }) {
    const round = withTricks(game, currentRound(game, number), tricks);
    checkSum(round);
    return withRound(game, number, round);
  },

  correct(game, { number, bids, tricks, dealer, trump, as_played }) {
    const before = Game.round(game, number);
    if (!Round.scored(before)) throw new Refusal("not_played", { number });
    let round = withTricks(game, withBids(game, before, bids), tricks);
    if (!deepEqual(Round.taken(round), Round.taken(before))) checkSum(round);
    round = { ...withDealer(game, round, dealer), trump: trump ?? fixedTrump(game.rules, number) };
    if (deepEqual(round, before)) return game;
    if (!as_played && !Game.breaksLimit(game, before)) checkLimit(game, round);
    return reassignDealers(game, withRound(game, number, { ...round, corrected: true }));
  },

  adjust(game, { number, points }) {
    const adjustments = filterValues(points, (amount) => within(POINTS, amount) !== 0);
    return withRound(game, number, { ...Game.round(game, number), adjustments });
  },
};

function withSkippedZeros(game, round, bids) {
  const order = Game.biddingOrder(game, round);
  const furthest = order.findLastIndex((player) => player.id in bids);
  const hands = { ...round.hands };
  for (const player of order.slice(0, furthest)) {
    if (hands[player.id].bid === null) hands[player.id] = Hand.create({ bid: 0, skipped: true });
  }
  return { ...round, hands };
}

function checkSum(round) {
  if (!Round.slipped(round)) return;
  throw new Refusal("tricks_sum", { taken: sum(Round.taken(round)), cards: round.cards });
}

function checkLimit(game, round) {
  if (!Game.breaksLimit(game, round)) return;
  const last = Game.player(game, Game.lastBidder(game, round));
  const facts = { name: last.name, bid: round.hands[last.id].bid, cards: round.cards };
  throw new Refusal(inTurn(game.rules) ? "forbidden_bid" : "bids_add_up", facts);
}
