// Moving about within this page, and leaving it for one of the laptop's.

import { findAll, nudge, setAttributes } from "../pages/dom.js";
import { sync } from "../sync/queues.js";
import { away, changed } from "../sync/server.js";

export const NEEDS_LAPTOP = "a[href^='/']:not([data-alone])";

/** Whether the last tap was on something that has to wait for the laptop. */
export let isHeldBack = false;

export function clearHold() {
  isHeldBack = false;
}

/**
 * `place` is GAME, GAME/PANEL, GAME/PANEL/SUBJECT, / or /new.
 * Back leads out of it if it is opened with `push`, or takes the place of one that was.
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
    setAttributes(link, { "aria-disabled": away() ? "true" : null });
  }
}

/** Sends what waits. False if the laptop is away, or does not have all of the given game. */
export async function reachLaptop(queue) {
  if (!away()) await sync(queue ? [queue] : []);
  isHeldBack = queue ? !queue.isDelivered : away();
  if (isHeldBack) {
    changed();
    findAll(".notice").forEach(nudge);
  }
  return !isHeldBack;
}

/** The link that `leaveBy` is clicking, which is not to be held up a second time. */
export let clearedLink = null;

/** With the laptop away it stays, since the browser's error page has no way back. */
export async function leaveBy(link, queue) {
  const isAboutGame = queue && link.pathname.startsWith(queue.url);
  if (!(await reachLaptop(isAboutGame ? queue : null))) return false;
  clearedLink = link;
  link.click();
  clearedLink = null;
  return true;
}
