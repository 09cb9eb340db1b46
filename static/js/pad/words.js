// Mirrors scorekeeper/words. The sentences come with the page, from words/script.py.

import { Game } from "../game/game.js";
import { fixedTrump } from "../game/rules.js";

const WORDS = JSON.parse(document.getElementById("words").textContent);
const PLAYER_ARGUMENTS = ["player", "dealer", "left_of"];
const lists = new Intl.ListFormat(WORDS.locale);

const filled = (sentence, blanks) => sentence.replace(/%\((\w+)\)s/g, (_, name) => blanks[name]);

/** Write the key out in the call, so that a test can check that it is shipped. */
export const say = (key, blanks) => filled(WORDS.phrases[key], blanks);

export function sayCount(key, num, blanks) {
  const [one, many] = WORDS.plurals[key];
  return filled(num === 1 ? one : many, { num, ...blanks });
}

export const sayRefusal = ({ code, facts }) => filled(WORDS.refusals[code], facts);

/** The sentence for an event that is about to happen in this state. */
export function describe(event, state) {
  const sentence = WORDS.events[event.do];
  switch (event.do) {
    case "bid":
      return forEachPlayer(sentence, state.game, "bid", event.bids);
    case "took":
      return forEachPlayer(sentence, state.game, "tricks", event.tricks);
    case "correct":
      return say("corrected", event); // The laptop adds what was changed.
    default:
      return filled(sentence, { ...withNames(event, state.game), ...otherBlanks(event, state) });
  }
}

function forEachPlayer(sentence, game, blank, counts) {
  return game.players
    .filter((player) => player.id in counts)
    .map((player) => filled(sentence, { name: player.name, [blank]: counts[player.id] }))
    .join(", ");
}

function withNames(event, game) {
  const blanks = { ...event };
  for (const name of PLAYER_ARGUMENTS) {
    if (name in event) blanks[name] = Game.player(game, event[name]).name;
  }
  return blanks;
}

/** For the events whose arguments cannot be shown as they are. */
function otherBlanks(event, state) {
  switch (event.do) {
    case "trump":
      return { trump: trumpName(event.trump ?? fixedTrump(state.game.rules, event.number)) };
    case "plan_rounds":
      return { cards: event.cards.join(" ") || "–" };
    case "undo":
    case "redo":
      return { what: state[event.do][0].said };
    default:
      return {};
  }
}

const trumpName = (trump) => (trump ? WORDS.trumps[trump] : say("notNoted"));

export const listed = (items) => lists.format(items.map(String));
export const listedNames = (players) => listed(players.map((player) => player.name));
export const placeOf = (standing) => (standing.placed ? WORDS.places[standing.place - 1] : "");
export const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;

export function longDate(date) {
  if (!date) return "";
  return new Date(`${date}T12:00`).toLocaleDateString(WORDS.locale, { dateStyle: "long" });
}

export function result(game) {
  const leaders = Game.leaders(game);
  const names = listedNames(leaders.map((leader) => leader.player));
  return sayCount("victory", leaders.length, { names, total: leaders[0].total });
}

/** Its winner, or how far it has come. */
export function outcome(game) {
  if (Game.finished(game)) return result(game);
  return say("roundOf", { number: Game.number(game), all: game.rounds.length });
}

/** What tells a game from others in a list. */
export function nameOfGame(game) {
  return [game.title, listedNames(game.players), longDate(game.date)].filter(Boolean).join(" · ");
}

export const aboutGame = (game) => `${nameOfGame(game)} · ${outcome(game)}`;

/** By player id, the texts for a name's two slots. Mirrors `name_parts` in rendering/sheet.py. */
export function nameParts(players) {
  const parts = {};
  for (const player of players) {
    const letters = [...player.name];
    const others = players.filter((other) => other !== player);
    const shared = Math.max(0, ...others.map((other) => sharedLength(letters, [...other.name])));
    const cut = cutInName(letters, shared);
    parts[player.id] = {
      nameStart: letters.slice(0, cut).join(""),
      nameEnd: letters.slice(cut).join(""),
    };
  }
  return parts;
}

function sharedLength(letters, others) {
  const differs = (letter, index) => letter.toLowerCase() !== others[index]?.toLowerCase();
  return letters.some(differs) ? letters.findIndex(differs) : letters.length;
}

function cutInName(letters, shared) {
  const wordStarts = letters.flatMap((letter, index) => (" -".includes(letter) ? [index + 1] : []));
  if (shared <= 3) return wordStarts[0] ?? letters.length;
  return wordStarts.findLast((start) => shared - 3 < start && start <= shared + 1) ?? shared;
}
