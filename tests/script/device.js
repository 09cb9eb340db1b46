// A tablet's sync against a real server, with a network that can lose a request or its answer.

const [origin] = process.argv.slice(3);
const network = globalThis.fetch;
let cookie = "";
let losses = [];
let queues;

globalThis.addEventListener = () => {};
globalThis.localStorage = Object.create({
  getItem: (key) => localStorage[key] ?? null,
  setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
  removeItem: (key) => delete localStorage[key],
});
globalThis.fetch = async (path, options) => {
  const lost = losses.shift();
  if (lost === "request") throw new Error("lost");
  const answer = await network(origin + path, {
    ...options,
    headers: { ...options.headers, cookie, connection: "close" },
  });
  cookie = answer.headers.get("Set-Cookie")?.split(";")[0] ?? cookie;
  if (lost === "answer") throw new Error("lost");
  return answer;
};

/** Simulates opening a page with `stored` in its localStorage. */
export async function open(stored, key) {
  await fetch(`/?key=${key}`, { redirect: "manual" });
  Object.assign(localStorage, stored);
  queues = await import("../../static/js/sync/queues.js");
  queues.loadQueues();
}

export const storage = () => ({ ...localStorage });
export const add = (id, action) => queues.queueOf(id).add(action, action.do);
export const begin = (game) => queues.queueNewGame(game, "start").id;
export const pick = (id, key, side) => queues.queueOf(id).pick(key, side);

export async function sync(id, lose) {
  losses = lose;
  await queues.sync([queues.queueOf(id)]);
}

export function seen(id) {
  const { state, writes, status, reply, saved, notices } = queues.queueOf(id);
  return { game: state?.game, writes, status, reply, time: saved.time, notices };
}
