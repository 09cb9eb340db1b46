// Draws the keys in each player's row: templates/pad/round.html.

import { handList } from "../board/hands.js";
import { keysLabel } from "../board/words.js";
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

const KEYS_IN_SIGHT = 6; // On a phone, where a longer row scrolls sideways.

export function startKeys() {
  const onScroll = ({ target }) =>
    target.matches(".keys") && target.clientWidth && drawMoreKeys(target.closest(".hand"));
  handList.addEventListener("scroll", onScroll, { capture: true });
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

export function drawKeyRows(view) {
  const order = Game.biddingOrder(view.game, view.round);
  for (const [index, row] of slots("hand", handList).entries()) drawKeyRow(row, order[index], view);
}

function drawKeyRow(row, player, { game, round, tricks, objection }) {
  const { bid, skipped } = round.hands[player.id];
  const chosen = tricks ? tricks[player.id] : bid;
  const label = keysLabel(tricks ? "tricks" : "bid", player);
  drawKeys(slot("keys", row), { name: `hand-${player.id}`, label, cards: round.cards, chosen });
  linkToPanel(slot("who", row), game, `player/${player.id}`);

  const bidsLast = !tricks && player.id === Game.lastBidder(game, round);
  const forbidden = bidsLast ? Game.forbiddenBid(game, round) : null;
  const outlined = waitingBid(objection, player) ?? (tricks || skipped ? bid : null);
  if (isStale(row, outlined, forbidden, round.cards)) markKeys(row, outlined, forbidden);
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

const keyWidth = (group) => group.scrollWidth / slots("key", group).length;
const isAtEnd = (group) => group.scrollLeft + group.clientWidth > group.scrollWidth - 2;

/** Labels the button beside a scrolling row with the keys that it scrolls to. */
function drawMoreKeys(row) {
  const group = slot("keys", row);
  const next = Math.round(group.scrollLeft / keyWidth(group)) + KEYS_IN_SIGHT;
  fill(row, {
    moreKeys: group.scrollLeft && isAtEnd(group) ? `0–${KEYS_IN_SIGHT - 1}` : `${next}+`,
  });
}

export function showMoreKeys(button) {
  const group = slot("keys", button.closest(".hand"));
  group.scrollLeft = isAtEnd(group) ? 0 : group.scrollLeft + KEYS_IN_SIGHT * keyWidth(group);
}

/** Scrolls a row to its chosen key when a phase begins, or when that key changes out of sight. */
export function scrollToChosenKeys({ game, roundNumber, tricks }) {
  if (!handList.clientHeight) return; // A hidden list cannot be measured.
  for (const row of slots("hand", handList)) {
    const group = slot("keys", row);
    const chosen = Number(find(":checked", group)?.value ?? 0);
    if (!isStale(group.parentElement, game.id, roundNumber, !tricks, chosen)) continue;
    const first = Math.round(group.scrollLeft / keyWidth(group));
    if (chosen < first || chosen >= first + KEYS_IN_SIGHT) {
      group.scrollLeft = (chosen - (chosen % KEYS_IN_SIGHT)) * keyWidth(group);
    }
    drawMoreKeys(row);
  }
}
