// The game file, as scorekeeper/files/convert.py reads it.

import { Game } from "./game.js";
import { Round } from "./round.js";

const ONLY_IN_PLAY = ["tapped", "redeals", "absent_dealer"];
const LONGEST_TITLE_IN_NAME = 50;

/** Without an extension. Mirrors `file_name` in scorekeeper/files/__init__.py. */
export function fileName({ title, date }) {
  const lowerCase = (title || "opp og ned elva").toLowerCase();
  const letters = [...lowerCase.replaceAll("æ", "ae").replaceAll("ø", "o")];
  const name = `${letters.slice(0, LONGEST_TITLE_IN_NAME).join("")} ${date ?? ""}`;
  const asciiName = name.normalize("NFKD").replace(/\P{ASCII}/gu, "");
  return asciiName.match(/[a-z0-9]+/g)?.join("-") ?? "opp-og-ned-elva";
}

/** A field of the game or of a round that is not named here goes in under its own name. */
export function toFile(game) {
  const { players } = game;
  return {
    format: 1,
    ...game,
    players: Game.names(game),
    start: players.map((player) => player.start),
    gone: namesWhere(game, (player) => player.gone),
    leaves: players.map((player) => player.leaves || null),
    arrives: players.map((player) => player.arrives || null),
    on_lowest: namesWhere(game, (player) => player.on_lowest),
    rounds: game.rounds.map((round) => roundFile(game, round)),
  };
}

function roundFile(game, round) {
  const { hands, written, adjustments, ...fields } = round;
  for (const name of ONLY_IN_PLAY) delete fields[name];
  const inSeatOrder = (numbers) => game.players.map((player) => numbers[player.id] ?? null);
  return {
    ...fields,
    cards: round.cards || null,
    dealer: Game.player(game, round.dealer).name,
    bids: inSeatOrder(Round.bids(round)),
    tricks: inSeatOrder(Round.taken(round)),
    points: inSeatOrder(written),
    adjust: inSeatOrder(adjustments),
    out: namesWhere(game, (player) => !hands[player.id]),
    skipped: namesWhere(game, (player) => hands[player.id]?.skipped),
    as_written: Round.slipped(round),
  };
}

const namesWhere = (game, test) => game.players.filter(test).map((player) => player.name);
