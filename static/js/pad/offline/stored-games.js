// The games that the offline page lists, each as its queue. The one played last comes first.

import { allQueues } from "../../sync/queues.js";

/** Whether the game has writes that the laptop lacks. */
const hasUnsent = (queue) => queue.unsent.length > 0;

/** Leaves out deleted games, unless it was the laptop that deleted one and it has unsent writes. */
export function storedGames() {
  const isListed = (queue) => !queue.saved.deletedAt && (!queue.saved.gone || hasUnsent(queue));
  return allQueues().filter((queue) => queue.state && isListed(queue));
}

export const lastGame = () => storedGames()[0];

export const waitingGames = () => storedGames().filter(hasUnsent);

/** The games themselves, not their queues. */
export const unsentGames = () => waitingGames().map((queue) => queue.state.game);

/** Games that were deleted here, until the laptop confirms the deletion. */
export const deletedGames = () => allQueues().filter((queue) => queue.saved.deletedAt);
