// Mirrors scorekeeper/actions, as far as a tablet does them with no laptop.

import { filterValues, mapValues, same, size, sum } from "./data.js";
import { Game, Hand, Player, Round } from "./game.js";
import {
  CARDS,
  checkRounds,
  DECKS,
  fixedTrump,
  inTurn,
  mostCards,
  Refusal,
  ROUNDS,
  within,
} from "./rules.js";

/** An entry for each action that has `on_tablet`, by its code. `number` is a round's. */
export const ACTIONS = {
  bid(game, { number, bids, as_played }) {
    const before = currentRound(game, number);
    let round = withBids(game, before, bids);
    if (inTurn(game.rules)) round = withSkippedZeros(game, round, bids);
    if (Game.lastBidder(game, round) in bids || !inTurn(game.rules)) {
      if (!as_played) checkLimit(game, round);
    } else if (!same(Round.bids(round), Round.bids(before))) {
      round = recheckLimit(game, round);
    }
    return withRound(game, number, round);
  },

  trump(game, { number, trump }) {
    const round = currentRound(game, number);
    return withRound(game, number, { ...round, trump: trump ?? fixedTrump(game.rules, number) });
  },

  took(game, { number, tricks }) {
    const round = currentRound(game, number);
    checkTricks(game, round, tricks);
    return withRound(game, number, { ...round, tapped: { ...round.tapped, ...tricks } });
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
    if (!same(Round.taken(round), Round.taken(before))) checkSum(round);
    round = { ...withDealer(game, round, dealer), trump: trump ?? fixedTrump(game.rules, number) };
    if (same(round, before)) return game;
    if (!as_played && !Game.breaksLimit(game, before)) checkLimit(game, round);
    return reassignDealers(game, withRound(game, number, { ...round, corrected: true }));
  },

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
    return ACTIONS.change_deal(withRound(game, number, cleared), { number, dealer, cards });
  },

  plan_rounds(game, { cards }) {
    const begun = game.rounds.slice(0, Game.number(game));
    const coming = game.rounds.slice(begun.length);
    checkRounds([...begun.map((round) => round.cards || 1), ...cards]);
    const kept = coming.slice(0, cards.length).map((round, index) => resized(round, cards[index]));
    const rounds = [...begun, ...kept, ...coming.slice(kept.length)];
    const shortened = cut({ ...game, rounds }, begun.length + kept.length);
    return withMoreRounds(shortened, cards.slice(kept.length));
  },

  turn_round(game) {
    if (Game.finished(game)) throw new Refusal("game_over");
    return ACTIONS.plan_rounds(game, { cards: Game.wayBack(game) });
  },

  one_more_round(game) {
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
};

export const apply = (game, action) => withGuestsOnLowest(ACTIONS[action.do](game, action));

// Rounds and their dealers

function withRound(game, roundNumber, round) {
  const rounds = [...game.rounds];
  rounds[roundNumber - 1] = round;
  return { ...game, rounds };
}

function currentRound(game, roundNumber) {
  const round = Game.round(game, roundNumber);
  if (roundNumber !== Game.number(game)) throw new Refusal("not_current", { number: roundNumber });
  return round;
}

export function nextDealer(game, lastDealer, among) {
  return Game.leftOf(game, lastDealer).find((player) => player.id in among).id;
}

/** A field that is not set here gets its default on the laptop. */
export function withMoreRounds(game, counts, firstDealer) {
  const rounds = [...game.rounds];
  for (const cards of counts) {
    const roundNumber = rounds.length + 1;
    const present = game.players.filter((player) => Player.isThere(player, roundNumber));
    const hands = Object.fromEntries(present.map((player) => [player.id, Hand.create()]));
    rounds.push({
      cards,
      dealer: rounds.length ? nextDealer(game, rounds.at(-1).dealer, hands) : firstDealer,
      hands,
      trump: fixedTrump(game.rules, roundNumber),
      adjustments: {},
      corrected: false,
      tapped: {},
      redeals: 0,
      written: {},
    });
  }
  return { ...game, rounds };
}

