// The games on this tablet, and keeping them in step with the laptop.

import { sum } from "../game/data.js";
import { migrateStorage } from "./migration.js";
import { Queue } from "./queue.js";
import { connect, connection, isDemo, notifyChange } from "./server.js";
import { load, save } from "./stored.js";
import { newId, storedGameIds } from "./stored-game.js";

const MOST_STORED = 5; // Games of each data folder, besides those with something unsent.
const PAUSE = 800;
const LONG_PAUSE = 8000; // For a hidden page, and while the user has a question to answer.

const queues = new Map();
let shownQueue = () => null;
let lastJob = Promise.resolve();
let endPause = () => {};

export const syncSoon = () => endPause();

export function queueOf(id) {
  if (!queues.has(id)) queues.set(id, new Queue(id));
  return queues.get(id);
}

/** The most recently played game comes first. */
export function allQueues() {
  const last = ({ saved, writes }) => writes.at(-1)?.order ?? saved.time ?? 0;
  return [...queues.values()].sort((one, other) => last(other) - last(one));
}

/** How many writes the connected laptop has yet to receive, over all of its games. */
export function writesLeftToSend() {
  const own = allQueues().filter((queue) => !queue.isElsewhere);
  return sum(own.map((queue) => queue.leftToSend));
}

/** Stores a new game, with a `start` write that sends it to the laptop. */
export function queueNewGame(game, said, folder = load("folder")) {
  const { id } = game;
  const queue = queueOf(id);
  queue.update({
    folder,
    snapshot: { revision: id, number: 0, game, undo: [], redo: [], notes: {} },
  });
  queue.append({ id, after: "", action: { do: "start" }, said });
  queue.read();
  return queue;
}

/** This device goes on with its own version of the game, under a new id. */
export function separate(queue, said) {
  const own = queueNewGame({ ...queue.state.game, id: newId() }, said, queue.saved.folder);
  own.isJustSeparated = true;
  queue.separatedAs = own;
  remove(queue);
  return own;
}

function remove(queue) {
  queue.forget();
  queues.delete(queue.id);
}

/** One job at a time, so that a late answer cannot overwrite what a newer one said. */
export function runExclusively(job) {
  lastJob = lastJob.then(job, job);
  return lastJob;
}

/** Sends every game's unsent writes, and also fetches the snapshots of the `followed` queues. */
export const sync = (followed = []) => runExclusively(() => syncNow(followed));

/** Syncs for as long as the page is open. `onScreen` returns the shown game's queue, if any. */
export async function startSyncLoop(onScreen) {
  shownQueue = onScreen;
  document.addEventListener("visibilitychange", syncSoon);
  addEventListener("online", syncSoon);
  for (;;) {
    const pause = new Promise((resolve) => {
      endPause = resolve;
    });
    await sync(shownQueue() ? [shownQueue()] : []).catch(reportError); // The loop must go on.
    const isLongPause = document.hidden || shownQueue()?.status === "asking";
    const timer = setTimeout(syncSoon, isLongPause ? LONG_PAUSE : PAUSE);
    await pause;
    clearTimeout(timer);
  }
}

async function syncNow(followed) {
  const waiting = allQueues().filter((queue) => queue.isWaiting);
  const oldestFirst = [...waiting].reverse();
  const due = [...new Set([...oldestFirst, ...followed])].filter((queue) => queues.has(queue.id));
  if (!connection || due.every((queue) => queue.isElsewhere)) await connect();
  if (connection) assignFolders(connection.folder);

  const surplus = surplusQueues();
  for (const queue of due) {
    if (!connection) break;
    const isSurplus = waiting.includes(queue) && surplus.includes(queue);
    const isDelivered = await queue.deliver();
    if (queue.reply.is_another_game) due.push(separate(queue, queue.writes[0].said));
    if (!isDelivered) continue;
    if (queue.saved.deletedAt) await queue.sendDeletion();
    else if (isSurplus && queue !== shownQueue()) remove(queue);
    else await queue.catchUp();
  }
  notifyChange();
}

/** A game that has no data folder yet takes the first that is not a demo's. */
function assignFolders(folder) {
  for (const queue of allQueues()) {
    const { saved, state, writes } = queue;
    const isOfStoppedDemo = isDemo(saved.folder) && saved.folder !== folder;
    if (isOfStoppedDemo && !writes.length && queue !== shownQueue()) remove(queue);
    else if (!saved.folder && (state || writes.length) && !isDemo(folder)) queue.update({ folder });
  }
  if (!isDemo(folder) && load("folder") !== folder) save("folder", folder);
}

function surplusQueues() {
  const counts = new Map();
  return allQueues().filter(({ saved: { folder } }) => {
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
    return counts.get(folder) > MOST_STORED;
  });
}

/** Another tab, or the page that Back returns from, may have changed what is stored. */
function read() {
  for (const id of storedGameIds()) queueOf(id);
  for (const queue of queues.values()) queue.read();
  notifyChange();
}

/** Call this once, before anything else in this module. */
export function loadQueues() {
  migrateStorage();
  read();
  for (const queue of surplusQueues()) {
    if (!queue.isWaiting) remove(queue);
  }
  addEventListener("storage", read);
  addEventListener("pageshow", ({ persisted }) => persisted && read());
}
