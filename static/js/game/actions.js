// Mirrors scorekeeper/game/actions, as far as a tablet does them with no laptop.

import { deepEqual } from "./data.js";
import { withGuestsOnLowest } from "./dealing.js";
import { PLAN_ACTIONS } from "./plan-actions.js";
import { RETIRED_ACTIONS } from "./retired-actions.js";
import { ROUND_ACTIONS } from "./round-actions.js";
import { Refusal } from "./rules.js";
import { TABLE_ACTIONS } from "./table-actions.js";

/** An entry for each action that has `on_tablet`, by its code. `number` is a round's. */
export const ACTIONS = {
  ...ROUND_ACTIONS,
  ...PLAN_ACTIONS,
  ...TABLE_ACTIONS,
  ...RETIRED_ACTIONS,
  compound: (game, { parts }) => parts.reduce(apply, game),
};

export function apply(game, action) {
  if (!(action.do in ACTIONS)) throw new Refusal("bad_write"); // A newer script has stored it.
  return withGuestsOnLowest(ACTIONS[action.do](game, action));
}

/** Combines the actions that change something into one action. Null if none does. */
export function asOneStep(start, actions) {
  const parts = [];
  let game = start;
  for (const action of actions) {
    const after = apply(game, action);
    if (!deepEqual(after, game)) parts.push(action);
    game = after;
  }
  return parts.length > 1 ? { do: "compound", parts } : (parts[0] ?? null);
}
