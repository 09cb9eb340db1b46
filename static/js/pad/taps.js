// The play screen: every tap is played on the tablet at once, and sent in the background.

import { same } from "../game/actions.js";
import * as G from "../game/game.js";
import { Refusal } from "../game/rules.js";
import { nextId, playAgain, toFile } from "../game/start.js";
import { keepAwake } from "../pages/following.js";
import { arrival, follows, saveFile, tapOf } from "../pages/page.js";
import { sharePicture, shareText } from "../pages/share.js";
import { post } from "../sync/server.js";
import { away, begin, hurry, queueOf, sync } from "../sync/shelf.js";
import { load, save } from "../sync/stored.js";
import { afterPaint, nudge, part, say, setText } from "./dom.js";
import "./keyboard.js";
import { closePanel, draw, NEEDS_LAPTOP, open, screen, start } from "./screen.js";

const BEAT = 800;
const NOTICED_AFTER = 600; // Milliseconds. A tap before then was aimed at what was there before.

let lastTap = null;
let cleared = null; // The link that the laptop has just answered for.

const playerAt = (target) => Number(target.closest(".hand")?.dataset.player);

// What a tap does, by the first of these that it is inside.
const TAPS = {
  ".hand input": (key, table) => table.enter(playerAt(key), Number(key.value)),
  ".trumps input": (key, table) => table.noteTrump(key.value),
  ".score": (button, table) => table.score() || nudge(button),
  ".undo, .redo": (button, table) => table.step(button.value),
  ".change-bids": (_, table) => table.changeBids(true),
  ".to-tricks": (_, table) => table.changeBids(false),
  ".as-played": (_, table) => table.keepAsPlayed(),
  ".countdown": countDown,
  ".again": (button, { queue }) => again(queue).catch((error) => toSetUp(button, error)),
  ".panel .back": () => screen.panel.mayClose() && closePanel(),
  ".panel button": (button) => screen.panel.save(button.value) && closePanel(),
  ".panel a": (link) => screen.panel.save() && leaveBy(link),
  ".board button[name=do]": (button, table) => table.change(button.value),
  ".recap a, .correctable": (it, { queue }) => {
    const link = part("a", it) ?? it;
    const number = link.pathname.split("/").pop();
    if (G.written(queue.state.game.rounds[number - 1])) return leaveBy(link);
    open(`${queue.id}/correct/${number}`, { push: true });
  },
  ".share-text": shareText,
  ".share-picture": (link) => withLaptop().then((there) => there && sharePicture(link)),
  ".to-deal": (_, { queue }) => open(`${queue.id}/deal`, { push: true }),
  ".to-home": goHome,
  ".to-file": (_, { queue }) => saveGames([queue.state.game]),
  [NEEDS_LAPTOP]: (link) => leaveBy(link),
};

const kindOf = (target) => Object.keys(TAPS).find((selector) => target.closest(selector));

