// Pointing the play screen's links at the game that is on it.

import { Game } from "../game/game.js";
import { Round } from "../game/round.js";
import { findAll, setAttributes } from "../pages/dom.js";

/** `path` is the part of one of the laptop's addresses that follows the game's id. */
export function linkToPage(link, game, path) {
  setAttributes(link, { href: `/games/${game.id}${path}`, "data-panel": null });
}

/** `panel` is the panel's name, and then any subject, as in "correct/3". */
export function linkToPanel(link, game, panel) {
  setAttributes(link, { href: `#${game.id}/${panel}`, "data-panel": panel, "aria-disabled": null });
}

/** A round that has only written points is corrected on the laptop. */
export function linkToCorrection(link, game, roundNumber) {
  if (Round.isWritten(Game.round(game, roundNumber))) linkToPage(link, game, "/type");
  else linkToPanel(link, game, `correct/${roundNumber}`);
}

/** Updates every link that has `data-path` or `data-panel`. */
export function pointLinksAt(game) {
  for (const link of findAll("[data-path]")) linkToPage(link, game, link.dataset.path);
  for (const link of findAll("[data-panel]")) linkToPanel(link, game, link.dataset.panel);
}
