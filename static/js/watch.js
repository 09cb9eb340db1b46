// The watch screen follows the game.

import { keepAwake } from "./awake.js";
import { morph } from "./morph.js";
import { pause, poll } from "./server.js";

const { url, noContact } = document.querySelector("main").dataset;

function showCurrentRow() {
  const pane = document.querySelector(".sheet-pane");
  const row = pane.querySelector(".current");
  pane.scrollTop = row ? row.offsetTop - pane.clientHeight / 2 : pane.scrollHeight;
}

async function follow() {
  for (;;) {
    await pause();
    const shown = document.querySelector(".board");
    const { status, board, message } = await poll(url, shown.dataset.revision);
    if (status === 404) return location.reload(); // The link is withdrawn; that page says so.
    if (board) {
      morph(shown, board);
      showCurrentRow();
    }
    const notice = document.querySelector(".notice");
    const text = message ?? noContact;
    if (notice.textContent !== text) notice.textContent = text;
  }
}

keepAwake();
showCurrentRow();
follow();
