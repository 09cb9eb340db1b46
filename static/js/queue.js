// The writes that the board on the screen does not show yet. They are sent one at a time, in
// order, and never restamped: docs/architecture.md has the protocol.

import { afterPaint } from "./morph.js";
import { ask, hurry, pause, poll } from "./server.js";
import { forget, load, loadAll, save } from "./stored.js";

const REFUSED = [404, 409, 410, 422];
const SLOW = 1500;
const LULL = 2000;

/** The pad shows these in full by itself. */
const isEntry = ({ action }) => ["bid", "trump"].includes(action.do);

export class Queue {
  /** `onChange` is called whenever there is something new to show. */
  constructor(url, board, onChange) {
    this.url = url;
    this.board = board;
    this.onChange = onChange;
    this.trouble = null; // The last answer, if it was a bad one.
    this.refused = load(`refused ${url}`); // { message, writes }, until the user has chosen.
    // Each write has a key of its own, so that a second tab cannot overwrite this one's.
    this.writes = loadAll(`write ${url} `).sort((a, b) => a.order - b.order);
    this.drop(this.writes.findIndex((write) => write.id === this.revision) + 1);
  }

  get revision() {
    return this.board.dataset.revision;
  }

  get unsent() {
    return this.writes.filter((write) => !write.saved);
  }

  add(action, said) {
    const last = this.writes.slice(-1)[0];
    const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const write = { id, after: last?.id ?? this.revision, action, said, order };
    this.writes.push(write);
    save(this.key(write), write);
    afterPaint(hurry);
  }

  /** Enter the refused writes again, on the game as it now stands, or discard them. */
  settle(again) {
    for (const { action, said } of again ? this.refused.writes : []) this.add(action, said);
    this.refused = null;
    forget(`refused ${this.url}`);
  }

  async run() {
    for (;;) {
      const [write] = this.unsent;
      if (write) await this.send(write);
      // A new round is fetched at once, however fast the taps come.
      const newRound = write?.saved && !isEntry(write);
      if (newRound || !this.unsent.length) await this.refresh();
      if (this.trouble || !this.unsent.length) await pause();
    }
  }

  async send(write) {
    const { id, after, action } = write;
    const slow = setTimeout(() => this.report({ status: 0 }), SLOW);
    const answer = await ask(`${this.url}/writes`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": this.board.querySelector("[name=csrf_token]").value,
      },
      body: JSON.stringify({ id, after, action }),
    });
    clearTimeout(slow);
    write.saved = answer.status === 204;
    if (write.saved) forget(this.key(write));
    const refused = REFUSED.includes(answer.status);
    if (refused) this.setAside(answer.message);
    this.report(write.saved || refused ? null : answer);
  }

  async refresh() {
    // While the bids are coming in, a board that only repeats them would hold up the next tap.
    const last = this.writes.slice(-1)[0];
    const bidding = last && Date.now() - last.order < LULL && this.writes.every(isEntry);
    const { board, ...answer } = await poll(this.url, bidding ? last.id : this.revision);
    // A tap that was made on the old board keeps it on screen, until the server has ruled.
    const [next] = this.unsent;
    if (board && (!next || next.after === board.dataset.revision)) this.board = board;
    const unchanged = answer.status === 304;
    const shown = board ? this.board === board : unchanged && !bidding;
    if (shown) this.drop(this.writes.length - this.unsent.length);
    this.report(board || unchanged ? null : answer);
  }

  /** Every write after a refused one was made on top of it, so they all go. */
  setAside(message) {
    const { unsent } = this;
    this.refused = { message, writes: [...(this.refused?.writes ?? []), ...unsent] };
    save(`refused ${this.url}`, this.refused);
    for (const write of unsent) forget(this.key(write));
    this.writes = this.writes.filter((write) => write.saved);
  }

  drop(count) {
    for (const write of this.writes.splice(0, count)) forget(this.key(write));
  }

  report(trouble) {
    this.trouble = trouble;
    this.onChange();
  }

  key(write) {
    return `write ${this.url} ${write.id}`;
  }
}
