// The watch screen follows the game.

import "./page.js";
import { find, setText, show } from "./dom.js";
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
  if (![200, 304, 404].includes(response.status)) return false;
  // The link is withdrawn, or its game is deleted and may yet be brought back.
  const isGone = response.status === 404;
  show(board, !isGone);
  show(find(".gone"), isGone);
  if (response.status !== 200) return true;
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
