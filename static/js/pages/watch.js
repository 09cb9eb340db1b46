// The watch screen follows the game.

import "./page.js";
import { find, setText } from "./dom.js";
import { fitSheet, keepAwake, showNewRound } from "./following.js";
import { morph, parse } from "./morph.js";
import { sharePicture, shareResult } from "./share.js";

const PAUSE = 800;
const TIMEOUT = 4000;
const { url, noContact } = find("main").dataset;
const board = find(".board");

/** False if there is no contact. */
async function poll() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  const response = await fetch(`${url}/board`, {
    headers: { "If-None-Match": `"${board.dataset.revision}"` },
    cache: "no-store",
    signal: controller.signal,
  });
  if (response.status === 404) location.reload(); // The link is withdrawn; that page says so.
  if (response.status !== 200) return response.status === 304;
  const { round } = board.dataset;
  morph(board, parse(await response.text()).querySelector(".board"));
  fitSheet();
  if (round !== board.dataset.round) showNewRound();
  return true;
}

async function follow() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (document.hidden) continue;
    const hasContact = await poll().catch(() => false);
    setText(find(".notice"), hasContact ? "" : noContact);
  }
}

board.addEventListener("click", (event) => {
  if (event.target.matches(".share-text")) shareResult();
  if (!event.target.matches(".share-picture")) return;
  event.preventDefault();
  sharePicture(event.target).catch(() => {}); // The notice says that there is no contact.
});

keepAwake();
fitSheet();
showNewRound();
follow();
