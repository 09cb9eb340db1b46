// What the two screens that follow a game have in common.

/** False if this browser will not keep the screen on. It takes HTTPS or localhost. */
export function keepAwake() {
  if (!navigator.wakeLock) return false;
  const request = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true }); // Safari may want a tap first.
  request();
  // Before iOS 18.4, which also brought Iterator, a home-screen app's lock does nothing.
  return !navigator.standalone || "Iterator" in globalThis;
}

const pane = document.querySelector(".sheet-pane");
const HEADING = 54; // Pixels, for the round's number, cards and trump.

/** Where a column is short of room, sheet.css drops detail, and then turns the names upright. */
export function fitSheet() {
  const column = (pane.clientWidth - HEADING) / (pane.querySelector("tfoot tr").cells.length - 1);
  const { style, classList } = document.documentElement;
  style.setProperty("--column", `${column}px`);
  classList.toggle("tight", column < 62);
  classList.toggle("upright", column < 50);
}

/** Called once for each round, so that somebody who looks back is left in peace. */
export function showNewRound() {
  const row = pane.querySelector(".current") ?? pane.querySelector("tbody tr:last-child");
  pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
  for (const it of document.querySelectorAll(".hands, .result, html")) it.scrollTop = 0;
}

new ResizeObserver(() => pane.clientWidth && fitSheet()).observe(pane);
