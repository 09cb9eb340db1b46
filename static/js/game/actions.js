// scorekeeper/actions: those that a tablet does by itself. Each gives a new game, or refuses.

import * as G from "./game.js";
import { hand, mapped } from "./game.js";
import * as R from "./rules.js";
import { Refusal, within } from "./rules.js";

const ACTIONS = {
  bid(game, { number, bids, as_played }) {
    const was = currentRound(game, number);
    let round = withBids(game, was, bids);
    if (R.inTurn(game.rules)) {
      const order = G.biddingOrder(game, round).map(({ id }) => id);
      const last = Math.max(...Object.keys(bids).map((id) => order.indexOf(Number(id))));
      const passed = (it, id) => it.bid === null && order.indexOf(id) < last;
      const hands = mapped(round.hands, (it, id) => (passed(it, id) ? hand(0, null, true) : it));
      round = { ...round, hands };
    }
    if (G.lastBidder(game, round) in bids || !R.inTurn(game.rules))
      checkLimit(game, round, as_played);
    else if (!same(G.bids(round), G.bids(was))) round = recheckLimit(game, round);
    return withRound(game, number, round);
  },

  trump(game, { number, trump }) {
    const round = currentRound(game, number);
    return withRound(game, number, { ...round, trump: trump ?? R.fixedTrump(game.rules, number) });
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
    const was = roundAt(game, number);
    if (!G.scored(was)) throw new Refusal("not_played", { number });
    const counted = withTricks(game, withBids(game, was, bids), tricks);
    if (!same(G.taken(counted), G.taken(was))) checkSum(counted);
    const round = withDealer(game, counted, dealer);
    round.trump = trump ?? R.fixedTrump(game.rules, number);
    if (same(round, was)) return game;
    checkLimit(game, round, as_played || G.breaksLimit(game, was));
    return dealFollows(game, withRound(game, number, { ...round, corrected: true }));
  },

  change_deal(game, { number, dealer, cards }) {
    const round = withDealer(game, currentRound(game, number), dealer);
    return dealFollows(game, withRound(game, number, resized(round, cards)));
  },

  redeal(game, action) {
    const { number } = action;
    const was = currentRound(game, number);
    const hands = mapped(was.hands, () => hand());
    const trump = R.fixedTrump(game.rules, number);
    const round = { ...was, hands, trump, tapped: {}, redeals: was.redeals + 1 };
    return ACTIONS.change_deal(withRound(game, number, round), action);
  },

  plan_rounds(game, { cards }) {
    const begun = game.rounds.slice(0, G.number(game));
    const coming = game.rounds.slice(begun.length, begun.length + cards.length);
    R.checkRounds([...begun.map((round) => round.cards || 1), ...cards]);
    const kept = [...begun, ...coming.map((round, index) => resized(round, cards[index]))];
    const rounds = [...kept, ...game.rounds.slice(kept.length)];
    return withMoreRounds(cut({ ...game, rounds }, kept.length), cards.slice(coming.length));
  },

  turn_round(game) {
    if (!G.current(game)) throw new Refusal("game_over");
    return ACTIONS.plan_rounds(game, { cards: G.wayBack(game) });
  },

  one_more_round(game) {
    within(R.ROUNDS, game.rounds.length + 1, "round_count");
    return withMoreRounds(game, [G.cards(game).pop() || 1]);
  },

  end_now(game) {
    if (G.number(game) === 1) throw new Refusal("nothing_played");
    return { ...game, rounds: G.played(game) };
  },

  end_keeping_points: (game) => cut(game, ACTIONS.end_now(game).rounds.length),

  fit_deck(game) {
    const beyond = G.beyondDeck(game);
    const fitted = (round) => resized(round, R.mostCards(game.rules, G.size(round.hands)));
    const rounds = game.rounds.map((it, index) => (beyond.includes(index + 1) ? fitted(it) : it));
    return dealFollows(game, { ...game, rounds });
  },

  add_deck: (game) => ({
    ...game,
    rules: { ...game.rules, decks: within(R.DECKS, game.rules.decks + 1) },
  }),
};

export const apply = (game, action) => withGuestsOnLowest(ACTIONS[action.do](game, action));

/** Alike all through, in whatever order their keys came. */
export function same(one, other) {
  if (one === other || !one || !other || typeof one !== "object") return one === other;
  return G.size(one) === G.size(other) && Object.keys(one).every((at) => same(one[at], other[at]));
}

export const nextDealer = (game, last, hands) =>
  G.leftOf(game, last).find(({ id }) => id in hands).id;

export function withMoreRounds(game, counts, firstDealer) {
  const rounds = [...game.rounds];
  const untouched = { adjustments: {}, corrected: false, tapped: {}, redeals: 0, written: {} };
  for (const cards of counts) {
    const there = game.players.filter((player) => G.isThere(player, rounds.length + 1));
    const hands = Object.fromEntries(there.map(({ id }) => [id, hand()]));
    const last = rounds[rounds.length - 1];
    const dealer = last ? nextDealer(game, last.dealer, hands) : firstDealer;
    const trump = R.fixedTrump(game.rules, rounds.length + 1);
    rounds.push({ cards, dealer, hands, trump, ...untouched });
  }
  return { ...game, rounds };
}

