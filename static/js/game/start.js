// scorekeeper/actions/start.py, and the game file that a new game is sent as.

import { nextDealer, withMoreRounds } from "./actions.js";
import * as G from "./game.js";
import { CARDS, checkRounds, mostCards, Refusal, SEATS, span, within } from "./rules.js";

export function newGame(names, rules, dealer = 1) {
  const players = names.length;
  within(SEATS, players, "player_count");
  const counts = planned(rules.schedule, players);
  const [cards, most] = [Math.max(...counts), mostCards(rules, players)];
  if (cards > most) throw new Refusal("deck_too_small", { cards, players, most });
  const seated = names.map((name, id) => ({ id, name, start: 0, gone: false }));
  const game = { id: "", players: seated, rules, rounds: [], title: "", date: null };
  return withMoreRounds(game, counts, dealer);
}

export function playAgain(game, date) {
  const present = G.present(game);
  const fit = (cards) => Math.min(cards, mostCards(game.rules, present.length));
  const asPlayed = { shape: "list", most: 10, fewest: 1, turn: "once", listed: G.cards(game) };
  const { most, fewest, listed, ...plan } = game.rules.schedule ?? asPlayed;
  const schedule = { ...plan, most: fit(most), fewest: fit(fewest), listed: listed.map(fit) };
  const seats = Object.fromEntries(present.map(({ id }, seat) => [id, seat]));
  const dealer = seats[nextDealer(game, game.rounds.slice(-1)[0].dealer, seats)];
  const names = present.map(({ name }) => name);
  return { ...newGame(names, { ...game.rules, schedule }, dealer), id: nextId(game.id), date };
}

export function nextId(id) {
  const [, first, count] = id.match(/^(.*)-again-(\d{1,6})$/) ?? [id, id, 0];
  return `${first.slice(-50)}-again-${Number(count) + 1}`;
}

function planned({ shape, most, fewest, turn, listed }, players) {
  if (shape === "list") return checkRounds(listed);
  within(CARDS, most, "card_count");
  if (fewest > most) throw new Refusal("turn_above_start", { fewest, most });
  const there = shape.startsWith("up") ? span(fewest, most) : span(most, fewest);
  const turning = Array({ once: 1, twice: 2, "per-player": players }[turn]).fill(there.pop());
  return [...there, ...turning, ...(shape.includes("-") ? there.reverse() : [])];
}

export function toFile({ id, title, date, players, rules, rounds }) {
  const bySeat = (numbers) => players.map(({ id }) => numbers[id] ?? null);
  const named = (fits) => players.filter(fits).map(({ name }) => name);
  return {
    ...{ format: 1, id, title, date, rules },
    players: players.map(({ name }) => name),
    start: players.map(({ start }) => start),
    gone: named(({ gone }) => gone),
    rounds: rounds.map((round) => ({
      ...{ cards: round.cards, trump: round.trump, corrected: round.corrected },
      dealer: named(({ id }) => id === round.dealer)[0],
      bids: bySeat(G.bids(round)),
      tricks: bySeat(G.scored(round) ? G.tricks(round) : {}),
      adjust: bySeat(round.adjustments),
      out: named(({ id }) => !(id in round.hands)),
      skipped: named(({ id }) => round.hands[id]?.skipped),
    })),
  };
}
