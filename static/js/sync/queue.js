// One game on the tablet: a snapshot, and the writes that it does not include yet. They are sent
// one at a time, in order, and never restamped. docs/architecture.md has the protocol.

import { same } from "../game/data.js";
import { follow, play } from "../game/play.js";
import { poll, post } from "./server.js";
import { forget, keys, load, save } from "./stored.js";

const BEHIND = [404, 412]; // The laptop lacks the game or its revision, as after a restore.
const REFUSED = [...BEHIND, 409, 410, 413, 422];

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

export class Queue {
  constructor(id) {
    this.id = id;
    this.url = `/games/${id}`;
    this.sent = new Set();
    this.question = null; // { message, clashes, writes }, until the user has chosen.
    this.picks = {};
    this.isFresh = false; // What is stored may be in another language.
    this.read();
  }

  /** Each write has a key of its own, so that a second tab cannot overwrite this one's. */
  read() {
    this.kept = load(`game ${this.url}`) ?? {};
    this.writes = keys(`write ${this.url} `).map(load).filter(Boolean);
    this.writes.sort((one, other) => one.order - other.order);
    const before = this.state;
    this.state = this.kept.snapshot && play(this.kept.snapshot, this.writes);
    // The same game stays the same object, which spares the screen its drawing.
    if (before && same(before.game, this.state?.game)) this.state.game = before.game;
    // What was on the screen when a change came from elsewhere, for a tap that was on its way.
    if (before && this.state && before.revision !== this.state.revision) {
      this.replaced = { state: before, by: this.state, time: Date.now() };
    }
  }

  keep(facts) {
    this.kept = { ...this.kept, ...facts };
    save(`game ${this.url}`, this.kept);
  }

  get unsent() {
    return this.writes.filter(({ id }) => !this.sent.has(id));
  }

  /** Throws a Refusal if the rules do not allow it. */
  add(action, said) {
    const write = { id: newId(), after: this.state.revision, action, said };
    this.state = follow(this.state, write);
    this.push(write);
  }

  push(write) {
    const order = Math.max(Date.now(), (this.writes.slice(-1)[0]?.order ?? 0) + 1);
    this.writes.push({ ...write, order });
    save(this.key(write), { ...write, order });
  }

  /** Send what is unsent, and then catch up. Gives the laptop's last answer. */
  async sync() {
    while (this.unsent.length) {
      const answer = await this.send(this.unsent[0]);
      if (answer.status !== 204) return answer;
    }
    if (!this.kept.isAhead) this.question = null;
    const asked = this.kept.snapshot?.revision;
    const included = [...this.writes];
    const { status, ...answer } = await poll(this.url, asked, !this.isFresh);
    if (asked !== this.kept.snapshot?.revision) return { status }; // Another tab was quicker.
    if (asked && BEHIND.includes(status)) return this.ask({ ...answer, status }, []);
    if ([200, 304].includes(status) && this.kept.isAhead) {
      this.question = null;
      this.keep({ isAhead: false });
    }
    if (status === 200) this.adopt(answer, included);
    else if (status === 304) this.drop(included);
    const gone = [404, 410].includes(status);
    if (status && this.state && gone !== Boolean(this.kept.gone)) this.keep({ gone });
    return { status, message: answer.message };
  }

  async send(write) {
    const sent = ({ id, after, action, order }) => ({
      ...{ id, after },
      action: { ...action, time: Math.floor(order / 1000) },
    });
    let writes = [write];
    let answer = await post(`${this.url}/writes`, sent(write));
    const discarded = () => !this.writes.some(({ id }) => id === write.id);
    if (answer.status === 409 && write.after && !discarded()) {
      writes = this.chain(write);
      answer = await post(`${this.url}/merges`, { writes: writes.map(sent), picks: this.picks });
    }
    if (answer.status === 204) {
      for (const { id } of writes) this.sent.add(id);
      Object.assign(this, { question: null, picks: {} });
    }
    if (!REFUSED.includes(answer.status)) return answer;
    if (discarded()) return { status: 204 }; // Nothing of it is left to send, or to ask about.
    return this.ask(answer, this.chain(write));
  }

  ask(answer, writes) {
    const isAhead = BEHIND.includes(answer.status) && Boolean(this.state);
    if (isAhead !== Boolean(this.kept.isAhead)) this.keep({ isAhead });
    this.question = { clashes: [], ...answer, writes };
    return { status: answer.status };
  }

  /** A write and those that were made on top of it. */
  chain(first) {
    const chain = [first];
    for (const write of this.writes) {
      if (write.after === chain[chain.length - 1].id) chain.push(write);
    }
    return chain;
  }

  /** Unless a write that is still to go was made on another game: the laptop rules on that first. */
  adopt(snapshot, included = []) {
    const next = this.writes.find(({ id }) => !included.some((write) => write.id === id));
    const before = this.kept.snapshot;
    if (before && next && next.after !== snapshot.revision) return;
    const own = (id) => this.writes.some((write) => id === `${write.id}-merge`);
    const news = snapshot.overruled.filter(({ id, number }) => number > before?.number && !own(id));
    const told = [...(this.kept.told ?? []), ...news.flatMap(({ said }) => said)];
    this.isFresh = true;
    const time = (snapshot.revision === before?.revision && this.kept.time) || Date.now();
    this.keep({ snapshot, told, time });
    for (const write of included) forget(this.key(write));
    this.read();
  }

  drop(writes) {
    for (const write of writes) forget(this.key(write));
    if (writes.length) this.read();
  }

  pick(key, side) {
    this.picks[key] = side;
    const clashes = this.question.clashes.filter((clash) => clash.key !== key);
    this.question = clashes.length ? { ...this.question, clashes } : null;
  }

  discard() {
    const [first] = this.question.writes;
    const writes = first ? this.chain(first) : this.writes;
    // A game that the laptop never took in must not pass for the one that it has by that id.
    if (this.kept.isAhead || !first.after) {
      this.keep({ snapshot: { ...this.kept.snapshot, revision: "" }, isAhead: false });
    }
    this.question = null;
    this.drop(writes);
  }

  /** The laptop has stored this game whole, under this revision. */
  goOnFrom(revision, game) {
    const snapshot = { ...this.kept.snapshot, revision, game, undo: [], redo: [] };
    Object.assign(this, { question: null, isFresh: false });
    this.keep({ snapshot, isAhead: false });
    for (const write of this.writes) forget(this.key(write));
    this.read();
    this.replaced = null;
  }

  key(write) {
    return `write ${this.url} ${write.id}`;
  }
}
