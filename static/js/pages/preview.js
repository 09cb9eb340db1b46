// A form's previews follow what is typed. The server draws them, so no rule is repeated here.

import { morph, parse } from "./morph.js";

const form = document.querySelector("[data-previews]");
let timer;
let latest;

/** The ticket stays, so that the form that Back brings up starts the same game. */
function query(from = form) {
  const fields = new URLSearchParams(new FormData(from));
  for (const name of ["csrf_token", "after"]) fields.delete(name);
  return fields;
}

async function update() {
  const asked = query();
  latest = asked;
  const response = await fetch(`${location.pathname}?${asked}`).catch(() => null);
  const page = response && parse(await response.text());
  if (!page || latest !== asked) return;
  // The page's policy lets in a style element only with the nonce that the page came with.
  const nonce = document.querySelector("[data-nonce]")?.dataset.nonce;
  page.querySelector("style")?.setAttribute("nonce", nonce);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    morph(document.getElementById(fresh.id), fresh);
  }
  const numbers = page.getElementById("numbers");
  if (numbers && ![asked.get("numbers_of"), "own"].includes(asked.get("preset"))) {
    document.getElementById("numbers").replaceWith(numbers);
  }
}

// So that Back, from the blank sheet for one, finds the form as it was left.
form.addEventListener("submit", () => history.replaceState(null, "", `?${query()}`));

form.addEventListener("input", ({ target }) => {
  if (target.closest("#numbers")) {
    form.elements.preset.value = "own";
    form.elements.numbers_of.value = "own";
  }
  for (const link of document.querySelectorAll("[data-follows-form]")) {
    link.search = `${query()}&lang=${link.closest("[lang]").lang}`;
  }
  latest = null;
  clearTimeout(timer);
  timer = setTimeout(update, 120);
});

// What was typed before this script came.
const asSent = form.cloneNode(true);
asSent.reset();
if (`${query()}` !== `${query(asSent)}`) form.dispatchEvent(new Event("input"));
