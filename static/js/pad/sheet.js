// Drawing the score sheet, as templates/parts/sheet.html does.

import * as G from "../game/game.js";
import { drawName, each, isStale, part, placeOf, say, set, setText, signed } from "./dom.js";

export function drawSheet(table, { game, round: current, number }) {
  const totals = G.runningTotals(game);
  const standings = G.standings(game);
  const parts = G.nameParts(game.players.map(({ name }) => name));
  const fewRounds = game.rounds.length < 11 ? " few-rounds" : "";
  const adjusted = game.rounds.some((round) => G.size(round.adjustments)) ? " adjusted" : "";
  set(table, { class: `sheet${fewRounds}${adjusted}` });

  const drawHeading = ({ children: [name, start] }, player, seat) => {
    drawName(name, parts[seat]);
    setText(start, player.start ? say("startsOn", player) : "");
  };
  each(table.tHead.rows[0], game.players, drawHeading, 1);

  each(table.tBodies[0], game.rounds, (row, round, index) => {
    const state = [
      round,
      game.players,
      game.rules,
      round === current,
      JSON.stringify(totals[index + 1]),
    ];
    if (!isStale(row, ...state)) return;
    set(row, { class: round === current ? "current" : G.scored(round) && "correctable" });
    drawRowHeading(part("a", row), game, round, index + 1);
    each(
      row,
      game.players,
      (cell, { id }) => drawCell(cell, game, round, id, totals[index + 1]),
      1,
    );
  });

  const drawTotal = (cell, standing) => {
    const { total, place, made, played } = standing;
    const [sum, ordinal, share] = cell.children;
    cell.classList.toggle("leader", place === 1 && number > 1);
    setText(sum, total);
    setText(ordinal, placeOf(standing));
    setText(share, current || !played ? "" : say("share", { part: made, whole: played }));
  };
  each(table.tFoot.rows[0], standings, drawTotal, 1);
}

function drawRowHeading(link, game, round, number) {
  const [counted, cards, trump, spoken] = link.children;
  const suit = round.trump && part(`.trumps .${round.trump}`).cloneNode(true);
  set(link, { href: G.scored(round) && `/games/${game.id}/rounds/${number}` });
  setText(counted, number);
  const marks = [
    round.corrected && "*",
    G.slipped(round) && "≠",
    G.isException(game, number) && "†",
  ];
  setText(cards, [round.cards, ...marks].filter(Boolean).join(""));
  if (!trump.firstChild?.isEqualNode(suit)) trump.replaceChildren(suit ?? "");
  setText(spoken, G.scored(round) ? `: ${say("correctRound", { number })}` : "");
}

function drawCell(cell, game, round, id, totals) {
  const [mark, total, bonus] = cell.children;
  const hand = round.hands[id];
  const points = round.adjustments[id];
  const flag = G.breaksLimit(game, round) && id === G.lastBidder(game, round) ? "!" : "";
  const outcome = hand && hand.tricks !== null ? (G.made(hand) ? " made" : " missed") : "";
  const took = outcome === " missed" ? `→${hand.tricks}` : "";
  set(cell, { class: id === round.dealer && round.cards > 0 && "deals" });
  set(mark, { class: `mark${outcome}` });
  setText(mark, hand ? `${hand.bid ?? ""}${flag}${took}` : "–");
  setText(total, totals && (hand || points) ? totals[id] : "");
  setText(bonus, points ? `(${signed(points)})` : "");
}
