// Typing in a sheet: moving from cell to cell, the number pad, and the totals so far.

import { handPoints, span } from "../game/rules.js";
import { forget, load, save } from "../sync/stored.js";

const OUT = "–";
const form = document.querySelector(".typing");
const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const cells = all("tbody input");
const pad = form.querySelector(".number-pad");
const [ended] = all("[type=checkbox]");
const scoring = JSON.parse(form.dataset.scoring);
const starts = all("[data-start]").map(({ dataset }) => Number(dataset.start));
const perRow = cells.length / all("tbody tr").length;
const DRAFT = `typed /games/${form.dataset.game}`;

let cell = cells.find((it) => it.matches("[aria-invalid]"));

const cardsAt = (it) => Number(it.closest("tr").dataset.cards);
const isCount = (it) => it.matches(".bid, .tricks");
const handOf = (it) => all(`[data-seat="${it.dataset.seat}"]`, it.closest("tr"));
const numberIn = (it) => (/^[-−]?\d+$/.test(it?.value) ? Number(it.value.replace("−", "-")) : null);

/** What a hand's cells come to, from the total before it. Null while they say too little. */
function totalAfter(before, [first, second]) {
  const last = second ?? first;
  const adjust = Number(last.dataset.adjust ?? 0);
  const [bid, number] = [numberIn(first), numberIn(last)];
  if (first.value === OUT) return before + adjust;
  if (last.matches(".total")) return number;
  if (last.matches(".points")) return number === null ? null : before + number;
  if (number === null) return last.dataset.written ? before + +last.dataset.written + adjust : null;
  return bid === null ? null : before + handPoints(scoring, bid, number, cardsAt(last)) + adjust;
}

/** Fills in the totals, and gives the one that the current cell's hand starts from. */
function count() {
  const totals = [...starts];
  let current;
  for (const row of all("tbody tr")) {
    const shown = all(".count", row);
    for (const seat of totals.keys()) {
      const hand = all(`[data-seat="${seat}"]`, row);
      if (hand.includes(cell)) current = totals[seat];
      const total = totalAfter(totals[seat], hand);
      totals[seat] = total ?? totals[seat];
      if (shown[seat]) shown[seat].textContent = hand[0].value === OUT ? "" : (total ?? "");
    }
    const tricks = all(".tricks", row);
    const taken = tricks.reduce((sum, it) => sum + numberIn(it), 0);
    const isFull = tricks.every(({ value }) => value) && tricks.length;
    row.querySelector(".slip").value = isFull && taken !== cardsAt(row) ? `≠ ${taken}` : "";
  }
  for (const [seat, it] of all("tfoot td").entries()) it.textContent = totals[seat];
  return current;
}

/** One tap for each number that the cell is likely to hold. */
function likely(before) {
  const cards = cardsAt(cell);
  if (isCount(cell)) return span(0, cards || 10);
  const bid = numberIn(handOf(cell).find(isCount));
  const bids = bid === null ? span(0, cards) : [bid];
  const points = bids.flatMap((it) => span(0, cards).map((n) => handPoints(scoring, it, n, cards)));
  const offset = cell.matches(".total") ? before : 0;
  const numbers = [...new Set(points)].map((it) => it + offset).sort((one, other) => one - other);
  return cards && numbers.length < 25 ? numbers : [];
}

const [caption, likelyKey] = pad.querySelector(".likely").children;

function draw() {
  const keys = likely(count()).map((value) =>
    Object.assign(likelyKey.cloneNode(), { value, textContent: value }),
  );
  pad.querySelector(".likely").replaceChildren(caption, ...keys);
  caption.hidden = isCount(cell) || !keys.length;
  pad.querySelector(".digits").hidden = isCount(cell);
}

/** Each edit is kept with what it replaced, so that it is dropped once the game has moved on. */
function keep() {
  const draft = load(DRAFT) ?? {};
  for (const { name, value, dataset } of all("[data-stored]")) {
    if (value === dataset.stored) delete draft[name];
    else draft[name] = [dataset.stored, value];
  }
  if (ended?.checked) draft.ended = form.elements.after.value;
  else delete draft.ended;
  if (Object.keys(draft).length) save(DRAFT, draft);
  else forget(DRAFT);
}

/** A browser would scroll a cell to the middle, and the names out of sight. */
const goTo = (it) => it.focus({ preventScroll: cells.includes(it) });

function move(steps) {
  const next = cells[cells.indexOf(cell) + steps];
  if (next) goTo(next);
  else if (steps === 1) form.querySelector(".primary").focus();
}

function moveOn() {
  if (["-", "−", OUT].includes(cell.value)) for (const it of handOf(cell)) it.value = OUT;
  const rest = cells.slice(cells.indexOf(cell) + 1);
  goTo(rest.find(({ value }) => value !== OUT) ?? form.querySelector(".primary"));
}

function enter(text, isWhole) {
  for (const it of handOf(cell)) if (it.value === OUT) it.value = "";
  cell.value = text;
  const isTooHigh = isCount(cell) && Number(text) > (cardsAt(cell) || Infinity);
  cell.setAttribute("aria-invalid", isTooHigh);
  if (isWhole) moveOn();
  keep();
  draw();
}

function type(text) {
  if (isCount(cell)) enter(text, true);
  else enter(cell.value.slice(0, cell.selectionStart).replace(OUT, "") + text);
}

function erase() {
  if (!cell.value) move(-1);
  enter(isCount(cell) || cell.selectionStart === 0 ? "" : cell.value.slice(0, -1));
}

const next = () => enter(cell.value, true);
const KEYS = {
  ...{ Enter: next, " ": next, Backspace: erase, "-": () => type("-") },
  ...{ ArrowLeft: () => move(-1), ArrowRight: () => move(1) },
  ...{ ArrowUp: () => move(-perRow), ArrowDown: () => move(perRow) },
};

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!cells.includes(target) || event.ctrlKey || event.metaKey || event.altKey) return;
  const shifted = event.shiftKey && isCount(cell) && event.code.match(/^Digit(\d)$/);
  const digits = /^\d$/.test(key) ? key : shifted && `1${shifted[1]}`;
  const act = digits ? () => type(digits) : KEYS[key];
  if (!act) return;
  event.preventDefault();
  act();
});

form.addEventListener("focusin", ({ target }) => {
  if (!cells.includes(target)) return;
  cell = target;
  cell.select();
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  draw();
});

form.addEventListener("input", ({ target }) => (target === cell ? enter(cell.value) : keep()));
pad.addEventListener("mousedown", (event) => event.preventDefault()); // The cell keeps the focus.
pad.addEventListener("click", ({ target }) => {
  if (!target.value) return;
  if (document.activeElement !== cell) goTo(cell);
  if (target.closest(".likely")) enter(target.value, true);
  else (({ back: erase, next })[target.value] ?? type)(target.value);
});

const draft = load(DRAFT) ?? {};
if (ended && draft.ended === form.elements.after.value) ended.checked = true;
for (const it of all("[data-stored]")) {
  const [stored, typed] = draft[it.name] ?? [];
  if (stored === it.dataset.stored) it.value = typed;
}
for (const it of cells) it.inputMode = "none"; // The page has a number pad of its own.
keep();
cell ??= cells.find(({ value }) => !value) ?? cells[0];
goTo(cell);
draw();
