// The panels that change rounds and their points: templates/pad/panels/rounds.html.

import { keysLabel, say, sayCount, WORDS } from "../../board/words.js";
import { deepEqual, mapValues } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { Round } from "../../game/round.js";
import { wholeNumber } from "../../game/typed.js";
import { fill, find, findAll, repeat, show, showAlert, slot } from "../../pages/dom.js";
import { drawKeys } from "../keys.js";
import { linkToPage } from "../links.js";
import { pointsInWords } from "../rule-words.js";
import { FormPanel, perPlayer } from "./panel.js";
import { drawExampleHands } from "./rules.js";

/** Which round it is, who is in it, and how often it has been dealt. */
const dealOf = (game, round) =>
  [game.rounds.indexOf(round), Object.keys(round.hands), round.redeals].join();

export class CorrectPanel extends FormPanel {
  isPossible(game) {
    const round = Game.played(game)[this.subject - 1];
    return round && !Round.isWritten(round);
  }

  contextIn(game) {
    return dealOf(game, Game.round(game, this.subject));
  }

  valuesIn(game) {
    const round = Game.round(game, this.subject);
    const players = Game.biddingOrder(game, round);
    return {
      dealer: round.dealer,
      trump: round.trump ?? "",
      ...perPlayer("bid", players, ({ id }) => round.hands[id].bid),
      ...perPlayer("tricks", players, ({ id }) => round.hands[id].tricks),
    };
  }

  drawGame(game) {
    const round = Game.round(game, this.subject);
    const players = Game.biddingOrder(game, round);
    fill(this.element, { title: say("correctRound", { number: this.subject }) });
    slot("adjust", this.element).value = this.subject;
    this.offer("dealer", players);
    for (const section of findAll(".correction", this.element)) {
      const { kind } = section.dataset;
      fill(section, { cards: sayCount("cards", round.cards) });
      repeat("correctionRow", section, players, (row, player) => {
        const label = keysLabel(kind, player);
        fill(row, { name: player.name });
        drawKeys(slot("keys", row), { name: `${kind}-${player.id}`, label, cards: round.cards });
      });
    }
  }

  actions(game, typed) {
    const { hands } = Game.round(game, this.subject);
    const correction = {
      do: "correct",
      number: this.subject,
      bids: mapValues(hands, (_, playerId) => Number(typed[`bid-${playerId}`])),
      tricks: mapValues(hands, (_, playerId) => Number(typed[`tricks-${playerId}`])),
      dealer: Number(typed.dealer),
      trump: typed.trump || null,
      as_played: Boolean(typed.as_played),
    };
    return [correction];
  }

  alert(refusal) {
    const breaksLimit = ["forbidden_bid", "bids_add_up"].includes(refusal.code);
    show(find(".as-it-was", this.element), breaksLimit);
    if (breaksLimit) showAlert(this.element, say("correctionAddsUp", refusal.facts));
    else super.alert(refusal);
  }
}

const latestRound = (game) => Game.current(game) ?? game.rounds.at(-1);

export class DealPanel extends FormPanel {
  contextIn(game) {
    return dealOf(game, latestRound(game));
  }

  valuesIn(game) {
    const { dealer, cards } = latestRound(game);
    return { dealer, cards, coming: Game.cards(game).slice(Game.number(game)).join(" ") };
  }

  drawGame(game) {
    show(find(".this-round", this.element), !Game.finished(game));
    fill(this.element, { round: say("round", { number: Game.number(game) }) });
    this.offer("dealer", Game.biddingOrder(game, latestRound(game)));
  }

  actions(game, typed, button) {
    const deal = {
      do: button === "redeal" ? "redeal" : "change_deal",
      number: Game.number(game),
      dealer: Number(typed.dealer),
      cards: wholeNumber(typed.cards),
    };
    const coming = typed.coming.split(/[\s,;]+/).filter(Boolean);
    const plan = { do: "set_rounds", cards: coming.map(wholeNumber) };
    return Game.finished(game) ? [plan] : [deal, plan];
  }
}

export class AdjustPanel extends FormPanel {
  isPossible(game) {
    return game.rounds[this.subject - 1];
  }

  valuesIn(game) {
    const { adjustments } = Game.round(game, this.subject);
    return perPlayer("points", game.players, ({ id }) => adjustments[id] ?? "");
  }

  drawGame(game) {
    fill(this.element, { title: say("adjustRound", { number: this.subject }) });
    show(slot("notYet", this.element), this.subject >= Game.number(game));
    this.drawPlayerFields(slot("points", this.element), "points", game.players);
    const neighbours = { back: this.subject - 1, more: this.subject + 1 };
    for (const [name, number] of Object.entries(neighbours)) {
      fill(this.element, { [name]: say("round", { number }) });
      slot(name, this.element).value = number;
      show(slot(name, this.element), game.rounds[number - 1]);
    }
  }

  actions(game, typed) {
    const points = {};
    for (const { id } of game.players)
      points[id] = wholeNumber(typed[`points-${id}`].trim() || "0");
    return [{ do: "adjust", number: this.subject, points }];
  }
}

/** Offers the presets. Custom numbers are typed on the laptop's page. */
export class ScoringPanel extends FormPanel {
  valuesIn({ rules }) {
    const isInUse = (name) => deepEqual(WORDS.presets[name], rules.scoring);
    return { preset: Object.keys(WORDS.presets).find(isInUse) ?? "own" };
  }

  drawGame(game) {
    const own = find("[value=own]", this.element);
    own.disabled = this.valuesIn(game).preset !== "own";
    show(own, !own.disabled);
    show(slot("writtenStay", this.element), game.rounds.some(Round.isWritten));
  }

  drawFromFields(game) {
    const rules = this.pickedRules(game);
    fill(this.element, { pointsInWords: pointsInWords(rules) });
    drawExampleHands(this.element, rules.scoring);
    const { preset } = this.edits();
    const path = preset ? `/scoring?scoring-preset=${preset}` : "/scoring";
    linkToPage(slot("ownNumbers", this.element), game, path);
  }

  pickedRules({ rules }) {
    return { ...rules, scoring: WORDS.presets[this.field("preset").value] ?? rules.scoring };
  }

  actions(game) {
    return [{ do: "change_rules", rules: this.pickedRules(game) }];
  }
}
