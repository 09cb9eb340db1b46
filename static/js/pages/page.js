// What every screen needs on a tablet: a guard against double taps, and a way to save files.

import { load, save } from "../sync/stored.js";

/** Milliseconds from a change on the screen until a tap can be meant for it. */
export const REACTION_TIME = 600;

export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 30;

export const tapOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY, time: Date.now() });

/** Whether a click comes so soon after a tap, and so near it, that the two make a double tap. */
export function isSecondTap(event, tap, longestPause = DOUBLE_TAP_MS) {
  if (!event.detail || !tap) return false; // A keyboard's click has `detail` 0.
  const distance = Math.hypot(event.clientX - tap.x, event.clientY - tap.y);
  return Date.now() - tap.time < longestPause && distance < DOUBLE_TAP_PIXELS;
}

export function startPage() {
  ignoreSecondHalfOfTap();
  addEventListener("click", saveLinkedFile);
  document.querySelector("[data-today]")?.addEventListener("click", fillInToday);
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
  // Back to a form that was refused shows the form, not the browser's question about resending.
  history.replaceState(history.state, "");
}

/** The first half of a double tap may have brought this page up. */
function ignoreSecondHalfOfTap() {
  const arrival = load("last tap");
  let lastTap = null;
  const onClick = (event) => {
    if (isSecondTap(event, arrival)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.detail) {
      lastTap = tapOf(event);
    }
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pagehide", () => save("last tap", lastTap));
}

export function saveFile(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
}

async function download(url) {
  const response = await fetch(url).catch(() => null);
  if (!response) return;
  if (response.headers.has("Retry-After")) return setTimeout(download, 2000, url);
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  if (!name) return location.assign(url); // A page that says why there is no file.
  saveFile(await response.blob(), name);
}

export const isHomeScreenApp = () =>
  navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** A home-screen app has no tabs and no Back button, so there a file is saved, never opened. */
function saveLinkedFile(event) {
  const link = event.target.closest("a[data-file]");
  if (!link || !isHomeScreenApp() || event.defaultPrevented) return;
  event.preventDefault();
  download(link.href);
}

const NIGHT_MS = 6 * 3_600_000; // As in scorekeeper/league/season.py.

/** The date of a game that is played now. In the small hours that is yesterday's. */
export function thisEvening() {
  const localTime = Date.now() - new Date().getTimezoneOffset() * 60_000;
  return new Date(localTime - NIGHT_MS).toISOString().slice(0, 10);
}

function fillInToday({ target }) {
  const field = target.parentElement.querySelector("input");
  field.value = thisEvening();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Undefined unless the path is that of a game's own page. */
export const gameIdIn = (path) => path.match(/^\/games\/([\w-]+)$/)?.[1];
