// What is typed stays on the device until it is saved. Each edit is stored with the value that it
// replaced, and is not restored if the game no longer has that value.

import { forget, load, save } from "../../sync/stored.js";
import { find, findAll, repeat, setText, show, slot, textOf } from "../dom.js";
import { form } from "./cells.js";

const KEY = `typed /games/${form.dataset.game}`;
const fields = findAll("[data-stored]", form);
const revision = form.elements.after?.value ?? ""; // A new sheet has none.
const linkToDraft = { query: form.getAttribute("action"), newSheet: form.dataset.newSheet };

/** Empty if the draft was submitted and the game has changed since. An undo must not restore it. */
function loadDraft() {
  // A draft in an older format has `ended`, which is not a field.
  const { sentAt = revision, query, newSheet, ended, ...draft } = load(KEY) ?? {};
  return sentAt === revision ? draft : {};
}

export function saveDraft() {
  const draft = loadDraft();
  for (const { name, value, dataset } of fields) {
    if (value === dataset.stored) delete draft[name];
    else draft[name] = [dataset.stored, value];
  }
  const unsavedNames = Object.keys(draft);
  if (unsavedNames.length > 0) save(KEY, { ...draft, ...linkToDraft });
  else forget(KEY);
  drawUnsaved(unsavedNames);
}

function drawUnsaved(fieldNames) {
  const isUnsaved = fieldNames.length > 0;
  // The game's page would look as if the numbers were lost. The list of games links to the draft.
  show(find("#back-to-game"), !isUnsaved);
  show(find("#finish-later"), isUnsaved);
  const hasOtherColumns = fieldNames.some((name) => !form.elements[name]);
  show(slot("typedElsewhere", form), hasOtherColumns);
  drawChanges();
}

/** Lists the fields whose saved value is replaced, wherever on the sheet they are. */
function drawChanges() {
  const notice = slot("restored", form);
  const changed = fields.filter(({ value, dataset }) => dataset.stored && value !== dataset.stored);
  repeat("change", slot("changes", notice), changed, (line, field) => {
    const label = field.getAttribute("aria-label") ?? textOf(field.labels[0]);
    setText(line, `${label}: ${field.dataset.stored} → ${field.value || notice.dataset.empty}`);
  });
}

export function restoreDraft() {
  const draft = loadDraft();
  for (const field of fields) {
    const [replaced, typed] = draft[field.name] ?? [];
    if (replaced !== field.dataset.stored || field.value === typed) continue;
    field.value = typed;
    if (replaced) show(slot("restored", form), true); // Or it would look saved.
  }
  saveDraft();
}

form.addEventListener("submit", () =>
  save(KEY, { ...loadDraft(), ...linkToDraft, sentAt: revision }),
);

slot("discard", form).addEventListener("click", () => {
  forget(KEY);
  location.replace(form.getAttribute("action"));
});
