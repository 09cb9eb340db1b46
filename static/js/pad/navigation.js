// Moving about within this page, and leaving it for one of the laptop's.

import { findAll, nudge, setAttributes } from "../pages/dom.js";
import { sync } from "../sync/queues.js";
import { isLaptopAway, notifyChange } from "../sync/server.js";

export const NEEDS_LAPTOP = "a[href^='/']:not([data-alone])";

/** Whether the last tap was on something that has to wait for the laptop. */
export let isHeldBack = false;

export function clearHold() {
  isHeldBack = false;
}

/**
 * `place` is GAME, GAME/PANEL, GAME/PANEL/SUBJECT, / or /new.
 * `push` adds a history entry, so that Back leaves the place. Otherwise the entry is replaced.
 */
export function open(place, { push = false } = {}) {
  clearHold();
  if (push) history.pushState(isPanel(place), "", `#${place}`);
  else history.replaceState(history.state && isPanel(place), "", `#${place}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

const isPanel = (place) => place.indexOf("/") > 0;

export function backToGame(gameId) {
  if (history.state) history.back();
  else open(gameId);
}

export function greyOutLinks() {
  for (const link of findAll(NEEDS_LAPTOP)) {
    setAttributes(link, { "aria-disabled": isLaptopAway() ? "true" : null });
  }
}

/** Sends unsent writes. False if the laptop is away, or does not have all of the given game. */
export async function reachLaptop(queue) {
  if (!isLaptopAway()) await sync(queue ? [queue] : []);
  isHeldBack = queue ? !queue.isDelivered : isLaptopAway();
  if (isHeldBack) {
    notifyChange();
    findAll(".notice").forEach(nudge);
  }
  return !isHeldBack;
}

/** The link that `leaveBy` is clicking, which the click handler must not intercept again. */
export let approvedLink = null;

/** Follows the link only if the laptop answers, since the browser's error page has no way back. */
export async function leaveBy(link, queue) {
  const isAboutGame = queue && link.pathname.startsWith(queue.url);
  if (!(await reachLaptop(isAboutGame ? queue : null))) return false;
  approvedLink = link;
  link.click();
  approvedLink = null;
  return true;
}
