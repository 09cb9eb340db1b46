// A game file has no player ids, so the laptop gives each player in one their seat as their id.

/** The game as its file loads on the laptop, but with its tapped tricks. */
export function reseated(game) {
  const seats = Object.fromEntries(game.players.map((player, seat) => [player.id, seat]));
  return {
    ...game,
    players: game.players.map((player, seat) => ({ ...player, id: seat })),
    rounds: game.rounds.map((round) => reseatedRound(round, seats)),
  };
}

/** Every object in a round is keyed by player id. */
function reseatedRound(round, seats) {
  const moved = { ...round, dealer: seats[round.dealer], redeals: 0 };
  for (const [field, value] of Object.entries(round)) {
    if (value?.constructor !== Object) continue;
    const entries = Object.entries(value).map(([playerId, entry]) => [seats[playerId], entry]);
    moved[field] = Object.fromEntries(entries);
  }
  return moved;
}
