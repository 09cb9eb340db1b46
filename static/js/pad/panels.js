// The two forms that need no laptop: templates/play/panels.html.

import { apply } from "../game/actions.js";
import { mapValues, same } from "../game/data.js";
import { Game, Round } from "../game/game.js";
import { Refusal } from "../game/rules.js";
import { fill, find, findAll, repeat, show, showAlert, slot } from "../pages/dom.js";
import { addEvent } from "./games.js";
import { linkTo } from "./navigation.js";
import { drawKeys } from "./round.js";
import { say, sayCount, sayRefusal } from "./words.js";

export function wholeNumber(text) {
  if (!text) throw new Refusal("number_missing");
  if (!/^\s*\d+\s*$/.test(text)) throw new Refusal("not_a_number", { text });
  return Number(text);
}

/**
 * A form that follows the game while it is open. A subclass has `roundIn(game)`, `valuesIn(game)`,
 * `drawFields(game)` and `actions(typed, button)`.
 */
class Panel {
  game = null;
  deal = ""; // Which round and deal the fields are about.
  stored = {}; // What the fields would hold with no edits.

  constructor(element, queue, roundNumber) {
    this.element = element;
    this.queue = queue;
    this.roundNumber = roundNumber;
    this.form = find("form", element);
    this.form.reset();
    this.alert("");
  }

  /** False if its round is gone. An edit stays, unless another device has changed the same. */
  draw() {
    const { game } = this.queue.state;
    const round = this.roundIn(game);
    if (!round) return false;
    if (game === this.game) return true;

    const deal = [game.rounds.indexOf(round), Object.keys(round.hands), round.redeals].join();
    const stored = this.valuesIn(game);
    const edits = this.edits();
    const kept = edits.filter(([name]) => deal === this.deal && stored[name] === this.stored[name]);
    if (kept.length < edits.length) this.alert(sayRefusal(new Refusal("moved_on")));

    this.drawFields(game);
    const dealers = Game.biddingOrder(game, round);
    repeat("dealerOption", this.form.elements.dealer, dealers, (option, player) => {
      option.value = player.id;
      option.text = player.name;
    });
    for (const [name, value] of [...Object.entries(stored), ...kept]) {
      this.form.elements[name].value = value;
    }
    this.game = game;
    this.deal = deal;
    this.stored = stored;
    return true;
  }

  /** Saves all of the form or none of it. False if it is refused. */
  save(button) {
    const changes = [];
    try {
      let { game } = this;
      for (const action of this.actions(this.typed(), button)) {
        const after = apply(game, action);
        if (!same(after, game)) changes.push(action);
        game = after;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.alert(sayRefusal(error), ["forbidden_bid", "bids_add_up"].includes(error.code));
      return false;
    }
    for (const action of changes) addEvent(this.queue, action);
    return true;
  }

  mayClose() {
    return !this.edits().length || confirm(this.form.dataset.unsaved);
  }

  typed() {
    return Object.fromEntries(new FormData(this.form));
  }

  edits() {
    const isEdited = ([name, text]) => name in this.stored && text !== String(this.stored[name]);
    return Object.entries(this.typed()).filter(isEdited);
  }

  alert(message, offersAsPlayed = false) {
    for (const box of findAll(".as-it-was", this.form)) show(box, offersAsPlayed);
    showAlert(this.element, message);
  }
}

class CorrectPanel extends Panel {
  roundIn(game) {
    const round = Game.played(game)[this.roundNumber - 1];
    return round && !Round.isWritten(round) ? round : null;
  }

  valuesIn(game) {
    const round = this.roundIn(game);
    const values = { dealer: round.dealer, trump: round.trump ?? "" };
    for (const [playerId, hand] of Object.entries(round.hands)) {
      values[`bid-${playerId}`] = hand.bid;
      values[`tricks-${playerId}`] = hand.tricks;
    }
    return values;
  }

  drawFields(game) {
    const round = this.roundIn(game);
    fill(this.element, { title: say("correctRound", { number: this.roundNumber }) });
    linkTo(slot("adjust", this.element), game, `/rounds/${this.roundNumber}/points`);
    for (const section of findAll(".correction", this.element)) {
      const { kind } = section.dataset;
      fill(section, { cards: sayCount("cards", round.cards) });
      repeat("correctionRow", section, Game.biddingOrder(game, round), (row, player) => {
        const label = kind === "bid" ? say("bidFor", player) : say("tricksFor", player);
        fill(row, { name: player.name });
        drawKeys(slot("keys", row), { name: `${kind}-${player.id}`, label, cards: round.cards });
      });
    }
  }

  actions(typed) {
    const { hands } = this.roundIn(this.game);
    const correction = {
      do: "correct",
      number: this.roundNumber,
      bids: mapValues(hands, (_, playerId) => Number(typed[`bid-${playerId}`])),
      tricks: mapValues(hands, (_, playerId) => Number(typed[`tricks-${playerId}`])),
      dealer: Number(typed.dealer),
      trump: typed.trump || null,
      as_played: Boolean(typed.as_played),
    };
    return [correction];
  }
}

class DealPanel extends Panel {
  roundIn(game) {
    return Game.current(game) ?? game.rounds.at(-1);
  }

  valuesIn(game) {
    const { dealer, cards } = this.roundIn(game);
    return { dealer, cards, coming: Game.cards(game).slice(Game.number(game)).join(" ") };
  }

  drawFields(game) {
    show(find(".this-round", this.element), !Game.finished(game));
    fill(this.element, { round: say("round", { number: Game.number(game) }) });
  }

  actions(typed, button) {
    const deal = {
      do: button === "redeal" ? "redeal" : "change_deal",
      number: Game.number(this.game),
      dealer: Number(typed.dealer),
      cards: wholeNumber(typed.cards),
    };
    const coming = typed.coming.split(/[\s,;]+/).filter(Boolean);
    const plan = { do: "plan_rounds", cards: coming.map(wholeNumber) };
    return Game.finished(this.game) ? [plan] : [deal, plan];
  }
}

export function openPanel(name, queue, roundNumber) {
  if (name === "correct") return new CorrectPanel(find("#correct"), queue, roundNumber);
  if (name === "deal") return new DealPanel(find("#deal"), queue);
  return null;
}
