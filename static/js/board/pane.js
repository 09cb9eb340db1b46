// The pane that holds the sheet, and keeping the screen on while a game is followed.

import { find, findAll, setClasses, slots } from "../pages/dom.js";

const HEADING_WIDTH = 54; // Pixels, for the round's number, cards and trump.
export const pane = find(".sheet-pane");

/** False if this browser will not keep the screen on. It takes HTTPS or localhost. */
export function keepAwake() {
  if (!navigator.wakeLock) return false;
  const request = () => {
    if (!document.hidden) navigator.wakeLock.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true }); // Safari may want a tap first.
  request();
  // Before iOS 18.4, which also brought Iterator, a home-screen app's lock does nothing.
  return !navigator.standalone || "Iterator" in globalThis;
}

/** Where a column is short of room, sheet.css drops detail, and turns names upright to fit. */
export function fitSheet() {
  const players = slots("playerHeading", pane).length;
  if (!players) return;
  const column = (pane.clientWidth - HEADING_WIDTH) / players;
  document.documentElement.style.setProperty("--column", `${column}px`);
  const tight = column < 62;
  setClasses(document.documentElement, { tight, upright: false });
  const isCut = (part) => part.scrollWidth > part.clientWidth;
  const upright = tight && findAll(".short span", pane).some(isCut);
  setClasses(document.documentElement, { upright });
}

/** Called once for each round, so that somebody who looks back is left in peace. */
export function showNewRound() {
  const row = find(".current", pane) ?? slots("roundRow", pane).at(-1);
  pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
  for (const element of findAll(".hands, .result, html")) element.scrollTop = 0;
}

export function startPane() {
  new ResizeObserver(() => {
    if (pane.clientWidth) fitSheet();
  }).observe(pane);
}
