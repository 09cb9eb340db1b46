// Mirrors scorekeeper/game/rules/streaks.py. A run of 3 is three bids made in a row, and -2 two
// missed.

import { mapValues } from "./data.js";
import { Hand, Round } from "./round.js";

export const STREAKS = {
  extras(game) {
    const { streaks } = game.rules;
    const runs = runsIn(game);
    return game.rounds.filter(Round.scored).flatMap((round, index) =>
      Object.keys(handsInRuns(streaks, round)).map((id) => ({
        roundNumber: index + 1,
        playerId: Number(id),
        points: pointsAtRun(streaks, runs[index + 1][id]),
        kind: "streaks",
      })),
    );
  },

  possiblePoints({ rules: { streaks }, rounds }, roundNumber, hand) {
    const streak = Hand.made(hand) ? streaks.made : streaks.missed;
    return streak && countsForRuns(streaks, rounds[roundNumber - 1]) ? [0, ...streak.points] : [0];
  },
};

/** By player id, what a streak gives if the bid in this round is made, or missed. */
export function streakStakes(game, round, made) {
  const { streaks } = game.rules;
  const runs = runsIn(game).at(-1);
  const stakeOf = (_hand, playerId) => pointsAtRun(streaks, runAfter(runs[playerId], made));
  return mapValues(handsInRuns(streaks, round), stakeOf);
}

/** Everybody's run at the start, and then after each scored round. */
function runsIn(game) {
  const runs = [Object.fromEntries(game.players.map((player) => [player.id, 0]))];
  for (const round of game.rounds.filter(Round.scored)) {
    const before = runs.at(-1);
    const after = mapValues(handsInRuns(game.rules.streaks, round), (hand, playerId) =>
      hand.tricks === null ? 0 : runAfter(before[playerId], Hand.made(hand)),
    );
    runs.push({ ...before, ...after });
  }
  return runs;
}

const countsForRuns = (streaks, { cards }) => cards === 0 || cards >= streaks.from_cards;
const handsInRuns = (streaks, round) => (countsForRuns(streaks, round) ? round.hands : {});
const runAfter = (run, made) => (made ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1);

/** The points for the hand that brought a run to this length. */
function pointsAtRun(streaks, run) {
  const streak = run > 0 ? streaks.made : streaks.missed;
  if (!streak || !run || run % streak.every) return 0;
  const stretches = Math.abs(run) / streak.every;
  return streak.points[Math.min(stretches, streak.points.length) - 1];
}
