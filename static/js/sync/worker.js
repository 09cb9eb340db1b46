// Under HTTPS: the tablet's copy of the play screen stands in for any page that does not come.

const COPY = new URLSearchParams(location.search).get("copy");
const PATIENCE = 3000;
const PLAYED_ALONE = /^\/(resume|start|new|games\/[\w-]+)?$/;

async function store() {
  const { copy, files } = await (await fetch("/tablet?files")).json();
  if (copy !== COPY) throw new Error("There is a newer copy");
  await (await caches.open(COPY)).addAll([copy, ...files]); // All of them or none.
  await skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) if (name !== COPY) await caches.delete(name);
}

/** A proxy answers 502 or 504 for a laptop that is away. */
async function pageOrCopy(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const page = await Promise.race([fetch(request).catch(() => null), late]);
  return page && ![502, 504].includes(page.status) ? page : caches.match(COPY);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/v/") || pathname === "/start.js") {
    const stored = caches.match(request, { ignoreVary: true });
    event.respondWith(stored.then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && PLAYED_ALONE.test(pathname)) {
    event.respondWith(pageOrCopy(request));
  }
});
