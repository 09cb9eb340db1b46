// Mirrors scorekeeper/words. The sentences come with the page, from words/script.py.

import { Game } from "../game/game.js";
import { labelsOf } from "./labels.js";

export const WORDS = JSON.parse(document.getElementById("words").textContent);
const lists = new Intl.ListFormat(WORDS.locale);

const RTL_OR_BIDI_CONTROL =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069]/;

/** Wraps right-to-left text in Unicode isolates, so that it does not reorder the text around it. */
export function isolated(fact) {
  const text = String(fact);
  if (!RTL_OR_BIDI_CONTROL.test(text)) return text;
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  const [opened, closed] = [count(/[\u2066-\u2068]/g), count(/\u2069/g)];
  return "\u2068".repeat(closed + 1) + text + "\u2069".repeat(opened + 1);
}

export function filled(sentence, blanks) {
  return sentence.replace(/%\((\w+)\)s/g, (_, name) => isolated(blanks[name]));
}

/** Write the key out in the call, so that a test can check that it is shipped. */
export const say = (key, blanks) => filled(WORDS.phrases[key], blanks);

export function sayCount(key, num, blanks) {
  const [one, many] = WORDS.plurals[key];
  return filled(num === 1 ? one : many, { num, ...blanks });
}

export const sayRefusal = ({ code, facts }) => filled(WORDS.refusals[code], facts);

/**
 * `kind` is "bid" or "tricks". The name is not isolated, since automation finds keys by this label.
 */
export const keysLabel = (kind, { name }) => WORDS.keyLabels[kind].replace("%(name)s", () => name);

export const trumpName = (trump) => (trump ? WORDS.trumps[trump] : say("notNoted"));

export const listed = (items) => lists.format(items.map(isolated));
export const dotted = (...parts) => parts.filter(Boolean).map(isolated).join(" · ");
export const listedNames = (players) => listed(players.map((player) => player.name));
export const placeOf = (standing) => (standing.placed ? WORDS.places[standing.place - 1] : "");
export const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;

/** The letters that a name may take up in a line of text. */
const longestName = () => (innerWidth < 700 ? 15 : 22);

export function shortName(game, player, letters = longestName()) {
  const { labels } = labelsOf(game, player);
  return labels.find((label) => label.length <= letters) ?? labels.at(-1);
}

export const shortNames = (game, players) => listed(players.map((one) => shortName(game, one)));

/** Where the names would push the verb out of sight, they are counted. */
export function namesOrCount(game, players) {
  const names = shortNames(game, players);
  return names.length > 2 * longestName() ? sayCount("players", players.length) : names;
}

export function signedPoints(game, points) {
  return game.players
    .filter((player) => player.id in points)
    .map((player) => `${isolated(player.name)} ${signed(points[player.id])}`)
    .join(", ");
}

export function longDate(date) {
  if (!date) return "";
  return new Date(`${date}T12:00`).toLocaleDateString(WORDS.locale, { dateStyle: "long" });
}

export const APP = "Opp og Ned Elva";

export const occasionOf = (game) => dotted(game.title || APP, game.group, longDate(game.date));

export function result(game) {
  const leaders = Game.leaders(game);
  const names = listedNames(leaders.map((leader) => leader.player));
  return sayCount("victory", leaders.length, { names, total: leaders[0].total });
}

/** The game's winner, or else its current round. */
export function outcome(game) {
  if (Game.finished(game)) return result(game);
  return say("roundOf", { number: Game.number(game), all: game.rounds.length });
}

/** What tells a game from others in a list. */
export const nameOfGame = (game) =>
  dotted(game.title, listedNames(game.players), longDate(game.date));

export const aboutGame = (game) => `${nameOfGame(game)} · ${outcome(game)}`;
