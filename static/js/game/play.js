// What a snapshot and the writes after it come to: the game, and what Undo and Redo lead to.

import { apply } from "./actions.js";
import { Refusal } from "./rules.js";

/** Writes that were made on another revision, or that break a rule, are the laptop's to judge. */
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

export function follow({ game, undo, redo }, { id, action, said }) {
  if (action.do !== "undo" && action.do !== "redo") {
    const steps = [{ said, game }, ...undo];
    return { revision: id, game: apply(game, action), undo: steps, redo: [] };
  }
  const [step, ...rest] = action.do === "undo" ? undo : redo;
  if (!step) throw new Refusal(`nothing_to_${action.do}`);
  const back = { ...step, game };
  const state = { revision: id, game: step.game, undo: [back, ...undo], redo: [back, ...redo] };
  return { ...state, [action.do]: rest };
}

/** A snapshot's steps hold only what differs from the step before: see web/snapshot.py. */
function unpacked(game, steps) {
  return steps.map(({ said, changed, rounds, length }) => {
    const known = game.rounds;
    game = { ...game, ...changed, rounds: Array.from({ length }, (_, n) => rounds[n] ?? known[n]) };
    return { said, game };
  });
}
