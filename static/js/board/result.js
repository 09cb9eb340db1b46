// Draws the end of a finished game: templates/board/result.html.

import { Game } from "../game/game.js";
import { fill, isStale, repeat, setAttributes, setClasses, slot } from "../pages/dom.js";
import { drawNameAndDisc } from "./name.js";
import { ranking, runnersUp } from "./news.js";
import { namesOrCount, occasionOf, placeOf, result, say, sayCount } from "./words.js";

const STEPS = 3;
const LONGEST_IN_HUGE_TYPE = 16;

export function drawResult(section, game) {
  if (!isStale(section, game)) return;
  const standings = ranking(game);
  const { victory, margin } = headline(game);
  fill(section, { occasion: occasionOf(game), victory, margin });
  setClasses(section, { "long-title": victory.length > LONGEST_IN_HUGE_TYPE });

  const isOnPodium = ({ place, placed }) => placed && place <= STEPS;
  const places = new Set(standings.filter(isOnPodium).map(({ place }) => place));
  repeat("step", slot("podium", section), [...places], (step, place) => {
    const sharing = standings.filter((standing) => standing.placed && standing.place === place);
    drawStep(step, game, sharing);
  });
  const others = standings.filter((standing) => !isOnPodium(standing));
  repeat("finisher", slot("alsoRan", section), others, (item, standing) => {
    drawNameAndDisc(item, game, standing.player);
    fill(item, { place: placeOf(standing), total: standing.total });
  });
}

/** Such as "Ola wins", and "with 144 points, 2 ahead of Emil". */
export function headline(game) {
  const winners = Game.leaders(game).map(({ player }) => player);
  const names = winners.length > 1 ? namesOrCount(game, winners) : winners[0].name;
  return { victory: sayCount("wins", winners.length, { names }), margin: winningMargin(game) };
}

function winningMargin(game) {
  const [{ total }] = Game.leaders(game);
  const seconds = runnersUp(game);
  const points = sayCount("withPoints", total);
  if (!seconds.length) return points;
  const names = namesOrCount(
    game,
    seconds.map(({ player }) => player),
  );
  return `${points}, ${say("ahead", { points: total - seconds[0].total, names })}`;
}

function drawStep(step, game, sharing) {
  const [standing] = sharing;
  setAttributes(step, { "data-place": standing.place });
  setClasses(step, { "step-for-two": sharing.length === 2, "shared-step": sharing.length > 2 });
  fill(step, { total: standing.total, place: placeOf(standing) });
  repeat("climber", slot("climbers", step), sharing, (item, { player }) => {
    drawNameAndDisc(item, game, player);
  });
}

/** The awards come as text, in the laptop's snapshot. */
export function drawAwards(section, awards) {
  repeat("award", slot("awards", section), awards, fill);
}

export function resultAsText(game) {
  const lines = ranking(game).map((one) =>
    `${placeOf(one)} ${one.player.name} ${one.total}`.trim(),
  );
  return [occasionOf(game), result(game), ...lines].join("\n");
}
