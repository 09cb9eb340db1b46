// Keeping the page that the icon opens in step with the laptop's version and language.
// Only a visit puts it in the browser's cache. Under HTTPS the service worker does that instead.

import { load } from "./stored.js";

const currentAddress = () => document.documentElement.dataset.copy;

/** Only a page that has just come from the laptop can tell. */
export function isOfflinePageOutdated() {
  const [navigation] = performance.getEntriesByType("navigation");
  const isFromLaptop = navigation?.type === "navigate" && location.protocol === "http:";
  const known = load("copy");
  return Boolean(isFromLaptop && known && known !== currentAddress());
}

/** `place` is a game's id, or `/back?QUERY` to return to the laptop's home page. */
export function visitOfflinePage(place) {
  location.replace(`${currentAddress()}#${place}`);
}
