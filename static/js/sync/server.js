// Asking the laptop.

import { load } from "./stored.js";

const TIMEOUT = 4000;
let token = "";

/** Never throws. The status is 0 if there was no answer; `message` says why it was refused. */
export async function ask(url, { headers, ...options } = {}) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  try {
    const response = await fetch(url, {
      ...options,
      headers: { Accept: "application/json", ...headers },
      cache: "no-store",
      signal: controller.signal,
    });
    const { status } = response;
    return { ...([204, 304].includes(status) ? {} : await response.json()), status };
  } catch {
    return { status: 0 }; // Also for a page that is not ours, such as a proxy's.
  } finally {
    clearTimeout(timer);
  }
}

/** Gets a CSRF token, and lets the tablet in again by its icon's key if the cookie is gone. */
export async function greet() {
  const answer = await ask(`/tablet${load("key") ?? ""}`);
  token = answer.token ?? "";
  return answer;
}

/** A request that is turned away at the gate is made once more, after a greeting. */
async function admitted(request) {
  const answer = await request();
  if (![400, 403].includes(answer.status)) return answer;
  const greeting = await greet();
  return greeting.token ? request() : greeting;
}

/** With `always`, the snapshot comes even if it is of that revision. */
export function poll(url, revision = "", always = false) {
  const headers = always ? {} : { "If-None-Match": `"${revision}"` };
  return admitted(() => ask(`${url}/board?has=${revision}`, { headers }));
}

export async function post(url, data) {
  const greeting = token ? null : await greet();
  if (greeting && !token) return greeting;
  return admitted(() => {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
    return ask(url, { method: "POST", headers, body: JSON.stringify(data) });
  });
}
