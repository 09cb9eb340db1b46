// The watch screen follows the game.

import "./page.js";
import { fitSheet, keepAwake, showNewRound } from "./following.js";
import { morph, parse } from "./morph.js";
import { sharePicture, shareText } from "./share.js";

const PAUSE = 800;
const TIMEOUT = 4000;
const { url, noContact } = document.querySelector("main").dataset;
const board = document.querySelector(".board");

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
    const said = (await poll().catch(() => false)) ? "" : noContact;
    const notice = document.querySelector(".notice");
    if (notice.textContent !== said) notice.textContent = said;
  }
}

board.addEventListener("click", (event) => {
  if (event.target.matches(".share-text")) shareText();
  if (!event.target.matches(".share-picture")) return;
  event.preventDefault();
  sharePicture(event.target).catch(() => {}); // The line under the pad says that there is no contact.
});

keepAwake();
fitSheet();
showNewRound();
follow();
