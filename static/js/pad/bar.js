// Draws the bar at the top of the pad: templates/pad/bar.html.

import { shortName } from "../board/words.js";
import { fill, find, setAttributes, show } from "../pages/dom.js";

const LONGEST_NAME_ON_UNDO = 12;

export function drawUndo(bar, { game, undo, redo }) {
  // The start of the label is shortened first, so that the number at its end stays visible.
  const [, undoneStart, undoneEnd] = withShortNames(game, undo[0]?.said ?? "").match(
    /^(.*?)(\S* ?\S*)$/,
  );
  fill(bar, { undoneStart, undoneEnd, redone: redo[0]?.said ?? "" });
  setAttributes(find(".undo", bar), { "aria-disabled": !undo.length });
  show(find(".redo", bar), redo.length);
}

/** Without this, the button could truncate two long names to the same text. */
function withShortNames(game, sentence) {
  const longestFirst = [...game.players].sort((one, other) => other.name.length - one.name.length);
  const shorten = (text, player) =>
    text.replaceAll(player.name, () => shortName(game, player, LONGEST_NAME_ON_UNDO));
  return longestFirst.reduce(shorten, sentence);
}
