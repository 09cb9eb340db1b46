// Draws the offline page's list of games: templates/play/offline.html.

import { Game } from "../../game/game.js";
import { fill, find, repeat, setAttributes, show, slot } from "../../pages/dom.js";
import { away } from "../../sync/shelf.js";
import { listedNames, longDate, result, say } from "../words.js";
import { lastGame, storedGames, waitingGames } from "./stored-games.js";

export function drawHome(section) {
  const last = lastGame();
  const anyWaits = waitingGames().length > 0;
  show(find("#again"), last && Game.finished(last.state.game));
  show(find("#save-all"), anyWaits);
  show(slot("allSent", section), last && !anyWaits && !away());
  show(slot("gamesHeading", section), last);
  repeat("game", slot("games", section), storedGames(), drawGame);
}

function drawGame(item, queue) {
  const { game } = queue.state;
  const about = [game.title, listedNames(game.players), longDate(game.date)];
  setAttributes(slot("link", item), { href: `#${queue.id}` });
  fill(item, {
    outcome: outcome(game),
    about: about.filter(Boolean).join(" · "),
    waits: queue.unsent.length ? say("waitsHere") : "",
  });
}

function outcome(game) {
  if (Game.finished(game)) return result(game);
  return say("roundOf", { number: Game.number(game), all: game.rounds.length });
}
