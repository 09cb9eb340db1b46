// Draws the pad and the sheet from a view of the game: templates/play/board.html.

import { Game, Round } from "../game/game.js";
import {
  afterPaint,
  fill,
  find,
  findAll,
  isStale,
  repeat,
  setClasses,
  setText,
  show,
  slot,
  textOf,
} from "../pages/dom.js";
import { fitSheet, pane, showNewRound } from "../pages/following.js";
import { drawMenu, drawRiver, drawUndo } from "./bar.js";
import { nameParts } from "./names.js";
import { linkTo } from "./navigation.js";
import { drawRecap, drawRound, showIfMoreRows, showTurn } from "./round.js";
import { inForce, isUnusual } from "./rule-words.js";
import { drawSheet } from "./sheet.js";
import { dotted, longDate, outcome, placeOf, result } from "./words.js";

const APP = "Opp og Ned Elva";

const board = find(".board");
const bar = find(".bar");
const roundForm = find(".round");
const handList = slot("hands", roundForm);
const resultSection = find(".result");

handList.addEventListener("scroll", () => showIfMoreRows(handList));

export function drawBoard(view, snapshot) {
  const focused = document.activeElement;
  if (isStale(board, view.game)) drawFrame(view);
  setClasses(find(".pad"), { tricks: view.tricks });
  drawUndo(bar, view);
  if (view.round) drawRound(roundForm, view);

  // The finger is on the pad, so that is shown first.
  afterPaint(() => {
    if (isStale(pane, view.game, snapshot)) drawRest(view, snapshot);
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
    for (const element of findAll("[data-path]")) linkTo(element, game, element.dataset.path);
  }
  show(roundForm, round);
  show(resultSection, !round);
  if (!round) drawResult(view);
}

const occasionOf = (game) => dotted(game.title || APP, game.group, longDate(game.date));

function drawResult(view) {
  const { game } = view;
  fill(resultSection, { occasion: occasionOf(game), victory: result(game) });
  drawStandings(resultSection, game);
  drawRecap(resultSection, view);
  show(slot("breakTie", resultSection), Game.leaders(game).length > 1);
}

function drawStandings(within, game) {
  const standings = Game.standings(game).sort((one, other) => one.place - other.place);
  const names = nameParts(game.players);
  repeat("standing", slot("standings", within), standings, (item, standing) => {
    fill(item, { place: placeOf(standing), ...names[standing.player.id], total: standing.total });
  });
}

function drawRest(view, snapshot) {
  const { game, round, roundNumber } = view;
  if (round) drawStandings(roundForm, game);
  drawRiver(find(".river", bar), view);
  drawMenu(find(".menu", bar), view);
  drawSheet(pane, game);
  fill(pane, { outcome: outcome(game), occasion: occasionOf(game) });
  drawRulesInForce(game);
  drawFinale(view, snapshot);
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

/** The chart is HTML from the laptop, and holds only for the revision that it was made from. */
function drawFinale(view, { revision, notes }) {
  const html = (view.revision === revision && notes.finale) || "";
  const finale = slot("finale", resultSection);
  if (isStale(finale, html)) finale.innerHTML = html;
  show(slot("noFinale", resultSection), !html);
}

function announcement({ round, tricks, undo }) {
  if (!round) return textOf(slot("victory", resultSection));
  const text = (name) => textOf(slot(name, roundForm));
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
    find("h1", round ? roundForm : resultSection).focus({ preventScroll: true });
  }
}
