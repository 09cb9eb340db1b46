// Draws a row for each player in the round: templates/board/hands.html.

import { Game } from "../game/game.js";
import {
  fill,
  find,
  isStale,
  repeat,
  setAttributes,
  setClasses,
  show,
  slot,
  slots,
} from "../pages/dom.js";
import { drawNameAndDisc } from "./name.js";
import { ranking, roundResults, scoreInputs } from "./news.js";
import { isolated, placeOf, say, shortName, signed } from "./words.js";

const HALF_A_KEY = 22; // Pixels.

export const handList = find(".hands");

/** Counts the script's scrolls of the rows, so that a tap aimed before one can be ignored. */
export let handScrolls = 0;

const [phaseScrolledTo, turnScrolledTo] = [{}, {}]; // Keys for `isStale`.

export function startHands() {
  handList.addEventListener("scroll", showIfMoreRows);
  new ResizeObserver(showIfMoreRows).observe(handList);
}

export function drawHands(view) {
  const { game, round, roundNumber } = view;
  const order = Game.biddingOrder(game, round);
  const seating = [game.id, roundNumber, ...order.map((player) => player.id)].join();
  if (isStale(handList, seating, ...scoreInputs(game))) {
    drawPlayers(game, order);
  }
  const results = roundResults(view);
  for (const [index, row] of slots("hand", handList).entries()) {
    drawHand(row, order[index], view, results[order[index].id]);
  }
}

function drawPlayers(game, order) {
  const standings = ranking(game);
  repeat("hand", handList, order, (row, player) => {
    const standing = standings.find((one) => one.player === player);
    setAttributes(row, { "data-player": player.id });
    setClasses(row, { leading: standing.placed && standing.place === 1 });
    drawNameAndDisc(row, game, player);
    fill(row, {
      total: standing.placed || standing.total ? standing.total : "",
      place: placeOf(standing),
    });
  });
  const absent = standings.filter(({ player, placed }) => placed && !order.includes(player));
  const players = absent.map(
    (one) => `${isolated(shortName(game, one.player))} ${one.total} (${placeOf(one)})`,
  );
  fill(handList.parentElement, {
    absent: absent.length ? say("notAtTable", { players: players.join(", ") }) : "",
  });
}

function drawHand(row, player, { game, round, tricks }, result) {
  const { bid, skipped } = round.hands[player.id];
  const isOff = tricks && tricks[player.id] !== bid;
  setClasses(row, {
    turn: player === Game.turn(game, round),
    skipped: skipped && !tricks,
    off: isOff,
  });
  show(slot("bidTile", row), bid !== null);
  setClasses(slot("points", row), { won: result?.made });
  const took = isOff ? say("took", { tricks: tricks[player.id] }) : "";
  fill(row, {
    bid: bid ?? "",
    points: result ? signed(result.points) : "",
    role: tricks ? took : role(round, player),
  });
}

function role(round, player) {
  if (round.hands[player.id].skipped) return say("skipped");
  return player.id === round.dealer ? say("deals") : "";
}

function showIfMoreRows() {
  const { scrollHeight, scrollTop, clientHeight } = handList;
  setClasses(handList, {
    "more-above": scrollTop > HALF_A_KEY,
    "more-below": scrollHeight - scrollTop - clientHeight > HALF_A_KEY,
  });
}

/** If the rows do not all fit: scrolls to the top in a new phase, and keeps the bidder in sight. */
export function scrollHands({ game, roundNumber, tricks }) {
  if (!handList.clientHeight) return; // A hidden list cannot be measured.
  const turn = find(".turn", handList);
  const before = handList.scrollTop;
  if (isStale(phaseScrolledTo, game.id, roundNumber, !tricks)) {
    handList.scrollTop = 0;
  }
  if (isStale(turnScrolledTo, turn) && turn && !isInSight(turn)) {
    handList.scrollTop = turn.offsetTop - turn.offsetHeight; // Far, so that the rows seldom move.
  }
  if (handList.scrollTop !== before) handScrolls += 1;
  showIfMoreRows();
}

function isInSight({ offsetTop, offsetHeight }) {
  const { scrollTop, clientHeight } = handList;
  return offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight + 1;
}
