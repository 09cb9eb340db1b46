// Draws the offline page's list of games: templates/play/offline.html.

import { Game } from "../../game/game.js";
import { fill, find, repeat, setAttributes, show, slot } from "../../pages/dom.js";
import { nameOfGame, outcome, say } from "../words.js";
import { lastGame, storedGames, waitingGames } from "./stored-games.js";

export function drawHome(section) {
  const last = lastGame();
  const anyWaits = waitingGames().length > 0;
  show(find("#again"), last && Game.finished(last.state.game));
  show(find("#save-all"), anyWaits);
  show(
    slot("allSent", section),
    last && storedGames().every((queue) => queue.isDelivered && !queue.isElsewhere),
  );
  show(slot("gamesHeading", section), last);
  repeat("game", slot("games", section), storedGames(), drawGame);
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
