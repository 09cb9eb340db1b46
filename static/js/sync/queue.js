// Sending one game's writes to the laptop, and catching up. docs/sync.md has the protocol.

import { connection, get, isDemo, isLaptopAway, notifyChange, post } from "./server.js";
import { StoredGame } from "./stored-game.js";

const LONGEST_PUSH = 200; // Writes.
const TIME_PER_WRITE = 100; // Milliseconds that a slow laptop may need.

const BEHIND = [404, 412]; // The laptop lacks the game or its revision, as after a restore.
const NOT_REPLAYED = [...BEHIND, 409, 422];

export class Queue extends StoredGame {
  /** The laptop's last answer, with any `message`, and with `conflicts` while "asking". */
  reply = { status: "in step" };

  /** The new game's queue, if this device's version has been split off as a game of its own. */
  separatedAs = null;

  picks = {};
  pendingPicks = {}; // Can still be changed, until every conflict has a pick.
  received = new Set(); // The ids of the writes that the laptop has stored.
  merged = new Set(); // The ids of those that it has also merged into its game.

  /** One of "in step", "sending", "away", "asking", "refused" and "elsewhere". */
  get status() {
    return isLaptopAway() ? "away" : this.reply.status;
  }

  get unsent() {
    return this.writes.filter(({ id }) => !this.merged.has(id));
  }

  get leftToSend() {
    return this.writes.filter(({ id }) => !this.received.has(id)).length;
  }

  /** Whether the laptop that answers has the game as it is here. */
  get isDelivered() {
    return !this.unsent.length && !["away", "elsewhere"].includes(this.status);
  }

  /** Whether the game belongs to another data folder than the connected laptop's. */
  get isElsewhere() {
    if (!connection || !(this.state || this.writes.length)) return false;
    return this.saved.folder ? this.saved.folder !== connection.folder : isDemo(connection.folder);
  }

  /** Whether sending waits for the user's answer. "Not now" to another laptop counts as one. */
  get needsAnswer() {
    if (this.status === "asking") return true;
    const isDeclined = this.saved.declined === connection?.folder;
    return this.mayBeHandedOver && this.writes.length > 0 && !isDeclined;
  }

  get mayBeHandedOver() {
    if (!connection || !this.state) return false;
    return this.status === "elsewhere" && !isDemo(connection.folder);
  }

  /** Fetches the latest snapshot, once all is sent. On 404 or 412 it uploads the whole game. */
  async catchUp() {
    const answer = await this.fetchSnapshot();
    if (this.state?.revision && BEHIND.includes(answer.status)) {
      this.queueWholeGame();
      if (await this.deliver()) this.recordReply(await this.fetchSnapshot());
    } else {
      this.recordReply(answer);
    }
  }

  /** Called once all is sent. The laptop refuses if another device has changed the game. */
  async sendDeletion() {
    await this.catchUp();
    if (!this.saved.deletedAt || this.unsent.length) return;
    const { status, message } = await post(this.address("deletion"), {
      revision: this.saved.deletedAt,
    });
    if (status === 204 || status === 410) {
      const isBroughtBack = !this.saved.deletedAt; // While the request was on its way.
      if (isBroughtBack) await this.undelete();
      else this.update({ deletedAt: null, gone: true });
    } else if (status === 409) {
      this.addNotices([message]);
      this.setDeleted(false);
    }
  }

  /** For a game that the laptop has deleted. */
  async undelete() {
    const { status } = await post(this.address("restore"), {});
    if (status === 204) this.update({ gone: false });
  }

  /** True if nothing is left to send. */
  async deliver() {
    if (this.isElsewhere) {
      this.reply = { status: "elsewhere" };
      return false;
    }
    while (this.unsent.length) {
      if (this.status === "in step") this.showProgress();
      const chain = this.chain(this.unsent[0]);
      const answer = await this.push(chain);
      if (answer.status !== 204 && !this.recover(answer, chain)) {
        this.recordReply(answer);
        return false;
      }
      this.showProgress();
    }
    return true;
  }

