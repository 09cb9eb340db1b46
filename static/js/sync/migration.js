// Migrating localStorage to the current storage version. Versions 1 and 2 store no version number.
//
// Each step looks for the old format's keys, and does nothing if there are none. All steps run at
// every start, since a tab that was left open can write an older format at any time.

import { Queue } from "./queue.js";
import { forget, isStorageNewer, keys, load, STORAGE_VERSION, save } from "./stored.js";
import { storedGameIds } from "./stored-game.js";

/** Call this before anything else reads the games. */
export function migrateStorage() {
  if (isStorageNewer()) return;
  queueRefusedWrites();
  uploadGamesThatAreAhead();
  if (load("version") !== STORAGE_VERSION) save("version", STORAGE_VERSION);
}

/** Version 1 has the writes that the laptop refused under a key of their own. */
function queueRefusedWrites() {
  for (const key of keys("refused /games/")) {
    const [, url] = key.split(" ");
    for (const write of load(key).writes) save(`write ${url} ${write.id}`, write);
    forget(key);
  }
}

/** Version 2 has `isAhead` on a game that the laptop may lack some of. */
function uploadGamesThatAreAhead() {
  for (const id of storedGameIds()) {
    if (!load(`game /games/${id}`)?.isAhead) continue;
    const queue = new Queue(id);
    // With writes, the answer to their push shows whether the laptop is behind.
    if (!queue.writes.length) queue.queueWholeGame();
    queue.update({ isAhead: undefined });
  }
}

/**
 * Version 1 has tapped tricks under a key for each round, and no snapshot to make writes on.
 * So this step waits until the game is on the screen. False if it has to be tried again.
 */
export function migrateTappedTricks(controller) {
  const { queue } = controller;
  const storedRounds = keys(`tricks ${queue.url} `);
  if (!storedRounds.length) return true;
  const { round, roundNumber, tricks } = controller.view();
  if (!tricks && queue.writes.length) return false; // The bids may be on their way.
  const tapped = tricks ? load(`tricks ${queue.url} ${roundNumber}`) : null;
  for (const { id, count } of tapped ?? []) {
    if (id in round.hands && count <= round.cards) controller.took(id, count);
  }
  for (const key of storedRounds) forget(key);
  return true;
}
