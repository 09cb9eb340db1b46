// A bar for each round, as tall as its cards: `river` in templates/parts/drawings.html.

import { Game } from "../game/game.js";
import { repeat, setAttributes, setClasses } from "../pages/dom.js";

export function drawRiver(river, game) {
  const counts = Game.cards(game);
  const most = Math.max(...counts, 1);
  const roundNumber = Game.number(game);
  setAttributes(river, { viewBox: `0 0 ${Math.max(counts.length, 13) * 10} 64` });
  repeat("riverBar", river, counts, (bar, cards, index) => {
    const height = Math.floor(6 + (58 * cards) / most);
    setAttributes(bar, { x: index * 10, y: 64 - height, height });
    setClasses(bar, { past: index + 1 < roundNumber, now: index + 1 === roundNumber });
  });
}
