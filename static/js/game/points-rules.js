// Mirrors `POINTS_RULES` in scorekeeper/game/rules, and `PointsRule` in
// scorekeeper/game/rules/extras.py.
// An extra is { roundNumber, playerId, points, kind }.

import { DOUBLE_ROUNDS } from "./double-rounds.js";
import { STREAKS } from "./streaks.js";

export const ADJUSTMENT = "adjustment";

const POINTS_RULES = { streaks: STREAKS, double_rounds: DOUBLE_ROUNDS };

/** The points rules in force. A game that was stored before a rule was added lacks its field. */
export function pointsRules(rules) {
  const isSet = (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(POINTS_RULES).filter(([name]) => isSet(rules[name])));
}

/** `rules` with the scoring and the points rules of `other`. */
export function scoredLike(rules, other) {
  const names = ["scoring", ...Object.keys(POINTS_RULES)];
  return { ...rules, ...Object.fromEntries(names.map((name) => [name, other[name]])) };
}