export function today() {
  return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** One game as a game file, or several as a backup. */
export function saveGames(games) {
  const files = games.map(toFile);
  const text = JSON.stringify(files.length > 1 ? { format: 1, games: files } : files[0]);
  const name = `opp-og-ned-elva-${games[0].date ?? today()}.json`;
  saveFile(new Blob([text], { type: "application/json" }), name);
}

/** The laptop knows best which game comes next. Without it, the tablet goes by those it has. */
export async function again({ url, state, kept, unsent }) {
  const game = playAgain(state.game, today());
  const { id } = away() || unsent.length ? {} : await post(`${url}/again`, {});
  if (id) await sync([queueOf(id)]);
  const isOver = ({ state, kept }) => kept.gone || (state && !G.current(state.game));
  while (!id && isOver(queueOf(game.id))) game.id = nextId(game.id);
  const next = queueOf(id ?? game.id);
  if (!next.state)
    begin({ ...game, id: next.id }, { rules: kept.snapshot.notes.rules }, say("start"));
  open(next.id);
}

/** What the laptop sends must have the last entry, and must not be the browser's error page. */
async function withLaptop() {
  if (!away()) await sync(screen.table ? [screen.table.queue] : []);
  if (away()) for (const line of document.querySelectorAll(".notice")) nudge(line);
  return !away();
}

async function leaveBy(link) {
  if (!(await withLaptop())) return false;
  cleared = link;
  link.click();
  cleared = null;
  return true;
}

/** Where this table cannot play again as it is, the laptop's answer is set-up. */
async function toSetUp(button, error) {
  if (!(error instanceof Refusal) || !(await withLaptop())) throw error;
  location.assign(button.formAction);
}

async function goHome(link) {
  if (await leaveBy(link)) return;
  if (part("#alone")) open("/");
  else if (load("copy")) location.assign(`${load("copy")}#/`);
}

async function countDown() {
  const count = Object.assign(document.createElement("p"), { className: "count" });
  count.setAttribute("aria-live", "assertive");
  count.addEventListener("click", () => count.remove());
  part("main").append(count);
  for (const text of ["3", "2", "1", say("show")]) {
    setText(count, text);
    await new Promise((resolve) => setTimeout(resolve, BEAT));
  }
  count.remove();
}

/** What is up on the screen, as far as a finger's aim goes. */
function scene() {
  const { number, tricks, objection } = screen.table?.view() ?? {};
  const asked = screen.table?.queue.question?.clashes.length;
  return `${[location.hash, number, !tricks, !objection, asked, part(".menu").open]}`;
}

/** The second half of a double tap: on the same thing, or on what the first half brought up. */
function isEcho(event) {
  const { target } = event;
  const changed = () => target === lastTap.target || scene() !== lastTap.scene;
  if (follows(event, lastTap) && changed()) return true;
  const repeatable = target.closest(".undo, .redo, summary");
  if (event.detail) lastTap = repeatable ? null : { ...tapOf(event), target, scene: scene() };
  return false;
}

/** Whether another device has only just changed what this tap would do. */
function isOvertaken(target) {
  const { table } = screen;
  const replaced = table?.queue.replaced;
  if (!replaced || Date.now() - replaced.time > NOTICED_AFTER) return false;
  const meaning = ({ revision, round, number, tricks }) => {
    if (target.closest(".undo, .redo")) return revision;
    if (!target.closest(".round")) return null;
    const id = playerAt(target);
    const entry = target.closest(".trumps") ? round?.trump : round?.hands[id]?.bid;
    return [number, round?.cards, round?.dealer, round?.redeals, entry, tricks?.[id] ?? tricks];
  };
  const [was, now] = [replaced.state, replaced.by].map((state) => meaning(table.view(state)));
  return !same(was, now);
}

function act(selector, target) {
  const told = (error) => {
    if (!(error instanceof Refusal)) throw error;
    screen.advice = say(error.code, error.facts);
    draw();
  };
  if (selector === ".score") screen.advice = "";
  const handle = async () => TAPS[selector](target.closest(selector), screen.table);
  handle().catch(told);
  afterPaint(hurry);
}

function tapped(event) {
  const { target } = event;
  if (target === cleared) return;
  const selector = kindOf(target);
  const echo = isEcho(event);
  // Safari opens a new tab only for a tap of the user's own.
  const inStep = !away() && !screen.table?.queue.unsent.length;
  if (selector === NEEDS_LAPTOP && target.closest("[target]") && inStep && !echo) return;
  // A radio button is let be and then drawn, or the browser would take the drawing back.
  if ((selector || echo) && !target.matches(".round input")) event.preventDefault();
  if (selector && !echo) {
    if (isOvertaken(target)) nudge(target.closest(".hand") ?? target.closest(selector));
    else act(selector, target);
    if (selector !== NEEDS_LAPTOP || !away()) part(".menu").open = false;
  }
  draw();
}

// Taps that came before this script did, but not where the last page was tapped.
const echoed = arrival && document.elementFromPoint(arrival.x, arrival.y);
const early = [...document.querySelectorAll(".round :checked:not([checked])")];
const asTapped = early.filter((key) => key !== echoed).map((key) => [key.name, key.value]);

if (!keepAwake() && part(".round:not([hidden])") && !load("told of the screen")) {
  save("told of the screen", true);
  screen.advice = say("keepAwake");
}
part(".menu").addEventListener("toggle", ({ target }) => {
  part(".hands").inert = target.open; // The keys are behind the menu.
});
start();
addEventListener("click", tapped, { capture: true });
for (const [name, value] of asTapped) part(`.round [name="${name}"][value="${value}"]`)?.click();
