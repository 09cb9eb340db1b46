// Digits, Enter, Backspace and the arrows. Each ends in a click, so they do just what a tap does.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const rows = () => [...document.querySelectorAll(".round:not([hidden]) .hand")];
const keysOf = (row) => [...(row?.querySelectorAll("input") ?? [])];
const inTricks = () => Boolean(document.querySelector(".pad.tricks"));

let aiming = false; // Whether the keyboard, not a finger, put the focus where it is.

addEventListener("pointerdown", () => {
  aiming = false;
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Tab") aiming = true;
  if (key === "Escape") document.querySelector(".menu").open = false;
  if (target.closest(".menu[open], .question, .shared") || document.querySelector(".board").hidden)
    return;

  const shifted = event.shiftKey && event.code.match(/^Digit(\d)$/);
  let act;
  if (/^\d$/.test(key)) act = () => type(Number(key));
  else if (shifted) act = () => type(10 + Number(shifted[1]));
  else if (key === "Backspace") act = undo;
  else if (key === "Enter" && !(aiming && target.closest("a, button, summary"))) act = score;
  else if (key in ARROWS && !target.closest(".sheet-pane, .trumps"))
    act = () => move(...ARROWS[key]);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat || key in ARROWS) act();
});

function currentRow() {
  const aimedAt = aiming && document.activeElement.closest(".hand");
  return aimedAt || firstRow();
}

function firstRow() {
  return rows().find((row) => !row.querySelector(":checked")) ?? rows()[0];
}

function aimAt(row) {
  aiming = true;
  (row?.querySelector(":checked") ?? keysOf(row)[0])?.focus();
}

function type(count) {
  const row = currentRow();
  const wasTricks = inTricks();
  keysOf(row)[count]?.click();
  if (!keysOf(row)[count]?.checked) return;
  aimAt(wasTricks ? (row.nextElementSibling ?? row) : firstRow());
}

function undo() {
  const checked = () => rows().map((row) => row.querySelector(":checked"));
  const before = checked();
  document.querySelector(".undo").click();
  const changed = rows()[checked().findIndex((key, index) => key !== before[index])];
  aimAt((inTricks() && changed) || firstRow());
}

function score() {
  if (!inTricks()) return;
  document.querySelector(".score").click();
  if (!inTricks()) aimAt(firstRow());
}

/** Only the focus moves. On plain radio buttons every step on the way would be entered. */
function move(down, right) {
  const row = currentRow();
  if (!aiming || !row?.contains(document.activeElement)) return aimAt(row);
  if (down) return aimAt(rows()[rows().indexOf(row) + down] ?? row);
  const keys = keysOf(row);
  keys[keys.indexOf(document.activeElement) + right]?.focus();
}
