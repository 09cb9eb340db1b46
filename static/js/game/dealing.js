// Mirrors scorekeeper/game/actions/dealing.py.

import { deepEqual } from "./data.js";
import { Game } from "./game.js";
import { Hand, Round } from "./round.js";
import { fixedTrump, Refusal } from "./rules.js";

export function withRound(game, roundNumber, round) {
  const rounds = [...game.rounds];
  rounds[roundNumber - 1] = round;
  return { ...game, rounds };
}

export function currentRound(game, roundNumber) {
  const round = Game.round(game, roundNumber);
  if (roundNumber !== Game.number(game)) throw new Refusal("not_current", { number: roundNumber });
  return round;
}

export function unplayedRound(game, roundNumber) {
  const round = Game.round(game, roundNumber);
  if (Round.scored(round)) throw new Refusal("already_played", { number: roundNumber });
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
    const hands = Game.newHands(game, roundNumber);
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

export function withGuestsOnLowest(game) {
  if (!game.players.some((player) => player.on_lowest)) return game;
  const begun = game.rounds.filter((round) => Round.scored(round) || Round.hasBids(round));
  const players = game.players.map((player) => {
    const hasPlayed = begun.some((round) => player.id in round.hands);
    return player.on_lowest && !hasPlayed ? { ...player, start: lowestTotal(game) } : player;
  });
  return { ...game, players };
}

export function lowestTotal(game) {
  const present = Game.present(game);
  const standings = Game.standings(game).filter((standing) => present.includes(standing.player));
  const placed = standings.filter((standing) => standing.placed);
  return Math.min(...(placed.length ? placed : standings).map((standing) => standing.total));
}

export function reassignDealers(before, after) {
  const current = Game.number(before) - 1;
  const rounds = [...after.rounds];
  for (let index = current; index < rounds.length; index += 1) {
    let round = rounds[index];
    if (index > current || !dealerIsSettled(before, round)) {
      round = { ...round, dealer: nextDealer(after, rounds[index - 1].dealer, round.hands) };
    } else if (!(round.dealer in round.hands)) {
      round = { ...round, dealer: nextDealer(after, round.dealer, round.hands) };
    }
    const earlier = before.rounds[index];
    rounds[index] = deepEqual(round, earlier) ? earlier : recheckLimit(after, round);
  }
  return { ...after, rounds };
}

export function dealerIsSettled(before, round) {
  const earlier = Game.current(before);
  const lastPlayed = Game.played(before).at(-1);
  if (Round.hasBids(earlier) || !lastPlayed || round.dealer !== earlier.dealer) return true;
  return earlier.dealer !== nextDealer(before, lastPlayed.dealer, earlier.hands);
}

export function recheckLimit(game, round) {
  if (!Game.breaksLimit(game, round)) return round;
  return { ...round, hands: { ...round.hands, [Game.lastBidder(game, round)]: Hand.create() } };
}
