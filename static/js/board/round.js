// The current round's heading, and what both screens say about it: templates/board/round.html.

import { sum } from "../game/data.js";
import { Game, Round } from "../game/game.js";
import { inTurn } from "../game/rules.js";
import { fill } from "../pages/dom.js";
import { listedNames, say, sayCount } from "./words.js";

const LONGEST_LIST = 30;

export function drawHeading(within, game) {
  const round = Game.current(game);
  fill(within, {
    cards: sayCount("cards", round.cards),
    roundOf: say("roundOf", { number: Game.number(game), all: game.rounds.length }),
    dealer: say("dealer", Game.player(game, round.dealer)),
  });
}

export function role(game, round, player, forbidden = null) {
  const deals = player.id === round.dealer;
  if (round.hands[player.id].skipped) return say("skipped");
  if (deals && forbidden !== null) return say("dealsNot", { bid: forbidden });
  if (forbidden !== null) return say("not", { bid: forbidden });
  if (deals) return say("deals");
  return player === Game.playingOrder(game, round)[0] ? say("leads") : "";
}

export function balance(round) {
  const overbid = Round.overbid(round);
  if (overbid > 0) return say("over", { amount: overbid });
  if (overbid < 0) return say("under", { amount: -overbid });
  return say("even");
}

export function biddingStatus(game, round) {
  const soFar = sayCount("bidSoFar", round.cards, { total: sum(Round.bids(round)) });
  const turn = Game.turn(game, round);
  const awaited = turn ? [turn] : Game.yetToBid(game, round);
  if (!awaited.length || awaited.length > 2) return soFar;
  const name = listedNames(awaited);
  const bid = Game.forbiddenBid(game, round);
  return `${soFar} ${bid === null ? say("toBid", { name }) : say("cannotBid", { name, bid })}`;
}

export function recap(game) {
  const lastRound = Game.played(game).at(-1);
  if (!lastRound) return inTurn(game.rules) ? say("tapInTurn") : say("tapAnyOrder");
  if (Round.isWritten(lastRound)) return say("asWritten");
  const missed = Game.missed(game, lastRound);
  return missed.length ? say("missed", { names: namesOrCount(missed) }) : say("allMade");
}

/** Where the names would push the verb out of sight, they are counted. */
export function namesOrCount(players) {
  const names = listedNames(players);
  return names.length > LONGEST_LIST ? players.length : names;
}
