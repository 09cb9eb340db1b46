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
    if (round.dealer in bids) checkLimit(game, round, as_played);
    else if (!same(G.bids(round), G.bids(was))) round = recheckDealer(game, round);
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

  score: (game, { number, tricks }) =>
    withRound(game, number, withTricks(game, currentRound(game, number), tricks)),

  correct(game, { number, bids, tricks, dealer, trump, as_played }) {
    const was = roundAt(game, number);
    if (!G.scored(was)) throw new Refusal("not_played", { number });
    const round = withDealer(game, withTricks(game, withBids(game, was, bids), tricks), dealer);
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
    R.checkRounds([...begun.map((round) => round.cards), ...cards]);
    const rounds = [...begun, ...coming.map((round, index) => resized(round, cards[index]))];
    return withMoreRounds({ ...game, rounds }, cards.slice(coming.length));
  },

  turn_round(game) {
    const round = G.current(game);
    if (!round) throw new Refusal("game_over");
    return ACTIONS.plan_rounds(game, { cards: R.wayBack(round.cards, game.rounds[0].cards) });
  },

  one_more_round(game) {
    within(R.ROUNDS, game.rounds.length + 1, "round_count");
    return withMoreRounds(game, G.cards(game).slice(-1));
  },

  end_now(game) {
    if (G.number(game) === 1) throw new Refusal("nothing_played");
    return { ...game, rounds: G.played(game) };
  },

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

export const apply = (game, action) => ACTIONS[action.do](game, action);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const nextDealer = (game, last, hands) =>
  G.leftOf(game, last).find(({ id }) => id in hands).id;

export function withMoreRounds(game, counts, firstDealer) {
  const rounds = [...game.rounds];
  const hands = Object.fromEntries(G.present(game).map(({ id }) => [id, hand()]));
  const untouched = { adjustments: {}, corrected: false, tapped: {}, redeals: 0 };
  for (const cards of counts) {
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

function recheckDealer(game, round) {
  if (!G.breaksLimit(game, round)) return round;
  return { ...round, hands: { ...round.hands, [round.dealer]: hand() } };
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
    rounds.push(same(dealt, was) ? was : recheckDealer(after, dealt));
  }
  return { ...after, rounds };
}

function dealerIsSettled(before, round) {
  const was = G.current(before);
  const last = G.played(before).pop();
  if (G.size(G.bids(was)) || !last || round.dealer !== was.dealer) return true;
  return was.dealer !== nextDealer(before, last.dealer, was.hands);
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
  const taken = R.sum(tricks);
  if (taken !== round.cards) throw new Refusal("tricks_sum", { taken, cards: round.cards });
  const hands = mapped(round.hands, ({ bid }, id) => hand(bid, tricks[id]));
  return { ...round, hands, tapped: {} };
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
    within([0, round.cards], count, code, player);
  }
}

function checkLimit(game, round, asPlayed) {
  if (asPlayed || !G.breaksLimit(game, round)) return;
  const { name } = G.player(game, round.dealer);
  const { bid } = round.hands[round.dealer];
  throw new Refusal("forbidden_bid", { name, bid, cards: round.cards });
}
