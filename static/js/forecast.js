// What the server will make of the queued writes, as far as the numbers that it gave us tell.

export const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);

export const yetToBid = ({ round, bids }) => round.players.filter(({ id }) => !(id in bids));

export const whoMissed = ({ round, bids }, tricks) =>
  round.players.filter(({ id }) => tricks[id] !== bids[id]);

/** What the dealer may not bid, once all the others have. */
export function forbiddenBid(round, bids) {
  const { [round.dealer]: _own, ...others } = bids;
  const waiting = Object.keys(others).length < round.players.length - 1;
  return waiting || round.forbiddenTotal === null ? null : round.forbiddenTotal - sum(others);
}

/**
 * `step` has the round and its entries. Without it the game is over, or else the pad is `waiting`
 * since only the server can tell.
 * `undo` and `redo` say what those would do, and are empty when there is nothing.
 */
export function forecast({ board, writes, trouble }) {
  const [round, next] = roundsOn(board);
  let steps = JSON.parse(board.dataset.steps).map((step) => ({ ...step, round }));
  let at = steps.length - 1;
  let redo = board.dataset.redo;
  const overtaken = writes.length && writes[0].after !== board.dataset.revision;
  if (overtaken) return { waiting: true, undo: "", redo: "" };
  for (const { action, said } of writes) {
    if (action.do === "undo") at -= 1;
    else if (action.do === "redo") at += 1;
    else {
      const step = { ...after(steps[at], action, next), said };
      steps = at < 0 ? [step] : [...steps.slice(0, at + 1), step];
      at = steps.length - 1;
      redo = "";
    }
  }
  const step = steps[at]?.round && steps[at];
  return {
    step,
    waiting: !step && writes.length > 0,
    // Undo goes on into the unknown only while the server is there to show where it leads.
    undo: steps[at]?.said ?? (at < 0 && trouble ? "" : "…"),
    redo: at === steps.length - 1 ? redo : (steps[at + 1]?.said ?? (at < 0 ? "…" : "")),
  };
}

function roundsOn(board) {
  const forms = [board, board.querySelector("template")?.content].map((part) =>
    part?.querySelector(".round"),
  );
  return forms.map((form) => form && { ...JSON.parse(form.dataset.round), form });
}

function after(step, action, next) {
  const round = step?.round;
  if (round && ["turn_round", "add_deck"].includes(action.do)) return { ...step, replanned: true };
  if (!round || action.number !== round.number) return {};
  if (action.do === "trump") return { ...step, trump: action.trump ?? round.fixedTrump };
  if (action.do === "bid") return withBids(step, action.bids);
  if (step.replanned || next?.number !== round.number + 1) return {};
  return { ...next.entries, round: next, missed: whoMissed(step, action.tricks) };
}

function withBids(step, entered) {
  const { round } = step;
  const bids = { ...step.bids, ...entered };
  const ids = round.players.map(({ id }) => id);
  const before = round.inTurn ? ids.slice(0, ids.indexOf(Number(Object.keys(entered)[0]))) : [];
  const passed = before.filter((id) => !(id in bids));
  for (const id of passed) bids[id] = 0;
  const changed = passed.length || ids.some((id) => bids[id] !== step.bids[id]);
  const illegal = bids[round.dealer] === forbiddenBid(round, bids);
  if (changed && illegal && !(round.dealer in entered)) delete bids[round.dealer];
  return { ...step, bids, skipped: [...step.skipped, ...passed].filter((id) => !(id in entered)) };
}
