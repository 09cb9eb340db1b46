// Mirrors scorekeeper/game.py: `game.turn(round)` there is `Game.turn(game, round)` here.
// A game is plain data, and is never changed in place.

import { filterValues, mapValues, size, span, sum } from "./data.js";
import {
  DEFAULT_SCHEDULE,
  fixedTrump,
  forbiddenTotal,
  handPoints,
  inTurn,
  mostCards,
  Refusal,
  turns,
} from "./rules.js";
import { countsForStreaks, pointsAtRun, runAfter } from "./streaks.js";

export const Player = {
  create: (fields) => ({
    start: 0,
    gone: false,
    leaves: 0,
    arrives: 0,
    on_lowest: false,
    ...fields,
  }),
  isThere: (player, roundNumber) => !player.gone || roundNumber < player.leaves,
};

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
  scored: (round) => round.hands[round.dealer].tricks !== null || Round.isWritten(round),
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

/** The round's hands that add to a run or end it. A stored game may lack `streaks`. */
function streakHands({ rules: { streaks } }, round) {
  return streaks && countsForStreaks(streaks, round.cards) ? round.hands : {};
}

/** What follows from the round alone: the hand's points, and a bonus or fine. */
function roundPoints(game, round, playerId) {
  const points = (round.adjustments[playerId] ?? 0) + (round.written[playerId] ?? 0);
  const hand = round.hands[playerId];
  if (!hand || hand.tricks === null) return points;
  return points + handPoints(game.rules.scoring, hand.bid, hand.tricks, round.cards);
}

const withoutZeros = (byId) => filterValues(byId, (points) => points !== 0);