const withRound = (game, number, round) => ({
  ...game,
  rounds: game.rounds.map((other, index) => (index === number - 1 ? round : other)),
});

function roundAt(game, number) {
  return game.rounds[within([1, game.rounds.length], number, "no_such_round", { number }) - 1];
}

function currentRound(game, number) {
  const round = roundAt(game, number);
  if (number !== G.number(game)) throw new Refusal("not_current", { number });
  return round;
}

function withGuestsOnLowest(game) {
  if (!game.players.some(({ on_lowest }) => on_lowest)) return game;
  const standings = G.standings(game);
  const there = standings.filter(({ player }) => G.isThere(player, G.number(game)));
  const rivals = there.some(({ placed }) => placed) ? there.filter(({ placed }) => placed) : there;
  const start = Math.min(...rivals.map(({ total }) => total));
  const round = G.current(game);
  const dealt = round && G.size(G.bids(round)) ? round.hands : {};
  const follow = ({ player, placed }) =>
    player.on_lowest && !placed && !(player.id in dealt) ? { ...player, start } : player;
  return { ...game, players: standings.map(follow) };
}

function recheckLimit(game, round) {
  if (!G.breaksLimit(game, round)) return round;
  return { ...round, hands: { ...round.hands, [G.lastBidder(game, round)]: hand() } };
}

function dealFollows(before, after) {
  const first = G.number(before) - 1;
  const rounds = after.rounds.slice(0, first);
  for (const round of after.rounds.slice(first)) {
    const was = before.rounds[rounds.length];
    const settled = rounds.length === first && dealerIsSettled(before, round);
    const last = rounds[rounds.length - 1];
    const dealer = settled ? round.dealer : nextDealer(after, last.dealer, round.hands);
    const dealt = { ...round, dealer };
    rounds.push(same(dealt, was) ? was : recheckLimit(after, dealt));
  }
  return { ...after, rounds };
}

function dealerIsSettled(before, round) {
  const was = G.current(before);
  const last = G.played(before).pop();
  if (G.size(G.bids(was)) || !last || round.dealer !== was.dealer) return true;
  return was.dealer !== nextDealer(before, last.dealer, was.hands);
}

function cut(game, count) {
  const last = { ...game.rounds[count - 1], adjustments: G.pointsFrom(game, count) };
  return { ...game, rounds: [...game.rounds.slice(0, count - 1), last] };
}

function resized(round, cards) {
  within(R.CARDS, cards, "card_count");
  const hands = mapped(round.hands, (it) => (it.bid > cards ? hand() : it));
  return { ...round, cards, hands, tapped: mapped(round.tapped, (n) => (n > cards ? null : n)) };
}

function withDealer(game, round, dealer) {
  if (!(dealer in round.hands)) throw new Refusal("sits_out", G.player(game, dealer));
  return { ...round, dealer };
}

function withBids(game, round, bids) {
  checkCounts(game, round, bids, "bid_range");
  return { ...round, hands: { ...round.hands, ...mapped(bids, (bid) => hand(bid)) } };
}

function withTricks(game, round, tricks) {
  checkTricks(game, round, tricks);
  const lacking = G.biddingOrder(game, round).find(({ id }) => !(id in tricks));
  if (lacking) throw new Refusal("tricks_missing", lacking);
  const hands = mapped(round.hands, ({ bid }, id) => hand(bid, tricks[id]));
  const cards = within(R.CARDS, round.cards || R.sum(tricks), "card_count");
  return { ...round, cards, hands, tapped: {}, written: {} };
}

function checkSum(round) {
  const facts = { taken: R.sum(G.taken(round)), cards: round.cards };
  if (G.slipped(round)) throw new Refusal("tricks_sum", facts);
}

function checkTricks(game, round, tricks) {
  checkCounts(game, round, tricks, "tricks_range");
  const [waiting] = G.yetToBid(game, round);
  if (waiting) throw new Refusal("bid_missing", waiting);
}

function checkCounts(game, round, counts, code) {
  for (const [id, count] of Object.entries(counts)) {
    const player = G.player(game, Number(id));
    if (!(id in round.hands)) throw new Refusal("sits_out", player);
    within([0, round.cards || R.CARDS[1]], count, code, player);
  }
}

function checkLimit(game, round, asPlayed) {
  if (asPlayed || !G.breaksLimit(game, round)) return;
  const { id, name } = G.player(game, G.lastBidder(game, round));
  const code = R.inTurn(game.rules) ? "forbidden_bid" : "bids_add_up";
  throw new Refusal(code, { name, bid: round.hands[id].bid, cards: round.cards });
}
