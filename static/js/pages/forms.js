// Nothing that is typed is lost: not to a reload, a link, or a laptop that has gone away.

import { load } from "../sync/stored.js";
import "./page.js";

const TIMEOUT = 4000;
const kept = [...document.querySelectorAll("form[data-kept]")];
let cleared = null; // The link or button that the laptop has just answered for.
let leaving = false;

function valuesOf(form) {
  const values = new URLSearchParams(new FormData(form));
  values.delete("csrf_token");
  return `${values}`;
}

function isEdited(form) {
  const asDrawn = form.cloneNode(true);
  asDrawn.reset();
  return valuesOf(form) !== valuesOf(asDrawn);
}

export const query = () => kept.map(valuesOf).join("&");

/** The server draws a form from its address too, so a reload or Back finds it as it was left. */
function keep() {
  history.replaceState(null, "", `${kept[0].getAttribute("action")}?${query()}`);
  for (const link of document.querySelectorAll("[data-follows-form]")) {
    link.search = `${query()}&lang=${link.closest("[lang]").lang}`;
  }
}

async function laptopAnswers() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  const options = { method: "HEAD", cache: "no-store", signal: controller.signal };
  return fetch("/start.js", options).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function leaveBy(control) {
  leaving = true;
  const there = await laptopAnswers();
  leaving = false;
  document.querySelector("#away").hidden = there;
  const game = control.pathname?.match(/^\/games\/([\w-]+)$/)?.[1];
  const alone = game ? `#${game}` : { "/": "#/", "/new": "#/new" }[control.pathname];
  if (there) {
    cleared = control;
    control.click();
    cleared = null;
  } else if (alone && load("copy")) location.assign(load("copy") + alone);
}

addEventListener("click", (event) => {
  const control = event.target.closest("a[href], form button:not([type=button])");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!control || control === cleared || event.defaultPrevented || elsewhere) return;
  // This page stays, and Safari opens a new tab only for a tap of the user's own.
  if (control.target) return kept.length && keep();
  event.preventDefault();
  const unsaved = (form) =>
    form.dataset.unsaved &&
    form !== control.form &&
    (isEdited(form) || (!control.form && "edited" in form.dataset));
  const dropped = !control.matches("[data-follows-form]") && kept.find(unsaved);
  if (leaving || (dropped && !confirm(dropped.dataset.unsaved))) return;
  if (kept.length && (control.form || control.matches("[data-follows-form]"))) keep();
  leaveBy(control);
});

let timer;
addEventListener("input", () => {
  clearTimeout(timer);
  if (kept.length) timer = setTimeout(keep, 100); // Safari allows few changes of address a second.
});

// Back shows a page as it was left, even with no laptop. With one, it is brought up to date.
addEventListener("pageshow", async ({ persisted }) => {
  const back = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (back && (await laptopAnswers())) location.reload();
});

// What was typed before this script came, or was refused and is not in the address.
addEventListener("DOMContentLoaded", () => {
  for (const form of kept.filter(isEdited))
    form.dispatchEvent(new Event("input", { bubbles: true }));
  if (kept.length && document.querySelector("[aria-invalid], main .alert:not([hidden])")) keep();
});
