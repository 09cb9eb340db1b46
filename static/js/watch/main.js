// The watch screen follows the game: templates/watch/shell.html.

import { nameParts } from "../board/name.js";
import { fitSheet, keepAwake, pane, showNewRound, startPane } from "../board/pane.js";
import { drawFinale, drawResult } from "../board/result.js";
import { drawRiver } from "../board/river.js";
import { balance, biddingStatus, drawHeading, recap, role } from "../board/round.js";
import { drawSheet, drawSuit } from "../board/sheet.js";
import { placeOf } from "../board/words.js";
import { Game, Round } from "../game/game.js";
import {
  fill,
  find,
  findAll,
  isStale,
  repeat,
  setClasses,
  setText,
  show,
  slot,
} from "../pages/dom.js";
import { startPage } from "../pages/page.js";
import { sharePicture, shareResult, startShareCard } from "../pages/share.js";

const PAUSE = 800;
const TIMEOUT = 4000;
const board = find(".board");
const notice = find(".notice");
let snapshot = JSON.parse(find("#snapshot").textContent);

function draw() {
  const { game, finale } = snapshot;
  const round = Game.current(game);
  setClasses(board, { crowded: game.players.length > 6 });
  setClasses(find(".pad"), { tricks: round && Round.allBid(round) });
  setClasses(slot("pdf", board), { primary: !round });
  drawRiver(find(".river"), game);
  show(find(".round"), round);
  show(find(".result"), !round);
  if (round) drawRound(find(".round"), game, round);
  else drawResult(find(".result"), game);
  drawFinale(find(".result"), finale);
  drawSheet(pane, game);
  fitSheet();
  if (isStale(pane, Game.number(game))) showNewRound();
}

function drawRound(section, game, round) {
  drawHeading(section, game);
  drawSuit(slot("trump", section), round.trump);
  fill(section, {
    status: Round.allBid(round) ? balance(round) : biddingStatus(game, round),
    recap: Game.played(game).length ? recap(game) : "",
  });
  const names = nameParts(game.players);
  const standings = Game.standings(game);
  repeat("hand", slot("hands", section), Game.biddingOrder(game, round), (row, player) => {
    const standing = standings.find((one) => one.player === player);
    const { bid } = round.hands[player.id];
    setClasses(row, { turn: player === Game.turn(game, round) });
    show(slot("bid", row), bid !== null);
    fill(row, {
      ...names[player.id],
      role: role(game, round, player),
      bid: bid ?? "",
      total: standing.total,
      place: placeOf(standing),
    });
  });
}

/** False if there is no contact. */
async function poll() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  const response = await fetch(`${location.pathname}/board`, {
    headers: { "If-None-Match": `"${snapshot.revision}"`, Accept: "application/json" },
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
  if (event.target.matches(".share-text")) shareResult();
  if (!event.target.matches(".share-picture")) return;
  event.preventDefault();
  sharePicture(event.target).catch(() => {}); // The notice says that there is no contact.
});

startPage();
startShareCard();
startPane();
for (const link of findAll("[data-path]")) link.href = location.pathname + link.dataset.path;
show(board, true);
keepAwake();
draw();
follow();
find("#without-script").remove(); // Last, since an old browser throws before it gets here.
