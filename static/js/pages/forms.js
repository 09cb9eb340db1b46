// Nothing that is typed is lost: not to a reload, a link, or a laptop that has gone away.

import { offlinePageUrl } from "../sync/offline-page.js";
import { gameIdIn, startPage } from "./page.js";

const TIMEOUT = 4000;
const ADDRESS_CHANGE_INTERVAL = 400; // An older Safari allows 100 changes of address in 30 seconds.

const keptForms = [...document.querySelectorAll("form[data-kept]")];
let approvedControl = null; // Being clicked by `leaveBy`, so not to be intercepted again.
let isLeaving = false;
let timer;
let addressChangedAt = -Infinity;

function valuesOf(form) {
  const values = new URLSearchParams(new FormData(form));
  values.delete("csrf_token");
  return values.toString();
}

function isEdited(form) {
  const asDrawn = form.cloneNode(true);
  asDrawn.reset();
  return valuesOf(form) !== valuesOf(asDrawn);
}

export const query = () => keptForms.map(valuesOf).join("&");

/** The server draws a form from its address too, so a reload or Back finds it as it was left. */
function keepInAddress() {
  if (!keptForms.length) return;
  clearTimeout(timer);
  addressChangedAt = performance.now();
  history.replaceState(null, "", `${keptForms[0].getAttribute("action")}?${query()}`);
  keepInLinks();
}

function keepInLinks() {
  if (!keptForms.length) return;
  for (const link of document.querySelectorAll("[data-follows-form]")) {
    link.search = `${query()}&lang=${link.closest("[lang]").lang}`;
  }
}

const followsForm = (control) => control.matches("[data-follows-form]");

/** Whether this link or button would drop what is typed in the form. */
function dropsEdits(control, form) {
  if (!form.dataset.unsaved || form === control.form || followsForm(control)) return false;
  const wasDrawnEdited = "edited" in form.dataset;
  return isEdited(form) || (wasDrawnEdited && !control.form);
}

async function laptopAnswers() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  const options = { method: "HEAD", cache: "no-store", signal: controller.signal };
  const response = await fetch("/start.js", options).catch(() => null);
  return Boolean(response?.ok);
}

/** The offline page's hash for one of the laptop's paths. Undefined if it has no such place. */
function offlinePlace(path = "") {
  if (path === "/" || path === "/new") return path;
  return gameIdIn(path);
}

async function leaveBy(control) {
  isLeaving = true;
  const isThere = await laptopAnswers();
  isLeaving = false;
  document.querySelector("#away").hidden = isThere;
  if (isThere) {
    approvedControl = control;
    control.click();
    approvedControl = null;
    return;
  }
  const place = offlinePlace(control.pathname);
  if (place && offlinePageUrl()) location.assign(`${offlinePageUrl()}#${place}`);
}

startPage();

addEventListener("click", (event) => {
  const control = event.target.closest("a[href], form button:not([type=button])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!control || control === approvedControl || event.defaultPrevented || opensElsewhere) return;
  // A new tab: let the click through, since Safari opens one only for a real tap.
  if (control.target) return keepInAddress();
  event.preventDefault();
  if (isLeaving) return;
  const dropped = keptForms.find((form) => dropsEdits(control, form));
  if (dropped && !confirm(dropped.dataset.unsaved)) return;
  if (control.form || followsForm(control)) keepInAddress();
  leaveBy(control);
});

addEventListener("input", () => {
  keepInLinks();
  clearTimeout(timer);
  timer = setTimeout(keepInAddress, addressChangedAt + ADDRESS_CHANGE_INTERVAL - performance.now());
});

// Back shows a cached page, even with no laptop. If the laptop answers, reload the page.
addEventListener("pageshow", async ({ persisted }) => {
  const [navigation] = performance.getEntriesByType("navigation");
  const cameBack = persisted || navigation?.type === "back_forward";
  if (cameBack && (await laptopAnswers())) location.reload();
});

// Puts in the address what was typed before this script loaded, or came in a POST.
addEventListener("DOMContentLoaded", () => {
  for (const form of keptForms.filter(isEdited)) {
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (document.querySelector("[data-posted]")) keepInAddress();
});
