// Draws the standings, and the end of a finished game: templates/board/result.html.

import { Game } from "../game/game.js";
import { fill, isStale, repeat, slot } from "../pages/dom.js";
import { nameParts } from "./name.js";
import { occasionOf, placeOf, result } from "./words.js";

export function drawResult(section, game) {
  fill(section, { occasion: occasionOf(game), victory: result(game) });
  drawStandings(section, game);
}

export function drawStandings(within, game) {
  const standings = Game.standings(game).sort((one, other) => one.place - other.place);
  const names = nameParts(game.players);
  repeat("standing", slot("standings", within), standings, (item, standing) => {
    fill(item, { place: placeOf(standing), ...names[standing.player.id], total: standing.total });
  });
}

/** The chart and the awards are HTML from the laptop. */
export function drawFinale(section, html) {
  const finale = slot("finale", section);
  if (isStale(finale, html)) finale.innerHTML = html;
}
