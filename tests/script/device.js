// A tablet's queue against a real server, with a network that can lose a request or its answer.

import { Queue } from "../../static/js/sync/queue.js";

const [origin, id] = process.argv.slice(3);
const network = globalThis.fetch;
let cookie = "";
let losses = [];
let queue = new Queue(id);

globalThis.fetch = async (path, options) => {
  const lost = losses.shift();
  if (lost === "request") throw new Error("lost");
  const answer = await network(origin + path, {
    ...options,
    headers: { ...options.headers, cookie },
  });
  cookie = answer.headers.get("Set-Cookie")?.split(";")[0] ?? cookie;
  if (lost === "answer") throw new Error("lost");
  return answer;
};

export const add = (action) => queue.add(action, action.do);
export const pick = (key, side) => queue.pick(key, side);

export async function sync(lose) {
  losses = lose;
  await queue.sync();
}

/** The user discards while the refused entries are being sent again. */
export async function discardMidway() {
  const sending = queue.sync();
  queue.discard();
  await sending;
}

export function reopen() {
  queue = new Queue(id);
}

export function seen() {
  const { state, writes, question, kept } = queue;
  return { game: state.game, writes, question, time: kept.time };
}
