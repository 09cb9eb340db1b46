// A rematch is played at /games/FIRST#REMATCH, the address that the browser has a page for when the
// laptop is away. If the first game has been deleted since, this goes on to the rematch's own page.

import { gameIdIn } from "./page.js";

const [rematchId] = location.hash.slice(1).split("/");
const gameId = gameIdIn(location.pathname);
if (gameId && /^[\w-]+$/.test(rematchId) && rematchId !== gameId) {
  location.replace(`/games/${rematchId}${location.hash}`);
}
