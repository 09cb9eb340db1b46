// scorekeeper/game.py. A game is the same data as there, and is never changed in place.

import { handPoints, inTurn, mostCards, sum } from "./rules.js";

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
export const scored = (round) => round.hands[round.dealer].tricks !== null;
export const tricks = (round) =>
  mapped(round.hands, (hand, id) => hand.tricks ?? round.tapped[id] ?? hand.bid);

export const cards = (game) => game.rounds.map((round) => round.cards);
export const played = (game) => game.rounds.filter(scored);
export const number = (game) => played(game).length + 1;
export const current = (game) => game.rounds.find((round) => !scored(round));
export const present = (game) => game.players.filter(({ gone }) => !gone);
export const player = (game, id) => game.players.find((player) => player.id === id);

export function leftOf(game, id) {
  const seat = game.players.indexOf(player(game, id)) + 1;
  return [...game.players.slice(seat), ...game.players.slice(0, seat)];
}

export const biddingOrder = (game, round) =>
  leftOf(game, round.dealer).filter(({ id }) => id in round.hands);

export const yetToBid = (game, round) =>
  biddingOrder(game, round).filter(({ id }) => round.hands[id].bid === null);

export const turn = (game, round) => (inTurn(game.rules) && yetToBid(game, round)[0]) || null;

export function forbiddenBid({ rules }, round) {
  const { [round.dealer]: _own, ...earlier } = bids(round);
  const holds = rules.bidding === "in-turn" && round.cards >= rules.limit_from;
  const rest = round.cards - sum(earlier);
  return holds && size(earlier) === size(round.hands) - 1 && rest >= 0 ? rest : null;
}

export const breaksLimit = (game, round) =>
  allBid(round) && round.hands[round.dealer].bid === forbiddenBid(game, round);

export function missed(game, round) {
  const taken = tricks(round);
  return biddingOrder(game, round).filter(({ id }) => taken[id] !== round.hands[id].bid);
}

export function points(game, round, id) {
  const hand = round.hands[id];
  const byRule = hand ? handPoints(game.rules.scoring, hand.bid, hand.tricks, round.cards) : 0;
  return byRule + (round.adjustments[id] ?? 0);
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
  return game.players.map((player) => {
    const total = totals[player.id];
    const hands = rounds.flatMap((round) => round.hands[player.id] ?? []);
    const place = 1 + Object.values(totals).filter((other) => other > total).length;
    return { player, total, place, made: hands.filter(made).length, played: hands.length };
  });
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
