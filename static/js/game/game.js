// Mirrors scorekeeper/game/model.py: `game.turn(round)` there is `Game.turn(game, round)` here.
// A game is plain data, and is never changed in place.

import { filterValues, mapValues, size, span, sum } from "./data.js";
import { ADJUSTMENT, pointsRules } from "./points-rules.js";
import { Hand, Round } from "./round.js";
import {
  DEFAULT_SCHEDULE,
  fixedTrump,
  forbiddenTotal,
  inTurn,
  mostCards,
  ownPoints,
  Refusal,
  turns,
} from "./rules.js";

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

  extras(game) {
    const adjustments = game.rounds.flatMap((round, index) =>
      Object.entries(round.adjustments).map(([id, points]) => ({
        roundNumber: index + 1,
        playerId: Number(id),
        points,
        kind: ADJUSTMENT,
      })),
    );
    const fromRules = Object.values(pointsRules(game.rules)).flatMap((rule) => rule.extras(game));
    return [...adjustments, ...fromRules].filter((extra) => extra.points);
  },

  /** A list with the points of each scored round, by player id. */
  points(game) {
    const byRound = Game.played(game).map((round) => {
      const points = Object.fromEntries(game.players.map(({ id }) => [id, round.written[id] ?? 0]));
      for (const [id, hand] of Object.entries(round.hands)) {
        points[id] += ownPoints(game.rules, round, hand);
      }
      return points;
    });
    for (const { roundNumber, playerId, points } of Game.extras(game)) {
      if (roundNumber <= byRound.length) byRound[roundNumber - 1][playerId] += points;
    }
    return byRound;
  },

  adjustmentsFrom(game, roundNumber) {
    const sums = {};
    for (const round of game.rounds.slice(roundNumber - 1)) {
      for (const [playerId, points] of Object.entries(round.adjustments)) {
        sums[playerId] = (sums[playerId] ?? 0) + points;
      }
    }
    return filterValues(sums, Boolean);
  },

  runningTotals(game) {
    const totals = [Object.fromEntries(game.players.map((player) => [player.id, player.start]))];
    for (const points of Game.points(game)) {
      totals.push(mapValues(totals.at(-1), (total, playerId) => total + points[playerId]));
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
