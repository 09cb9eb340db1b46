// The games that the offline page lists, each as its queue. The one played last comes first.

import { allQueues } from "../../sync/queues.js";

/** Whether the tablet has something of it that the laptop lacks. */
const isWaiting = (queue) => queue.unsent.length > 0;

/** Without those that were deleted on the laptop. */
export function storedGames() {
  return allQueues().filter((queue) => queue.state && (!queue.kept.gone || isWaiting(queue)));
}

export const lastGame = () => storedGames()[0];

export const waitingGames = () => storedGames().filter(isWaiting);
