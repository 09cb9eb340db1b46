// The games that the offline page lists, each as its queue. The one played last comes first.

import { allQueues } from "../../sync/queues.js";

/** Whether the tablet has something of it that the laptop lacks. */
const hasUnsent = (queue) => queue.unsent.length > 0;

/** Without the deleted ones, but for those that were played on here after the laptop deleted them. */
export function storedGames() {
  const isListed = (queue) => !queue.saved.deletedAt && (!queue.saved.gone || hasUnsent(queue));
  return allQueues().filter((queue) => queue.state && isListed(queue));
}

export const lastGame = () => storedGames()[0];

export const waitingGames = () => storedGames().filter(hasUnsent);

/** Those that the laptop has not yet been told of. */
export const deletedGames = () => allQueues().filter((queue) => queue.saved.deletedAt);