function withGuestsOnLowest(game) {
  if (!game.players.some((player) => player.on_lowest)) return game;
  const begun = game.rounds.filter((round) => Round.scored(round) || Round.hasBids(round));
  const players = game.players.map((player) => {
    const hasPlayed = begun.some((round) => player.id in round.hands);
    return player.on_lowest && !hasPlayed ? { ...player, start: lowestTotal(game) } : player;
  });
  return { ...game, players };
}

function lowestTotal(game) {
  const present = Game.present(game);
  const standings = Game.standings(game).filter((standing) => present.includes(standing.player));
  const placed = standings.filter((standing) => standing.placed);
  return Math.min(...(placed.length ? placed : standings).map((standing) => standing.total));
}

function reassignDealers(before, after) {
  const current = Game.number(before) - 1;
  const rounds = [...after.rounds];
  for (let index = current; index < rounds.length; index += 1) {
    let round = rounds[index];
    if (index > current || !dealerIsSettled(before, round)) {
      round = { ...round, dealer: nextDealer(after, rounds[index - 1].dealer, round.hands) };
    }
    const earlier = before.rounds[index];
    rounds[index] = same(round, earlier) ? earlier : recheckLimit(after, round);
  }
  return { ...after, rounds };
}

function dealerIsSettled(before, round) {
  const earlier = Game.current(before);
  const lastPlayed = Game.played(before).at(-1);
  if (Round.hasBids(earlier) || !lastPlayed || round.dealer !== earlier.dealer) return true;
  return earlier.dealer !== nextDealer(before, lastPlayed.dealer, earlier.hands);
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

// Entries in a round

function withDealer(game, round, dealer) {
  if (!(dealer in round.hands)) throw new Refusal("sits_out", Game.player(game, dealer));
  return { ...round, dealer };
}

function withBids(game, round, bids) {
  checkCounts(game, round, bids, "bid_range");
  const hands = mapValues(bids, (bid) => Hand.create({ bid }));
  return { ...round, hands: { ...round.hands, ...hands } };
}

function withSkippedZeros(game, round, bids) {
  const order = Game.biddingOrder(game, round);
  const furthest = order.findLastIndex((player) => player.id in bids);
  const hands = { ...round.hands };
  for (const player of order.slice(0, furthest)) {
    if (hands[player.id].bid === null) hands[player.id] = Hand.create({ bid: 0, skipped: true });
  }
  return { ...round, hands };
}

function withTricks(game, round, tricks) {
  checkTricks(game, round, tricks);
  for (const player of Game.biddingOrder(game, round)) {
    if (!(player.id in tricks)) throw new Refusal("tricks_missing", player);
  }
  const scoredHand = ({ bid }, playerId) => Hand.create({ bid, tricks: tricks[playerId] });
  const cards = within(CARDS, round.cards || sum(tricks), "card_count");
  return { ...round, cards, hands: mapValues(round.hands, scoredHand), tapped: {}, written: {} };
}

function recheckLimit(game, round) {
  if (!Game.breaksLimit(game, round)) return round;
  return { ...round, hands: { ...round.hands, [Game.lastBidder(game, round)]: Hand.create() } };
}

// Checks

function checkBegun(game) {
  if (!Game.played(game).length) throw new Refusal("nothing_played");
}

function checkSum(round) {
  if (!Round.slipped(round)) return;
  throw new Refusal("tricks_sum", { taken: sum(Round.taken(round)), cards: round.cards });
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

function checkLimit(game, round) {
  if (!Game.breaksLimit(game, round)) return;
  const last = Game.player(game, Game.lastBidder(game, round));
  const facts = { name: last.name, bid: round.hands[last.id].bid, cards: round.cards };
  throw new Refusal(inTurn(game.rules) ? "forbidden_bid" : "bids_add_up", facts);
}
