// Setting up a game with no laptop. Mirrors `new_game` in scorekeeper/actions/start.py, and what
// the laptop's set-up form makes of the rules that it was offered.

import { DEFAULT_SCHEDULE, mostCards, Refusal, SEATS, within } from "./rules.js";
import { seated, withPlannedRounds } from "./start.js";

export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 100;

const FIRST_DEALER = 1;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u;

/** A field that is not set here gets its default on the laptop. */
export function newGame(names, rules) {
  checkNames(names);
  within(SEATS, names.length, "player_count");
  const players = names.map((name, seat) => seated({ name }, seat));
  return withPlannedRounds({ players, rules }, FIRST_DEALER);
}

export function offeredCards(rules, players) {
  return Math.min(DEFAULT_SCHEDULE.most, mostCards(rules, players)) || 1;
}

/**
 * The offered rules with the form's choices. `cards` is null if none were typed.
 * What a choice makes pointless goes back to its default, or a later set-up would offer it again.
 */
export function chosenRules(offered, { players, cards, withFists }) {
  const schedule = chosenSchedule(offered, players, cards);
  const hasLimit = offered.bidding !== "free" && (!withFists || offered.fists_limit);
  if (hasLimit) return { ...offered, schedule, bidding: withFists ? "fists" : "in-turn" };
  const bidding = withFists ? "fists" : "free";
  return { ...offered, schedule, bidding, fists_limit: false, limit_from: 1 };
}

function chosenSchedule(offered, players, cards) {
  const schedule = offered.schedule ?? DEFAULT_SCHEDULE;
  const isListed = schedule.shape === "list";
  if (isListed && cards === null) {
    return { ...DEFAULT_SCHEDULE, shape: "list", listed: schedule.listed };
  }
  return {
    ...schedule,
    shape: isListed ? DEFAULT_SCHEDULE.shape : schedule.shape,
    most: cards ?? offeredCards(offered, players),
    listed: [],
  };
}

/** A name or a title as typed, on one line and in one Unicode form. */
export function tidyText(typed, most) {
  const text = typed.trim().replace(/\s+/g, " ").normalize();
  if (UNPRINTABLE.test(text)) throw new Refusal("unprintable");
  if ([...text].length > most) throw new Refusal("too_long", { text: text.slice(0, 20), most });
  return text;
}

function checkNames(names) {
  const taken = new Set();
  for (const name of names) {
    if (!VISIBLE.test(name)) throw new Refusal("no_name");
    if (taken.has(nameKey(name))) throw new Refusal("same_name", { name });
    taken.add(nameKey(name));
  }
}

/** Changing the case both ways comes closest to Python's `casefold`. */
const nameKey = (name) => name.normalize("NFKC").toLowerCase().toUpperCase();
