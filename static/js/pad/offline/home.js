// Draws the offline page's list of games: templates/pad/offline.html.

import { nameOfGame, outcome, say } from "../../board/words.js";
import { Game } from "../../game/game.js";
import { tally } from "../../game/tally.js";
import { fill, find, repeat, setAttributes, show, slot } from "../../pages/dom.js";
import { deletedGames, lastGame, storedGames, unsentGames } from "./stored-games.js";

export function drawHome(section) {
  const last = lastGame();
  const unsent = unsentGames();
  show(find("#again"), last && Game.finished(last.state.game));
  show(find("#save-all"), unsent.length);
  show(find("#copy-all"), unsent.length);
  show(
    slot("allSent", section),
    last && storedGames().every((queue) => queue.isDelivered && !queue.isElsewhere),
  );
  show(slot("gamesHeading", section), last);
  repeat("game", slot("gameList", section), storedGames(), drawGame);

  const rows = tally(unsent);
  show(slot("tally", section), rows.length);
  show(slot("unfinished", section), !unsent.every(Game.finished));
  repeat("tallyRow", find("tbody", section), rows, fill);

  const deleted = slot("deleted", section);
  show(deleted, deletedGames().length);
  repeat("game", find("ul", deleted), deletedGames(), drawGame);
}

function drawGame(item, queue) {
  const { game } = queue.state;
  setAttributes(slot("link", item), { href: `#${queue.id}` });
  fill(item, {
    outcome: outcome(game),
    about: nameOfGame(game),
    waits: queue.unsent.length ? say("waitsHere") : "",
  });
}
