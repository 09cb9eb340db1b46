// Draws the bar at the top of the pad, with its menu: templates/play/bar.html.

import { Game, Round } from "../game/game.js";
import { fill, find, repeat, setAttributes, setClasses, show, slot } from "../pages/dom.js";
import { linkTo } from "./navigation.js";
import { say, sayCount, signedPoints } from "./words.js";

export function drawUndo(bar, { undo, redo }) {
  // The start of the label is shortened first, so that the number at its end stays visible.
  const [, undoneStart, undoneEnd] = (undo[0]?.said ?? "").match(/^(.*?)(\S* ?\S*)$/);
  fill(bar, { undoneStart, undoneEnd, redone: redo[0]?.said ?? "" });
  setAttributes(find(".undo", bar), { "aria-disabled": !undo.length });
  show(find(".redo", bar), redo.length);
}

export function drawRiver(river, { game, roundNumber }) {
  const counts = Game.cards(game);
  const most = Math.max(...counts, 1);
  setAttributes(river, { viewBox: `0 0 ${Math.max(counts.length, 13) * 10} 64` });
  repeat("riverBar", river, counts, (bar, cards, index) => {
    const height = Math.floor(6 + (58 * cards) / most);
    setAttributes(bar, { x: index * 10, y: 64 - height, height });
    setClasses(bar, { past: index + 1 < roundNumber, now: index + 1 === roundNumber });
  });
}

export function drawMenu(menu, { game, round, roundNumber }) {
  const offer = (code, isOffered, hint) => {
    const button = find(`[value=${code}]`, menu);
    show(button, isOffered);
    fill(button, { hint });
  };
  const isUnderWay = round && roundNumber > 1;
  const wayBack = Game.wayBack(game);
  const rounds = sayCount("rounds", roundNumber - 1);
  const points = signedPoints(game, Game.adjustmentsFrom(game, roundNumber));
  offer("add_round", !round, sayCount("cards", game.rounds.at(-1).cards || 1));
  const roundsLeft = wayBack?.length ? sayCount("moreRounds", wayBack.length) : say("thenLast");
  offer("shorten", isUnderWay && wayBack, roundsLeft);
  offer("end_now", isUnderWay, points ? say("drops", { points }) : say("after", { rounds }));
  offer("end_keeping_points", isUnderWay && points, say("keeps", { points }));

  show(slot("players", menu), round);
  const hasBegun = round && (roundNumber === 1 || Round.hasBids(round));
  const adjusted = hasBegun ? roundNumber : roundNumber - 1;
  linkTo(slot("adjust", menu), game, `/rounds/${adjusted}/points`);
  setAttributes(slot("adjust", menu), { "data-panel": `adjust/${adjusted}` });
}
