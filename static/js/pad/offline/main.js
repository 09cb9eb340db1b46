// The entry point of the offline page: the play screen, with a home page and a set-up of its own.

import { sayRefusal } from "../../board/words.js";
import { Game } from "../../game/game.js";
import { Refusal } from "../../game/rules.js";
import { find, show, showAlert } from "../../pages/dom.js";
import { startSeats } from "../../pages/seats.js";
import { shareText } from "../../pages/share.js";
import { offlinePageUrl, recordOfflinePage } from "../../sync/offline-page.js";
import { queueOf, sync } from "../../sync/queues.js";
import { connect, onChange } from "../../sync/server.js";
import { gamesAsText, openRematch, saveGames } from "../games.js";
import { open } from "../navigation.js";
import { screen } from "../screen.js";
import { startPlayScreen } from "../start.js";
import { drawHome } from "./home.js";
import { drawSetUp, offerBidding, startGame } from "./setup.js";
import { lastGame, storedGames, unsentGames, waitingGames } from "./stored-games.js";

const home = find("#home");
const setUp = find("#new");

/** Under HTTPS this page also stands in for the laptop's /new. */
function isSettingUp() {
  return location.hash ? location.hash === "#/new" : location.pathname === "/new";
}

function drawOfflinePage() {
  show(home, !screen.controller && !isSettingUp());
  show(setUp, !screen.controller && isSettingUp());
  if (screen.controller) return;
  drawHome(home);
  drawSetUp();
}

async function alertIfRefused(section, work) {
  showAlert(section, "");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showAlert(section, sayRefusal(error));
  }
}

function resume() {
  const last = lastGame();
  open(last && !Game.finished(last.state.game) ? last.id : "/");
}

/** Sends unsent writes, and then goes where the laptop's /resume would. */
async function resumeNearLaptop() {
  await sync(storedGames());
  const { status, latest, playing } = await connect();
  if (latest) await sync([queueOf(latest)]);
  if (location.hash !== "#/near") return; // The user has gone on meanwhile.
  const inQuestion = storedGames().find((queue) => queue.needsAnswer);
  if (inQuestion) open(inQuestion.id);
  else if (status !== 200 || waitingGames().some((queue) => !queue.isElsewhere)) resume();
  else if (playing) open(latest);
  else location.replace("/");
}

startSeats();
startPlayScreen();

find("#again").addEventListener("click", () => {
  alertIfRefused(home, () => openRematch(lastGame()));
});
find("#save-all").addEventListener("click", () => saveGames(unsentGames()));
find("#copy-all").addEventListener("click", ({ target }) => {
  shareText(gamesAsText(unsentGames()), target.dataset.advice);
});
find("form", setUp).addEventListener("input", drawOfflinePage);
find("form", setUp).addEventListener("submit", (event) => {
  event.preventDefault();
  alertIfRefused(setUp, startGame);
});
addEventListener("popstate", offerBidding);
addEventListener("popstate", drawOfflinePage);
onChange(drawOfflinePage);

// All of the script has run. If the browser has the style sheet too, the icon may open this page.
const hasStyles = getComputedStyle(document.documentElement).getPropertyValue("--ink");
if (hasStyles) {
  find("#incomplete").remove();
  recordOfflinePage();
}

drawOfflinePage();
const [place, query = ""] = location.hash.split("?");
// Go back only if this page is recorded, or the home page would send the tablet here again.
if (place === "#/back" && offlinePageUrl() === location.pathname)
  location.replace(query ? `/?${query}` : "/");
else if (place === "#/near") resumeNearLaptop();
else if (!location.hash && !screen.controller && !isSettingUp()) resume();
