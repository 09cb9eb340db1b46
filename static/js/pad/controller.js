// What the scorekeeper can do on the pad, and the view that follows from it.

import { viewOf } from "../board/board.js";
import { say, sayRefusal } from "../board/words.js";
import { apply } from "../game/actions.js";
import { sum } from "../game/data.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { fixedTrump, inTurn, Refusal } from "../game/rules.js";
import { addEvent } from "./games.js";

export class PadController {
  /** The round whose bid keys are shown again, after all its bids were in. */
  changingBids = null;

  /** The round whose suits are on offer again, while it is played. */
  changingTrump = null;

  /**
   * A bid that was just tapped and did not go in: { round, playerId, count, reason }.
   * It may wait for a second tap (`needsSecondTap`), or for another bid to change (`isHeld`).
   */
  objection = null;

  /** True until the user has said "Not now" to handing the game to another laptop. */
  asksToHandOver = true;

  /** True once the storage has no more tricks of this game to migrate. */
  isMigrated = false;

  constructor(queue) {
    this.queue = queue;
    queue.replaced = null; // Nothing of this game was on the screen.
  }

  get hasQuestion() {
    const { status, notices, mayBeHandedOver } = this.queue;
    return status === "asking" || notices.length > 0 || (mayBeHandedOver && this.asksToHandOver);
  }

  /** What the screen is drawn from. */
  view(state = this.queue.state) {
    const round = Game.current(state.game);
    return {
      ...state,
      ...viewOf(state.game, this.changingBids === round),
      offersTrumps: this.changingTrump === round,
      objection: round && this.objection?.round === round ? this.objection : null,
    };
  }

  /** A number key in a player's row. */
  enter(playerId, count) {
    const { tricks } = this.view();
    if (!tricks) this.bid(playerId, count);
    else if (tricks[playerId] !== count) this.took(playerId, count);
  }

  bid(playerId, count, asPlayed = false) {
    const { game, round, roundNumber, objection } = this.view();
    const bids = { [playerId]: count };
    if (objection?.isHeld) bids[objection.playerId] ??= objection.count;
    const action = { do: "bid", number: roundNumber, bids, as_played: asPlayed };
    const isRepeated = objection?.playerId === playerId && objection.count === count;
    const { bid, skipped } = round.hands[playerId];
    try {
      if (skipsEverybody(game, round, playerId) && !isRepeated) {
        apply(game, action); // Throws if the bid is illegal, which is the better objection.
        this.objection = { round, playerId, count, reason: say("allZero"), needsSecondTap: true };
        return;
      }
      const changesSomething = bid !== count || skipped || skipsSomebody(game, round, playerId);
      if (changesSomething || objection?.isHeld) addEvent(this.queue, action);
      this.changeBids(false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isHeld = error.code === "bids_add_up";
      const keepsEarlier = isHeld && objection && objection.playerId !== playerId;
      const refused = keepsEarlier ? objection : { round, playerId, count };
      this.objection = { ...refused, isHeld, reason: sayRefusal(error) };
    }
  }

  took(playerId, count) {
    const { roundNumber } = this.view();
    addEvent(this.queue, { do: "took", number: roundNumber, tricks: { [playerId]: count } });
  }

  keepAsPlayed() {
    this.bid(this.objection.playerId, this.objection.count, true);
  }

  changeBids(isChanging) {
    this.changingBids = isChanging ? this.view().round : null;
    this.objection = null;
  }

  changeTrump() {
    this.changingTrump = this.view().round;
  }

  /** Tapping the chosen suit again clears it, or goes back to the rules' fixed trump. */
  noteTrump(suit) {
    const { game, round, roundNumber } = this.view();
    this.changingTrump = null;
    const trump = suit === round.trump ? fixedTrump(game.rules, roundNumber) : suit;
    if (trump !== round.trump) addEvent(this.queue, { do: "trump", number: roundNumber, trump });
  }

  /** False if the tricks do not add up. */
  score() {
    const { round, roundNumber, tricks } = this.view();
    if (!tricks || sum(tricks) !== round.cards) return false;
    addEvent(this.queue, { do: "score", number: roundNumber, tricks });
    return true;
  }

  /** `direction` is "undo" or "redo". */
  step(direction) {
    this.changeBids(false);
    if (this.view()[direction].length) addEvent(this.queue, { do: direction });
  }
}

/** After a change of seats or dealer, a player who has bid can come after one who has not. */
function skipsSomebody(game, round, playerId) {
  const order = Game.biddingOrder(game, round);
  const before = order.slice(0, order.indexOf(Game.player(game, playerId)));
  return before.includes(Game.turn(game, round));
}

/** Such a bid gives all the others 0 and ends the bidding, which is too much for a stray tap. */
function skipsEverybody(game, round, playerId) {
  return inTurn(game.rules) && !Round.hasBids(round) && playerId === Game.lastBidder(game, round);
}
