// What is on the screen: the game or the panel that the address names, and news of the laptop.

import { sayRefusal } from "../board/words.js";
import { deepEqual, size } from "../game/data.js";
import { Refusal } from "../game/rules.js";
import { afterPaint, find, findAll, isStale, setClasses, setText, show } from "../pages/dom.js";
import { gameIdIn } from "../pages/page.js";
import { drawReadiness, keepAwake } from "../pages/ready.js";
import { migrateTappedTricks } from "../sync/migration.js";
import { isOfflinePageOutdated, offlinePageUrl, visitOfflinePage } from "../sync/offline-page.js";
import { queueOf, startSyncLoop, syncSoon } from "../sync/queues.js";
import { connectionError, isDemo, isLaptopAway, onChange } from "../sync/server.js";
import { PadController } from "./controller.js";
import { greyOutLinks, open } from "./navigation.js";
import { isCalm, notice } from "./notice.js";
import { drawPad } from "./pad.js";
import { loadDraft, openPanel, saveDraft } from "./panels/opening.js";
import { drawQuestion } from "./question.js";

/** `advice` is shown for as long as there is nothing to say about the laptop. */
export const screen = { controller: null, panel: null, advice: "" };

export function startScreen() {
  adoptSnapshot();
  if (gameIdInPath() && isOfflinePageOutdated()) {
    visitOfflinePage(gameIdInPath());
    return;
  }
  loadDraft();
  keepAwake();
  addEventListener("popstate", route);
  addEventListener("pagehide", () => screen.panel && saveDraft(screen.panel));
  onChange(drawIfChanged);
  route();
  startSyncLoop(() => screen.controller?.queue);
}

export function draw() {
  const { controller, panel } = screen;
  if (controller?.queue.separatedAs) return open(controller.queue.separatedAs.id);
  if (controller && !controller.queue.state) return; // Another tab removed it, until the next sync.
  if (panel && !panel.draw()) {
    if (!panel.isDone && size(panel.edits())) screen.advice = sayRefusal(new Refusal("moved_on"));
    panel.isDone = true;
    return open(controller.queue.id);
  }
  if (controller) controller.isMigrated ||= migrateTappedTricks(controller);
  show(find(".board"), controller && !panel);
  if (controller) drawPad(controller.view(), controller.queue);
  drawQuestion(controller, draw);
  drawReadiness();
  const text = notice(controller?.queue) || screen.advice;
  for (const line of findAll(".notice")) {
    setText(line, text);
    setClasses(line, { calm: isCalm() });
  }
  for (const link of findAll(".type-key")) show(link, connectionError?.status === 403);
  afterPaint(greyOutLinks);
}

function drawIfChanged() {
  const queue = screen.controller?.queue;
  const asked = screen.controller?.hasQuestion && JSON.stringify(queue.reply);
  const sources = [
    queue?.state,
    queue?.saved,
    asked,
    notice(queue),
    isLaptopAway(),
    offlinePageUrl(),
  ];
  if (isStale(document.body, ...sources)) draw();
}

function route() {
  // Back has already left the panel's address, so to stay, push that address again.
  if (screen.panel && !screen.panel.mayClose()) {
    history.pushState(true, "", screen.panel.address);
    return;
  }
  screen.panel?.element.remove();

  const [gameId, panelInHash, subject] = location.hash.slice(1).split("/");
  const queue = queueToShow(gameId);
  const panelName = queue?.isDeleted ? "delete" : panelInHash;
  if (queue !== screen.controller?.queue)
    screen.controller = queue ? new PadController(queue) : null;
  screen.panel = queue ? openPanel(panelName, queue, Number(subject)) : null;
  draw();
  if (screen.panel) find("h1", screen.panel.element).focus();
  syncSoon();
}

/** The game that is named after the #, or else the page's own. */
function queueToShow(idInHash) {
  if (location.hash && !idInHash) return null;
  const queues = [idInHash, gameIdInPath()].filter(Boolean).map(queueOf);
  return queues.find((queue) => queue.state);
}

const gameIdInPath = () => gameIdIn(location.pathname);

/** Stores the page's snapshot, unless the tablet's is newer, as after Back or a restored backup. */
function adoptSnapshot() {
  const snapshot = JSON.parse(find("#snapshot").textContent);
  if (!snapshot) return;
  const queue = queueOf(snapshot.game.id);
  const { number = 0, restored = snapshot.restored } = queue.saved.snapshot ?? {};
  const isNewer = snapshot.number >= number && snapshot.restored === restored;
  const isSameFolder = (queue.saved.folder ?? snapshot.folder) === snapshot.folder;
  if (isSameFolder ? isNewer : canChangeFolderUnasked(queue, snapshot)) queue.adopt(snapshot);
}

/**
 * Two data folders can have a game with the same id, and the tablet's version may be further on.
 */
function canChangeFolderUnasked({ saved, writes, state }, snapshot) {
  return !writes.length && (isDemo(saved.folder) || deepEqual(state?.game, snapshot.game));
}
