// Draws what the play screen and the watch screen have in common: templates/board/board.html.

import { deepEqual } from "../game/data.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { find, isStale, setClasses, show } from "../pages/dom.js";
import { drawHands, startHands } from "./hands.js";
import { startNames } from "./name.js";
import { scoreInputs } from "./news.js";
import { drawAwards, drawResult } from "./result.js";
import { drawRiver } from "./river.js";
import { drawHeading } from "./round.js";
import { drawSheet, sheetPane, startSheet } from "./sheet.js";
import { drawStandings } from "./standings.js";
import { board, drawWholeScreen, pad, startTabs } from "./tabs.js";

export const roundSection = find(".round");
export const resultSection = find(".result");

export function startBoard() {
  startNames();
  startHands();
  startSheet();
  startTabs();
}

/** What the board is drawn from. `tricks` is null while the bids are being entered. */
export function viewOf(game, showsBids = false) {
  const round = Game.current(game);
  const isPlayed = round && Round.allBid(round) && !showsBids;
  const tricks = isPlayed ? Round.tricks(round) : null;
  return { game, round, roundNumber: Game.number(game), tricks };
}

export function drawRoundOrResult(view) {
  const { game, round, tricks } = view;
  if (isStale(board, game.players, Game.cards(game).join())) drawLayoutHints(game);
  setClasses(board, { over: !round });
  // Set on the pad and not the board, so that the browser need not recompute the sheet's styles.
  setClasses(pad, { tricks, "many-keys": round?.cards > 6 });
  drawWholeScreen();
  show(roundSection, round);
  show(resultSection, !round);
  if (round) {
    drawHeading(roundSection, view);
    drawHands(view);
  } else {
    drawResult(resultSection, game);
  }
}

/** Sets the CSS variables and classes for the layout. `packed` implies `crowded`. */
function drawLayoutHints(game) {
  const players = game.players.length;
  const most = Math.max(...Game.cards(game));
  board.style.setProperty("--players", players);
  board.style.setProperty("--rounds", game.rounds.length);
  board.style.setProperty("--most-keys", most + 1);
  setClasses(board, {
    crowded: players > 6,
    packed: players > 8,
    "long-rows": most > 8,
  });
}

/** Draws what can wait until after a tap's paint: the sheet, standings, river and awards. */
export function drawPanes(game, snapshot, linkRound = null) {
  const { chart = "", awards = [] } = hasSameScores(game, snapshot.game) ? snapshot.notes : {};
  if (isStale(sheetPane, game)) {
    drawRiver(find(".river", board), game);
    drawSheet(game, linkRound);
  }
  drawStandings(game, chart);
  drawAwards(resultSection, awards);
}

function hasSameScores(one, other) {
  return one === other || deepEqual(scoreInputs(one), scoreInputs(other));
}
