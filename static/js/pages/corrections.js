// The page that shows how an upload is read. Each correction is sent at once, and the totals follow.

import { morph, parse } from "./morph.js";

const form = document.querySelector("#corrections");
let sending = Promise.resolve(); // They go one at a time, in the order that they were made.
let waiting = 0;

/** Send one field. The laptop keeps the corrections, and answers with the whole page. */
function send(name, value, address = form.action) {
  waiting += 1;
  const body = new URLSearchParams({ csrf_token: form.elements.csrf_token.value, [name]: value });
  sending = sending.then(async () => {
    const response = await fetch(address, { method: "POST", body }).catch(() => null);
    const html = await response?.text().catch(() => null);
    waiting -= 1;
    document.querySelector("#away").hidden = Boolean(html);
    if (html && !waiting) show(parse(html), response.url);
  });
}

function show(page, address) {
  const fresh = page.querySelector("#corrections");
  if (!fresh) return location.reload(); // The laptop has a page that says what is wrong.
  morph(form, fresh);
  // A field that has been touched no longer follows its attributes by itself.
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = input.defaultChecked;
    else if (input !== document.activeElement) input.value = input.defaultValue;
  }
  document.title = page.querySelector("title").textContent;
  history.replaceState(null, "", address);
}

form.addEventListener("change", ({ target }) => {
  const isUnticked = target.type === "checkbox" && !target.checked;
  send(target.name, isUnticked ? "" : target.value);
});

form.addEventListener("click", (event) => {
  const button = event.target.closest("[data-in-place]");
  if (!button) return;
  event.preventDefault();
  const address = button.hasAttribute("formaction") ? button.formAction : form.action;
  send(button.name, button.value, address);
});
