// A rematch is played at /games/FIRST#REMATCH, the address that the browser has a page for when the
// laptop is away. If the first game has been deleted since, this goes on to the rematch's own page.

const [rematchId] = location.hash.slice(1).split("/");
const gameId = location.pathname.match(/^\/games\/([\w-]+)$/)?.[1];
if (gameId && /^[\w-]+$/.test(rematchId) && rematchId !== gameId) {
  location.replace(`/games/${rematchId}${location.hash}`);
}