  /**
   * Sends a chain's next batch. If the laptop has them all, resends the last write to get a merge.
   */
  async push(chain) {
    const left = chain.filter(({ id }) => !this.received.has(id));
    const batch = left.length ? left.slice(0, LONGEST_PUSH) : chain.slice(-1);
    const more = left.length > batch.length;
    const writes = batch.map((write) => this.asSent(write));
    const body = { writes, more, picks: this.picks, is_own_start: chain[0].action.do === "start" };
    const answer = await post(this.address("push"), body, batch.length * TIME_PER_WRITE);
    if (answer.status === 204 || answer.conflicts) {
      for (const { id } of batch) this.received.add(id);
    }
    if (answer.status === 204 && !more) {
      for (const { id } of chain) this.merged.add(id);
      this.picks = {};
    }
    return answer;
  }

  /** A write with no `after` is sent with the whole game. */
  asSent({ id, after, action, order }) {
    const whole = after ? {} : { game: this.saved.snapshot?.game };
    return { id, after, action: { ...action, ...whole, time: Math.floor(order / 1000) } };
  }

  /** When the laptop cannot replay the writes, queues the whole game. False if that won't help. */
  recover({ status, conflicts, is_another_game, message }, chain) {
    if (conflicts || is_another_game || !NOT_REPLAYED.includes(status) || !this.state) return false;
    if (!chain.some(({ id }) => id === this.state.revision)) {
      this.setAside(chain, [message, ...chain.map((write) => write.said)]);
      return true;
    }
    const isWholeGame = chain.length === 1 && chain[0].action.do === "put_back";
    if (!isWholeGame) this.queueWholeGame();
    return !isWholeGame;
  }

  /** Replaces the writes with one `put_back`, under the id that other devices know the game by. */
  queueWholeGame() {
    this.squashWrites();
    this.append({ id: this.state.revision, after: "", action: { do: "put_back" }, said: "" });
    this.received.clear();
    this.merged.clear();
  }

  /** Fetches the snapshot. `has` makes a laptop that lacks our last revision answer 412. */
  async fetchSnapshot() {
    const { snapshot } = this.saved;
    const included = [...this.writes];
    const isCurrent = this.isFresh && !included.length;
    const url = `${this.address("board")}&has=${this.state?.revision ?? ""}`;
    const { status, ...answer } = await get(url, isCurrent && snapshot?.revision);
    // Another tab has stored a snapshot meanwhile.
    if (snapshot?.revision !== this.saved.snapshot?.revision) return { status: 304 };
    if (status === 200) {
      this.adopt(answer, included);
    } else if (status === 410 && this.state && !this.unsent.length) {
      if (included.length) this.squashWrites();
      this.drop(included); // Also a second tab's, which did not lead to the game here.
      if (!this.saved.gone) this.update({ gone: true });
    } else if (status === 304 && this.saved.gone) {
      this.update({ gone: false });
    }
    return { status, message: answer.message };
  }

  pick(key, side) {
    this.pendingPicks[key] = side;
    if (!this.reply.conflicts.every((conflict) => conflict.key in this.pendingPicks)) return;
    Object.assign(this.picks, this.pendingPicks);
    this.pendingPicks = {};
    this.reply = { status: "sending" };
  }

  handOver() {
    this.update({ folder: connection.folder });
    this.reply = { status: "in step" };
    this.received.clear();
    this.merged.clear();
  }

  recordReply(answer) {
    let status = "in step";
    if (answer.conflicts) status = "asking";
    else if (answer.status === 421) status = "elsewhere";
    else if (answer.message) status = "refused";
    this.reply = { ...answer, status };
  }

  showProgress() {
    this.reply = { status: "sending" };
    notifyChange();
  }

  address(part) {
    return `${this.url}/${part}?folder=${this.saved.folder ?? ""}`;
  }
}
