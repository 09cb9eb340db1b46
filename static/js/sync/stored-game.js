// One game on the tablet: a snapshot, and the writes that it does not include yet.
// A change to what is stored needs a new version in stored.js, and a step in migration.js.

import { deepEqual } from "../game/data.js";
import { follow, play } from "../game/play.js";
import { forget, keys, load, save } from "./stored.js";

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

export function storedGameIds() {
  const gameKeys = [...keys("game /games/"), ...keys("write /games/")];
  return new Set(gameKeys.map((key) => key.split(/[ /]/)[3]));
}

export class StoredGame {
  /** Whether the snapshot came after the page opened. An older one may be in another language. */
  isFresh = false;

  /** From "Keep both" until the next entry, so that the screen can say what happened. */
  isJustSeparated = false;

  constructor(id) {
    this.id = id;
    this.url = `/games/${id}`;
    this.read();
  }

  /** Each write has a key of its own, so that a second tab cannot overwrite this one's. */
  read() {
    this.saved = load(`game ${this.url}`) ?? {};
    this.writes = keys(`write ${this.url} `).map(load).filter(Boolean);
    this.writes.sort((one, other) => one.order - other.order);
    const before = this.state;
    this.state = this.saved.snapshot && play(this.saved.snapshot, this.writes);
    // An unchanged game keeps its identity, so that `isStale` skips the redraw.
    if (before && deepEqual(before.game, this.state?.game)) this.state.game = before.game;
    // The state before a change from elsewhere, so that `isOvertaken` can spot a tap meant for it.
    if (before && this.state && before.revision !== this.state.revision) {
      this.replaced = { state: before, by: this.state, time: Date.now() };
    }
  }

  /** Sentences about entries that were replaced or refused, until the user has seen them. */
  get notices() {
    return this.saved.told ?? [];
  }

  /** Deleted on this device, or on the laptop. */
  get isDeleted() {
    return Boolean(this.saved.deletedAt || this.saved.gone);
  }

  /** Whether it has writes or a deletion that the laptop has not confirmed. */
  get isWaiting() {
    return this.writes.length > 0 || Boolean(this.saved.deletedAt);
  }

  /** The game stays in storage until the laptop has received it and confirmed the deletion. */
  setDeleted(isDeleted) {
    this.update({ deletedAt: isDeleted ? this.state.revision : null });
  }

  addNotices(sentences) {
    if (sentences.length) this.update({ told: [...this.notices, ...sentences] });
  }

  clearNotices() {
    this.update({ told: [] });
  }

  update(facts) {
    this.saved = { ...this.saved, ...facts };
    save(`game ${this.url}`, this.saved);
  }

  /** Throws a Refusal if the rules do not allow the action. */
  add(action, said) {
    const write = { id: newId(), after: this.state.revision, action, said };
    this.state = follow(this.state, write);
    this.isJustSeparated = false;
    this.append(write);
  }

  /** A write on an earlier revision. It shows in the game once the laptop has merged it. */
  addBranch(after, action, said) {
    this.append({ id: newId(), after, action, said });
  }

  append(write) {
    const order = Math.max(Date.now(), (this.writes.at(-1)?.order ?? 0) + 1);
    this.writes.push({ ...write, order });
    save(`write ${this.url} ${write.id}`, { ...write, order });
  }

  /** A write and those that were made on top of it. */
  chain(first) {
    const chain = [first];
    for (const write of this.writes) {
      if (write.after === chain.at(-1).id) chain.push(write);
    }
    return chain;
  }

  /** Stores the snapshot, unless an unsent write was made on another revision and must go first. */
  adopt(snapshot, included = []) {
    const includedIds = new Set(included.map((write) => write.id));
    const next = this.writes.find(({ id }) => !includedIds.has(id));
    const before = this.saved.snapshot;
    if (before && next && next.after !== snapshot.revision) return;
    const isOwn = (writeId) => this.writes.some(({ id }) => id === writeId);
    const news = snapshot.overruled.filter(
      ({ pushed, number }) => number > before?.number && !isOwn(pushed),
    );
    const time = (snapshot.revision === before?.revision && this.saved.time) || Date.now();
    this.isFresh = true;
    this.update({ snapshot, folder: snapshot.folder, gone: false, time });
    this.addNotices(news.flatMap(({ said }) => said));
    this.drop(included);
  }

  /** Makes a snapshot of the game as it stands, in place of the writes that led to it. */
  squashWrites() {
    const { revision, game } = this.state;
    const byId = new Map(this.writes.map((write) => [write.id, write]));
    const played = [];
    for (let write = byId.get(revision); write; write = byId.get(write.after)) played.push(write);
    this.update({
      snapshot: { ...this.saved.snapshot, revision, game, undo: [], redo: [], notes: {} },
    });
    this.drop(played);
  }

  /** Archives refused writes that are not part of the game here. Nothing reads them again. */
  setAside(writes, sentences) {
    const key = `aside ${this.url}`;
    save(key, [...(load(key) ?? []), ...writes]);
    this.addNotices(sentences);
    this.drop(writes);
  }

  drop(writes) {
    for (const { id } of writes) forget(`write ${this.url} ${id}`);
    this.read();
  }

  forget() {
    forget(`game ${this.url}`);
    this.drop(this.writes);
  }
}
