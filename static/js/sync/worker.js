// The service worker, under HTTPS: serves the offline page when the laptop does not answer.

const OFFLINE_PAGE = new URLSearchParams(location.search).get("copy");
const TIMEOUT = 3000;
const OFFLINE_PATHS = /^\/(resume|start|new|games\/[\w-]+)?$/;

async function cacheOfflinePage() {
  const { copy: latest, files } = await (await fetch("/tablet?files")).json();
  if (latest !== OFFLINE_PAGE) throw new Error("There is a newer offline page");
  await (await caches.open(OFFLINE_PAGE)).addAll([latest, ...files]); // All of them or none.
  await skipWaiting();
}

async function deleteOtherCaches() {
  for (const name of await caches.keys()) if (name !== OFFLINE_PAGE) await caches.delete(name);
}

/** A proxy answers 502 or 504 for a laptop that is away. */
async function fetchOrOfflinePage(request) {
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT));
  const page = await Promise.race([fetch(request).catch(() => null), timeout]);
  return page && ![502, 504].includes(page.status) ? page : caches.match(OFFLINE_PAGE);
}

addEventListener("install", (event) => event.waitUntil(cacheOfflinePage()));
addEventListener("activate", (event) => event.waitUntil(deleteOtherCaches()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/v/") || pathname === "/start.js") {
    const stored = caches.match(request, { ignoreVary: true });
    event.respondWith(stored.then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && OFFLINE_PATHS.test(pathname)) {
    event.respondWith(fetchOrOfflinePage(request));
  }
});
