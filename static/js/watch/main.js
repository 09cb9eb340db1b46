// The watch screen follows the game: templates/watch/shell.html.

import { drawPanes, drawRoundOrResult, roundSection, startBoard, viewOf } from "../board/board.js";
import { scrollHands } from "../board/hands.js";
import { resultAsText } from "../board/result.js";
import { biddingStatus } from "../board/round.js";
import { board } from "../board/tabs.js";
import { say } from "../board/words.js";
import { fill, find, findAll, setText, show } from "../pages/dom.js";
import { startPage } from "../pages/page.js";
import { keepAwake } from "../pages/ready.js";
import { sharePicture, shareText, startShareCard } from "../pages/share.js";
import { startDarkSwitch } from "./dark.js";

const PAUSE = 800;
const TIMEOUT = 4000;
const notice = find(".notice");
let snapshot = JSON.parse(find("#snapshot").textContent);

/** A rematch that began before this page opened is not followed: the link is to this game. */
const earlierRematch = snapshot.rematch;

function draw() {
  const view = viewOf(snapshot.game);
  const { game, round, tricks } = view;
  drawRoundOrResult(view);
  if (round) fill(roundSection, { status: tricks ? say("playing") : biddingStatus(game, round) });
  drawPanes(game, snapshot);
  scrollHands(view);
}

/** False if there is no contact. */
async function poll() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  const response = await fetch(`${location.pathname}/board`, {
    headers: { "If-None-Match": `"${snapshot.version}"`, Accept: "application/json" },
    cache: "no-store",
    signal: controller.signal,
  });
  if (![200, 304, 404].includes(response.status)) return false;
  // The link is withdrawn, or its game is deleted and may yet be brought back.
  const isGone = response.status === 404;
  show(board, !isGone);
  show(find(".gone"), isGone);
  if (response.status === 200) {
    snapshot = await response.json();
    draw();
    if (snapshot.rematch && snapshot.rematch !== earlierRematch) location.replace(snapshot.rematch);
  }
  return true;
}

async function follow() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (document.hidden) continue;
    const hasContact = await poll().catch(() => false);
    setText(notice, hasContact ? "" : notice.dataset.noContact);
  }
}

board.addEventListener("click", (event) => {
  if (event.target.matches(".share-text")) shareText(resultAsText(snapshot.game));
  if (!event.target.matches(".share-picture")) return;
  event.preventDefault();
  sharePicture(event.target).catch(() => {}); // The notice says that there is no contact.
});

startPage();
startShareCard();
startBoard();
startDarkSwitch();
for (const link of findAll("[data-path]")) link.href = location.pathname + link.dataset.path;
show(board, true);
keepAwake();
draw();
follow();
find("#without-script").remove(); // Last, since an old browser throws before it gets here.
