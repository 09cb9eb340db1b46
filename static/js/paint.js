// Showing a view of the round on the pad. The server draws the same for a browser without scripts.

import { forbiddenBid, sum, whoMissed, yetToBid } from "./forecast.js";
import { setText } from "./morph.js";
import { names, say } from "./words.js";

const LONG = 44; // Letters that fit the bar at the foot of the pad in large type.

export function paintBar(pad, { undo, redo }) {
  setText(pad.querySelector(".undo small"), undo);
  pad.querySelector(".undo").setAttribute("aria-disabled", !undo);
  setText(pad.querySelector(".redo span"), ` ${redo}`);
  pad.querySelector(".redo").hidden = !redo;
}

/** `tricks` is there once the bids are in; `objection` when the forbidden key was tapped. */
export function paintRound(pad, view) {
  const { step, tricks, objection } = view;
  const { round, missed } = step;
  const part = (selector) => pad.querySelector(selector);
  const turn = round.inTurn && yetToBid(step)[0];

  pad.classList.toggle("tricks", Boolean(tricks));
  for (const key of pad.querySelectorAll("[name=trump]")) key.checked = key.value === step.trump;
  for (const [index, row] of pad.querySelectorAll(".hand").entries()) {
    paintHand(row, round.players[index], view, turn);
  }
  if (missed) {
    const recap = missed.length ? say("missed", { names: names(missed) }) : say("allMade");
    setText(part(".recap span"), recap);
  }
  setText(part(".balance"), balance(step));
  setFitted(part(".status"), status(view, turn));
  part(".as-played").hidden = !objection;
  part(".to-tricks").hidden = !view.allBid || Boolean(objection);
  if (tricks) {
    setFitted(part(".score"), scoreLabel(step, tricks));
    part(".score").setAttribute("aria-disabled", sum(tricks) !== round.cards);
  }
}

export function balance({ round, bids }) {
  const off = sum(bids) - round.cards;
  return say(off > 0 ? "over" : off < 0 ? "under" : "even", { amount: Math.abs(off) });
}

function paintHand(row, player, { step, tricks }, turn) {
  const { id, name } = player;
  const bid = step.bids[id];
  const chosen = tricks ? tricks[id] : bid;
  const forbidden =
    !tricks && id === step.round.dealer ? forbiddenBid(step.round, step.bids) : null;

  row.classList.toggle("turn", player === turn);
  row.classList.toggle("skipped", !tricks && step.skipped.includes(id));
  row.classList.toggle("off", chosen !== bid);
  row
    .querySelector(".keys")
    .setAttribute("aria-label", say(tricks ? "tricksFor" : "bidFor", { name }));
  for (const [count, key] of row.querySelectorAll("input").entries()) {
    key.checked = count === chosen;
    key.classList.toggle("was-bid", count === bid && count !== chosen);
    if (count === forbidden) key.setAttribute("aria-disabled", true);
    else key.removeAttribute("aria-disabled");
  }
  const took = tricks && say(chosen === bid ? "bid" : "bidTook", { bid, tricks: chosen });
  setText(row.querySelector("small"), took || role(step, player, forbidden));
}

function role({ round, skipped }, player, forbidden) {
  if (skipped.includes(player.id)) return say("skipped");
  if (forbidden !== null && forbidden >= 0) return say("dealsNot", { bid: forbidden });
  if (player.id === round.dealer) return say("deals");
  return player === round.players[0] ? say("leads") : "";
}

function status({ step, objection }, turn) {
  const { round, bids } = step;
  if (objection) return objection.reason;
  const soFar = say("bidSoFar", { total: sum(bids), cards: round.cards });
  const waiting = yetToBid(step);
  const nearlyAll = waiting.length > 0 && waiting.length < 3;
  if (!turn) return nearlyAll ? `${soFar} ${say("toBid", { name: names(waiting) })}` : soFar;
  const bid = forbiddenBid(round, bids) ?? -1;
  return `${soFar} ${say(bid >= 0 ? "cannotBid" : "toBid", { name: turn.name, bid })}`;
}

function scoreLabel(step, tricks) {
  const left = step.round.cards - sum(tricks);
  if (left) return say(left > 0 ? "toPlace" : "tooMany", { amount: Math.abs(left) });
  const missed = whoMissed(step, tricks);
  return say(["scoreAllMade", "scoreOnly"][missed.length] ?? "scoreMissed", {
    names: names(missed),
  });
}

function setFitted(element, text) {
  setText(element, text);
  element.classList.toggle("long", text.length > LONG);
}
