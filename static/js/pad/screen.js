// What is on the screen: a game or one of its forms, and what there is to say of the laptop.
// After the # in the address stands GAME, or GAME/FORM/ROUND.

import { away, follow, hurry, onChange, queueOf, shelf, trouble } from "../sync/shelf.js";
import { failing, load } from "../sync/stored.js";
import { drawBoard } from "./board.js";
import { isStale, part, say, set, setText, show } from "./dom.js";
import { Panel } from "./panels.js";
import { Table } from "./table.js";

/** Links that leave this page for one of the laptop's. */
export const NEEDS_LAPTOP = "a[href^='/']:not([data-alone])";

/** `advice` is said for as long as there is nothing about the laptop to say. */
export const screen = { table: null, panel: null, advice: "" };

export function draw() {
  const { table, panel } = screen;
  if (panel && !panel.draw()) return open(table.queue.id); // Its round is no longer scored.
  if (table?.drafts.length) table.takeUpDrafts();
  show(part(".board"), table && !panel);
  for (const form of document.querySelectorAll(".panel")) show(form, form === panel?.element);
  if (table) drawBoard(table.view(), table.queue.kept.snapshot);
  const { question, kept } = table?.queue ?? {};
  if (question || kept?.told?.length) ask();
  else show(part(".question"), false);
  document.body.classList.toggle("ready", Boolean(load("copy")));
  for (const line of document.querySelectorAll(".notice")) setText(line, notice() || screen.advice);
  greyOut();
}

/** The one line, or nothing when all is well. */
function notice() {
  if (failing()) return say("noStorage");
  const asked = shelf().some((queue) => queue.question && queue !== screen.table?.queue);
  if (!trouble) return asked ? say("otherWaits") : "";
  const counts = shelf().flatMap(({ unsent }) => unsent.length || []);
  if (!counts.length) return trouble.message ?? say("noContact");
  const entries = say("entries", { num: counts.reduce((a, b) => a + b) });
  const here = say("onlyHere", { num: counts.length, entries });
  return `${here} ${trouble.message ?? say("openLaptop")}`;
}

let greyed = false;

function greyOut() {
  if (greyed === away()) return;
  greyed = away();
  for (const link of document.querySelectorAll(NEEDS_LAPTOP)) {
    set(link, { "aria-disabled": greyed, title: greyed && say("needsLaptop") });
  }
}

/** Few evenings meet this, and only with the laptop there. */
function ask() {
  const drawn = ({ drawQuestion }) => screen.table && drawQuestion(screen.table.queue);
  import("./question.js").then(drawn, () => {});
}

/** Back leads out of a form, but not to a game that has been left. */
export function open(place, { push = false } = {}) {
  history[push ? "pushState" : "replaceState"](push, "", `#${place}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function closePanel() {
  if (history.state) history.back();
  else open(screen.table.queue.id);
}

function route() {
  const atAddress = location.pathname.match(/^\/games\/([\w-]+)$/)?.[1];
  const [id, form, number] = location.hash ? location.hash.slice(1).split("/") : [atAddress];
  const queue = [id, id && atAddress].map((it) => it && queueOf(it)).find((it) => it?.state);
  if (queue !== screen.table?.queue) screen.table = queue ? new Table(queue) : null;
  screen.panel = queue && part(`.panel[id="${form}"]`) && new Panel(queue, form, Number(number));
  draw();
  if (screen.panel) part("h1", screen.panel.element).focus();
  hurry();
}

// A page that Back brings up may be older than what is stored, and so may a restored game.
const snapshot = JSON.parse(part("#snapshot").textContent);
const queue = snapshot && queueOf(snapshot.game.id);
const { number = 0, restored = snapshot?.restored } = queue?.kept.snapshot ?? {};
if (queue && snapshot.number >= number && snapshot.restored === restored) queue.adopt(snapshot);

export function start() {
  addEventListener("popstate", route);
  onChange(() => {
    const { state, question, kept } = screen.table?.queue ?? {};
    if (isStale(document.body, state, question, kept, notice(), load("copy"))) draw();
  });
  route();
  follow(() => screen.table?.queue);
}
