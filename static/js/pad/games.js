// Adding to the tablet's stored games, and saving them as a file.

import { aboutGame } from "../board/words.js";
import { fileName, toFile } from "../game/file.js";
import { Game } from "../game/game.js";
import { followingId, rematchPrefix } from "../game/rematch-ids.js";
import { Round } from "../game/round.js";
import { playAgain } from "../game/start.js";
import { closeCard, openCard } from "../pages/cards.js";
import { fill, find } from "../pages/dom.js";
import { saveFile, thisEvening } from "../pages/page.js";
import { allQueues, queueNewGame, queueOf, sync } from "../sync/queues.js";
import { get, isLaptopAway } from "../sync/server.js";
import { describe } from "./change-words.js";
import { open } from "./navigation.js";

/** Throws a Refusal if the rules do not allow the event. */
export function addEvent(queue, event) {
  queue.add(event, describe(event, queue.state));
}

/** `folder` is the game's data folder, if that is not the tablet's usual one. */
export function addGame(game, folder) {
  return queueNewGame(game, describe({ do: "start" }, { game }), folder);
}

/**
 * Opens a rematch for the present players. If a different rematch is under way, asks which to open.
 */
export async function openRematch(queue) {
  const { ids } = isLaptopAway() ? {} : await get(`${queue.url}/rematches`);
  if (ids?.length) await sync(ids.map(queueOf));
  const rematch = playAgain(queue.state.game, thisEvening());
  const id = firstNotOver(rematch.id);
  const start = () => {
    if (!queueOf(id).state) addGame({ ...rematch, id }, queue.saved.folder);
    openNext(id);
  };
  const other = allQueues().find(
    (one) => one.id.startsWith(rematchPrefix(queue.id)) && isUnderWay(one),
  );
  if (other && !queueOf(id).state) offer(other, start);
  else start();
}

/** Back leads to the previous game. If the rematch card is open, its history entry is reused. */
const openNext = (gameId) => open(gameId, { push: find("#rematch").hidden });

const isOver = ({ state, isDeleted }) => isDeleted || (state && Game.finished(state.game));

function isUnderWay(queue) {
  return queue.state && !isOver(queue) && Round.hasBids(queue.state.game.rounds[0]);
}

function firstNotOver(gameId) {
  return isOver(queueOf(gameId)) ? firstNotOver(followingId(gameId)) : gameId;
}

function offer(underWay, startAnew) {
  const card = find("#rematch");
  fill(card, { about: aboutGame(underWay.state.game) });
  openCard(card);
  card.onclick = (event) => {
    const choice = event.target.closest("button")?.value;
    if (!choice || event.defaultPrevented) return;
    if (choice === "cancel") closeCard(card);
    if (choice === "carry-on") openNext(underWay.id);
    if (choice === "anew") startAnew();
  };
}

/** One game as a game file, or several as a backup. */
export function gamesAsText(games) {
  const files = games.map(toFile);
  return JSON.stringify(files.length > 1 ? { format: 1, games: files } : files[0]);
}

export function saveGames(games) {
  const name = fileName(games.length > 1 ? { date: thisEvening() } : games[0]);
  saveFile(new Blob([gamesAsText(games)], { type: "application/json" }), `${name}.json`);
}
