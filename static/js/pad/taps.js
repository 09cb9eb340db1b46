// What a tap does. Every tap is played on the tablet at once, and sent afterwards.

import { resultAsText } from "../board/result.js";
import { sayRefusal } from "../board/words.js";
import { Game } from "../game/game.js";
import { Refusal } from "../game/rules.js";
import { afterPaint, find, nudge, show, slot } from "../pages/dom.js";
import { sharePicture, shareText } from "../pages/share.js";
import { offlinePageUrl } from "../sync/offline-page.js";
import { runExclusively, syncSoon } from "../sync/queues.js";
import { away } from "../sync/server.js";
import { countDown } from "./countdown.js";
import { addEvent, openRematch, saveGames } from "./games.js";
import { showMoreKeys } from "./keys.js";
import { closeMenu } from "./menu.js";
import {
  backToGame,
  clearedLink,
  clearHold,
  leaveBy,
  NEEDS_LAPTOP,
  open,
  reachLaptop,
} from "./navigation.js";
import { draw, screen } from "./screen.js";
import { coverLastTap, isDoubleTap, isOvertaken } from "./stray-taps.js";

/** What a tap does, by the first selector that it is inside. It gets that element and the table. */
const TAPS = {
  ".hand input": (radio, table) => {
    table.enter(Number(radio.closest(".hand").dataset.player), Number(radio.value));
    coverLastTap();
  },
  ".more-keys": showMoreKeys,
  ".trumps input": (radio, table) => table.noteTrump(radio.value),
  ".trump-card": (_, table) => table.changeTrump(),
  ".score": (button, table) => {
    screen.advice = "";
    if (!table.score()) nudge(button);
  },
  ".undo, .redo": (button, table) => table.step(button.value),
  ".change-bids": (_, table) => table.changeBids(true),
  ".to-tricks": (_, table) => table.changeBids(false),
  ".as-played": (_, table) => table.keepAsPlayed(),
  ".start-countdown": countDown,
  ".again": startRematch,
  ".countdown": (count) => show(count, false),
  ".panel a.back, .keep-game": (_, { queue }) => {
    if (screen.panel.mayClose()) backToGame(queue.id);
  },
  ".panel form button": (button, { queue }) => {
    if (!screen.panel.save(button)) return;
    if (button.name === "then") open(`${queue.id}/adjust/${button.value}`);
    else backToGame(queue.id);
  },
  ".delete-game": (_, { queue }) => queue.setDeleted(true),
  ".bring-back": bringBack,
  "[data-panel]": followLink,
  ".board button[name=do]": (button, { queue }) => addEvent(queue, { do: button.value }),
  ".correctable": (row, table) => followLink(slot("correction", row), table),
  ".share-text": (_, { queue }) => shareText(resultAsText(queue.state.game)),
  ".share-picture": async (link, { queue }) => {
    if ((await reachLaptop(queue)) && Game.finished(queue.state.game)) await sharePicture(link);
  },
  ".print-sheet": printSheet,
  ".to-home": goHome,
  ".to-file": (_, { queue }) => saveGames([queue.state.game]),
  [NEEDS_LAPTOP]: (link, table) => leaveBy(link, table?.queue),
};

/** A table that cannot play again as it is goes to the laptop's set-up. */
async function startRematch(button, { queue }) {
  try {
    await openRematch(queue);
  } catch (error) {
    if (!(error instanceof Refusal) || !(await reachLaptop(queue))) throw error;
    location.assign(queue.url + button.dataset.setUp);
  }
}

function followLink(link, { queue }) {
  const { panel } = link.dataset;
  if (panel) open(`${queue.id}/${panel}`, { push: true });
  else leaveBy(link, queue);
}

/** The laptop's PDF if that is within reach, and else the screen's own sheet. */
async function printSheet(link, { queue }) {
  const isAlone = () => away() || queue.isElsewhere;
  if (!isAlone()) await leaveBy(link, queue); // That may find that the laptop has gone.
  if (!isAlone()) return;
  clearHold();
  draw();
  print();
}

async function bringBack(_, { queue }) {
  if (queue.saved.deletedAt) queue.setDeleted(false);
  else if (await reachLaptop()) await runExclusively(() => queue.undelete());
  if (!queue.isDeleted) backToGame(queue.id);
}

async function goHome(link, { queue }) {
  if (await leaveBy(link, queue)) return;
  if (find("#home")) open("/");
  else if (offlinePageUrl()) location.assign(`${offlinePageUrl()}#/`);
}

function onClick(event) {
  const { target } = event;
  if (target === clearedLink) return;
  clearHold();
  const selector = Object.keys(TAPS).find((selector) => target.closest(selector));
  const isDouble = isDoubleTap(event);
  const isLaptopsPage = selector === NEEDS_LAPTOP || selector === ".print-sheet";
  if (isLaptopsPage && !isDouble && mayOpenNewTab(target)) return;
  // Preventing a radio button's click would make the browser take back what is drawn below.
  if ((selector || isDouble) && !target.matches(".round input")) event.preventDefault();
  if (selector && !isDouble) {
    const element = target.closest(selector);
    if (isOvertaken(target)) nudge(target.closest(".hand") ?? element);
    else run(TAPS[selector], element);
    if (selector !== NEEDS_LAPTOP || !away()) closeMenu();
  }
  draw();
}

/** Safari opens a new tab only for the user's own tap, so that is let through where it can be. */
function mayOpenNewTab(target) {
  return target.closest("[target]") && screen.table?.queue.isDelivered;
}

async function run(handler, element) {
  afterPaint(syncSoon);
  try {
    await handler(element, screen.table);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen.advice = sayRefusal(error);
    draw();
  }
}

export function startTaps() {
  addEventListener("click", onClick, { capture: true });
}
