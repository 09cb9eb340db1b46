// A form's previews follow what is typed. The server draws them, so no rule is repeated here.

import { query } from "./forms.js";
import { morph, parse } from "./morph.js";

const form = document.querySelector("[data-kept]");
let timer;
let latest;

async function update() {
  const asked = new URLSearchParams(query());
  latest = asked;
  const response = await fetch(`${form.getAttribute("action")}?${asked}`).catch(() => null);
  const page = response && parse(await response.text());
  if (!page || latest !== asked) return;
  // The page's policy lets in a style element only with the nonce that the page came with.
  const nonce = document.querySelector("[data-nonce]")?.dataset.nonce;
  for (const style of page.querySelectorAll("style")) style.setAttribute("nonce", nonce);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    morph(document.getElementById(fresh.id), fresh);
  }
  const numbers = page.getElementById("numbers");
  if (numbers && ![asked.get("numbers_of"), "own"].includes(asked.get("preset"))) {
    document.getElementById("numbers").replaceWith(numbers);
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.closest("#numbers")) {
    form.elements.preset.value = "own";
    form.elements.numbers_of.value = "own";
  }
  latest = null;
  clearTimeout(timer);
  timer = setTimeout(update, 120);
});
