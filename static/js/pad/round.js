// Drawing the round on the pad, as templates/play/round.html does for a browser without scripts.

import * as G from "../game/game.js";
import { inTurn, sum } from "../game/rules.js";
import {
  drawKeys,
  drawName,
  each,
  isStale,
  listed,
  names,
  part,
  say,
  set,
  setText,
  show,
} from "./dom.js";

const LONG = 44; // Letters that fit the bar at the foot of the pad in large type.

export function drawRound(form, view) {
  const { game, round, number, tricks, objection } = view;
  const at = (selector) => part(selector, form);
  const beyond = G.beyondDeck(game);

  setText(at("h1"), say("cards", { num: round.cards }));
  setText(at(".dealer span"), say("roundOf", { number, all: game.rounds.length }));
  setText(at(".dealer b"), say("dealer", G.player(game, round.dealer)));
  for (const key of form.elements.trump) key.checked = key.value === round.trump;
  drawRecap(at(".recap"), view);
  show(at(".countdown"), !inTurn(game.rules));
  setText(at(".balance"), balance(round));
  setText(at(".leader"), say("leader", G.playingOrder(game, round)[0]));
  setText(at(".heads h2"), say(tricks ? "headTricks" : "headBids"));
  set(at(".hands"), { "data-cards": round.cards });
  drawHands(at(".hands"), view);
  setFitted(at(".status"), objection?.reason ?? status(game, round));
  show(at(".as-played"), objection && !objection.waits);
  show(at(".to-tricks"), G.allBid(round) && !objection);
  if (tricks) {
    setFitted(at(".score"), scoreLabel(game, round));
    set(at(".score"), { "aria-disabled": `${sum(tricks) !== round.cards}` });
  }
  show(at(".short-deck"), beyond.length);
  if (beyond.length) setText(at(".short-deck p"), say("shortDeck", { numbers: listed(beyond) }));
}

export function drawRecap({ children: [text, fix] }, { game, number }) {
  const last = game.rounds[number - 2];
  const missed = last ? G.missed(game, last) : [];
  const hint = inTurn(game.rules) ? "tapInTurn" : "tapAnyOrder";
  const outcome = last && (G.written(last) ? "asWritten" : missed.length ? "missed" : "allMade");
  setText(text, say(outcome ?? hint, { names: fewNames(missed) }));
  show(fix, last);
  set(fix, { href: `/games/${game.id}/rounds/${number - 1}` });
}

export function balance(round) {
  const off = sum(G.bids(round)) - round.cards;
  return say(off > 0 ? "over" : off < 0 ? "under" : "even", { amount: Math.abs(off) });
}

function drawHands(rows, view) {
  const { game, round, number, tricks, objection } = view;
  const order = G.biddingOrder(game, round);
  const [leader] = G.playingOrder(game, round);
  const turn = G.turn(game, round);
  const seats = `${[game.id, number, order.map(({ id }) => id)]}`;
  if (isStale(rows, seats, game.players, game.rules, ...G.played(game))) {
    drawWho(rows, game, order);
  }

  for (const [place, player] of order.entries()) {
    const row = rows.children[place];
    const { id, name } = player;
    const { bid, skipped } = round.hands[id];
    const chosen = tricks ? tricks[id] : bid;
    const forbidden = !tricks && place === order.length - 1 ? G.forbiddenBid(game, round) : null;
    const waiting = objection?.pending && objection.id === id ? objection.count : null;
    const outlined = waiting ?? (bid === chosen ? null : bid);
    const label = say(tricks ? "tricksFor" : "bidFor", { name });
    drawKeys(part(".keys", row), { name: `hand-${id}`, label, cards: round.cards, chosen });
    if (isStale(row, outlined, forbidden, round.cards)) {
      for (const [count, key] of row.querySelectorAll("input").entries()) {
        set(key, { class: count === outlined && "outlined", "aria-disabled": count === forbidden });
      }
    }
    row.classList.toggle("turn", player === turn);
    row.classList.toggle("skipped", !tricks && skipped);
    row.classList.toggle("off", chosen !== bid);

    let role = player === leader ? "leads" : "";
    if (forbidden !== null) role = "not";
    if (id === round.dealer) role = forbidden === null ? "deals" : "dealsNot";
    if (skipped) role = "skipped";
    if (tricks) role = chosen === bid ? "bid" : "bidTook";
    setText(part("small", row), role && say(role, { bid: forbidden ?? bid, tricks: chosen }));
  }
}

function drawWho(rows, game, order) {
  const totals = G.runningTotals(game).pop();
  const parts = G.nameParts(game.players.map(({ name }) => name));
  each(rows, order, (row, player) => {
    set(row, { "data-player": player.id });
    set(part(".who", row), { href: `/games/${game.id}/players/${player.id}` });
    drawName(part("bdi", row), parts[game.players.indexOf(player)]);
    setText(part(".total", row), totals[player.id]);
  });
}

function status(game, round) {
  const soFar = say("bidSoFar", { total: sum(G.bids(round)), cards: round.cards });
  const waiting = G.yetToBid(game, round);
  const turn = G.turn(game, round);
  if (!turn && (!waiting.length || waiting.length > 2)) return soFar;
  const bid = G.forbiddenBid(game, round);
  const name = names(turn ? [turn] : waiting);
  return `${soFar} ${say(bid === null ? "toBid" : "cannotBid", { name, bid })}`;
}

function scoreLabel(game, round) {
  const left = round.cards - sum(G.tricks(round));
  if (left)
    return say(left > 0 ? "toPlace" : left < -1 ? "tooMany" : "oneTooMany", {
      amount: Math.abs(left),
    });
  const missed = G.missed(game, round);
  const key = ["scoreAllMade", "scoreOnly"][missed.length] ?? "scoreMissed";
  return say(key, { names: fewNames(missed) });
}

/** Where the names would push the verb out of sight, they are counted. */
const fewNames = (players) => (names(players).length > 40 ? players.length : names(players));

function setFitted(element, text) {
  setText(element, text);
  element.classList.toggle("long", text.length > LONG);
}
