// Games, wins and points, counted as in the laptop's league: scorekeeper/league/records.py.

import { Game } from "./game.js";
import { nameKey } from "./typed.js";

/** A row for each player of the finished games, ranked by wins, average place and points. */
export function tally(games) {
  const standings = games.filter(Game.finished).flatMap(Game.standings);
  const rows = new Map();
  for (const { player, total, place, placed } of standings) {
    if (!placed) continue;
    const key = nameKey(player.name);
    const row = rows.get(key) ?? { name: player.name, games: 0, wins: 0, places: 0, points: 0 };
    row.games += 1;
    row.places += place;
    row.points += total;
    if (place === 1) row.wins += 1;
    rows.set(key, row);
  }
  return [...rows.values()].sort(byRank).map(({ places: _places, ...shown }) => shown);
}

const averagePlace = (row) => row.places / row.games;

function byRank(one, other) {
  return (
    other.wins - one.wins || averagePlace(one) - averagePlace(other) || other.points - one.points
  );
}
