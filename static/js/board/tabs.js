// Which of the round, the sheet and the standings is shown: templates/board/tabs.html.
// A tablet has room for the round and one more. board/board.css says what lies over what.

import { find, findAll, setAttributes, setClasses } from "../pages/dom.js";

export const board = find(".board");
export const pad = find(".pad");

export const shownTab = () => (board.matches(".on-round") ? "round" : board.dataset.pane);

export function startTabs() {
  showTab("sheet");
  showTab("round");
  board.addEventListener("click", ({ target, defaultPrevented }) => {
    const tab = target.closest("[data-tab]")?.dataset.tab;
    if (tab && !defaultPrevented) showTab(tab);
  });
  // The sheet stays focusable while covered, for screen readers. Show it when Tab moves into it.
  find(".sheet-pane").addEventListener("keyup", ({ key }) => key === "Tab" && showTab("sheet"));
}

/** The pane that was picked last stays beside the round. */
export function showTab(tab) {
  setClasses(board, { "on-round": tab === "round" });
  if (tab !== "round") setAttributes(board, { "data-pane": tab });
  drawWholeScreen();
  for (const button of findAll(".board-tabs button")) {
    const isShown = [tab, board.dataset.pane].includes(button.dataset.tab);
    setAttributes(button, { "aria-pressed": isShown });
  }
}

/**
 * While the cards are played, the pad covers the side pane too, unless that pane's tab is picked.
 */
export function drawWholeScreen() {
  setClasses(pad, { "whole-screen": pad.matches(".playing .on-round .tricks") });
}
