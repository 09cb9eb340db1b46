// The tricks that have been tapped in a round. They stay on this device until it is scored,
// and afterwards too, so that undoing the score brings them back.

import { forget, load, save } from "./stored.js";

export class Draft {
  constructor(url, round) {
    this.round = round.number;
    this.key = `tricks ${url} ${round.number}`;
    this.taps = load(this.key) ?? [];
    this.undone = [];
  }

  /** Everybody took what they bid, but for the taps. */
  tricks({ round, bids }) {
    const taps = this.taps.filter(({ id, count }) => id in bids && count <= round.cards);
    return { ...bids, ...Object.fromEntries(taps.map(({ id, count }) => [id, count])) };
  }

  add(tap) {
    this.undone = [];
    this.keep([...this.taps, tap]);
  }

  undo() {
    this.undone.push(this.taps.pop());
    this.keep(this.taps);
  }

  redo() {
    this.keep([...this.taps, this.undone.pop()]);
  }

  keep(taps) {
    this.taps = taps;
    if (taps.length) save(this.key, taps);
    else forget(this.key);
  }
}
