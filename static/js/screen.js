// Bringing the whole play screen in line with the queue and the table.

import { afterPaint, morph, setText } from "./morph.js";
import { balance, paintBar, paintRound } from "./paint.js";
import { paintBids, showCurrentRow } from "./sheet.js";
import { say } from "./words.js";

export const part = (selector) => document.querySelector(selector);

const shown = { board: null, form: null, refused: null };

export function draw(queue, view, advice) {
  const focused = document.activeElement;
  const round = view.step?.round;
  const current = queue.board.querySelector(".round");
  const { waiting } = view;

  // While the server alone knows what comes next, what is on the screen stays.
  if (shown.board !== queue.board && !(waiting && shown.board)) {
    morph(part(".board"), queue.board);
    Object.assign(shown, { board: queue.board, form: current });
    showCurrentRow();
  }
  if (round && shown.form !== round.form) {
    morph(part(".round"), round.form);
    shown.form = round.form;
  }

  const pad = part(".pad");
  pad.classList.toggle("waiting", waiting);
  pad.classList.toggle("ahead", Boolean(round) && round.form !== current);
  paintBar(pad, view);
  if (round) paintRound(pad, view);
  setText(part(".notice"), notice(queue, waiting) ?? advice);
  showRefused(queue.refused);

  afterPaint(() => {
    if (round && round.form === current && shown.form === current) paintBids(view.step.bids);
    // A button that has done its work may be gone. The focus then goes to the top of the round.
    const lost = focused !== document.body && !focused.getClientRects().length;
    if (lost && [focused, document.body].includes(document.activeElement)) {
      part("h1").focus({ preventScroll: true });
    }
    setText(part("#announcer"), announcement(view));
  });
}

export function nudge(element) {
  element.classList.add("nudged");
  element.addEventListener("animationend", () => element.classList.remove("nudged"));
}

function notice({ trouble, unsent }, waiting) {
  if (!trouble) return null;
  if (!unsent.length) return trouble.message ?? say(waiting ? "waiting" : "noContact");
  if (trouble.message) return say("notSavedBecause", { reason: trouble.message });
  return say(waiting ? "notSavedWaiting" : "notSaved");
}

function announcement({ step, tricks, undo }) {
  const text = (selector) => part(selector)?.textContent.replace(/\s+/g, " ").trim() ?? "";
  if (!step) return text(".result h1");
  if (tricks) return `${undo}. ${balance(step)}. ${text(".score")}`;
  if (Object.keys(step.bids).length) return `${undo}. ${text(".status")}`;
  return `${text(".recap span")} ${text("h1")}. ${text(".dealer")}. ${text(".status")}`;
}

function showRefused(refused) {
  if (shown.refused === refused) return;
  shown.refused = refused;
  const panel = part(".unsaved");
  panel.hidden = !refused;
  if (!refused) return;
  const item = ({ said }) => Object.assign(document.createElement("li"), { textContent: said });
  setText(panel.querySelector("p"), refused.message);
  panel.querySelector("ul").replaceChildren(...refused.writes.map(item));
  // An undo or a redo would now be about the other device's change.
  const blind = refused.writes.some(({ action }) => ["undo", "redo"].includes(action.do));
  panel.querySelector("[value=again]").hidden = blind;
  panel.focus();
}
