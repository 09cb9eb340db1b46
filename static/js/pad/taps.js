// What a tap does. Every tap is played on the tablet at once, and sent afterwards.

import { resultAsText } from "../board/result.js";
import { sayRefusal } from "../board/words.js";
import { Game } from "../game/game.js";
import { Refusal } from "../game/rules.js";
import { afterPaint, find, nudge, show, slot } from "../pages/dom.js";
import { sharePicture, shareText } from "../pages/share.js";
import { offlinePageUrl } from "../sync/offline-page.js";
import { runExclusively, syncSoon } from "../sync/queues.js";
import { isLaptopAway } from "../sync/server.js";
import { countDown } from "./countdown.js";
import { addEvent, openRematch, saveGames } from "./games.js";
import { showMoreKeys } from "./keys.js";
import { closeMenu } from "./menu.js";
import {
  approvedLink,
  backToGame,
  clearHold,
  leaveBy,
  NEEDS_LAPTOP,
  open,
  reachLaptop,
} from "./navigation.js";
import { draw, screen } from "./screen.js";
import { coverLastTap, isDoubleTap, isOvertaken } from "./stray-taps.js";

/** Tap handlers. The first selector that matches wins, and gets its element and the controller. */
const TAPS = {
  ".hand input": (radio, controller) => {
    controller.enter(Number(radio.closest(".hand").dataset.player), Number(radio.value));
    coverLastTap();
  },
  ".more-keys": showMoreKeys,
  ".trumps input": (radio, controller) => controller.noteTrump(radio.value),
  ".trump-card": (_, controller) => controller.changeTrump(),
  ".score": (button, controller) => {
    screen.advice = "";
    if (!controller.score()) nudge(button);
  },
  ".undo, .redo": (button, controller) => controller.step(button.value),
  ".change-bids": (_, controller) => controller.changeBids(true),
  ".to-tricks": (_, controller) => controller.changeBids(false),
  ".as-played": (_, controller) => controller.keepAsPlayed(),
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
  ".correctable": (row, controller) => followLink(slot("correction", row), controller),
  ".share-text": (_, { queue }) => shareText(resultAsText(queue.state.game)),
  ".share-picture": async (link, { queue }) => {
    if ((await reachLaptop(queue)) && Game.finished(queue.state.game)) await sharePicture(link);
  },
  ".print-sheet": printSheet,
  ".to-home": goHome,
  ".to-file": (_, { queue }) => saveGames([queue.state.game]),
  [NEEDS_LAPTOP]: (link, controller) => leaveBy(link, controller?.queue),
};

/** If the rules refuse a rematch with these players, goes to the laptop's set-up. */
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

/** Opens the laptop's PDF if the laptop can be reached, or else prints the screen's sheet. */
async function printSheet(link, { queue }) {
  const isWithoutLaptop = () => isLaptopAway() || queue.isElsewhere;
  if (!isWithoutLaptop()) await leaveBy(link, queue); // That may find that the laptop has gone.
  if (!isWithoutLaptop()) return;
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
  if (target === approvedLink) return;
  clearHold();
  const selector = Object.keys(TAPS).find((selector) => target.closest(selector));
  const isDouble = isDoubleTap(event);
  const isLaptopsPage = selector === NEEDS_LAPTOP || selector === ".print-sheet";
  if (isLaptopsPage && !isDouble && mayOpenNewTab(target)) return;
  // After `preventDefault`, the browser would revert the radio button that `draw` checks.
  if ((selector || isDouble) && !target.matches(".round input")) event.preventDefault();
  if (selector && !isDouble) {
    const element = target.closest(selector);
    if (isOvertaken(target)) nudge(target.closest(".hand") ?? element);
    else run(TAPS[selector], element);
    if (selector !== NEEDS_LAPTOP || !isLaptopAway()) closeMenu();
  }
  draw();
}

/**
 * Safari opens a new tab only for a real tap, so let the tap through if the laptop has the game.
 */
function mayOpenNewTab(target) {
  return target.closest("[target]") && screen.controller?.queue.isDelivered;
}

async function run(handler, element) {
  afterPaint(syncSoon);
  try {
    await handler(element, screen.controller);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen.advice = sayRefusal(error);
    draw();
  }
}

export function startTaps() {
  addEventListener("click", onClick, { capture: true });
}
