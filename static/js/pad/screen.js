// What is on the screen: the game or the panel that the address names, and news of the laptop.

import { sayRefusal } from "../board/words.js";
import { same, size } from "../game/data.js";
import { Refusal } from "../game/rules.js";
import { afterPaint, find, findAll, isStale, setClasses, setText, show } from "../pages/dom.js";
import { gameIdIn } from "../pages/page.js";
import { drawReadiness, keepAwake } from "../pages/ready.js";
import { takeUpTappedTricks } from "../sync/migration.js";
import { isOfflinePageOutdated, offlinePageUrl, visitOfflinePage } from "../sync/offline-page.js";
import { keepInStep, queueOf, syncSoon } from "../sync/queues.js";
import { away, isDemo, onChange, trouble } from "../sync/server.js";
import { greyOutLinks, open } from "./navigation.js";
import { isCalm, notice } from "./notice.js";
import { drawPad } from "./pad.js";
import { loadDraft, openPanel, saveDraft } from "./panels/opening.js";
import { drawQuestion } from "./question.js";
import { Table } from "./table.js";

/** `advice` is shown for as long as there is nothing to say about the laptop. */
export const screen = { table: null, panel: null, advice: "" };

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
  keepInStep(() => screen.table?.queue);
}

export function draw() {
  const { table, panel } = screen;
  if (table?.queue.separatedAs) return open(table.queue.separatedAs.id);
  if (table && !table.queue.state) return; // Another tab let go of it. The next sync brings it back.
  if (panel && !panel.draw()) {
    if (!panel.isDone && size(panel.edits())) screen.advice = sayRefusal(new Refusal("moved_on"));
    panel.isDone = true;
    return open(table.queue.id);
  }
  if (table) table.isMigrated ||= takeUpTappedTricks(table);
  show(find(".board"), table && !panel);
  if (table) drawPad(table.view(), table.queue);
  drawQuestion(table, draw);
  drawReadiness();
  const text = notice(table?.queue) || screen.advice;
  for (const line of findAll(".notice")) {
    setText(line, text);
    setClasses(line, { calm: isCalm() });
  }
  for (const link of findAll(".type-key")) show(link, trouble?.status === 403);
  afterPaint(greyOutLinks);
}

function drawIfChanged() {
  const queue = screen.table?.queue;
  const asked = screen.table?.hasQuestion && JSON.stringify(queue.reply);
  const sources = [queue?.state, queue?.saved, asked, notice(queue), away(), offlinePageUrl()];
  if (isStale(document.body, ...sources)) draw();
}

function route() {
  // The browser's Back has left the panel's address already, so staying means going there again.
  if (screen.panel && !screen.panel.mayClose()) {
    history.pushState(true, "", screen.panel.address);
    return;
  }
  screen.panel?.element.remove();

  const [gameId, panelInHash, subject] = location.hash.slice(1).split("/");
  const queue = queueToShow(gameId);
  const panelName = queue?.isDeleted ? "delete" : panelInHash;
  if (queue !== screen.table?.queue) screen.table = queue ? new Table(queue) : null;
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

/** Two data folders can have a game with one id. The tablet's may be the one that is further on. */
function canChangeFolderUnasked({ saved, writes, state }, snapshot) {
  return !writes.length && (isDemo(saved.folder) || same(state?.game, snapshot.game));
}
