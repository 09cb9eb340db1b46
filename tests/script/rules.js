// The script's rules and sentences, with all that the screen derives from a game.

import { ACTIONS } from "../../static/js/game/actions.js";
import { Game } from "../../static/js/game/game.js";
import { follow, play } from "../../static/js/game/play.js";
import { Round } from "../../static/js/game/round.js";
import { Refusal } from "../../static/js/game/rules.js";
import { possiblePoints } from "../../static/js/game/typing-in.js";

export { initials, labels } from "../../static/js/board/labels.js";
export { fileName, toFile } from "../../static/js/game/file.js";
export { followingId } from "../../static/js/game/rematch-ids.js";
export { chosenRules, newGame } from "../../static/js/game/setup.js";
export { playAgain } from "../../static/js/game/start.js";
export { tally } from "../../static/js/game/tally.js";
export { checkedName, wholeNumber } from "../../static/js/game/typed.js";

let words;
let changeWords;
let ruleWords;
let pointsRules;
let lesson;
let state;

/** Hands the script its sentences, as the page does. */
export async function loadWords(shipped) {
  globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(shipped) }) };
  words = await import("../../static/js/board/words.js");
  changeWords = await import("../../static/js/pad/change-words.js");
  ruleWords = await import("../../static/js/pad/rule-words.js");
  pointsRules = await import("../../static/js/board/points-rules.js");
  lesson = await import("../../static/js/pad/lesson.js");
}

export const actionCodes = () => Object.keys(ACTIONS);

export const isolated = (text) => words.isolated(text);

export function load(snapshot) {
  state = play(snapshot, []);
}

/** What the tablet says of the event, or why it refuses it. */
export function write(event) {
  const before = state;
  try {
    state = follow(state, { action: event });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: words.sayRefusal(error) };
  }
  return { said: changeWords.describe(event, before) };
}

export function seen() {
  const { game, undo, redo } = state;
  const current = Game.current(game);
  const derived = {
    can_undo: undo.length > 0,
    can_redo: redo.length > 0,
    totals: Game.runningTotals(game),
    standings: Game.standings(game).map(({ player: _player, ...standing }) => standing),
    extras: Game.extras(game).map((one) => [one.roundNumber, one.playerId, one.points, one.kind]),
    rule_marks: game.rounds.map((_, index) => pointsRules.ruleMarks(game.rules, index + 1)),
    way_back: Game.wayBack(game),
    in_force: ruleWords.inForce(game).map(({ heading, sentence }) => [heading, sentence]),
    is_unusual: ruleWords.isUnusual(game),
    lesson: lesson.lessonTexts(game),
    example_trick: lesson.exampleTrick(game.rules),
    example_hands: lesson.exampleHands(game.rules.scoring),
    beyond_deck: Game.beyondDeck(game),
    slipped: game.rounds.map(Round.slipped),
    departs: game.rounds.map((_, index) => Game.departsFromFixedTrump(game, index + 1)),
    breaks_limit: game.rounds.map((round) => Game.breaksLimit(game, round)),
    missed: Game.played(game).map((round) => ids(Game.missed(game, round))),
  };
  if (current) {
    derived.turn = Game.turn(game, current)?.id ?? null;
    derived.forbidden_bid = Game.forbiddenBid(game, current);
    derived.bidding_order = ids(Game.biddingOrder(game, current));
    derived.tricks = Round.tricks(current);
    const { all } = possiblePoints(game, Game.number(game), current.dealer);
    derived.possible_points = [...all].sort((one, other) => one - other);
  }
  return { game, derived };
}

const ids = (players) => players.map((player) => player.id);
