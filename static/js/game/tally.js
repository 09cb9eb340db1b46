// Games, wins and points, counted as in the laptop's league: scorekeeper/history/records.py.

import { Game } from "./game.js";
import { nameKey } from "./typed.js";

/** A row for each player of the finished games, with the most wins first, and then points. */
export function tally(games) {
  const standings = games.filter(Game.finished).flatMap(Game.standings);
  const rows = new Map();
  for (const { player, total, place, placed } of standings) {
    if (!placed) continue;
    const key = nameKey(player.name);
    const row = rows.get(key) ?? { name: player.name, games: 0, wins: 0, points: 0 };
    row.games += 1;
    row.points += total;
    if (place === 1) row.wins += 1;
    rows.set(key, row);
  }
  return [...rows.values()].sort(
    (one, other) => other.wins - one.wins || other.points - one.points,
  );
}
