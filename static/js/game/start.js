// scorekeeper/actions/start.py, and the game file that a new game is sent as.

import { nextDealer, withMoreRounds } from "./actions.js";
import * as G from "./game.js";
import { CARDS, checkRounds, mostCards, Refusal, SEATS, span, turns, within } from "./rules.js";

export function newGame(names, rules, dealer = 1) {
  const players = names.length;
  within(SEATS, players, "player_count");
  const counts = planned(rules.schedule, players);
  const [cards, most] = [Math.max(...counts), mostCards(rules, players)];
  if (cards > most) throw new Refusal("deck_too_small", { cards, players, most });
  const seated = names.map((name, id) => ({
    id,
    name,
    start: 0,
    gone: false,
    leaves: 0,
    on_lowest: false,
  }));
  const game = { id: "", players: seated, rules, rounds: [], title: "", date: null, group: "" };
  return withMoreRounds(game, counts, dealer);
}

export function playAgain(game, date) {
  const present = G.present(game);
  within(SEATS, present.length, "player_count");
  const fit = (cards) => Math.min(cards, mostCards(game.rules, present.length) || 1);
  const usual = { shape: "down-up", most: 10, fewest: 1, turn: "once", listed: [] };
  const known = G.cards(game).every(Boolean);
  const asPlayed = known ? { ...usual, shape: "list", listed: G.cards(game) } : usual;
  const { most, fewest, listed, ...plan } = game.rules.schedule ?? asPlayed;
  const schedule = { ...plan, most: fit(most), fewest: fit(fewest), listed: listed.map(fit) };
  const seats = Object.fromEntries(present.map(({ id }, seat) => [id, seat]));
  const dealer = seats[nextDealer(game, game.rounds.slice(-1)[0].dealer, seats)];
  const names = present.map(({ name }) => name);
  const { id, title, group, rules } = game;
  return { ...newGame(names, { ...rules, schedule }, dealer), id: nextId(id), title, date, group };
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
  const turning = Array(turns(turn, players)).fill(there.pop());
  return [...there, ...turning, ...(shape.includes("-") ? there.reverse() : [])];
}

export function toFile({ id, title, date, group, players, rules, rounds }) {
  const bySeat = (numbers) => players.map(({ id }) => numbers[id] ?? null);
  const named = (fits) => players.filter(fits).map(({ name }) => name);
  return {
    ...{ format: 1, id, title, date, group, rules },
    players: players.map(({ name }) => name),
    start: players.map(({ start }) => start),
    gone: named(({ gone }) => gone),
    leaves: players.map(({ leaves }) => leaves || null),
    on_lowest: named(({ on_lowest }) => on_lowest),
    rounds: rounds.map((round) => ({
      ...{ cards: round.cards || null, trump: round.trump, corrected: round.corrected },
      dealer: named(({ id }) => id === round.dealer)[0],
      bids: bySeat(G.bids(round)),
      tricks: bySeat(G.taken(round)),
      points: bySeat(round.written),
      as_written: G.slipped(round),
      adjust: bySeat(round.adjustments),
      out: named(({ id }) => !(id in round.hands)),
      skipped: named(({ id }) => round.hands[id]?.skipped),
    })),
  };
}
