// What an event changed, for Undo. Mirrors scorekeeper/words/changes.py.

import { filled, longDate, say, signedPoints, trumpName, WORDS } from "../board/words.js";
import { apply } from "../game/actions.js";
import { filterValues } from "../game/data.js";
import { Game } from "../game/game.js";
import { fixedTrump } from "../game/rules.js";
import { changedPointsInWords } from "./rule-words.js";

const PLAYER_ARGUMENTS = ["player", "dealer", "left_of"];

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
  const { game } = state;
  switch (event.do) {
    case "compound":
      return { what: describeParts(event.parts, game).join("; ") };
    case "trump":
      return { trump: trumpName(event.trump ?? fixedTrump(game.rules, event.number)) };
    case "adjust":
      return { what: signedPoints(game, filterValues(event.points, Boolean)) || 0 };
    case "set_rounds":
    case "plan_rounds":
      return { cards: event.cards.join(" ") || "–" };
    case "change_rules":
    case "change_scoring":
      return { points: changedPointsInWords(game.rules, apply(game, event).rules) };
    case "join":
      return { start: event.start ?? say("onLowest") };
    case "rename":
      return { what: renamings(game, event).join("; ") };
    case "undo":
    case "redo":
      return { what: state[event.do][0].said };
    default:
      return {};
  }
}

function describeParts([first, ...rest], game) {
  return first ? [describe(first, { game }), ...describeParts(rest, apply(game, first))] : [];
}

function renamings(game, { names, title, date }) {
  const before = [...Game.names(game), game.title ?? "", longDate(game.date)];
  const after = [...names, title, longDate(date)];
  return before.flatMap((old, index) => {
    if (old === after[index]) return [];
    return say("renamed", { old: old || "–", new: after[index] || "–" });
  });
}
