// What a round has given, or is about to: each player's points, and who leads.

import { mapValues, size } from "../game/data.js";
import { withRound } from "../game/dealing.js";
import { withTricks } from "../game/entries.js";
import { Game } from "../game/game.js";
import { Hand, Round } from "../game/round.js";
import { namesOrCount, say, shortName } from "./words.js";

/**
 * By player id, `points` and whether the bid was `made`. Once a trick is tapped they are for this
 * round, and until the first bid for the one before.
 */
export function roundResults({ game, round, roundNumber, tricks }) {
  if (tricks && size(round.tapped)) {
    return lastResults(withRound(game, roundNumber, withTricks(game, round, tricks)));
  }
  return roundNumber > 1 && !Round.hasBids(round) ? lastResults(game) : {};
}

function lastResults(game) {
  const [before, after] = Game.runningTotals(game).slice(-2);
  return mapValues(Game.played(game).at(-1).hands, (hand, playerId) => ({
    points: after[playerId] - before[playerId],
    made: Hand.made(hand),
  }));
}

/** All that the totals and places depend on. A bid or a tapped trick changes none of it. */
export function scoreInputs(game) {
  return [game.players, game.rules, Game.finished(game), ...Game.played(game)];
}

/** Everybody's standing, with the leader's first. */
export function ranking(game) {
  return Game.standings(game).sort((one, other) => one.place - other.place);
}

/** Those who come next after the leaders. */
export function runnersUp(game) {
  const chasing = ranking(game).filter(({ place, placed }) => placed && place > 1);
  return chasing.filter(({ place }) => place === chasing[0].place);
}

export function news(game) {
  if (Game.number(game) === 1) return "";
  const leaders = Game.leaders(game);
  const [second] = runnersUp(game);
  if (!second) return say("allLevel");
  const players = leaders.map(({ player }) => player);
  if (players.length > 1) return say("shareLead", { names: namesOrCount(game, players) });
  const blanks = { name: shortName(game, players[0]), points: leaders[0].total - second.total };
  return ledAlone(game, players[0]) ? say("leadsBy", blanks) : say("takesLead", blanks);
}

/** Whether `leader` was the only leader before the last scored round. */
function ledAlone(game, leader) {
  const before = Game.leaders({ ...game, rounds: Game.played(game).slice(0, -1) });
  return before.length === 1 && before[0].player === leader;
}
