// The home page takes in the games that have waited on this device, and says if it is ready.

import { shelf, sync } from "../sync/shelf.js";
import { load, save } from "../sync/stored.js";

async function handIn() {
  const waiting = shelf().filter(({ writes }) => writes.length);
  await sync(shelf());
  const asked = waiting.find(({ question }) => question);
  if (asked) {
    const line = document.querySelector("#waiting");
    line.querySelector("a").href = `${document.documentElement.dataset.copy}#${asked.id}`;
    line.hidden = false;
  } else if (waiting.some(({ writes }) => !writes.length)) location.reload();
}

document.body.classList.toggle("ready", Boolean(load("copy")));
document.querySelector(".not-ready")?.toggleAttribute("open", !load("told of the icon"));
save("told of the icon", true);
if (shelf().length) handIn();
