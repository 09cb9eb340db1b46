// The play screen: every tap is shown at once, and saved in the background.

import { keepAwake } from "./awake.js";
import { countDown } from "./countdown.js";
import "./downloads.js";
import { arrival, follows, tapOf } from "./echo.js";
import "./keyboard.js";
import { Queue } from "./queue.js";
import { draw, nudge, part } from "./screen.js";
import { load, save } from "./stored.js";
import { Table } from "./table.js";
import { say } from "./words.js";

const queue = new Queue(part("main").dataset.url, part(".board").cloneNode(true), render);
const table = new Table(queue);
let advice = "";
let lastTap = null;
let leavingBy = null; // A link that was tapped before the last entry was saved.

const rowOf = (key) => [...part(".hands").children].indexOf(key.closest(".hand"));

// What a tap does, by the first of these that it is inside.
const TAPS = {
  ".hand input": (key) => table.enter(rowOf(key), Number(key.value)),
  ".trumps input": (key) => table.noteTrump(key.value, suitName(key)),
  ".score": (button) => table.score() || nudge(button),
  ".undo, .redo": (button) => table.step(button.value),
  ".change-bids": () => table.changeBids(true),
  ".to-tricks": () => table.changeBids(false),
  ".as-played": () => table.keepAsPlayed(),
  ".countdown": () => countDown(part("main")),
  ".unsaved button": (button) => queue.settle(button.value === "again"),
  "button[name=do]": (button) => table.change(button.value, button.firstChild.textContent),
};

const kindOf = (target) => Object.keys(TAPS).find((selector) => target.closest(selector));

function render() {
  draw(queue, table.view(), advice);
  if (leavingBy && (queue.trouble || !queue.unsent.length)) {
    const link = leavingBy;
    leavingBy = null;
    link.click();
  }
}

function suitName(key) {
  return key.parentNode.querySelector("svg").getAttribute("aria-label");
}

/** What is up on the pad, as far as a finger's aim goes. */
function scene() {
  const { step, tricks, objection } = table.view();
  return `${[step?.round.number, !tricks, !objection, queue.refused, part(".menu").open]}`;
}

/** The second half of a double tap: on the same thing, or on what the first half brought up. */
function isEcho(event) {
  const { target } = event;
  if (follows(event, lastTap) && (target === lastTap.target || scene() !== lastTap.scene))
    return true;
  const repeatable = target.closest(".undo, .redo, summary");
  if (event.detail) lastTap = repeatable ? null : { ...tapOf(event), target, scene: scene() };
  return false;
}

/** Another page must show the last entry, and must not be the browser's own error page. */
function holdBack(link, event) {
  const away = queue.trouble?.status === 0;
  if (!away && (queue.trouble || !queue.unsent.length)) return;
  event.preventDefault();
  if (away) nudge(part(".notice"));
  else leavingBy = link;
}

function tapped(event) {
  const { target } = event;
  const selector = kindOf(target);
  const link = target.closest("a, [formaction]");
  const ignored = isEcho(event);
  // A radio button is let be if it will be painted, or the browser would take that back.
  const painted = target.matches("input") && !table.view().waiting;
  if ((selector || ignored) && !painted) event.preventDefault();

  if (ignored) return;
  if (selector) {
    if (selector === ".score") advice = "";
    TAPS[selector](target.closest(selector));
  } else if (link) holdBack(link, event);
  else target.closest(".sheet tbody tr")?.querySelector("a")?.click();
  if (selector || target.closest("[data-file]")) part(".menu").open = false;
}

addEventListener(
  "click",
  (event) => {
    tapped(event);
    render();
  },
  { capture: true },
);

// Taps that came before this script did, but not where the last page was tapped.
const echoed = arrival && document.elementFromPoint(arrival.x, arrival.y);
for (const key of document.querySelectorAll(".key :checked:not([checked])")) {
  if (key !== echoed) TAPS[kindOf(key)](key);
}
if (!keepAwake() && part(".round") && !load("told of the screen")) {
  save("told of the screen", true);
  advice = say("keepAwake");
}
render();
queue.run();
