// The script's rules, with all that the screen derives from a game.

import * as G from "../../static/js/game/game.js";
import { follow, play } from "../../static/js/game/play.js";

export { nameParts } from "../../static/js/game/game.js";
export { newGame, playAgain, toFile } from "../../static/js/game/start.js";

let state;

export function load(snapshot) {
  state = play(snapshot, []);
}

export function write(action) {
  state = follow(state, { action });
}

export function seen() {
  const { game, undo, redo } = state;
  const round = G.current(game);
  const ids = (players) => players.map(({ id }) => id);
  return {
    game,
    steps: [undo.length > 0, redo.length > 0],
    totals: G.runningTotals(game),
    standings: G.standings(game),
    way_back: G.wayBack(game),
    marks: game.rounds.map((it, at) => [G.slipped(it), G.isException(game, at + 1)]),
    beyond_deck: G.beyondDeck(game),
    breaks_limit: game.rounds.map((it) => G.breaksLimit(game, it)),
    missed: G.played(game).map((it) => ids(G.missed(game, it))),
    round: round
      ? [
          G.turn(game, round),
          G.forbiddenBid(game, round),
          G.biddingOrder(game, round),
          G.tricks(round),
        ]
      : null,
  };
}
