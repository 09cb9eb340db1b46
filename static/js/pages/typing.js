// Typing in a sheet: what the keys do, and moving from cell to cell.

import { find } from "./dom.js";
import { cardsAt, cells, form, handOf, isCount, isSpare, OUT, rows } from "./typing/cells.js";
import { restoreDraft, saveDraft } from "./typing/draft.js";
import { drawNumberPad, isUnlikely, numberPad } from "./typing/number-pad.js";
import { drawTotals } from "./typing/totals.js";
import { typedGame } from "./typing/typed-game.js";

const DASHES = ["-", "−", OUT];
const cellsPerRow = cells.length / rows.length;
const saveButton = find(".primary", form);

const KEYS = {
  Enter: finishCell,
  " ": finishCell,
  Backspace: erase,
  "-": () => type("-"),
  ArrowLeft: () => move(-1),
  ArrowRight: () => move(1),
  ArrowUp: () => move(-cellsPerRow),
  ArrowDown: () => move(cellsPerRow),
};

let current; // The cell that is typed in.
let padHeight = 0;

function draw() {
  const game = typedGame();
  drawTotals(game);
  drawNumberPad(game, current);
  // The sheet keeps clear of the tallest pad so far, so that it does not jump with every cell.
  padHeight = Math.max(padHeight, numberPad.offsetHeight);
  document.documentElement.style.setProperty("--pad", `${padHeight}px`);
}

/** A browser would scroll the cell to the middle, and the names out of sight. */
const goTo = (cell) => cell.focus({ preventScroll: true });

function move(steps) {
  const next = cells[cells.indexOf(current) + steps];
  if (next) goTo(next);
  else if (steps === 1) saveButton.focus();
}

function moveOn() {
  if (DASHES.includes(current.value)) {
    for (const cell of handOf(current)) cell.value = OUT;
  }
  const next = cells.slice(cells.indexOf(current) + 1).find((cell) => cell.value !== OUT);
  if (next && isSpare(next) === isSpare(current)) goTo(next);
  else saveButton.focus();
}

function enter(text, { isComplete = false } = {}) {
  for (const cell of handOf(current)) {
    if (cell.value === OUT) cell.value = "";
  }
  current.value = text;
  const isTooHigh = isCount(current) && Number(text) > (cardsAt(current) || Infinity);
  const isDoubtful = isComplete && isUnlikely(typedGame(), current);
  current.setAttribute("aria-invalid", isTooHigh || isDoubtful);
  showWholeSheet();
  if (isComplete) moveOn();
  saveDraft();
  draw();
}

/** Called only once something is typed, since it scrolls past the choice of the sheet's columns. */
function showWholeSheet() {
  find(".scrolls", form).scrollIntoView({ block: "nearest" });
}

function type(text) {
  if (isCount(current)) enter(text, { isComplete: true });
  else enter(current.value.slice(0, current.selectionStart).replace(OUT, "") + text);
}

function finishCell() {
  enter(current.value, { isComplete: true });
}

function erase() {
  if (!current.value) move(-1);
  const erasesAll = isCount(current) || current.selectionStart === 0;
  enter(erasesAll ? "" : current.value.slice(0, -1));
}

function commandFor({ key, code, shiftKey }) {
  if (/^\d$/.test(key)) return () => type(key);
  if (shiftKey && isCount(current) && /^Digit\d$/.test(code)) return () => type(`1${code.at(-1)}`);
  return KEYS[key];
}

form.addEventListener("keydown", (event) => {
  if (!cells.includes(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
});

form.addEventListener("focusin", ({ target }) => {
  if (!cells.includes(target)) return;
  current = target;
  current.select();
  draw();
  // All of the player's columns, so that their name is in sight.
  for (const cell of [handOf(current).at(-1), handOf(current)[0], current]) {
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

// A click would put the caret in the number, and what is typed would be added to it.
form.addEventListener("mousedown", (event) => {
  if (!cells.includes(event.target)) return;
  event.preventDefault();
  goTo(event.target);
  current.select();
});

form.addEventListener("input", ({ target }) => {
  if (target === current) {
    enter(current.value);
  } else {
    saveDraft();
    draw();
  }
});

// So that the cell keeps the focus.
numberPad.addEventListener("mousedown", (event) => event.preventDefault());

numberPad.addEventListener("click", ({ target }) => {
  const { value } = target;
  if (!value) return;
  if (document.activeElement !== current) goTo(current);
  if (target.closest(".likely")) enter(value, { isComplete: true });
  else if (value === "back") erase();
  else if (value === "next") finishCell();
  else type(value);
});

restoreDraft();
for (const cell of cells) cell.inputMode = "none"; // The page has a number pad of its own.
const firstWrong = cells.find((cell) => cell.matches("[aria-invalid]"));
current = firstWrong ?? cells.find((cell) => !cell.value && !isSpare(cell)) ?? cells[0];
goTo(current);
draw();
