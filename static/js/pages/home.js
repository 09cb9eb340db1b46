// The home page takes in the games that have waited on this device, and says if it is ready.

import { shelf, sync } from "../sync/shelf.js";
import { load, save } from "../sync/stored.js";

async function handIn() {
  const waiting = shelf().filter(({ writes }) => writes.length);
  await sync(shelf());
  const asked = shelf().find(({ question }) => question);
  const line = document.querySelector("#waiting");
  if (asked && line) {
    line.querySelector("a").href = `${document.documentElement.dataset.copy}#${asked.id}`;
    line.lastElementChild.textContent =
      asked.state?.game.players.map((it) => it.name).join(", ") ?? "";
    line.hidden = false;
  } else if (waiting.some(({ writes }) => !writes.length)) location.reload();
}

document.body.classList.toggle("ready", Boolean(load("copy")));
for (const advice of document.querySelectorAll(".not-ready")) {
  advice.open = !load("told of the icon");
  save("told of the icon", true);
}
if (shelf().length) handIn();
