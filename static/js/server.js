// Asking the server, and waiting until it is time to ask again.

import { parse } from "./morph.js";

const TIMEOUT = 4000;
const PAUSE = 800;

/** Never throws. The status is 0 if there was no answer; `message` says why it was refused. */
export async function ask(url, { headers, ...options }) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  try {
    const response = await fetch(url, {
      ...options,
      headers: { Accept: "application/json", ...headers },
      cache: "no-store",
      signal: controller.signal,
    });
    const text = await response.text();
    const message = response.status >= 400 ? JSON.parse(text).message : "";
    return { status: response.status, text, message };
  } catch {
    return { status: 0 }; // Also for an error page that is not ours, such as a proxy's.
  } finally {
    clearTimeout(timer);
  }
}

/** The answer has a `board` if the game has changed since that revision. */
export async function poll(url, revision) {
  const answer = await ask(`${url}/board`, { headers: { "If-None-Match": `"${revision}"` } });
  const board = answer.status === 200 && parse(answer.text).querySelector(".board");
  return { ...answer, board };
}

let endPause = () => {};

/** Until the next poll is due, or `hurry` is called. A hidden page polls seldom. */
export function pause() {
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, document.hidden ? 10 * PAUSE : PAUSE);
  });
}

export function hurry() {
  endPause();
}

document.addEventListener("visibilitychange", hurry);
addEventListener("online", hurry);
