// Draws the board, and what the scorekeeper has besides: templates/pad/shell.html.

import { drawPanes, drawRoundOrResult, resultSection, roundSection } from "../board/board.js";
import { scrollHands } from "../board/hands.js";
import { colourOf } from "../board/name.js";
import { roundResults } from "../board/news.js";
import { headline } from "../board/result.js";
import { sheetPane } from "../board/sheet.js";
import { showTab } from "../board/tabs.js";
import { APP, dotted, occasionOf, outcome, signedPoints } from "../board/words.js";
import { mapValues } from "../game/data.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import {
  afterPaint,
  fill,
  find,
  isStale,
  repeat,
  setAttributes,
  setClasses,
  setText,
  show,
  slot,
  textOf,
} from "../pages/dom.js";
import { isHomeScreenApp } from "../pages/page.js";
import { isLaptopAway } from "../sync/server.js";
import { drawUndo } from "./bar.js";
import { scrollToChosenKeys } from "./keys.js";
import { linkToCorrection, pointLinksAt } from "./links.js";
import { drawMenu } from "./menu.js";
import { drawFixLink, drawRound } from "./round.js";
import { inForce, isUnusual } from "./rule-words.js";

const bar = find(".bar");
const [phaseShown, gameShown, menuDrawn] = [{}, {}, {}]; // Keys for `isStale`.

export function drawPad(view, queue) {
  const { game, round, roundNumber, tricks } = view;
  const { snapshot } = queue.saved;
  const focused = document.activeElement;
  if (isStale(phaseShown, game.id, roundNumber, !tricks)) showTab("round");
  if (isStale(bar, game.id, game.title)) {
    document.title = dotted(game.title, APP);
    pointLinksAt(game);
  }
  drawRoundOrResult(view);
  drawUndo(bar, view);
  if (round) drawRound(roundSection, view);
  else drawResultButtons(view, queue);

  // A game that has just been opened must not be seen without its own sheet.
  if (isStale(gameShown, game.id)) drawPanesAndMenu(view, snapshot);
  // The rest waits until after the paint, so that the pad answers a tap at once.
  afterPaint(() => {
    drawPanesAndMenu(view, snapshot);
    scrollHands(view);
    if (round) scrollToChosenKeys(view);
    setText(find("#announcer"), announcement(view));
    restoreFocus(focused, view);
  });
}

function drawResultButtons(view, { saved, unsent }) {
  const { isSheet } = saved.snapshot.notes;
  const leaders = Game.leaders(view.game);
  const areAllHere = leaders.every(({ player }) => Game.present(view.game).includes(player));
  drawFixLink(resultSection, view);
  show(slot("breakTie", resultSection), leaders.length > 1 && areAllHere);
  show(slot("nextSheet", resultSection), isSheet);
  setClasses(find(".again", resultSection), { primary: !isSheet });
  // Safari clears a site's storage after a week without a visit, but not a home-screen app's.
  show(slot("onlyHere", resultSection), unsent.length && isLaptopAway() && !isHomeScreenApp());
}

function drawPanesAndMenu(view, snapshot) {
  const { game } = view;
  drawPanes(game, snapshot, linkToCorrection);
  if (!isStale(menuDrawn, game)) return;
  drawMenu(view);
  drawPrintedHeading(game);
  const list = slot("rulesInForce", sheetPane);
  if (!isStale(list, game.rules, Game.cards(game).join())) return;
  repeat("rule", list, inForce(game), fill);
  setClasses(sheetPane, { house: isUnusual(game) });
}

function drawPrintedHeading(game) {
  const { victory, margin = "" } = Game.finished(game) ? headline(game) : {};
  fill(sheetPane, { occasion: occasionOf(game), outcome: victory ?? outcome(game), margin });
  const winners = victory ? Game.leaders(game) : [];
  const colour = winners.length === 1 ? colourOf(winners[0].player) : null;
  setAttributes(slot("outcome", sheetPane), { "data-colour": colour });
}

function announcement(view) {
  const { game, round, tricks, undo } = view;
  if (!round) return textOf(find("header", resultSection));
  const text = (name) => textOf(slot(name, roundSection));
  const said = undo.length ? `${undo[0].said}. ` : "";
  if (tricks) return `${said}${text("balance")}. ${text("score")}`;
  if (Round.hasBids(round)) return said + text("status");
  const points = signedPoints(
    game,
    mapValues(roundResults(view), (result) => result.points),
  );
  const parts = [points, ...["news", "title", "deal", "opener", "status"].map(text)];
  return parts.filter(Boolean).map(withFullStop).join(" ");
}

const withFullStop = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);

/** A button that has done its work may be gone. The focus then goes to the top of the pad. */
function restoreFocus(focused, { round }) {
  const isGone = focused !== document.body && !focused.getClientRects().length;
  if (isGone && [focused, document.body].includes(document.activeElement)) {
    find("h1", round ? roundSection : resultSection).focus({ preventScroll: true });
  }
}
