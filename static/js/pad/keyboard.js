// Digits, Enter, Backspace and the arrows. Each ends in a click, so they do just what a tap does.

import { find, findAll } from "../pages/dom.js";
import { closeMenu } from "./menu.js";

const ARROWS = {
  ArrowUp: { down: -1 },
  ArrowDown: { down: 1 },
  ArrowLeft: { right: -1 },
  ArrowRight: { right: 1 },
};

const rows = () => findAll(".round:not([hidden]) .hand");
const radiosIn = (row) => (row ? findAll("input", row) : []);
const checkedIn = (row) => row?.querySelector(":checked");
const takesTricks = () => Boolean(find(".pad.tricks"));

let hasKeyboardFocus = false; // Whether the keyboard, not a finger, put the focus where it is.

export function startKeyboard() {
  addEventListener("pointerdown", () => {
    hasKeyboardFocus = false;
  });
  addEventListener("keydown", onKey);
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Tab") hasKeyboardFocus = true;
  if (key === "Escape") closeMenu();
  if (target.closest(".menu[open], .question, .shared") || find(".board").hidden) return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || key in ARROWS) command();
}

function commandFor({ key, code, shiftKey, target }) {
  if (/^\d$/.test(key)) return () => type(Number(key));
  if (shiftKey && /^Digit\d$/.test(code)) return () => type(10 + Number(code.at(-1)));
  if (key === "Backspace") return undo;
  if (key === "Enter" && !(hasKeyboardFocus && target.closest("a, button, summary"))) return score;
  if (key in ARROWS && !target.closest(".sheet-pane, .standings-pane, .trumps"))
    return () => move(ARROWS[key]);
  return null;
}

function currentRow() {
  const focusedRow = document.activeElement.closest(".hand");
  return hasKeyboardFocus && focusedRow ? focusedRow : firstOpenRow();
}

const firstOpenRow = () => rows().find((row) => !checkedIn(row)) ?? rows()[0];
const rowBelow = (row, steps) => rows()[rows().indexOf(row) + steps] ?? row;

function focusRow(row) {
  hasKeyboardFocus = true;
  (checkedIn(row) ?? radiosIn(row)[0])?.focus();
}

function type(count) {
  const row = currentRow();
  const radio = radiosIn(row)[count];
  const wasTricks = takesTricks();
  radio?.click();
  if (radio?.checked) focusRow(wasTricks ? rowBelow(row, 1) : firstOpenRow());
}

function undo() {
  const before = rows().map(checkedIn);
  find(".undo").click();
  const changed = rows().find((row, index) => checkedIn(row) !== before[index]);
  focusRow(takesTricks() && changed ? changed : firstOpenRow());
}

function score() {
  if (!takesTricks()) return;
  find(".score").click();
  if (!takesTricks()) focusRow(firstOpenRow());
}

/** Only the focus moves. On plain radio buttons every step on the way would be entered. */
function move({ down, right }) {
  const row = currentRow();
  if (!hasKeyboardFocus || !row?.contains(document.activeElement)) return focusRow(row);
  if (down) return focusRow(rowBelow(row, down));
  const radios = radiosIn(row);
  radios[radios.indexOf(document.activeElement) + right]?.focus();
}
