// The offline page is what the icon opens. The browser caches it, and this module updates it when
// the laptop's version or language changes.

import { load, save } from "./stored.js";

/** The offline page of the laptop's version and language, as of when this page was served. */
export const latestOfflinePageUrl = () => document.documentElement.dataset.copy;

/** The offline page that this device has cached. Null if there is none. */
export const offlinePageUrl = () => load("copy");

export const recordOfflinePage = () => save("copy", latestOfflinePageUrl());

/** False unless this page has just come from the laptop, since a cached page cannot tell. */
export function isOfflinePageOutdated() {
  const [navigation] = performance.getEntriesByType("navigation");
  const isFromLaptop = navigation?.type === "navigate" && location.protocol === "http:";
  const recorded = offlinePageUrl();
  return Boolean(isFromLaptop && recorded && recorded !== latestOfflinePageUrl());
}

/**
 * On plain HTTP only a visit puts the offline page in the browser's cache.
 * `place` is a game's id, or `/back?QUERY` to return to the laptop's home page.
 */
export function visitOfflinePage(place) {
  location.replace(`${latestOfflinePageUrl()}#${place}`);
}

/** Under HTTPS a service worker caches the offline page. See worker.js. */
export function registerWorker() {
  if (location.protocol !== "https:") return;
  const recordWhenActive = ({ installing: worker }) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") recordOfflinePage();
    });
  const url = `/worker.js?copy=${latestOfflinePageUrl()}`;
  navigator.serviceWorker?.register(url).then(recordWhenActive, () => {});
}
