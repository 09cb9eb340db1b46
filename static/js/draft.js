// The tricks that have been tapped in a round. They stay on this device until it is scored,
// and afterwards too, so that undoing the score brings them back.

import { load, save } from "./stored.js";

export class Draft {
  constructor(url, round) {
    this.round = round.number;
    this.key = `tricks ${url} ${round.number}`;
    this.kept = [];
    this.undone = [];
  }

  /** Read anew each time, since another tab may have added to them. */
  get taps() {
    return load(this.key) ?? this.kept;
  }

  set taps(taps) {
    this.kept = taps;
    save(this.key, taps);
  }

  /** Everybody took what they bid, but for the taps. */
  tricks({ round, bids }) {
    const taps = this.taps.filter(({ id, count }) => id in bids && count <= round.cards);
    return { ...bids, ...Object.fromEntries(taps.map(({ id, count }) => [id, count])) };
  }

  /** The tap that an undo or a redo is about, unless the game's own last change is newer. */
  next(direction, step) {
    const tap = (direction === "undo" ? this.taps : this.undone).slice(-1)[0];
    return tap?.after === step.said ? tap : null;
  }

  add(tap) {
    this.undone = [];
    this.taps = [...this.taps, tap];
  }

  undo() {
    this.undone.push(this.taps.slice(-1)[0]);
    this.taps = this.taps.slice(0, -1);
  }

  redo() {
    this.taps = [...this.taps, this.undone.pop()];
  }
}
