// Setting up a game with no laptop. Mirrors `new_game` in scorekeeper/game/actions/start.py, and
// what the laptop's set-up form makes of the rules that it was offered.

import { DEFAULT_SCHEDULE, mostCards, SEATS, within } from "./rules.js";
import { seated, withPlannedRounds } from "./start.js";
import { checkedNames } from "./typed.js";

/** The first seat keeps score, and the seat to its left deals. */
export const FIRST_DEALER = 1;

/** A field that is not set here gets its default on the laptop. */
export function newGame(names, rules, dealer = FIRST_DEALER) {
  within(SEATS, names.length, "player_count");
  const players = checkedNames(names).map((name, seat) => seated({ name }, seat));
  return withPlannedRounds({ players, rules }, dealer);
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
  const keepsLimit = offered.bidding !== "free" && (!withFists || offered.fists_limit);
  if (keepsLimit) return { ...offered, schedule, bidding: withFists ? "fists" : "in-turn" };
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
