// A form's previews follow what is typed. The server draws them, so no rule is repeated here.

import { query } from "./forms.js";
import { morph, parse } from "./morph.js";

const TYPING_PAUSE = 120;
const PRESET = "scoring-preset";
const NUMBERS_OF = "scoring-numbers_of"; // The preset that the boxes were filled from.

const form = document.querySelector("[data-kept]");
let timer;
let latest; // The last query sent. Answers to earlier ones are ignored.

async function update() {
  const asked = new URLSearchParams(query());
  latest = asked;
  const response = await fetch(`${form.getAttribute("action")}?${asked}`).catch(() => null);
  if (!response) return;
  const page = parse(await response.text());
  if (latest === asked) showPreviews(page, asked);
}

function showPreviews(page, asked) {
  // The Content Security Policy allows a style element only with the page's original nonce.
  const nonce = document.querySelector("[data-nonce]")?.dataset.nonce;
  for (const style of page.querySelectorAll("style")) style.setAttribute("nonce", nonce);
  followGroup(page, asked);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    morph(document.getElementById(fresh.id), fresh);
  }
  const numbers = page.getElementById("numbers");
  const isOtherPreset = ![asked.get(NUMBERS_OF), "own"].includes(asked.get(PRESET));
  if (numbers && isOtherPreset) document.getElementById("numbers").replaceWith(numbers);
}

/** If the answer has another group's rules, its rule fields replace the form's. */
function followGroup(page, asked) {
  const rulesOf = page.getElementById("rules_of");
  if (!rulesOf || rulesOf.value === asked.get("rules_of")) return;
  for (const id of ["rules_of", "deal", "bidding-field", "house-rules"]) {
    document.getElementById(id).replaceWith(page.getElementById(id));
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.closest("#numbers")) {
    form.elements[PRESET].value = "own";
    form.elements[NUMBERS_OF].value = "own";
  }
  latest = null;
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_PAUSE);
});
