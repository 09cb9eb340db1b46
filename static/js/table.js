// What the scorekeeper can do on the pad, and the view that follows from it.

import { Draft } from "./draft.js";
import { forbiddenBid, forecast, sum } from "./forecast.js";
import { say } from "./words.js";

export class Table {
  constructor(queue) {
    this.queue = queue;
    this.draft = null;
    this.changingBids = false;
    this.objection = null; // The forbidden bid that was just tapped, and why it is.
  }

  view() {
    const view = forecast(this.queue);
    const { step } = view;
    if (!step) return view;
    if (this.draft?.round !== step.round.number) {
      this.draft = new Draft(this.queue.url, step.round);
      this.changingBids = false;
    }
    if (this.objection?.after !== step.said) this.objection = null;
    const bidders = Object.keys(step.bids).length;
    if (!bidders && this.draft.taps.length) this.draft.taps = []; // The cards were dealt again.
    const allBid = bidders === step.round.players.length;
    if (!allBid || this.changingBids) return { ...view, allBid, objection: this.objection };
    return {
      ...view,
      allBid,
      tricks: this.draft.tricks(step),
      undo: this.draft.next("undo", step)?.said ?? view.undo,
      redo: this.draft.next("redo", step)?.said ?? view.redo,
    };
  }

  /** A number key in a row: a bid, or tricks. */
  enter(row, count, asPlayed = false) {
    const { step, tricks } = this.view();
    if (!step) return;
    const { round, bids, skipped } = step;
    const { id, name } = round.players[row];
    this.objection = null;
    if (tricks) {
      const said = say("saidTook", { name, tricks: count });
      if (tricks[id] !== count) this.draft.add({ id, count, said, after: step.said });
      return;
    }
    if (bids[id] !== count || skipped.includes(id)) {
      // Those who are passed over get a 0, and that counts for the dealer's limit.
      const zeros = Object.fromEntries(round.players.map((player) => [player.id, 0]));
      if (
        id === round.dealer &&
        !asPlayed &&
        count === forbiddenBid(round, { ...zeros, ...bids })
      ) {
        const reason = say("forbidden", { name, bid: count, cards: round.cards });
        this.objection = { row, count, reason, after: step.said };
        return;
      }
      const action = {
        do: "bid",
        number: round.number,
        bids: { [id]: count },
        as_played: asPlayed,
      };
      this.queue.add(action, say("saidBid", { name, bid: count }));
    }
    this.changingBids = false;
  }

  keepAsPlayed() {
    this.enter(this.objection.row, this.objection.count, true);
  }

  changeBids(changing) {
    this.changingBids = changing;
    this.objection = null;
  }

  /** Tapping the suit that is noted takes the note away. */
  noteTrump(suit, name) {
    const { step } = this.view();
    if (!step || (suit === step.trump && suit === step.round.fixedTrump)) return;
    const trump = suit === step.trump ? null : suit;
    const said = say("saidTrump", { trump: trump ? name : say("notNoted") });
    this.queue.add({ do: "trump", number: step.round.number, trump }, said);
  }

  /** False if the tricks do not add up. */
  score() {
    const { step, tricks } = this.view();
    if (!tricks || sum(tricks) !== step.round.cards) return false;
    const { number } = step.round;
    this.draft.undone = [];
    this.queue.add({ do: "score", number, tricks }, say("saidScore", { number }));
    return true;
  }

  /** A change that needs no more than its button, such as turning round. */
  change(code, said) {
    if (!this.view().waiting) this.queue.add({ do: code }, said);
  }

  /** Undo or redo, of a tapped trick or of one of the game's own changes. */
  step(direction) {
    const view = this.view();
    this.changeBids(false);
    if (view.tricks && this.draft.next(direction, view.step)) this.draft[direction]();
    else if (view[direction])
      this.queue.add({ do: direction }, `${say(direction)}: ${view[direction]}`);
  }
}
