// What the scorekeeper can do on the pad, and the view that follows from it.

import { apply } from "../game/actions.js";
import * as G from "../game/game.js";
import { fixedTrump, inTurn, Refusal, sum } from "../game/rules.js";
import { forget, keys, load } from "../sync/stored.js";
import { say } from "./dom.js";

export class Table {
  constructor(queue) {
    this.queue = queue;
    this.changingBids = null; // The round whose bids are up again, after they were all in.
    this.objection = null; // A last bid that was just tapped and did not go in, and why.
    this.drafts = keys(`tricks ${queue.url} `);
    queue.replaced = null; // Nothing of this game was on the screen.
  }

  /** `tricks` is there while the pad takes tricks. */
  view(state = this.queue.state) {
    const { game } = state;
    const round = G.current(game);
    const number = G.number(game);
    const tricks = round && G.allBid(round) && this.changingBids !== round && G.tricks(round);
    const objection = round && this.objection?.round === round ? this.objection : null;
    return { ...state, round, number, tricks, objection };
  }

  /** A number key in a row: a bid, or tricks. */
  enter(id, count, asPlayed = false) {
    const { game, round, number, tricks, objection } = this.view();
    const { name } = G.player(game, id);
    const { bid, skipped } = round.hands[id];
    if (tricks) return tricks[id] === count || this.took(id, count);
    // It would give all the others 0 and end the bidding, which is too much for a stray tap.
    const alone = id === G.lastBidder(game, round) && inTurn(game.rules) && !G.size(G.bids(round));
    const meant = asPlayed || (objection?.id === id && objection.count === count);
    try {
      // With fists, a bid that made them add up goes in together with the one that is changed.
      const held = objection?.pending && !objection.waits && { [objection.id]: objection.count };
      const action = { do: "bid", number, bids: { ...held, [id]: count }, as_played: asPlayed };
      if (alone && !meant) {
        apply(game, action); // The limit comes first.
        this.objection = { round, id, count, reason: say("allZero"), waits: true, pending: true };
        return;
      }
      if (bid !== count || skipped || held)
        this.queue.add(action, say("saidBid", { name, bid: count }));
      this.changeBids(false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const pending = error.code === "bids_add_up";
      const refused = pending && objection && objection.id !== id ? objection : { id, count };
      this.objection = { ...refused, round, pending, reason: say(error.code, error.facts) };
    }
  }

  took(id, count) {
    const { game, number } = this.view();
    const said = say("saidTook", { name: G.player(game, id).name, tricks: count });
    this.queue.add({ do: "took", number, tricks: { [id]: count } }, said);
  }

  keepAsPlayed() {
    this.enter(this.objection.id, this.objection.count, true);
  }

  changeBids(changing) {
    this.changingBids = changing ? this.view().round : null;
    this.objection = null;
  }

  /** Tapping the suit that is noted takes the note away. */
  noteTrump(suit) {
    const { game, round, number } = this.view();
    const trump = suit === round.trump ? fixedTrump(game.rules, number) : suit;
    if (trump === round.trump) return;
    const said = say("saidTrump", { trump: say(trump ?? "notNoted") });
    this.queue.add({ do: "trump", number, trump }, said);
  }

  /** False if the tricks do not add up. */
  score() {
    const { round, number, tricks } = this.view();
    if (!tricks || sum(tricks) !== round.cards) return false;
    this.queue.add({ do: "score", number, tricks }, say("saidScore", { number }));
    return true;
  }

  /** A change that needs no more than its button, such as turning round. */
  change(code) {
    this.queue.add({ do: code }, say(code));
  }

  step(direction) {
    const [step] = this.view()[direction];
    this.changeBids(false);
    if (step) this.queue.add({ do: direction }, `${say(direction)}: ${step.said}`);
  }

  /** Version 1.0 kept tapped tricks on the tablet alone, under a key for each round. */
  takeUpDrafts() {
    const { round, number, tricks } = this.view();
    if (!tricks && this.queue.writes.length) return; // The bids may be on their way.
    for (const { id, count } of (tricks && load(`tricks ${this.queue.url} ${number}`)) || []) {
      if (id in round.hands && count <= round.cards) this.took(id, count);
    }
    for (const key of this.drafts.splice(0)) forget(key);
  }
}
