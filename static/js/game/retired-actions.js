// Mirrors scorekeeper/game/actions/retired.py. A stored write can hold one of these.

import { steps } from "./data.js";
import { Game } from "./game.js";
import { PLAN_ACTIONS } from "./plan-actions.js";
import { Refusal } from "./rules.js";

export const RETIRED_ACTIONS = {
  plan_rounds: (game, action) => PLAN_ACTIONS.set_rounds(withEverybodyArrived(game), action),

  one_more_round: (game) => PLAN_ACTIONS.add_round(withEverybodyArrived(game)),

  change_scoring: (game, { scoring }) => ({ ...game, rules: { ...game.rules, scoring } }),

  turn_round(game) {
    const round = Game.current(game);
    if (!round) throw new Refusal("game_over");
    const turning = Array(Game.turningRoundsLeft(game, round)).fill(round.cards);
    const slope = steps(round.cards, game.rounds[0].cards || round.cards).slice(1);
    return RETIRED_ACTIONS.plan_rounds(game, { cards: [...turning, ...slope] });
  },
};

function withEverybodyArrived(game) {
  return { ...game, players: game.players.map((player) => ({ ...player, arrives: 0 })) };
}
