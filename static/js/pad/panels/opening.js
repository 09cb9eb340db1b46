// Opening a panel by its name in the address, with what was typed in it before a reload.

import { size } from "../../game/data.js";
import { find } from "../../pages/dom.js";
import { forget, load, save } from "../../sync/stored.js";
import { pointLinksAt } from "../links.js";
import { DeletePanel } from "./deleting.js";
import { Panel } from "./panel.js";
import { NamesPanel, PlayerPanel, PlayersPanel } from "./players.js";
import { AdjustPanel, CorrectPanel, DealPanel, ScoringPanel } from "./rounds.js";
import { RulesPanel } from "./rules.js";

const PANELS = new Map(
  Object.entries({
    correct: CorrectPanel,
    deal: DealPanel,
    adjust: AdjustPanel,
    scoring: ScoringPanel,
    players: PlayersPanel,
    player: PlayerPanel,
    names: NamesPanel,
    rules: RulesPanel,
    help: Panel,
    download: Panel,
    delete: DeletePanel,
  }),
);

let draft = null;

/** The draft applies only to the panel that the page opens on, not to one opened later. */
export function loadDraft() {
  draft = load("draft");
  forget("draft");
}

/** Null if no panel has that name. */
export function openPanel(name, queue, subject) {
  const Kind = PANELS.get(name);
  const panel = Kind ? new Kind(name, queue, subject) : null;
  if (panel && draft?.address === panel.address) panel.restore(draft);
  draft = null;
  if (!panel) return null;
  find(".board").after(panel.element);
  pointLinksAt(queue.state.game);
  return panel;
}

export function saveDraft(panel) {
  if (size(panel.edits())) save("draft", { address: panel.address, ...panel.asDraft() });
}
