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
  return sayOfRule("doubleRounds", { numbers: listed(numbers) });
}

/** Each has `sentence(rules)`, and may have `atStake(game)` and `mark(rules, roundNumber)`. */
const WORDINGS = {
  streaks: { sentence: streaksInWords, atStake: nearStreaks },
  double_rounds: {
    sentence: doubleRoundsInWords,
    atStake: (game) => (countsDouble(game.rules, Game.number(game)) ? sayOfRule("isDouble") : ""),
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

export function atStake(game) {
  const sentences = wordingsOf(game.rules).map((wording) => wording.atStake?.(game));
  return sentences.filter(Boolean).join(" ");
}

export function ruleMarks(rules, roundNumber) {
  return wordingsOf(rules)
    .map((wording) => wording.mark?.(rules, roundNumber) ?? "")
    .join("");
}
