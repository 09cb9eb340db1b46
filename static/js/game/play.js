// Replays writes on a snapshot, which gives the game and its undo and redo stacks.

import { apply } from "./actions.js";
import { Refusal } from "./rules.js";

/**
 * Skips writes that were made on another revision or that break a rule. The laptop judges those.
 */
export function play({ revision, game, undo, redo }, writes) {
  let state = { revision, game, undo: unpacked(game, undo), redo: unpacked(game, redo) };
  for (const write of writes) {
    try {
      if (write.after === state.revision) state = follow(state, write);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return state;
}

/** The state after one more write. */
export function follow({ game, undo, redo }, { id: revision, action, said }) {
  if (action.do === "undo") {
    const [step, ...rest] = undo;
    if (!step) throw new Refusal("nothing_to_undo");
    return { revision, game: step.game, undo: rest, redo: [{ ...step, game }, ...redo] };
  }
  if (action.do === "redo") {
    const [step, ...rest] = redo;
    if (!step) throw new Refusal("nothing_to_redo");
    return { revision, game: step.game, undo: [{ ...step, game }, ...undo], redo: rest };
  }
  return { revision, game: apply(game, action), undo: [{ said, game }, ...undo], redo: [] };
}

/** A snapshot's steps hold only what differs from the step before: see web/snapshot.py. */
function unpacked(start, steps) {
  let game = start;
  return steps.map((step) => {
    const roundAt = (_, index) => step.rounds[index] ?? game.rounds[index];
    game = { ...game, ...step.changed, rounds: Array.from({ length: step.length }, roundAt) };
    return { said: step.said, game };
  });
}
