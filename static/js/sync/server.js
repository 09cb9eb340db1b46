// Asking the laptop, and whether it is there.

import { load } from "./stored.js";

const SLOW = 1500; // Milliseconds, after which the laptop counts as away.
const TIMEOUT = 4000;

const changes = new EventTarget(); // A listener that throws does not stop the sync.

/** Its last greeting, with a CSRF token and its data folder's id. Null while it is out of reach. */
export let laptop = null;

/** No answer, with the status 0, or a greeting that was refused. */
export let trouble = null;

export const away = () => trouble?.status === 0;
export const isDemo = (folder) => Boolean(folder?.startsWith("demo-"));
export const onChange = (listener) => changes.addEventListener("change", listener);
export const changed = () => changes.dispatchEvent(new Event("change"));

/** Lets the tablet in again by its icon's key, if the cookie is gone. */
export async function greet() {
  const answer = await ask(`/tablet${load("key") ?? ""}`);
  laptop = answer.token ? answer : null;
  trouble = laptop ? null : answer;
  return answer;
}

/** With a `revision`, the status is 304 if that is still the latest. */
export function get(url, revision) {
  const headers = revision ? { "If-None-Match": `"${revision}"` } : {};
  return withGreeting(() => ask(url, { headers }));
}

/** `extraTime` is what the laptop may need for the work. */
export function post(url, data, extraTime) {
  return withGreeting(() => {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": laptop.token };
    return ask(url, { method: "POST", headers, body: JSON.stringify(data) }, extraTime);
  });
}

/** A request that is turned away is made once more after a greeting, as it may be another laptop. */
async function withGreeting(request) {
  if (laptop) {
    const answer = await request();
    if (![400, 403, 421].includes(answer.status)) return answer;
  }
  const greeting = await greet();
  return laptop ? request() : greeting;
}

/** Never throws. The status is 0 if there was no answer; `message` says why it was refused. */
async function ask(url, { headers, ...options } = {}, extraTime = 0) {
  const controller = new AbortController();
  const timers = [
    setTimeout(noteSilence, SLOW + extraTime),
    setTimeout(() => controller.abort(), TIMEOUT + extraTime),
  ];
  try {
    const response = await fetch(url, {
      ...options,
      headers: { Accept: "application/json", ...headers },
      cache: "no-store",
      signal: controller.signal,
    });
    const { status } = response;
    const body = [204, 304].includes(status) ? {} : await response.json();
    trouble = null;
    return { ...body, status };
  } catch {
    laptop = null; // Also for a page that is not ours, such as a proxy's.
    noteSilence();
    return trouble;
  } finally {
    timers.forEach(clearTimeout);
  }
}

function noteSilence() {
  trouble = { status: 0 };
  changed();
}
