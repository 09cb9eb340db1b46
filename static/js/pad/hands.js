// Draws a row of keys for each player: templates/pad/hands.html.

import { nameParts } from "../board/name.js";
import { role } from "../board/round.js";
import { keysLabel, say } from "../board/words.js";
import { span } from "../game/data.js";
import { Game } from "../game/game.js";
import {
  fill,
  find,
  findAll,
  isStale,
  repeat,
  setAttributes,
  setClasses,
  slot,
  slots,
} from "../pages/dom.js";
import { linkToPanel } from "./links.js";

const HALF_A_KEY = 22; // Pixels.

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

export function drawHands(list, view) {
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

function bidAndTook(bid, tricks) {
  return bid === tricks ? say("bid", { bid }) : say("bidTook", { bid, tricks });
}
