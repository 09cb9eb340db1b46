// Opening a panel by its name in the address, with what was typed in it before a reload.

import { size } from "../../game/data.js";
import { find } from "../../pages/dom.js";
import { forget, load, save } from "../../sync/stored.js";
import { DeletePanel } from "./deleting.js";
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
    delete: DeletePanel,
  }),
);

export function openPanel(name, queue, subject) {
  if (!PANELS.has(name)) return null;
  const Kind = PANELS.get(name);
  const panel = new Kind(name, queue, subject);
  const draft = load("draft");
  if (draft?.address === panel.address) panel.restore(draft);
  find(".board").after(panel.element);
  return panel;
}

export function closePanel(panel) {
  panel.element.remove();
  forget("draft");
}

export function saveDraft(panel) {
  if (size(panel.edits())) save("draft", { address: panel.address, ...panel.asDraft() });
  else forget("draft");
}
