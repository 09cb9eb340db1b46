// Draws the round on the pad: templates/play/round.html.

import { nameParts } from "../board/names.js";
import { balance, biddingStatus, drawHeading, namesOrCount, recap, role } from "../board/round.js";
import { keysLabel, listed, listedNames, nearStreaks, say, sayCount } from "../board/words.js";
import { span, sum } from "../game/data.js";
import { withBids } from "../game/entries.js";
import { Game, Round } from "../game/game.js";
import { inTurn } from "../game/rules.js";
import {
  fill,
  find,
  findAll,
  isStale,
  repeat,
  setAttributes,
  setClasses,
  setText,
  show,
  slot,
  slots,
} from "../pages/dom.js";
import { linkToCorrection, linkToPanel } from "./links.js";

const LONGEST_IN_LARGE_TYPE = 44;
const HALF_A_KEY = 22; // Pixels.

export function drawRound(section, view) {
  const { game, round, tricks, objection } = view;
  drawHeading(section, game);
  fill(section, {
    balance: balance(round),
    nearStreaks: nearStreaks(game),
    leader: say("leader", Game.playingOrder(game, round)[0]),
    heading: tricks ? say("headTricks") : say("headBids"),
  });
  for (const radio of findAll(".trumps input", section))
    radio.checked = radio.value === round.trump;
  drawRecap(section, view);
  show(find(".countdown", section), !inTurn(game.rules));
  drawHands(slot("hands", section), view);

  setFittedText(
    slot("status", section),
    objection?.reason ?? whyBidAgain(view) ?? biddingStatus(game, round),
  );
  show(find(".as-played", section), objection && !objection.needsSecondTap);
  show(find(".to-tricks", section), Round.allBid(round) && !tricks && !objection);
  if (tricks) {
    setFittedText(slot("score", section), scoreLabel(game, round));
    setAttributes(slot("score", section), { "aria-disabled": sum(tricks) !== round.cards });
  }

  const beyond = Game.beyondDeck(game);
  show(find(".short-deck", section), beyond.length);
  if (beyond.length) fill(section, { shortDeck: say("shortDeck", { numbers: listed(beyond) }) });
}

/** How often the rows have been moved. A tap that was on its way is not meant for the new ones. */
export let scrollsToTurn = 0;

export function showIfMoreRows(list) {
  const hidden = list.scrollHeight - list.scrollTop - list.clientHeight;
  setClasses(list, { "goes-on": hidden > HALF_A_KEY });
}

/** Where the rows do not all fit, and the turn has just come to one that is out of sight. */
export function showTurn(list) {
  const row = find(".turn", list);
  if (!isStale(list.parentElement, row) || !row) return;
  const { offsetTop, offsetHeight } = row;
  const isInSight =
    offsetTop >= list.scrollTop &&
    offsetTop + offsetHeight <= list.scrollTop + list.clientHeight + 1;
  if (isInSight) return;
  list.scrollTop = offsetTop - offsetHeight; // As far as it goes, so that the rows seldom move.
  scrollsToTurn += 1;
}

export function drawRecap(within, { game, roundNumber }) {
  const link = slot("fix", within);
  fill(within, { recap: recap(game) });
  show(link, roundNumber > 1);
  if (roundNumber > 1) linkToCorrection(link, game, roundNumber - 1);
}

export function drawKeys(group, { name, label, cards, chosen }) {
  setAttributes(group, { "aria-label": label });
  if (isStale(group, name, cards)) {
    setClasses(group, { few: cards < 6 });
    repeat("key", group, span(0, cards), (key, count) => {
      setAttributes(find("input", key), { name, value: count });
      fill(key, { face: count });
    });
  }
  const radio = find(`[value="${chosen}"]`, group) ?? find(":checked", group);
  if (radio) radio.checked = Number(radio.value) === chosen;
}

function drawHands(list, view) {
  const { game, round, roundNumber } = view;
  const order = Game.biddingOrder(game, round);
  const seating = [game.id, roundNumber, ...order.map((player) => player.id)].join();
  setAttributes(list, { "data-cards": round.cards });
  if (isStale(list, seating, game.players, game.rules, ...Game.played(game))) {
    drawPlayers(list, game, order);
  }
  for (const [index, row] of slots("hand", list).entries()) drawHand(row, order[index], view);
}

function drawPlayers(list, game, order) {
  const totals = Game.totals(game);
  const names = nameParts(game.players);
  repeat("hand", list, order, (row, player) => {
    setAttributes(row, { "data-player": player.id });
    linkToPanel(slot("who", row), game, `player/${player.id}`);
    fill(row, { ...names[player.id], total: totals[player.id] });
  });
}

function drawHand(row, player, view) {
  const { game, round, tricks, objection } = view;
  const { bid, skipped } = round.hands[player.id];
  const chosen = tricks ? tricks[player.id] : bid;
  const label = keysLabel(tricks ? "tricks" : "bid", player);
  drawKeys(slot("keys", row), { name: `hand-${player.id}`, label, cards: round.cards, chosen });

  const bidsLast = !tricks && player.id === Game.lastBidder(game, round);
  const forbidden = bidsLast ? Game.forbiddenBid(game, round) : null;
  const outlined = waitingBid(objection, player) ?? (chosen === bid ? null : bid);
  if (isStale(row, outlined, forbidden, round.cards)) markKeys(row, outlined, forbidden);

  setClasses(row, {
    turn: player === Game.turn(game, round),
    skipped: skipped && !tricks,
    off: chosen !== bid,
  });
  fill(row, { role: tricks ? bidAndTook(bid, chosen) : role(game, round, player, forbidden) });
}

function waitingBid(objection, player) {
  if (objection?.playerId !== player.id) return null;
  return objection.isHeld || objection.needsSecondTap ? objection.count : null;
}

function markKeys(row, outlined, forbidden) {
  for (const radio of findAll("input", row)) {
    const count = Number(radio.value);
    setClasses(radio, { outlined: count === outlined });
    setAttributes(radio, { "aria-disabled": count === forbidden ? "true" : null });
  }
}

function setFittedText(element, text) {
  setText(element, text);
  setClasses(element, { long: text.length > LONGEST_IN_LARGE_TYPE });
}

function bidAndTook(bid, tricks) {
  return bid === tricks ? say("bid", { bid }) : say("bidTook", { bid, tricks });
}

/** If the last change cleared a bid, which it does to one that is no longer allowed. */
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
  const names = namesOrCount(missed);
  return missed.length === 1 ? say("scoreOnly", { names }) : say("scoreMissed", { names });
}
