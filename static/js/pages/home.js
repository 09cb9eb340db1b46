// The home page sends the games that have waited on this device, and says if it is ready.

import { shelf, sync } from "../sync/shelf.js";
import { load, save } from "../sync/stored.js";

async function sendWaitingGames() {
  const waiting = shelf().filter((queue) => queue.writes.length);
  await sync(shelf());
  const inQuestion = shelf().find((queue) => queue.question);
  const alert = document.querySelector("#waiting"); // The bin's page has none.
  if (inQuestion && alert) showQuestion(alert, inQuestion);
  else if (waiting.some((queue) => !queue.writes.length)) location.reload();
}

function showQuestion(alert, { id, state }) {
  const players = state?.game.players ?? [];
  alert.querySelector("a").href = `${document.documentElement.dataset.copy}#${id}`;
  alert.append(players.map((player) => player.name).join(", "));
  alert.hidden = false;
}

document.body.classList.toggle("ready", Boolean(load("copy")));
for (const advice of document.querySelectorAll(".not-ready")) {
  advice.open = !load("told of the icon");
  save("told of the icon", true);
}
if (shelf().length) sendWaitingGames();
