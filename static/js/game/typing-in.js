// Mirrors `possible_points` in scorekeeper/game/actions/typing_in.py.

import { span } from "./data.js";
import { Game } from "./game.js";
import { pointsRules } from "./points-rules.js";
import { Hand } from "./round.js";
import { ownPoints } from "./rules.js";

/**
 * What the player's hand can give with any tricks, and with any bid if it has none.
 * `usual` has only what each points rule is likeliest to give.
 */
export function possiblePoints(game, roundNumber, playerId) {
  const round = Game.round(game, roundNumber);
  const rules = Object.values(pointsRules(game.rules));
  const counts = span(0, round.cards);
  const knownBid = round.hands[playerId]?.bid ?? null;
  const possible = { all: new Set(), usual: new Set() };
  for (const bid of knownBid === null ? counts : [knownBid]) {
    for (const tricks of counts) {
      const hand = Hand.create({ bid, tricks });
      let sums = [ownPoints(game.rules, round, hand)];
      for (const rule of rules) {
        const choices = rule.possiblePoints(game, roundNumber, hand);
        sums = sums.flatMap((sum) => choices.map((points) => sum + points));
      }
      possible.usual.add(sums[0]);
      for (const sum of sums) possible.all.add(sum);
    }
  }
  return possible;
}
