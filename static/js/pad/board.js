// Draws the pad and the sheet from a view of the game: templates/pad/shell.html.

import { fitSheet, pane, showNewRound } from "../board/pane.js";
import { drawFinale, drawResult, drawStandings } from "../board/result.js";
import { drawRiver } from "../board/river.js";
import { drawSheet } from "../board/sheet.js";
import { APP, dotted, occasionOf, outcome } from "../board/words.js";
import { Game, Round } from "../game/game.js";
import {
  afterPaint,
  fill,
  find,
  isStale,
  repeat,
  setClasses,
  setText,
  show,
  slot,
  textOf,
} from "../pages/dom.js";
import { drawUndo } from "./bar.js";
import { showIfMoreRows, showTurn } from "./hands.js";
import { linkToCorrection, pointLinksAt } from "./links.js";
import { drawMenu } from "./menu.js";
import { drawRecap, drawRound } from "./round.js";
import { inForce, isUnusual } from "./rule-words.js";

const board = find(".board");
const bar = find(".bar");
const roundSection = find(".round");
const handList = slot("hands", roundSection);
const resultSection = find(".result");

export function startBoard() {
  handList.addEventListener("scroll", () => showIfMoreRows(handList));
}

export function drawBoard(view, snapshot) {
  const focused = document.activeElement;
  if (isStale(board, view.game)) drawFrame(view);
  setClasses(find(".pad"), { tricks: view.tricks });
  drawUndo(bar, view);
  if (view.round) drawRound(roundSection, view);

  // A game that has just been opened must not be seen without its own sheet.
  if (isStale(find(".sheet", pane), view.game.id)) drawRest(view, snapshot);
  // The finger is on the pad, so that is shown first.
  afterPaint(() => {
    drawRest(view, snapshot);
    showTurn(handList);
    showIfMoreRows(handList);
    setText(find("#announcer"), announcement(view));
    restoreFocus(focused, view);
  });
}

function drawFrame(view) {
  const { game, round } = view;
  const most = Math.max(...Game.cards(game));
  setClasses(board, {
    narrow: most < 6,
    wide: most > 7 && most <= 10,
    widest: most > 10,
    crowded: game.players.length > 6,
    "long-names": game.players.some((player) => player.name.length > 8),
    over: !round,
  });
  if (isStale(bar, game.id, game.title)) {
    document.title = dotted(game.title, APP);
    pointLinksAt(game);
  }
  show(roundSection, round);
  show(resultSection, !round);
  if (round) return;
  drawResult(resultSection, game);
  drawRecap(resultSection, view);
  show(slot("breakTie", resultSection), Game.leaders(game).length > 1);
}

function drawRest(view, snapshot) {
  if (!isStale(pane, view.game, snapshot)) return;
  const { game, round, roundNumber } = view;
  if (round) drawStandings(roundSection, game);
  drawRiver(find(".river", bar), game);
  drawMenu(view);
  drawSheet(pane, game, linkToCorrection);
  fill(pane, { outcome: outcome(game), occasion: occasionOf(game) });
  drawRulesInForce(game);
  // The chart holds only for the revision that the laptop made it from.
  const finale = (view.revision === snapshot.revision && snapshot.notes.finale) || "";
  drawFinale(resultSection, finale);
  show(slot("noFinale", resultSection), !finale);
  show(slot("nextSheet", resultSection), snapshot.notes.isSheet);
  setClasses(find(".again", resultSection), { primary: !snapshot.notes.isSheet });
  if (isStale(slot("playerHeadings", pane), Game.names(game).join())) fitSheet();
  if (isStale(slot("roundRows", pane), game.id, roundNumber, !round)) showNewRound();
}

function drawRulesInForce(game) {
  const list = slot("rulesInForce", pane);
  if (!isStale(list, game.rules, Game.cards(game).join())) return;
  repeat("rule", list, inForce(game), fill);
  setClasses(board, { house: isUnusual(game) });
}

function announcement({ round, tricks, undo }) {
  if (!round) return textOf(slot("victory", resultSection));
  const text = (name) => textOf(slot(name, roundSection));
  const said = undo.length ? `${undo[0].said}. ` : "";
  if (tricks) return `${said}${text("balance")}. ${text("score")}`;
  if (Round.hasBids(round)) return said + text("status");
  const deal = `${text("cards")}. ${text("roundOf")} · ${text("dealer")}.`;
  return `${text("recap")} ${deal} ${text("status")}`;
}

/** A button that has done its work may be gone. The focus then goes to the top of the pad. */
function restoreFocus(focused, { round }) {
  const isGone = focused !== document.body && !focused.getClientRects().length;
  if (isGone && [focused, document.body].includes(document.activeElement)) {
    find("h1", round ? roundSection : resultSection).focus({ preventScroll: true });
  }
}