export const Game = {
  names: (game) => game.players.map((player) => player.name),
  cards: (game) => game.rounds.map((round) => round.cards),
  played: (game) => game.rounds.filter(Round.scored),
  number: (game) => Game.played(game).length + 1,
  current: (game) => game.rounds.find((round) => !Round.scored(round)),
  finished: (game) => Round.scored(game.rounds.at(-1)),
  present: (game) => game.players.filter((player) => Player.isThere(player, Game.number(game))),

  round(game, roundNumber) {
    const round = game.rounds[roundNumber - 1];
    if (!round) throw new Refusal("no_such_round", { number: roundNumber });
    return round;
  },

  player(game, playerId) {
    const player = game.players.find((player) => player.id === playerId);
    if (!player) throw new Refusal("no_such_player");
    return player;
  },

  /** The numbers of the unscored rounds that they miss without having gone home. */
  sitsOut(game, player) {
    const isMissed = (number) =>
      Player.isThere(player, number) && !(player.id in Game.round(game, number).hands);
    return span(Game.number(game), game.rounds.length).filter(isMissed);
  },

  isAway(game, player) {
    return !Player.isThere(player, Game.number(game)) || Game.sitsOut(game, player).length > 0;
  },

  leftOf(game, playerId) {
    const seat = game.players.indexOf(Game.player(game, playerId)) + 1;
    return [...game.players.slice(seat), ...game.players.slice(0, seat)];
  },

  newHands(game, roundNumber) {
    const there = game.players.filter((player) => Player.isThere(player, roundNumber));
    const arrived = there.filter((player) => (player.arrives ?? 0) <= roundNumber);
    const players = arrived.length > 1 ? arrived : there;
    return Object.fromEntries(players.map((player) => [player.id, Hand.create()]));
  },

  playingOrder(game, round) {
    return Game.leftOf(game, round.dealer).filter((player) => player.id in round.hands);
  },

  biddingOrder(game, round) {
    const order = Game.playingOrder(game, round);
    return game.rules.dealer_first ? [order.at(-1), ...order.slice(0, -1)] : order;
  },

  lastBidder: (game, round) => Game.biddingOrder(game, round).at(-1).id,

  yetToBid(game, round) {
    return Game.biddingOrder(game, round).filter((player) => round.hands[player.id].bid === null);
  },

  turn(game, round) {
    const waiting = Game.yetToBid(game, round);
    return waiting.length && inTurn(game.rules) ? waiting[0] : null;
  },

  forbiddenBid(game, round) {
    const total = forbiddenTotal(game.rules, round.cards);
    if (total === null || !inTurn(game.rules)) return null;
    const others = Game.biddingOrder(game, round).slice(0, -1);
    const earlier = others.map((player) => round.hands[player.id].bid);
    if (earlier.includes(null)) return null;
    const rest = total - sum(earlier);
    return rest >= 0 ? rest : null;
  },

  breaksLimit(game, round) {
    const total = forbiddenTotal(game.rules, round.cards);
    return Round.allBid(round) && sum(Round.bids(round)) === total;
  },

  departsFromFixedTrump(game, roundNumber) {
    const fixed = fixedTrump(game.rules, roundNumber);
    return fixed !== null && fixed !== Game.round(game, roundNumber).trump;
  },

  missed(game, round) {
    const tricks = Round.tricks(round);
    const bids = Round.bids(round);
    return Game.biddingOrder(game, round).filter((player) => tricks[player.id] !== bids[player.id]);
  },

  runs(game) {
    const runs = [Object.fromEntries(game.players.map((player) => [player.id, 0]))];
    for (const round of Game.played(game)) {
      const before = runs.at(-1);
      const changed = mapValues(streakHands(game, round), (hand, playerId) =>
        hand.tricks === null ? 0 : runAfter(before[playerId], Hand.made(hand)),
      );
      runs.push({ ...before, ...changed });
    }
    return runs;
  },

  streakPoints(game) {
    const { streaks } = game.rules;
    if (!streaks) return {};
    const runs = Game.runs(game);
    const byRound = {};
    for (const [index, round] of Game.played(game).entries()) {
      const pointsFor = (_hand, playerId) => pointsAtRun(streaks, runs[index + 1][playerId]);
      const points = withoutZeros(mapValues(streakHands(game, round), pointsFor));
      if (size(points)) byRound[index + 1] = points;
    }
    return byRound;
  },

  streakStakes(game, made) {
    const { streaks } = game.rules;
    const round = Game.current(game);
    if (!streaks || !round) return {};
    const runs = Game.runs(game).at(-1);
    const stakeFor = (_hand, playerId) => pointsAtRun(streaks, runAfter(runs[playerId], made));
    return withoutZeros(mapValues(streakHands(game, round), stakeFor));
  },

  adjustmentsFrom(game, roundNumber) {
    const sums = {};
    for (const round of game.rounds.slice(roundNumber - 1)) {
      for (const [playerId, points] of Object.entries(round.adjustments)) {
        sums[playerId] = (sums[playerId] ?? 0) + points;
      }
    }
    return withoutZeros(sums);
  },

  runningTotals(game) {
    const totals = [Object.fromEntries(game.players.map((player) => [player.id, player.start]))];
    const streakPoints = Game.streakPoints(game);
    for (const [index, round] of Game.played(game).entries()) {
      const afterRound = (total, playerId) =>
        total + roundPoints(game, round, playerId) + (streakPoints[index + 1]?.[playerId] ?? 0);
      totals.push(mapValues(totals.at(-1), afterRound));
    }
    return totals;
  },

  totals: (game) => Game.runningTotals(game).at(-1),

  standings(game) {
    const totals = Game.totals(game);
    const played = Game.played(game);
    const handsOf = (player) => played.map((round) => round.hands[player.id]).filter(Boolean);
    const placedPlayers = game.players.filter((player) => handsOf(player).length);
    return game.players.map((player) => {
      const total = totals[player.id];
      const hands = handsOf(player);
      const ahead = placedPlayers.filter((other) => totals[other.id] > total || !hands.length);
      return {
        player,
        total,
        place: ahead.length + 1,
        made: hands.filter(Hand.made).length,
        played: hands.filter((hand) => hand.tricks !== null).length,
        placed: hands.length > 0,
      };
    });
  },

  leaders: (game) => Game.standings(game).filter((standing) => standing.place === 1),

  turningRoundsLeft(game, round) {
    let left = turns(game.rules.schedule ?? DEFAULT_SCHEDULE, size(round.hands));
    for (const cards of Game.cards(game).slice(0, Game.number(game)).reverse()) {
      if (cards !== round.cards || !left) break;
      left -= 1;
    }
    return left;
  },

  wayBack(game) {
    const round = Game.current(game);
    if (!round) return null;
    const allTurns = turns(game.rules.schedule ?? DEFAULT_SCHEDULE, size(round.hands));
    const turnsLeft = Game.turningRoundsLeft(game, round);
    const wayOut = Game.cards(game).slice(0, Game.number(game) - (allTurns - turnsLeft));
    const wayBack = [...Array(turnsLeft).fill(round.cards), ...wayOut.reverse()];
    const coming = game.rounds.slice(Game.number(game));
    if (wayBack.length >= coming.length) return null;
    return wayBack.map((cards, index) => {
      const most = mostCards(game.rules, size(coming[index].hands));
      return Math.min(cards || round.cards, most) || 1;
    });
  },

  beyondDeck(game) {
    return span(1, game.rounds.length).filter((roundNumber) => {
      const round = Game.round(game, roundNumber);
      return !Round.scored(round) && round.cards > mostCards(game.rules, size(round.hands));
    });
  },
};
