// The current round's heading, and what both screens say about it: templates/board/round.html.

import { sum } from "../game/data.js";
import { withBids } from "../game/entries.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { fill, isStale, setClasses, slot } from "../pages/dom.js";
import { news, scoreInputs } from "./news.js";
import { atStake } from "./points-rules.js";
import { drawSuit } from "./suit.js";
import { say, sayCount, shortName, shortNames, trumpName } from "./words.js";

export function drawHeading(section, { game, round, roundNumber, tricks, offersTrumps }) {
  const cards = sayCount("cards", round.cards);
  const roundOf = say("roundOf", { number: roundNumber, all: game.rounds.length });
  const hasTrump = round.trump && !offersTrumps;
  const announcesTrump = tricks && hasTrump;
  const opener = tricks ? Game.playingOrder(game, round)[0] : Game.player(game, round.dealer);
  const name = shortName(game, opener);
  fill(section, {
    title: announcesTrump ? trumpInFull(round.trump) : cards,
    deal: announcesTrump ? cards : roundOf,
    opener: tricks ? say("leader", { name }) : say("dealer", { name }),
  });
  if (tricks) fill(section, balance(round));
  setClasses(section, { "has-trump": hasTrump });
  drawSuit(slot("trump", section), round.trump);
  if (isStale(slot("news", section), roundNumber, ...scoreInputs(game))) {
    fill(section, { news: news(game) });
  }
  fill(section, { atStake: atStake(game) });
}

function trumpInFull(trump) {
  return trump === "none" ? trumpName(trump) : say("isTrump", { suit: trumpName(trump) });
}

function balance(round) {
  const amount = Math.abs(Round.overbid(round));
  if (!amount) return { balance: say("even"), outlook: say("evenMeans") };
  if (Round.overbid(round) > 0)
    return { balance: say("over", { amount }), outlook: say("overMeans") };
  return { balance: say("under", { amount }), outlook: say("underMeans") };
}

export function biddingStatus(game, round) {
  const soFar = sayCount("bidSoFar", round.cards, { total: sum(Round.bids(round)) });
  const turn = Game.turn(game, round);
  const awaited = turn ? [turn] : Game.yetToBid(game, round);
  if (!awaited.length || awaited.length > 2) return soFar;
  const name = shortNames(game, awaited);
  const bid = Game.forbiddenBid(game, round);
  return `${soFar} ${bid === null ? say("toBid", { name }) : say("cannotBid", { name, bid })}`;
}

/** A 0 need not be tapped, so the last to bid may be asked while it is still another's turn. */
export function limitAfterZero(game, round) {
  const [next, last, ...more] = Game.yetToBid(game, round);
  if (last?.id !== Game.lastBidder(game, round) || more.length) return "";
  const bid = Game.forbiddenBid(game, withBids(game, round, { [next.id]: 0 }));
  return bid === null ? "" : say("afterZero", { name: shortName(game, last), bid });
}
