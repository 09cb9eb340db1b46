// The words for each points rule. Mirrors scorekeeper/words/points_rules.py. Only the screens say
// what is at stake in the round that is being played.

import { countsDouble } from "../game/double-rounds.js";
import { Game } from "../game/game.js";
import { pointsRules } from "../game/points-rules.js";
import { streakStakes } from "../game/streaks.js";
import { filled, listed, listedNames, signed, WORDS } from "./words.js";

const sayOfRule = (key, blanks) => filled(WORDS.pointsRules[key], blanks);

function streaksInWords({ streaks: { made, missed, from_cards } }) {
  const sentences = [];
  if (made) sentences.push(streakInWords("madeStreak", made));
  if (missed) sentences.push(streakInWords("missedStreak", missed));
  if (from_cards > 1) sentences.push(sayOfRule("streaksFrom", { cards: from_cards }));
  return sentences.join(" ");
}

function streakInWords(key, streak) {
  let points = streak.points.map(signed).join(`, ${sayOfRule("then")} `);
  if (streak.points.length > 1) points += ` ${sayOfRule("eachTime")}`;
  return sayOfRule(key, { every: streak.every, points });
}

function nearStreaks(game) {
  const sentences = [...stakesInWords(game, true), ...stakesInWords(game, false)];
  return sentences.length ? [sayOfRule("nearStreak"), ...sentences].join(" ") : "";
}

/** Players with the same points at stake share a sentence. */
function stakesInWords(game, made) {
  const stakes = streakStakes(game, Game.current(game), made);
  const players = game.players.filter((player) => stakes[player.id]);
  const amounts = new Set(players.map((player) => stakes[player.id]));
  return [...amounts].map((points) => {
    const names = listedNames(players.filter((player) => stakes[player.id] === points));
    return sayOfRule(made ? "ifMade" : "ifMissed", { names, points: signed(points) });
  });
}

function doubleRoundsInWords({ double_rounds }) {
  const numbers = [...new Set(double_rounds)].sort((one, other) => one - other);
  return sayOfRule(numbers.length > 1 ? "doubleRounds" : "doubleRound", {
    numbers: listed(numbers),
  });
}

/** A game that is shortened can lose the round that was to count double, so that is said too. */
function doubleAtStake(game) {
  if (countsDouble(game.rules, Game.number(game))) return sayOfRule("isDouble");
  const last = game.rounds.length;
  const number = game.rules.double_rounds.find((number) => number > last);
  return number ? sayOfRule("pastTheEnd", { number, last }) : "";
}

/** Each has `sentence(rules)`, and may have `atStake(game)` and `mark(rules, roundNumber)`. */
const WORDINGS = {
  streaks: { sentence: streaksInWords, atStake: nearStreaks },
  double_rounds: {
    sentence: doubleRoundsInWords,
    atStake: doubleAtStake,
    mark: (rules, roundNumber) => (countsDouble(rules, roundNumber) ? "×2" : ""),
  },
};

const wordingsOf = (rules) => Object.keys(pointsRules(rules)).map((name) => WORDINGS[name]);

export function pointsRuleLines(rules) {
  return Object.keys(pointsRules(rules)).map((name) => ({
    heading: sayOfRule(name),
    sentence: WORDINGS[name].sentence(rules),
  }));
}

/** A sentence for each points rule that is new, changed or switched off. */
export function pointsRuleChanges(before, after) {
  const [old, current] = [before, after].map(pointsRuleLines);
  const changed = current.filter((line) => !old.some((was) => was.sentence === line.sentence));
  const gone = old.filter((was) => !current.some((line) => line.heading === was.heading));
  return [
    ...changed.map((line) => line.sentence),
    ...gone.map(({ heading }) => sayOfRule("switchedOff", { heading })),
  ];
}

export function atStake(game) {
  const sentences = wordingsOf(game.rules).map((wording) => wording.atStake?.(game));
  return sentences.filter(Boolean).join(" ");
}

export function ruleMarks(rules, roundNumber) {
  return wordingsOf(rules)
    .map((wording) => wording.mark?.(rules, roundNumber) ?? "")
    .join("");
}
