// Draws the round on the pad: templates/pad/round.html.

import { biddingStatus, limitAfterZero } from "../board/round.js";
import { listed, listedNames, namesOrCount, say, sayCount } from "../board/words.js";
import { size, sum } from "../game/data.js";
import { withBids } from "../game/entries.js";
import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { inTurn } from "../game/rules.js";
import {
  fill,
  find,
  findAll,
  setAttributes,
  setClasses,
  setText,
  show,
  slot,
} from "../pages/dom.js";
import { drawKeyRows } from "./keys.js";
import { linkToCorrection } from "./links.js";

const LONGEST_IN_LARGE_TYPE = 44;

export function drawRound(section, view) {
  const { game, round, tricks, objection } = view;
  for (const radio of findAll(".trumps input", section)) {
    radio.checked = radio.value === round.trump;
  }
  if (view.roundNumber === 1) {
    fill(section, { news: inTurn(game.rules) ? say("tapInTurn") : say("tapAnyOrder") });
  }
  drawFixLink(section, view);
  show(find(".start-countdown", section), !inTurn(game.rules));
  drawKeyRows(view);

  const status = `${biddingStatus(game, round)} ${limitAfterZero(game, round)}`.trim();
  setFittedText(slot("status", section), objection?.reason ?? whyBidAgain(view) ?? status);
  show(find(".as-played", section), objection && !objection.needsSecondTap);
  show(find(".to-tricks", section), Round.allBid(round) && !tricks && !objection);
  if (tricks) drawScoreButton(find(".score", section), view);

  const beyond = Game.beyondDeck(game);
  show(find(".short-deck", section), beyond.length);
  if (beyond.length) fill(section, { shortDeck: say("shortDeck", { numbers: listed(beyond) }) });
}

export function drawFixLink(within, { game, roundNumber }) {
  const link = slot("fix", within);
  show(link, roundNumber > 1);
  if (roundNumber === 1) return;
  setText(link, say("fixRound", { number: roundNumber - 1 }));
  linkToCorrection(link, game, roundNumber - 1);
}

/**
 * Until a trick is tapped, the button shows an instruction and no error. `scorePrefix` keeps "Score
 * round" at the start of its accessible name.
 */
function drawScoreButton(button, { game, round, tricks }) {
  const addsUp = sum(tricks) === round.cards;
  const isWaiting = !addsUp && !size(round.tapped);
  setAttributes(button, { "aria-disabled": !addsUp });
  fill(button, { scorePrefix: isWaiting ? `${say("scoreRound")}:` : "" });
  setFittedText(slot("score", button), isWaiting ? say("playOn") : scoreLabel(game, round));
}

function setFittedText(element, text) {
  setText(element, text);
  setClasses(element, { long: text.length > LONGEST_IN_LARGE_TYPE });
}

/** Explains why a player must bid again, if the last change cleared a bid that it made illegal. */
function whyBidAgain({ game, round, roundNumber, undo }) {
  const before = undo[0]?.game.rounds[roundNumber - 1];
  if (!before || before.redeals !== round.redeals) return null;
  const oldBids = Round.bids(before);
  const cleared = Game.yetToBid(game, round).filter(({ id }) => id in oldBids);
  const tooHigh = cleared.filter(({ id }) => oldBids[id] > round.cards);
  if (tooHigh.length) return say("bidTooHigh", { names: listedNames(tooHigh) });
  const last = cleared.find(({ id }) => id === Game.lastBidder(game, round));
  if (!last) return null;
  const bid = oldBids[last.id];
  const wouldAddUp = Game.breaksLimit(game, withBids(game, round, { [last.id]: bid }));
  return wouldAddUp ? say("bidAgain", { name: last.name, bid }) : null;
}

function scoreLabel(game, round) {
  const left = round.cards - sum(Round.tricks(round));
  if (left > 0) return sayCount("tooFew", left);
  if (left < 0) return sayCount("tooMany", -left);
  const missed = Game.missed(game, round);
  if (!missed.length) return say("scoreAllMade");
  const names = namesOrCount(game, missed);
  return missed.length === 1 ? say("scoreOnly", { names }) : say("scoreMissed", { names });
}
