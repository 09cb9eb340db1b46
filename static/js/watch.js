// The watch screen follows the game.

import { keepAwake } from "./awake.js";
import { morph, setText } from "./morph.js";
import { pause, poll } from "./server.js";
import { showCurrentRow } from "./sheet.js";

const { url, noContact } = document.querySelector("main").dataset;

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
    setText(document.querySelector(".notice"), message ?? noContact);
  }
}

keepAwake();
showCurrentRow();
follow();
