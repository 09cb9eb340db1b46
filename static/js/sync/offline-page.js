// The offline page is what the icon opens. The browser keeps it, and this keeps it in step with
// the laptop's version and language.

import { load, save } from "./stored.js";

const currentUrl = () => document.documentElement.dataset.copy;

/** Of the one that this device can open with no laptop. Null if there is none. */
export const offlinePageUrl = () => load("copy");

export const recordOfflinePage = () => save("copy", currentUrl());

/** Only a page that has just come from the laptop can tell. */
export function isOfflinePageOutdated() {
  const [navigation] = performance.getEntriesByType("navigation");
  const isFromLaptop = navigation?.type === "navigate" && location.protocol === "http:";
  const known = offlinePageUrl();
  return Boolean(isFromLaptop && known && known !== currentUrl());
}

/**
 * On plain HTTP only a visit puts it in the browser's cache.
 * `place` is a game's id, or `/back?QUERY` to return to the laptop's home page.
 */
export function visitOfflinePage(place) {
  location.replace(`${currentUrl()}#${place}`);
}

/** Under HTTPS a service worker fetches and holds it. See worker.js. */
export function registerWorker() {
  if (location.protocol !== "https:") return;
  const recordWhenActive = ({ installing: worker }) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") recordOfflinePage();
    });
  const url = `/worker.js?copy=${currentUrl()}`;
  navigator.serviceWorker?.register(url).then(recordWhenActive, () => {});
}
