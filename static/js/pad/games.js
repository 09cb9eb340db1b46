// Adding to the tablet's stored games, and saving them as a file.

import { toFile } from "../game/file.js";
import { Game } from "../game/game.js";
import { nextId, playAgain } from "../game/start.js";
import { saveFile } from "../pages/page.js";
import { post } from "../sync/server.js";
import { away, begin, queueOf, sync } from "../sync/shelf.js";
import { open } from "./navigation.js";
import { describe } from "./words.js";

/** Throws a Refusal if the rules do not allow it. */
export function addEvent(queue, event) {
  queue.add(event, describe(event, queue.state));
}

/** `rulesNote` is the laptop's HTML about the game's house rules, if the tablet has it. */
export function addGame(game, rulesNote) {
  return begin(game, { rules: rulesNote }, describe({ do: "start" }, { game }));
}

/** The laptop knows best which game comes next. Without it, the tablet goes by those it has. */
export async function openRematch(queue) {
  const rematch = playAgain(queue.state.game, today());
  const answer = away() || queue.unsent.length ? {} : await post(`${queue.url}/again`, {});
  if (answer.id) await sync([queueOf(answer.id)]);
  const id = answer.id ?? firstUnfinished(rematch.id);
  if (!queueOf(id).state) addGame({ ...rematch, id }, queue.kept.snapshot.notes.rules);
  open(id);
}

function firstUnfinished(gameId) {
  const { state, kept } = queueOf(gameId);
  const isOver = kept.gone || (state && Game.finished(state.game));
  return isOver ? firstUnfinished(nextId(gameId)) : gameId;
}

/** One game as a game file, or several as a backup. */
export function saveGames(games) {
  const files = games.map(toFile);
  const text = JSON.stringify(files.length > 1 ? { format: 1, games: files } : files[0]);
  const name = `opp-og-ned-elva-${games[0].date ?? today()}.json`;
  saveFile(new Blob([text], { type: "application/json" }), name);
}

export function today() {
  const localTime = Date.now() - new Date().getTimezoneOffset() * 60_000;
  return new Date(localTime).toISOString().slice(0, 10);
}
