// Telling a tap that was meant from one that landed on something that had only just come up.

import { handScrolls } from "../board/hands.js";
import { shownTab } from "../board/tabs.js";
import { deepEqual } from "../game/data.js";
import { find, findAll, show } from "../pages/dom.js";
import { DOUBLE_TAP_MS, isSecondTap, REACTION_TIME, tapOf } from "../pages/page.js";
import { screen } from "./screen.js";

// Milliseconds. A user who thinks that the last "Score round" failed taps again after a longer
// pause.
const AFTER_THE_END = 2000;

const overlays = findAll(".question, .shared, .countdown, .menu");
let lastTap = null;

/** The second half of a double tap: on the same thing, or on what the first half brought up. */
export function isDoubleTap(event) {
  const { target } = event;
  if (isSecondTap(event, lastTap) && (target === lastTap.target || scene() !== lastTap.scene)) {
    return true;
  }
  const hasJustEnded = lastTap?.wasPlaying && !isPlaying();
  if (hasJustEnded && target.closest(".result") && isSecondTap(event, lastTap, AFTER_THE_END))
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
          tookBids: !screen.controller?.view().tricks,
        };
  }
  return false;
}

/**
 * The last bid moves every key. The tapped spot is covered for as long as a tap there would be
 * ignored, so that browser automation waits for the cover to go, and loses no tap.
 */
export function coverLastTap() {
  const cover = find(".tap-cover");
  const isCovered =
    lastTap?.tookBids &&
    screen.controller?.view().tricks &&
    Date.now() - lastTap.time < DOUBLE_TAP_MS;
  show(cover, isCovered);
  if (!isCovered) return;
  Object.assign(cover.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  requestAnimationFrame(coverLastTap);
}

const isPlaying = () => Boolean(screen.controller?.view().round);

/** A string that changes whenever something else may have come under the finger. */
function scene() {
  const { roundNumber, tricks, objection, offersTrumps } = screen.controller?.view() ?? {};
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
  const { controller } = screen;
  const replaced = controller?.queue.replaced;
  if (!replaced || Date.now() - replaced.time > REACTION_TIME) return false;
  const before = stateBehind(target, controller.view(replaced.state));
  return !deepEqual(before, stateBehind(target, controller.view(replaced.by)));
}

/** What a tap here depends on. */
function stateBehind(target, { revision, round, roundNumber, tricks }) {
  if (target.closest(".undo, .redo")) return revision;
  if (!round || !target.closest(".round")) return null;
  const playerId = target.closest(".hand")?.dataset.player;
  const entry = target.closest(".trumps") ? round.trump : round.hands[playerId]?.bid;
  const deal = [roundNumber, round.cards, round.dealer, round.redeals];
  return [deal, entry, tricks?.[playerId] ?? tricks];
}
