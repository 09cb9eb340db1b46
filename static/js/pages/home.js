// The home page sends this device's unsent games, and says whether it can play with no laptop.

import {
  isOfflinePageOutdated,
  latestOfflinePageUrl,
  registerWorker,
  visitOfflinePage,
} from "../sync/offline-page.js";
import { allQueues, loadQueues, sync, writesLeftToSend } from "../sync/queues.js";
import { onChange } from "../sync/server.js";
import { fill, find, show } from "./dom.js";
import { drawReadiness } from "./ready.js";

async function sendWaitingGames() {
  const games = allQueues();
  const deleted = games.filter(({ saved }) => saved.deletedAt);
  await sync(games);
  const hasDeleted = deleted.some(({ saved }) => saved.gone);
  if (hasDeleted || games.some((queue) => queue.merged.size)) location.reload(); // Stale lists.
}

function drawWaiting() {
  const waiting = allQueues().filter((queue) => queue.writes.length);
  const isSending = waiting.some((queue) => queue.status === "sending");
  const left = writesLeftToSend();
  show(find("#sending"), isSending && left > 0);
  fill(find("#sending"), { left });

  const inQuestion = waiting.find((queue) => queue.needsAnswer);
  show(find("#elsewhere"), waiting.some((queue) => queue.isElsewhere) && !inQuestion);
  show(find("#waiting"), inQuestion);
  if (!inQuestion) return;
  const players = inQuestion.state?.game.players ?? [];
  find("#waiting a").href = `${latestOfflinePageUrl()}#${inQuestion.id}`;
  fill(find("#waiting"), { players: players.map((player) => player.name).join(", ") });
}

loadQueues();
registerWorker();
drawReadiness();
if (find("#waiting")) onChange(drawWaiting); // The page of deleted games lacks it.
if (location.pathname === "/" && isOfflinePageOutdated())
  visitOfflinePage(`/back${location.search}`);
else if (allQueues().length) sendWaitingGames();
