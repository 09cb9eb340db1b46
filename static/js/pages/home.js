// The home page sends the games that have waited on this device, and says if it is ready.

import { sum } from "../game/data.js";
import { isOfflinePageOutdated, registerWorker, visitOfflinePage } from "../sync/offline-page.js";
import { allQueues, loadQueues, sync } from "../sync/queues.js";
import { onChange } from "../sync/server.js";
import { fill, find, show } from "./dom.js";
import { drawReadiness } from "./ready.js";

async function sendWaitingGames() {
  const games = allQueues();
  const deleted = games.filter(({ saved }) => saved.deletedAt);
  await sync(games);
  const hasDeleted = deleted.some(({ saved }) => saved.gone);
  if (hasDeleted || games.some((queue) => queue.merged.size)) location.reload(); // For the lists.
}

function drawWaiting() {
  const waiting = allQueues().filter((queue) => queue.writes.length);
  const isSending = waiting.some((queue) => queue.status === "sending");
  const own = waiting.filter((queue) => !queue.isElsewhere);
  const left = sum(own.map((queue) => queue.leftToSend));
  show(find("#sending"), isSending && left > 0);
  fill(find("#sending"), { left });

  const inQuestion = waiting.find((queue) => queue.needsAnswer);
  show(find("#elsewhere"), own.length < waiting.length && !inQuestion);
  show(find("#waiting"), inQuestion);
  if (!inQuestion) return;
  const players = inQuestion.state?.game.players ?? [];
  find("#waiting a").href = `${document.documentElement.dataset.copy}#${inQuestion.id}`;
  fill(find("#waiting"), { players: players.map((player) => player.name).join(", ") });
}

loadQueues();
registerWorker();
drawReadiness();
if (find("#waiting")) onChange(drawWaiting); // The bin's page has no place for it.
if (location.pathname === "/" && isOfflinePageOutdated())
  visitOfflinePage(`/back${location.search}`);
else if (allQueues().length) sendWaitingGames();
