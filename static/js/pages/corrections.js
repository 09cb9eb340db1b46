// The page that shows how an upload is read. Each correction is sent at once, and the totals
// follow.

import { morph, parse } from "./morph.js";

const TYPING_PAUSE = 700;

const form = document.querySelector("#corrections");
let unsent = new Map(); // Values by their field's name.
let sending = Promise.resolve(); // One request at a time, so that they arrive in order.
let typingTimer;

function correct(name, value, address) {
  unsent.set(name, value);
  sending = sending.then(() => send(address ?? form.action));
}

/** The laptop keeps the corrections, and answers with the whole page. */
async function send(address) {
  const sent = unsent;
  unsent = new Map();
  const body = new URLSearchParams([["csrf_token", form.elements.csrf_token.value], ...sent]);
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  const html = await response?.text().catch(() => null);
  document.querySelector("#away").hidden = Boolean(html);
  if (!html) unsent = new Map([...sent, ...unsent]);
  else if (!unsent.size) show(parse(html), response.url);
}

function show(page, address) {
  const fresh = page.querySelector("#corrections");
  if (!fresh) return location.reload(); // The laptop has a page that says what is wrong.
  const focused = document.activeElement;
  const focusedName = focused.name;
  const isBeingTyped =
    focused.type === "text" && focused.value !== fresh.elements[focusedName]?.value;
  if (isBeingTyped && focused.value !== focused.defaultValue) return; // Sending the edit redraws.

  morph(form, fresh);
  // A field that has been touched no longer follows its attributes by itself.
  for (const input of form.querySelectorAll("input")) {
    const isHalfADate = input === focused && input.type === "date";
    if (["checkbox", "radio"].includes(input.type)) input.checked = input.defaultChecked;
    else if (input.value !== input.defaultValue && !isHalfADate) input.value = input.defaultValue;
  }
  // A field is made anew if its game has moved, and a button may have become another.
  if (focused.name !== focusedName || !focused.isConnected) refocus(form.elements[focusedName]);
  document.title = page.querySelector("title").textContent;
  if (address !== location.href) history.replaceState(null, "", address);
}

function refocus(field) {
  if (!(field instanceof HTMLElement)) return document.activeElement.blur();
  field.focus();
  if (field.type === "text") field.setSelectionRange(field.value.length, field.value.length);
}

// A title or group is sent while it is typed, so a reload keeps it. Half a name or date would do
// harm.
form.addEventListener("input", ({ target: { name, value } }) => {
  clearTimeout(typingTimer);
  if (/^(title|group):/.test(name)) typingTimer = setTimeout(correct, TYPING_PAUSE, name, value);
});

form.addEventListener("change", ({ target }) => {
  const isUnticked = target.type === "checkbox" && !target.checked;
  correct(target.name, isUnticked ? "" : target.value);
});

form.addEventListener("click", (event) => {
  const button = event.target.closest("[data-in-place]");
  if (!button) return;
  event.preventDefault();
  correct(button.name, button.value, button.getAttribute("formaction"));
});
