// Mirrors scorekeeper/game/rules/double_rounds.py.

import { Round } from "./round.js";
import { ownPoints } from "./rules.js";

export const countsDouble = (rules, roundNumber) => rules.double_rounds.includes(roundNumber);

export const DOUBLE_ROUNDS = {
  extras({ rules, rounds }) {
    return rounds.filter(Round.scored).flatMap((round, index) => {
      if (!countsDouble(rules, index + 1)) return [];
      return Object.entries(round.hands).map(([id, hand]) => ({
        roundNumber: index + 1,
        playerId: Number(id),
        points: ownPoints(rules, round, hand),
        kind: "double_rounds",
      }));
    });
  },

  possiblePoints({ rules, rounds }, roundNumber, hand) {
    return [countsDouble(rules, roundNumber) ? ownPoints(rules, rounds[roundNumber - 1], hand) : 0];
  },
};
