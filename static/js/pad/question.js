// The card that asks about conflicts and handing a game over, and tells what another device
// replaced. No answer destroys anything: the side that is not picked stays in the laptop's log.

import { aboutGame, say } from "../board/words.js";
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
} from "../pages/dom.js";
import { REACTION_TIME } from "../pages/page.js";
import { allQueues, separate, syncSoon } from "../sync/queues.js";
import { connection } from "../sync/server.js";
import { describe } from "./change-words.js";

const card = find("#question");
let changedAt = 0;

const ANSWERS = {
  ours: pick,
  theirs: pick,
  both: ({ queue }) => separate(queue, describe({ do: "start" }, queue.state)),
  "hand-over": (controller) => {
    for (const queue of toHandOver(controller.queue)) queue.handOver();
  },
  later: (controller) => {
    for (const queue of toHandOver(controller.queue)) queue.update({ declined: connection.folder });
    controller.asksToHandOver = false;
  },
  seen: ({ queue }) => queue.clearNotices(),
};

/** `redraw` is called when the user has answered. */
export function drawQuestion(controller, redraw) {
  const content = controller?.hasQuestion && contentOf(controller.queue);
  const wasHidden = card.hidden;
  show(card, content);
  if (!content) return;

  const { message, conflicts = [], entries = [], answers } = content;
  if (isStale(card, JSON.stringify(content)) || wasHidden) changedAt = Date.now();
  fill(card, { message });
  repeat("conflict", slot("conflicts", card), conflicts, (row, { key, subject, ours, theirs }) => {
    row.dataset.key = key;
    fill(row, { subject });
    const [ourLines, theirLines] = [ours.split("\n"), theirs.split("\n")];
    drawVersion(slot("ours", row), ourLines, theirLines);
    drawVersion(slot("theirs", row), theirLines, ourLines);
    setClasses(row, { "in-lines": ourLines.length > 1 || theirLines.length > 1 });
    for (const button of findAll("button", row)) {
      setAttributes(button, {
        "aria-pressed": controller.queue.pendingPicks[key] === button.value,
      });
    }
  });
  repeat("entry", slot("entries", card), entries, setText);
  show(slot("reassurance", card), content.can_keep_both);
  setClasses(find("[value=both]", card), { primary: content.are_two_games });
  for (const button of findAll(".actions button", card)) {
    show(button, answers.includes(button.value));
  }

  card.onclick = (event) => {
    const button = event.target.closest("button");
    const isTooSoon = Date.now() - changedAt < REACTION_TIME; // Aimed at the old content.
    if (!button || isTooSoon || event.defaultPrevented) return;
    ANSWERS[button.value](controller, button);
    syncSoon();
    redraw();
  };
  if (wasHidden) card.focus();
}

function drawVersion(parent, lines, otherLines) {
  repeat("line", parent, lines, (element, line) => {
    setText(element, line);
    setClasses(element, { differs: !otherLines.includes(line) });
  });
}

function contentOf(queue) {
  if (queue.status === "asking") {
    return { ...queue.reply, answers: queue.reply.can_keep_both ? ["both"] : [] };
  }
  if (queue.notices.length) {
    return { message: say("overruled"), entries: queue.notices, answers: ["seen"] };
  }
  const entries = toHandOver(queue).map(({ state }) => aboutGame(state.game));
  return { message: say("otherLaptop"), entries, answers: ["hand-over", "later"] };
}

function pick({ queue }, button) {
  queue.pick(button.closest("[data-key]").dataset.key, button.value);
}

/** The game on the screen, and every other that waits for another laptop. */
function toHandOver(shown) {
  const isWaiting = (queue) => queue.mayBeHandedOver && queue.writes.length;
  return allQueues().filter((queue) => queue === shown || isWaiting(queue));
}
