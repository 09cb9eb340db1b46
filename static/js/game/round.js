// Mirrors `Hand` and `Round` in scorekeeper/game/model.py.

import { filterValues, mapValues, size, sum } from "./data.js";

export const Hand = {
  create: (fields) => ({ bid: null, tricks: null, skipped: false, ...fields }),
  made: (hand) => hand.tricks !== null && hand.tricks === hand.bid,
};

export const Round = {
  bids: (round) => entered(round, "bid"),
  taken: (round) => entered(round, "tricks"),
  allBid: (round) => size(Round.bids(round)) === size(round.hands),
  hasBids: (round) => size(Round.bids(round)) > 0,
  isWritten: (round) => size(round.written) > 0,
  scored: (round) => Round.isWritten(round) || round.hands[round.dealer].tricks !== null,
  overbid: (round) => sum(Round.bids(round)) - round.cards,
  tricks: (round) => ({ ...Round.bids(round), ...round.tapped, ...Round.taken(round) }),

  slipped(round) {
    const taken = Round.taken(round);
    return size(taken) > 0 && sum(taken) !== round.cards;
  },
};

function entered(round, field) {
  const counts = mapValues(round.hands, (hand) => hand[field]);
  return filterValues(counts, (count) => count !== null);
}
