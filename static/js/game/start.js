// Mirrors scorekeeper/game/actions/start.py. `new_game` is in setup.js, for the offline page.

import { nextDealer, withMoreRounds } from "./dealing.js";
import { Game, Player } from "./game.js";
import { firstRematchId } from "./rematch-ids.js";
import { DEFAULT_SCHEDULE, mostCards, Refusal, SEATS, scheduledCards, within } from "./rules.js";

/** Every field of the game and of its players is carried over, unless it is set here. */
export function playAgain(game, today) {
  const present = Game.present(game);
  within(SEATS, present.length, "player_count");
  const seats = Object.fromEntries(present.map((player, seat) => [player.id, seat]));
  const players = present.map(seated);
  const schedule = capped(scheduleOf(game), mostCards(game.rules, players.length) || 1);
  const rules = { ...game.rules, schedule };
  const dealer = seats[nextDealer(game, game.rounds.at(-1).dealer, seats)];
  const rematch = withPlannedRounds({ ...game, date: today, players, rules }, dealer);
  return { ...rematch, id: firstRematchId(game.id, rematch) };
}

/** As at the start of a game, when a player's id is their seat. */
export function seated(player, seat) {
  return { ...player, ...Player.create({ id: seat }) };
}

export function withPlannedRounds(game, dealer) {
  const players = game.players.length;
  const counts = scheduledCards(game.rules.schedule, players);
  const cards = Math.max(...counts);
  const most = mostCards(game.rules, players);
  if (cards > most) throw new Refusal("deck_too_small", { cards, players, most });
  return withMoreRounds({ ...game, rounds: [] }, counts, dealer);
}

function scheduleOf(game) {
  if (game.rules.schedule) return game.rules.schedule;
  const listed = Game.cards(game);
  return listed.includes(0) ? DEFAULT_SCHEDULE : { ...DEFAULT_SCHEDULE, shape: "list", listed };
}

function capped(schedule, most) {
  return {
    ...schedule,
    most: Math.min(schedule.most, most),
    fewest: Math.min(schedule.fewest, most),
    listed: schedule.listed.map((cards) => Math.min(cards, most)),
  };
}
