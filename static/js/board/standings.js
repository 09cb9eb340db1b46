// Draws the standings and the chart: templates/board/standings.html.

import { Game } from "../game/game.js";
import { fill, find, isStale, repeat, show, slot } from "../pages/dom.js";
import { drawNameAndDisc } from "./name.js";
import { ranking, scoreInputs } from "./news.js";
import { placeOf, say } from "./words.js";

const standingsPane = find(".standings-pane");

/** `chart` is HTML from the laptop. */
export function drawStandings(game, chart) {
  if (!isStale(standingsPane, chart, ...scoreInputs(game))) return;
  const number = Game.played(game).length;
  const standings = ranking(game);
  fill(standingsPane, { after: number ? say("afterRound", { number }) : say("beforePlay") });
  repeat("standing", slot("standings", standingsPane), standings, (item, standing) => {
    const { player, total, made, played } = standing;
    drawNameAndDisc(item, game, player);
    fill(item, {
      place: placeOf(standing),
      total,
      gap: gapToLeader(game, standing, standings[0]),
      made: played ? say("share", { part: made, whole: played }) : "",
    });
  });
  const figure = slot("chart", standingsPane);
  if (isStale(figure, chart)) figure.innerHTML = chart;
  show(slot("noChart", standingsPane), !chart && number > 1);
}

function gapToLeader(game, { placed, place, total }, leader) {
  if (!placed) return "";
  if (place > 1) return say("behind", { points: leader.total - total });
  return Game.finished(game) ? "" : say("inLead");
}
