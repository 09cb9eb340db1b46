// scorekeeper/game.py. A game is the same data as there, and is never changed in place.

import {
  fixedTrump,
  forbiddenTotal,
  handPoints,
  inTurn,
  mostCards,
  span,
  sum,
  turns,
} from "./rules.js";

export const hand = (bid = null, tricks = null, skipped = false) => ({ bid, tricks, skipped });

/** Numbers or hands by player id, changed one by one. Those that become null are left out. */
export function mapped(byId, change) {
  const entries = Object.entries(byId).map(([id, value]) => [id, change(value, Number(id))]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

export const size = (byId) => Object.keys(byId).length;
export const made = ({ bid, tricks }) => tricks !== null && tricks === bid;

export const bids = (round) => mapped(round.hands, ({ bid }) => bid);
export const allBid = (round) => size(bids(round)) === size(round.hands);
export const taken = (round) => mapped(round.hands, ({ tricks }) => tricks);
export const written = (round) => size(round.written) > 0;
export const scored = (round) => round.hands[round.dealer].tricks !== null || written(round);
export const slipped = (round) => size(taken(round)) > 0 && sum(taken(round)) !== round.cards;
export const tricks = (round) =>
  mapped(round.hands, (hand, id) => hand.tricks ?? round.tapped[id] ?? hand.bid);

export const cards = (game) => game.rounds.map((round) => round.cards);
export const played = (game) => game.rounds.filter(scored);
export const number = (game) => played(game).length + 1;
export const current = (game) => game.rounds.find((round) => !scored(round));
export const isThere = ({ gone, leaves }, number) => !gone || number < leaves;
export const present = (game) => game.players.filter((it) => isThere(it, number(game)));
export const player = (game, id) => game.players.find((player) => player.id === id);

export function leftOf(game, id) {
  const seat = game.players.indexOf(player(game, id)) + 1;
  return [...game.players.slice(seat), ...game.players.slice(0, seat)];
}

export const playingOrder = (game, round) =>
  leftOf(game, round.dealer).filter(({ id }) => id in round.hands);

export function biddingOrder(game, round) {
  const order = playingOrder(game, round);
  return game.rules.dealer_first ? [order.pop(), ...order] : order;
}

export const lastBidder = (game, round) => biddingOrder(game, round).pop().id;

export const yetToBid = (game, round) =>
  biddingOrder(game, round).filter(({ id }) => round.hands[id].bid === null);

export const turn = (game, round) => (inTurn(game.rules) && yetToBid(game, round)[0]) || null;

export function forbiddenBid(game, round) {
  const { [lastBidder(game, round)]: _own, ...earlier } = bids(round);
  const total = inTurn(game.rules) ? forbiddenTotal(game.rules, round.cards) : null;
  const rest = (total ?? -1) - sum(earlier);
  return size(earlier) === size(round.hands) - 1 && rest >= 0 ? rest : null;
}

export const breaksLimit = ({ rules }, round) =>
  allBid(round) && sum(bids(round)) === forbiddenTotal(rules, round.cards);

export const isException = ({ rules, rounds }, number) =>
  ![null, rounds[number - 1].trump].includes(fixedTrump(rules, number));

export function missed(game, round) {
  const took = tricks(round);
  return biddingOrder(game, round).filter(({ id }) => (took[id] ?? null) !== round.hands[id].bid);
}

export function points(game, round, id) {
  const hand = round.hands[id];
  const byRule = () => handPoints(game.rules.scoring, hand.bid, hand.tricks, round.cards);
  return (hand ? (round.written[id] ?? byRule()) : 0) + (round.adjustments[id] ?? 0);
}

export function pointsFrom(game, number) {
  const coming = game.rounds.slice(number - 1);
  const sums = game.players.map(({ id }) => [id, sum(coming.map((it) => it.adjustments[id] ?? 0))]);
  return Object.fromEntries(sums.filter(([, points]) => points));
}

export function runningTotals(game) {
  const totals = [Object.fromEntries(game.players.map(({ id, start }) => [id, start]))];
  for (const [before, round] of played(game).entries()) {
    totals.push(mapped(totals[before], (total, id) => total + points(game, round, id)));
  }
  return totals;
}

export function standings(game) {
  const totals = runningTotals(game).pop();
  const rounds = played(game);
  const hands = mapped(totals, (_, id) => rounds.flatMap((round) => round.hands[id] ?? []));
  const rivals = Object.values(mapped(totals, (total, id) => (hands[id].length ? total : null)));
  return game.players.map((player) => {
    const [total, own] = [totals[player.id], hands[player.id]];
    const placed = own.length > 0;
    const place = 1 + rivals.filter((other) => other > total || !placed).length;
    const known = own.filter(({ tricks }) => tricks !== null);
    return { player, total, place, made: own.filter(made).length, played: known.length, placed };
  });
}

export function wayBack(game) {
  const round = current(game);
  if (!round) return [];
  const backwards = [...cards(game).slice(0, number(game)).reverse(), null];
  const soFar = backwards.findIndex((count) => count !== round.cards);
  const length = turns(game.rules.schedule?.turn, size(round.hands)) - soFar;
  const again = Array.from({ length }, () => round.cards);
  return [...again, ...span(round.cards, game.rounds[0].cards || round.cards).slice(1)];
}

export const beyondDeck = (game) =>
  game.rounds.flatMap((round, index) =>
    !scored(round) && round.cards > mostCards(game.rules, size(round.hands)) ? index + 1 : [],
  );

/** sheet.py: each name in two parts, so that the starts of the two tell who it is. */
export function nameParts(names) {
  const spelled = names.map((name) => [...name]);
  return spelled.map((letters) => {
    const differsAt = (other) =>
      [...letters, ""].findIndex((it, at) => it.toLowerCase() !== other[at]?.toLowerCase());
    const shared = Math.max(0, ...spelled.filter((it) => it !== letters).map(differsAt));
    const words = letters.flatMap((letter, at) => (" -".includes(letter) ? at + 1 : []));
    const telling = words.filter((at) => shared - 3 < at && at <= shared + 1).pop() ?? shared;
    const cut = shared > 3 ? telling : (words[0] ?? letters.length);
    return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
  });
}
