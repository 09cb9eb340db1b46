// The games on this tablet, and keeping them in step with the laptop.

import { toFile } from "../game/file.js";
import { Queue } from "./queue.js";
import { greet } from "./server.js";
import { forget, keys, load, save } from "./stored.js";

const KEPT = 5; // Games, besides those with something unsent.
const SLOW = 1500;
const PAUSE = 800;
const UNHURRIED = 8000; // For a hidden page, and while the user has a question to answer.

const queues = new Map();
const listeners = [];
let endPause = () => {};

/** The last answer, if it was a bad one. */
export let trouble = null;

export const away = () => trouble?.status === 0;
export const onChange = (listener) => listeners.push(listener);
export const hurry = () => endPause();

export function queueOf(id) {
  if (!queues.has(id)) queues.set(id, new Queue(id));
  return queues.get(id);
}

/** The one that was played last comes first. */
export function shelf() {
  const last = ({ kept, writes }) => writes.slice(-1)[0]?.order ?? kept.time ?? 0;
  return [...queues.values()].sort((one, other) => last(other) - last(one));
}

/** A new game is a write too. `notes` are as in a snapshot. */
export function begin(game, notes, said) {
  const { id } = game;
  const queue = queueOf(id);
  queue.push({ id, after: "", action: { do: "start", game: toFile(game) }, said });
  queue.keep({ snapshot: { revision: id, number: 0, game, undo: [], redo: [], notes } });
  queue.read();
  return queue;
}

/** Send what is unsent of every game, and catch up on the given ones. */
export async function sync(followed = []) {
  const slow = setTimeout(() => report({ status: 0 }), SLOW);
  const waiting = shelf()
    .filter(({ writes }) => writes.length)
    .reverse(); // As they were played.
  let answer;
  for (const queue of new Set([...waiting, ...followed])) {
    const own = await queue.sync();
    if (!answer || !own.status || queue === followed[0]) answer = own;
    if (!own.status) break;
  }
  answer ??= await greet();
  clearTimeout(slow);
  report(!answer.status || answer.message ? answer : null);
}

/** For as long as the page is open. `shown` gives the game on the screen, if there is one. */
export async function follow(shown) {
  document.addEventListener("visibilitychange", hurry);
  addEventListener("online", hurry);
  for (;;) {
    const pause = new Promise((resolve) => {
      endPause = resolve;
    });
    await sync(shown() ? [shown()] : []);
    const timer = setTimeout(hurry, document.hidden || shown()?.question ? UNHURRIED : PAUSE);
    await pause;
    clearTimeout(timer);
  }
}

function report(answer) {
  trouble = answer;
  for (const listener of listeners) listener();
}

/** Another tab, or the page that Back returns from, may have changed what is stored. */
function read() {
  for (const key of [...keys("game /games/"), ...keys("write /games/")]) {
    queueOf(key.split(/[ /]/)[3]);
  }
  for (const queue of queues.values()) queue.read();
  report(trouble);
}

// Version 1.0 set refused writes aside under a key of their own.
for (const key of keys("refused /games/")) {
  for (const write of load(key).writes) save(`write ${key.split(" ")[1]} ${write.id}`, write);
  forget(key);
}
read();
for (const { id, url, writes, kept } of shelf().slice(KEPT)) {
  if (writes.length || kept.isAhead) continue;
  forget(`game ${url}`);
  queues.delete(id);
}
addEventListener("storage", read);
addEventListener("pageshow", ({ persisted }) => persisted && read());

// Under HTTPS a service worker holds the tablet's copy of the screen. See worker.js.
if (globalThis.location?.protocol === "https:") {
  const { copy } = document.documentElement.dataset;
  const watch = ({ installing: worker }) =>
    worker?.addEventListener(
      "statechange",
      () => worker.state === "activated" && save("copy", copy),
    );
  navigator.serviceWorker?.register(`/worker.js?copy=${copy}`).then(watch, () => {});
}
