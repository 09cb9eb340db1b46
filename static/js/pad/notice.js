// The status line about the laptop. It is empty when all is well.

import { say } from "../board/words.js";
import { allQueues, writesLeftToSend } from "../sync/queues.js";
import { connection, connectionError, isDemo, isLaptopAway } from "../sync/server.js";
import { isStorageFailing, isStorageNewer } from "../sync/stored.js";
import { isHeldBack } from "./navigation.js";

const NOTICEABLE = 10; // Fewer entries than this are sent before the line could be read.

/**
 * Whether to tone the notice down: the laptop may be away all weekend, and that needs no action.
 */
export const isCalm = () => isLaptopAway() && !isHeldBack && !isStorageFailing();

/** `shown` is the queue of the game on the screen, if there is one. */
export function notice(shown) {
  if (isStorageNewer()) return say("newerStorage");
  if (isStorageFailing()) return say("noStorage");
  const waiting = allQueues().filter((queue) => queue.unsent.length);
  const isSaved = waiting.length > 0;
  if (isLaptopAway() && isHeldBack) return say("notWithout");
  if (isLaptopAway()) return isSaved ? say("savedHere") : say("noContact");

  const refused = [shown, ...waiting].find((queue) => queue?.status === "refused");
  const reason = connectionError?.message ?? refused?.reply.message;
  if (shown?.status === "elsewhere") return say("waitsForOwn");
  if (isHeldBack && shown?.unsent.length) return `${say("notYet")} ${reason ?? ""}`;
  if (reason) return isSaved ? `${say("savedHere")} ${reason}` : reason;

  const left = writesLeftToSend();
  if (left >= NOTICEABLE) return say("sending", { left });
  if (waiting.some((queue) => queue !== shown && queue.needsAnswer)) return say("otherWaits");
  if (shown?.isJustSeparated) return say("keptBoth");
  return isDemo(connection?.folder) ? say("demo") : "";
}
