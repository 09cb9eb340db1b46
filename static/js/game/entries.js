// Mirrors scorekeeper/game/actions/entries.py.

import { mapValues, sum } from "./data.js";
import { Game } from "./game.js";
import { Hand } from "./round.js";
import { CARDS, Refusal, within } from "./rules.js";

export function withDealer(game, round, dealer) {
  if (!(dealer in round.hands)) throw new Refusal("sits_out", Game.player(game, dealer));
  return dealer === round.dealer ? round : { ...round, dealer, absent_dealer: null };
}

export function withBids(game, round, bids) {
  checkCounts(game, round, bids, "bid_range");
  const hands = mapValues(bids, (bid) => Hand.create({ bid }));
  return { ...round, hands: { ...round.hands, ...hands } };
}

export function withTapped(game, round, tricks) {
  checkTricks(game, round, tricks);
  return { ...round, tapped: { ...round.tapped, ...tricks } };
}

export function withTricks(game, round, tricks) {
  checkTricks(game, round, tricks);
  for (const player of Game.biddingOrder(game, round)) {
    if (!(player.id in tricks)) throw new Refusal("tricks_missing", player);
  }
  const scoredHand = ({ bid }, playerId) => Hand.create({ bid, tricks: tricks[playerId] });
  const cards = within(CARDS, round.cards || sum(tricks), "card_count");
  return { ...round, cards, hands: mapValues(round.hands, scoredHand), tapped: {}, written: {} };
}

function checkTricks(game, round, tricks) {
  checkCounts(game, round, tricks, "tricks_range");
  const [waiting] = Game.yetToBid(game, round);
  if (waiting) throw new Refusal("bid_missing", waiting);
}

function checkCounts(game, round, counts, code) {
  for (const [playerId, count] of Object.entries(counts)) {
    const player = Game.player(game, Number(playerId));
    if (!(playerId in round.hands)) throw new Refusal("sits_out", player);
    within([0, round.cards || CARDS[1]], count, code, player);
  }
}
