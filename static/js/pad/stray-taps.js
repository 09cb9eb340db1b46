// Telling a tap that was meant from one that landed on something that had only just come up.

import { handScrolls } from "../board/hands.js";
import { shownTab } from "../board/tabs.js";
import { same } from "../game/data.js";
import { find, findAll, show } from "../pages/dom.js";
import { DOUBLE_TAP_MS, follows, REACTION_TIME, tapOf } from "../pages/page.js";
import { screen } from "./screen.js";

// Milliseconds. Whoever thinks that the last "Score round" did not take needs longer to tap again.
const AFTER_THE_END = 2000;

const overlays = findAll(".question, .shared, .countdown, .menu");
let lastTap = null;

/** The second half of a double tap: on the same thing, or on what the first half brought up. */
export function isDoubleTap(event) {
  const { target } = event;
  if (follows(event, lastTap) && (target === lastTap.target || scene() !== lastTap.scene)) {
    return true;
  }
  const hasJustEnded = lastTap?.wasPlaying && !isPlaying();
  if (hasJustEnded && target.closest(".result") && follows(event, lastTap, AFTER_THE_END))
    return true;
  if (event.detail) {
    const isRepeatable = target.closest(".undo, .redo, summary");
    lastTap = isRepeatable
      ? null
      : {
          ...tapOf(event),
          target,
          scene: scene(),
          wasPlaying: isPlaying(),
          tookBids: !screen.table?.view().tricks,
        };
  }
  return false;
}

/**
 * The last bid moves every key. Its spot is covered for as long as a tap there would be ignored,
 * so that a program which taps by name waits, and loses no tap.
 */
export function coverLastTap() {
  const cover = find(".tap-cover");
  const isCovered =
    lastTap?.tookBids && screen.table?.view().tricks && Date.now() - lastTap.time < DOUBLE_TAP_MS;
  show(cover, isCovered);
  if (!isCovered) return;
  Object.assign(cover.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  requestAnimationFrame(coverLastTap);
}

const isPlaying = () => Boolean(screen.table?.view().round);

/** What is up on the screen, as far as a finger's aim goes. */
function scene() {
  const { roundNumber, tricks, objection, offersTrumps } = screen.table?.view() ?? {};
  const onTop = overlays.filter((overlay) => overlay.open ?? !overlay.hidden).length;
  return [
    location.hash,
    roundNumber,
    !tricks,
    !objection,
    offersTrumps,
    onTop,
    handScrolls,
    shownTab(),
  ].join();
}

/** Whether another device has only just changed what a tap here would do. */
export function isOvertaken(target) {
  const { table } = screen;
  const replaced = table?.queue.replaced;
  if (!replaced || Date.now() - replaced.time > REACTION_TIME) return false;
  const before = meaning(target, table.view(replaced.state));
  return !same(before, meaning(target, table.view(replaced.by)));
}

/** What a tap here depends on. */
function meaning(target, { revision, round, roundNumber, tricks }) {
  if (target.closest(".undo, .redo")) return revision;
  if (!round || !target.closest(".round")) return null;
  const playerId = target.closest(".hand")?.dataset.player;
  const entry = target.closest(".trumps") ? round.trump : round.hands[playerId]?.bid;
  const deal = [roundNumber, round.cards, round.dealer, round.redeals];
  return [deal, entry, tricks?.[playerId] ?? tricks];
}
