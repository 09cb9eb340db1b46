// Requests to the laptop, and whether it can be reached.

import { load } from "./stored.js";

const AWAY_AFTER = 1500; // Milliseconds, after which the laptop counts as away.
const TIMEOUT = 4000;

const changes = new EventTarget(); // A listener that throws does not stop the sync.

/**
 * The last answer from /tablet: a CSRF `token` and the data `folder`'s id. Null while unreachable.
 */
export let connection = null;

/** `{ status: 0 }` after a request got no answer, the answer if /tablet refused, or else null. */
export let connectionError = null;

export const isLaptopAway = () => connectionError?.status === 0;
export const isDemo = (folder) => Boolean(folder?.startsWith("demo-"));
export const onChange = (listener) => changes.addEventListener("change", listener);
export const notifyChange = () => changes.dispatchEvent(new Event("change"));

/** Fetches /tablet. The icon's key is sent along, in case the cookie is gone. */
export async function connect() {
  const answer = await fetchJson(`/tablet${load("key") ?? ""}`);
  connection = answer.token ? answer : null;
  connectionError = connection ? null : answer;
  return answer;
}

/** With a `revision`, the status is 304 if that is still the latest. */
export function get(url, revision) {
  const headers = revision ? { "If-None-Match": `"${revision}"` } : {};
  return withConnection(() => fetchJson(url, { headers }));
}

/** `extraTime` lengthens the timeouts, in milliseconds. */
export function post(url, data, extraTime) {
  return withConnection(() => {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": connection.token };
    return fetchJson(url, { method: "POST", headers, body: JSON.stringify(data) }, extraTime);
  });
}

/** On 400, 403 or 421, reconnects and retries once, since this may be another laptop. */
async function withConnection(request) {
  if (connection) {
    const answer = await request();
    if (![400, 403, 421].includes(answer.status)) return answer;
  }
  const answer = await connect();
  return connection ? request() : answer;
}

/** Never throws. The status is 0 if there was no answer; `message` says why it was refused. */
async function fetchJson(url, { headers, ...options } = {}, extraTime = 0) {
  const controller = new AbortController();
  const timers = [
    setTimeout(recordNoAnswer, AWAY_AFTER + extraTime),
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
    connectionError = null;
    return { ...body, status };
  } catch {
    connection = null; // Also if the answer is not JSON, such as a proxy's error page.
    recordNoAnswer();
    return connectionError;
  } finally {
    timers.forEach(clearTimeout);
  }
}

function recordNoAnswer() {
  connectionError = { status: 0 };
  notifyChange();
}
