// Draws the score sheet: templates/board/sheet.html.

import { span } from "../game/data.js";
import { Game } from "../game/game.js";
import { ADJUSTMENT } from "../game/points-rules.js";
import { Hand, Round } from "../game/round.js";
import {
  fill,
  find,
  isStale,
  repeat,
  setAttributes,
  setClasses,
  slot,
  slots,
} from "../pages/dom.js";
import { drawName } from "./name.js";
import { ruleMarks } from "./points-rules.js";
import { drawSuit } from "./suit.js";
import { placeOf, say, signed } from "./words.js";

// In rem, since the type grows on a TV.
const HEADING_WIDTH = 3.4; // For the round's number, cards and trump.
const TIGHT_COLUMN = 3.9; // In a narrower column only the total fits.
const UPRIGHT_COLUMN = 2.9; // In a narrower column a name is set upright.

export const sheetPane = find(".sheet-pane");

export function startSheet() {
  new ResizeObserver(() => {
    fitColumns();
    scrollToRound();
  }).observe(sheetPane);
}

/** With `linkRound(link, game, roundNumber)`, each scored round leads to its correction. */
export function drawSheet(game, linkRound) {
  const extras = Game.extras(game);
  const headings = slot("playerHeadings", sheetPane);
  setClasses(find(".sheet", sheetPane), { "few-rounds": game.rounds.length < 11 });
  drawHeadings(headings, game);
  drawRows(slot("roundRows", sheetPane), game, extras, linkRound);
  drawTotals(slot("playerTotals", sheetPane), game);
  fill(sheetPane, { departures: footnotes(game, extras) });
  if (isStale(headings, game.players.length)) fitColumns();
  scrollToRound();
}

/** sheet.css sizes the type by the column, and drops detail where that is short of room. */
function fitColumns() {
  const players = slots("playerHeading", sheetPane).length;
  if (!players || !sheetPane.clientWidth) return;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const column = (sheetPane.clientWidth / rem - HEADING_WIDTH) / players;
  const sheet = find(".sheet", sheetPane);
  sheet.style.setProperty("--column", `${column}rem`);
  setClasses(sheet, { tight: column < TIGHT_COLUMN, upright: column < UPRIGHT_COLUMN });
}

/** Only once for each round, so as not to disturb a user who has scrolled back. */
function scrollToRound() {
  const row = find(".current", sheetPane) ?? slots("roundRow", sheetPane).at(-1);
  if (!row || !sheetPane.clientHeight || !isStale(row.parentElement, row)) return;
  sheetPane.scrollTop = row.offsetTop - sheetPane.clientHeight / 2;
}

function drawHeadings(row, game) {
  repeat("playerHeading", row, game.players, (heading, player) => {
    drawName(heading, game, player);
    fill(heading, { start: player.start ? say("startsOn", player) : "" });
  });
}

function drawRows(body, game, extras, linkRound) {
  const runningTotals = Game.runningTotals(game);
  const current = Game.current(game);
  repeat("roundRow", body, game.rounds, (row, round, index) => {
    const roundNumber = index + 1;
    const totals = runningTotals[roundNumber];
    const isCurrent = round === current;
    const inRound = extras.filter((extra) => extra.roundNumber === roundNumber);
    const derived = JSON.stringify([totals, inRound]);
    if (!isStale(row, round, game.id, game.players, game.rules, isCurrent, derived)) return;
    const link = slot("correction", row);
    const correctable = linkRound && Round.scored(round);
    setClasses(row, { current: isCurrent, correctable });
    if (correctable) linkRound(link, game, roundNumber);
    else setAttributes(link, { href: null, "data-panel": null });
    fill(link, {
      number: roundNumber,
      cards: `${round.cards || ""}${marks(game, round, roundNumber)}`,
      ruleMarks: ruleMarks(game.rules, roundNumber),
      purpose: correctable ? `: ${say("correctRound", { number: roundNumber })}` : "",
    });
    drawSuit(slot("trump", link), round.trump);
    repeat("cell", row, game.players, (cell, player) => {
      const own = inRound.filter((extra) => extra.playerId === player.id);
      drawCell(cell, game, round, player.id, own, totals?.[player.id]);
    });
  });
}

function marks(game, round, roundNumber) {
  let marks = "";
  if (round.corrected) marks += "*";
  if (Round.slipped(round)) marks += "≠";
  if (Game.departsFromFixedTrump(game, roundNumber)) marks += "†";
  return marks;
}

function drawCell(cell, game, round, playerId, extras, total = "") {
  const hand = round.hands[playerId];
  const made = hand && Hand.made(hand);
  const missed = hand && hand.tricks !== null && !made;
  let mark = hand ? String(hand.bid ?? "") : "–";
  if (playerId === Game.lastBidder(game, round) && Game.breaksLimit(game, round)) mark += "!";
  if (missed) mark += `→${hand.tricks}`;

  setClasses(cell, { deals: playerId === round.dealer && round.cards > 0 });
  setClasses(slot("mark", cell), { made, missed });
  fill(cell, {
    mark,
    total: hand || extras.length ? total : "",
    extras: extras.map(inBrackets).join(""),
  });
}

function inBrackets({ kind, points }) {
  return kind === ADJUSTMENT ? `(${signed(points)})` : `[${signed(points)}]`;
}

function drawTotals(row, game) {
  const hasBegun = Game.number(game) > 1;
  repeat("playerTotal", row, Game.standings(game), (cell, standing) => {
    const { total, place, made, played } = standing;
    setClasses(cell, { leader: place === 1 && hasBegun });
    fill(cell, {
      total,
      place: placeOf(standing),
      made: Game.finished(game) && played ? say("share", { part: made, whole: played }) : "",
    });
  });
}

function footnotes(game, extras) {
  const departs = (roundNumber) => Game.departsFromFixedTrump(game, roundNumber);
  const sentences = [];
  if (game.rounds.some((round) => round.corrected)) sentences.push(say("correctedMark"));
  if (game.rounds.some((round) => Game.breaksLimit(game, round))) sentences.push(say("limitMark"));
  if (extras.some(({ kind }) => kind !== ADJUSTMENT)) sentences.push(say("pointsRuleMark"));
  if (game.rounds.some(Round.slipped)) sentences.push(say("slipMark"));
  if (span(1, game.rounds.length).some(departs)) sentences.push(say("trumpMark"));
  return sentences.join(" ");
}
