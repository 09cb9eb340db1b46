// Filling the seats: earlier players are one tap each, and a seat can be moved up.

import { isSecondTap, tapOf } from "./page.js";

const seats = [...document.querySelectorAll(".seat")];
const boxes = seats.map((seat) => seat.querySelector("input"));
const chips = () => [...document.querySelectorAll(".chips button")];
const { form } = boxes[0];

const boxOf = (name) => boxes.find((box) => box.value.trim().toLowerCase() === name.toLowerCase());

function setName(box, name) {
  box.value = name;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function showWhoIsSeated() {
  for (const chip of chips()) chip.setAttribute("aria-pressed", Boolean(boxOf(chip.value)));
  // Show one empty seat after the last that is taken.
  const lastTaken = boxes.findLastIndex((box) => box.value.trim());
  for (const [index, seat] of seats.entries()) {
    if (index <= lastTaken + 1) seat.hidden = false;
  }
}

function moveUp(index) {
  const upper = boxes[index - 1];
  const lower = boxes[index];
  const { dealer } = form.elements;
  const swapped = { [upper.name]: lower.name, [lower.name]: upper.name };
  for (const option of dealer?.options ?? []) option.value = swapped[option.value] ?? option.value;
  const name = lower.value;
  setName(lower, upper.value);
  setName(upper, name);
  // The focus follows the name, so that Enter moves the name up again.
  seats[index - 1].querySelector("button")?.focus();
}

let lastChipTap = null;

function toggleChip(event) {
  const chip = event.target;
  if (!chips().includes(chip)) return;
  // A double tap would take the name away again.
  if (chip === lastChipTap?.chip && isSecondTap(event, lastChipTap)) return;
  lastChipTap = { ...tapOf(event), chip };
  const ownBox = boxOf(chip.value);
  const emptyBox = boxOf("");
  if (ownBox) setName(ownBox, "");
  else if (emptyBox) setName(emptyBox, chip.value);
}

/** Enter after a name goes on to the next. In an empty box it sends the form. */
function goOnAtEnter(event, next) {
  if (event.key !== "Enter" || !event.target.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
}

export function startSeats() {
  for (const [index, seat] of seats.entries()) {
    seat.querySelector("button")?.addEventListener("click", () => moveUp(index));
    boxes[index].addEventListener("keydown", (event) => goOnAtEnter(event, boxes[index + 1]));
  }
  form.addEventListener("click", toggleChip);
  form.addEventListener("input", showWhoIsSeated);
  showWhoIsSeated();
}
