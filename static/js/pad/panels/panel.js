// What the play screen opens in the pad's place: templates/pad/panels/panel.html.

import { say, sayRefusal } from "../../board/words.js";
import { asOneStep } from "../../game/actions.js";
import { span } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { Refusal } from "../../game/rules.js";
import { blank, fill, find, findAll, repeat, setAttributes, showAlert } from "../../pages/dom.js";
import { describe } from "../change-words.js";
import { addEvent } from "../games.js";

/** A subclass may have `drawGame(game)` and `isPossible(game)`. */
export class Panel {
  game = null;
  isDone = false; // Once it is saved, or the user has agreed to leave it.

  /** `subject` is the number of a round or the id of a player, for a panel that is about one. */
  constructor(name, queue, subject) {
    this.element = blank(`${name}Panel`);
    this.queue = queue;
    this.subject = subject;
    this.address = location.hash;
  }

  isPossible() {
    return true;
  }

  drawGame() {}

  /** False if the panel no longer applies, as when its round or player is gone. */
  draw() {
    const { game } = this.queue.state;
    if (!this.isPossible(game)) return false;
    if (game !== this.game) this.follow(game);
    this.game = game;
    return true;
  }

  follow(game) {
    this.drawGame(game);
  }

  edits() {
    return {};
  }

  mayClose() {
    this.isDone ||= this.mayDrop(Object.keys(this.edits()));
    return this.isDone;
  }

  /** Asks the user before edits are dropped. `names` are the edited fields. */
  mayDrop(names) {
    return !names.length || confirm(this.element.dataset.unsaved);
  }

  alert(refusal) {
    showAlert(this.element, refusal ? sayRefusal(refusal) : "");
  }
}

/**
 * One or more forms, which are updated when the game changes. A subclass also has
 * `valuesIn(game)` and `actions(game, typed, button)`, and may have `contextIn`, `selectionsIn` and
 * `drawFromFields`.
 */
export class FormPanel extends Panel {
  context = null;
  stored = {}; // What the fields would hold with no edits.
  restoredEdits = null;

  /** The `revision` and `game` from before another device changed a field that is edited here. */
  base = null;

  constructor(...parts) {
    super(...parts);
    this.element.addEventListener("input", () => this.drawFromFields(this.game));
  }

  /** For what depends on the fields, and not just on the game. */
  drawFromFields() {}

  /** Edits are dropped when this changes, since the fields are then about something else. */
  contextIn() {
    return null;
  }

  /** The initial values of the fields that select a player or a round, and hold no game data. */
  selectionsIn() {
    return {};
  }

  follow(game) {
    const edits = this.restoredEdits ?? this.edits();
    const isSameContext = this.contextIn(game) === this.context;
    const values = this.valuesIn(game);
    const selections = this.selectionsIn(game);
    this.drawGame(game);

    // A selection keeps its value for as long as that is an option, whether or not it was edited.
    for (const name of Object.keys(selections)) {
      const shown = String(this.stored[name] ?? "");
      if (this.canHold(name, shown)) selections[name] = shown;
      else if (shown && !(name in edits)) this.alert(this.whyLost(name, shown));
    }
    const stored = { ...values, ...selections };
    for (const [name, value] of Object.entries(stored)) this.field(name).value = value;

    for (const [name, text] of Object.entries(edits)) {
      if (isSameContext && this.canHold(name, text)) this.field(name).value = text;
      else this.alert(this.whyLost(name, text));
    }
    this.context = this.contextIn(game);
    this.stored = stored;
    const { revision } = this.queue.state;
    if (!isSameContext || !this.hasConflictingEdit(game)) this.base = { revision, game };
    this.restoredEdits = null;
    this.drawFromFields(game);
  }

  /** Whether a field has been given one new value here, and another elsewhere. */
  hasConflictingEdit(game) {
    if (!this.base) return false;
    const [before, now] = [this.base.game, game].map((one) => this.valuesIn(one));
    return Object.entries(this.edits()).some(
      ([name, text]) => name in before && ![text, String(now[name])].includes(String(before[name])),
    );
  }

  whyLost(name, text) {
    const isRound = "rounds" in (this.field(name)?.dataset ?? {});
    const isScored = isRound && Number(text) < Game.number(this.queue.state.game);
    return isScored ? new Refusal("already_played", { number: text }) : new Refusal("moved_on");
  }

  /** What a reload must not lose. */
  asDraft() {
    const { context, stored, base } = this;
    return { context, stored, base, edits: this.edits() };
  }

  restore({ context, stored, base, edits }) {
    Object.assign(this, { context, stored, base, restoredEdits: edits });
  }

  /** Saves the button's form as one write. False if nothing could be saved. */
  save(button) {
    const otherEdits = Object.keys(this.edits()).filter((name) => !button.form.elements[name]);
    const typed = Object.fromEntries(new FormData(button.form));
    // A conflicting edit is sent as a branch, so that the laptop shows both values and asks.
    const isBranch = this.hasConflictingEdit(this.game);
    const game = isBranch ? this.base.game : this.game;
    try {
      const action = asOneStep(game, this.actions(game, typed, button.value));
      if (!this.mayDrop(otherEdits)) return false;
      if (action && isBranch) {
        this.queue.addBranch(this.base.revision, action, describe(action, { game }));
      } else if (action) {
        addEvent(this.queue, action);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.alert(error);
      return false;
    }
    this.isDone = true;
    return true;
  }

  edits() {
    const typed = Object.keys(this.stored).map((name) => [name, this.field(name).value]);
    return Object.fromEntries(typed.filter(([name, text]) => text !== String(this.stored[name])));
  }

  field(name) {
    return findAll("form", this.element).find((form) => form.elements[name])?.elements[name];
  }

  canHold(name, text) {
    const field = this.field(name);
    if (!field?.options) return Boolean(field);
    return [...field.options].some((option) => option.value === text);
  }

  /** `choices` are players, or anything else that has an `id` and a `name`. */
  offer(name, choices) {
    repeat("option", this.field(name), choices, (option, choice) => {
      option.value = choice.id;
      option.text = choice.name;
    });
  }

  /** Offers the rounds that are not scored. */
  offerRounds(name, game) {
    const numbers = span(Game.number(game), game.rounds.length);
    this.offer(
      name,
      numbers.map((number) => ({ id: number, name: say("round", { number }) })),
    );
    this.field(name).dataset.rounds = "";
  }

  /** A text field for each player, called `PREFIX-ID`. */
  drawPlayerFields(parent, prefix, players, labelOf = (player) => player.name) {
    repeat("playerField", parent, players, (field, player, seat) => {
      const name = `${prefix}-${player.id}`;
      setAttributes(find("input", field), { name, id: `panel-${name}` });
      setAttributes(find("label", field), { for: `panel-${name}` });
      fill(field, { label: labelOf(player, seat) });
    });
  }
}

/** The values of the fields that are called `PREFIX-ID`. */
export function perPlayer(prefix, players, valueFor) {
  return Object.fromEntries(players.map((player) => [`${prefix}-${player.id}`, valueFor(player)]));
}
