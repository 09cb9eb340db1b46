// The game's menu: templates/pad/menu.html.

import { say, sayCount, signedPoints } from "../board/words.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { fill, find, findAll, show, slot } from "../pages/dom.js";
import { linkToPanel } from "./links.js";

const menu = find(".menu");

export function startMenu() {
  menu.addEventListener("toggle", () => {
    for (const behind of findAll(".trumps, .beside-news, .hands")) behind.inert = menu.open;
    if (!menu.open) slot("more", menu).open = false;
  });
}

export function closeMenu() {
  menu.open = false;
}

export function drawMenu({ game, round, roundNumber }) {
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
  const roundsLeft = wayBack?.length
    ? say("roundsBecome", { cards: wayBack.join(" ") })
    : say("thenLast");
  offer("shorten", isUnderWay && wayBack, roundsLeft);
  offer("end_now", isUnderWay, points ? say("drops", { points }) : say("after", { rounds }));
  offer("end_keeping_points", isUnderWay && points, say("keeps", { points }));

  show(slot("players", menu), round);
  // Until the bidding begins, a bonus or a fine is most likely for the round before.
  const hasBegun = round && (roundNumber === 1 || Round.hasBids(round));
  const adjusted = hasBegun ? roundNumber : roundNumber - 1;
  linkToPanel(slot("adjust", menu), game, `adjust/${adjusted}`);
}
