// What is on the screen: the game or the panel that the address names, and news of the laptop.

import { sum } from "../game/data.js";
import { afterPaint, find, findAll, isStale, setClasses, setText, show } from "../pages/dom.js";
import { keepAwake } from "../pages/following.js";
import { away, follow, hurry, onChange, queueOf, shelf, trouble } from "../sync/shelf.js";
import { failing, load, save } from "../sync/stored.js";
import { drawBoard } from "./board.js";
import { greyOutLinks, open } from "./navigation.js";
import { openPanel } from "./panels.js";
import { Table } from "./table.js";
import { say, sayCount } from "./words.js";

/** `advice` is shown for as long as there is nothing to say about the laptop. */
export const screen = { table: null, panel: null, advice: "" };

export function start() {
  adoptSnapshot();
  keepScreenOn();
  addEventListener("popstate", route);
  onChange(drawIfChanged);
  route();
  follow(() => screen.table?.queue);
}

export function draw() {
  const { table, panel } = screen;
  if (panel && !panel.draw()) return open(table.queue.id);
  if (table?.drafts.length) table.takeUpDrafts();
  show(find(".board"), table && !panel);
  for (const element of findAll(".panel")) show(element, element === panel?.element);
  if (table) drawBoard(table.view(), table.queue.kept.snapshot);
  showQuestion(table?.queue);
  setClasses(document.body, { ready: load("copy") });
  const text = notice() || screen.advice;
  for (const line of findAll(".notice")) setText(line, text);
  afterPaint(greyOutLinks);
}

function drawIfChanged() {
  const { state, question, kept } = screen.table?.queue ?? {};
  if (isStale(document.body, state, question, kept, notice(), away(), load("copy"))) draw();
}

/** The one line about the laptop, or nothing when all is well. */
function notice() {
  if (failing()) return say("noStorage");
  if (!trouble) {
    const others = shelf().filter((queue) => queue !== screen.table?.queue);
    return others.some((queue) => queue.question) ? say("otherWaits") : "";
  }
  const waiting = shelf().filter((queue) => queue.unsent.length);
  if (!waiting.length) return trouble.message ?? say("noContact");
  const entries = sayCount("entries", sum(waiting.map((queue) => queue.unsent.length)));
  const onlyHere = sayCount("onlyHere", waiting.length, { entries });
  return `${onlyHere} ${trouble.message ?? say("openLaptop")}`;
}

/** Few evenings have a question, and only with the laptop there, so its module comes on demand. */
async function showQuestion(queue) {
  if (!queue?.question && !queue?.kept.told?.length) return show(find(".question"), false);
  const module = await import("./question.js").catch(() => null);
  if (module && screen.table) module.drawQuestion(screen.table.queue, draw);
}

function route() {
  const [gameId, panelName, roundNumber] = location.hash.slice(1).split("/");
  const queue = queueToShow(gameId);
  if (queue !== screen.table?.queue) screen.table = queue ? new Table(queue) : null;
  screen.panel = queue ? openPanel(panelName, queue, Number(roundNumber)) : null;
  draw();
  if (screen.panel) find("h1", screen.panel.element).focus();
  hurry();
}

/** The game that is named after the #, or else the page's own. */
function queueToShow(idInHash) {
  if (location.hash && !idInHash) return null;
  const idInPath = location.pathname.match(/^\/games\/([\w-]+)$/)?.[1];
  const queues = [idInHash, idInPath].filter(Boolean).map(queueOf);
  return queues.find((queue) => queue.state);
}

/** Unless the tablet has a newer one: Back can bring up an old page, and a backup an old game. */
function adoptSnapshot() {
  const snapshot = JSON.parse(find("#snapshot").textContent);
  if (!snapshot) return;
  const queue = queueOf(snapshot.game.id);
  const { number = 0, restored = snapshot.restored } = queue.kept.snapshot ?? {};
  if (snapshot.number >= number && snapshot.restored === restored) queue.adopt(snapshot);
}

function keepScreenOn() {
  if (keepAwake() || find(".board.over") || load("told of the screen")) return;
  save("told of the screen", true);
  screen.advice = say("keepAwake");
}
