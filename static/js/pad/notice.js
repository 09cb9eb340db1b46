// The one line about the laptop. It is empty when all is well.

import { say } from "../board/words.js";
import { sum } from "../game/data.js";
import { allQueues } from "../sync/queues.js";
import { away, isDemo, laptop, trouble } from "../sync/server.js";
import { failing, isNewer } from "../sync/stored.js";
import { isHeldBack } from "./navigation.js";

const NOTICEABLE = 10; // Fewer entries than this are sent before the line could be read.

/** That the laptop is away is on the screen all weekend, and asks for nothing. */
export const isCalm = () => away() && !isHeldBack && !failing();

/** `shown` is the queue of the game on the screen, if there is one. */
export function notice(shown) {
  if (isNewer()) return say("newerStorage");
  if (failing()) return say("noStorage");
  const waiting = allQueues().filter((queue) => queue.unsent.length);
  const isSaved = waiting.length > 0;
  if (away() && isHeldBack) return say("notWithout");
  if (away()) return isSaved ? say("savedHere") : say("noContact");

  const refused = [shown, ...waiting].find((queue) => queue?.status === "refused");
  const reason = trouble?.message ?? refused?.reply.message;
  if (shown?.status === "elsewhere") return say("waitsForOwn");
  if (isHeldBack && shown?.unsent.length) return `${say("notYet")} ${reason ?? ""}`;
  if (reason) return isSaved ? `${say("savedHere")} ${reason}` : reason;

  const own = waiting.filter((queue) => !queue.isElsewhere);
  const left = sum(own.map((queue) => queue.leftToSend));
  if (left >= NOTICEABLE) return say("sending", { left });
  if (waiting.some((queue) => queue !== shown && queue.needsAnswer)) return say("otherWaits");
  if (shown?.isJustSeparated) return say("keptBoth");
  return isDemo(laptop?.folder) ? say("demo") : "";
}
