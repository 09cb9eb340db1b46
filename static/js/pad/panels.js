// Correcting a round, and "Deal and rounds": the two forms that need no laptop.

import { apply, same } from "../game/actions.js";
import * as G from "../game/game.js";
import { Refusal } from "../game/rules.js";
import { drawKeys, each, part, say, set, setText, show } from "./dom.js";

export function wholeNumber(text) {
  if (!/^\s*\d+\s*$/.test(text))
    throw new Refusal(text ? "not_a_number" : "number_missing", { text });
  return Number(text);
}

/** Each fills its form from a game, and gives the writes that the form's values ask for. */
const PANELS = {
  correct: {
    round: (game, number) => [G.played(game)[number - 1]].find((it) => it && !G.written(it)),

    values(_game, round) {
      const values = { dealer: `${round.dealer}`, trump: round.trump ?? "" };
      for (const [id, { bid, tricks }] of Object.entries(round.hands)) {
        Object.assign(values, { [`bid-${id}`]: `${bid}`, [`tricks-${id}`]: `${tricks}` });
      }
      return values;
    },

    draw(panel, game, round, number) {
      setText(part("h1", panel), say("correctRound", { number }));
      set(part("[href$=points]", panel), { href: `/games/${game.id}/rounds/${number}/points` });
      for (const section of panel.querySelectorAll(".correction")) {
        const { kind } = section.dataset;
        setText(part("small", section), say("cards", { num: round.cards }));
        const drawRow = ({ children: [who, keys] }, { id, name }) => {
          const label = say(`${kind}For`, { name });
          setText(who, name);
          drawKeys(keys, { name: `${kind}-${id}`, label, cards: round.cards });
        };
        each(section, G.biddingOrder(game, round), drawRow, 1);
      }
    },

    writes(values, _game, round, number) {
      const counts = (kind) => G.mapped(round.hands, (_, id) => Number(values[`${kind}-${id}`]));
      const action = {
        ...{ do: "correct", number, bids: counts("bid"), tricks: counts("tricks") },
        ...{ dealer: Number(values.dealer), trump: values.trump || null },
        as_played: Boolean(values.as_played),
      };
      return [[action, say("saidCorrect", { number })]];
    },
  },

  deal: {
    round: (game) => G.current(game) ?? game.rounds.slice(-1)[0],

    values: (game, { dealer, cards }) => ({
      ...{ dealer: `${dealer}`, cards: `${cards}` },
      coming: G.cards(game).slice(G.number(game)).join(" "),
    }),

    draw(panel, game) {
      show(part(".this-round", panel), G.current(game));
      setText(part(".this-round h2", panel), say("round", { number: G.number(game) }));
    },

    writes(values, game, _round, _number, button) {
      const [number, dealer] = [G.number(game), Number(values.dealer)];
      const cards = wholeNumber(values.cards);
      const code = button === "redeal" ? button : "change_deal";
      const said = say(code, { number, cards, dealer: G.player(game, dealer).name });
      const coming = (values.coming.match(/[^\s,;]+/g) ?? []).map(wholeNumber);
      return [
        ...(G.current(game) ? [[{ do: code, number, dealer, cards }, said]] : []),
        [{ do: "plan_rounds", cards: coming }, say("saidPlan", { cards: coming.join(" ") || "–" })],
      ];
    },
  },
};

export class Panel {
  constructor(queue, name, number) {
    Object.assign(this, { queue, number, kind: PANELS[name], element: part(`#${name}`) });
    this.form = part("form", this.element);
    this.form.reset();
    this.tell("");
  }

  /** Follow the game as it changes elsewhere. What the user has edited stays, within one deal. */
  draw() {
    const { game } = this.queue.state;
    const round = this.kind.round(game, this.number);
    if (!round || game === this.game) return Boolean(round);
    const deal = `${[game.rounds.indexOf(round), Object.keys(round.hands), round.redeals]}`;
    const typed = Object.entries(this.typed());
    const edits = typed.filter(
      ([name, value]) => name in (this.values ?? {}) && value !== this.values[name],
    );
    const values = this.kind.values(game, round);
    const overtaken = ([name]) => deal !== this.deal || values[name] !== this.values[name];
    if (edits.some(overtaken)) this.tell(say("moved_on"));

    this.kind.draw(this.element, game, round, this.number);
    each(this.form.elements.dealer, G.biddingOrder(game, round), (option, { id, name }) => {
      Object.assign(option, { value: id, text: name });
    });
    const kept = edits.filter((edit) => !overtaken(edit));
    for (const [name, value] of [...Object.entries(values), ...kept]) {
      this.form.elements[name].value = value;
    }
    Object.assign(this, { game, deal, values });
    return true;
  }

  /** All of the form or none of it. False if it is refused. */
  save(button) {
    let { game } = this;
    const round = this.kind.round(game, this.number);
    const writes = [];
    try {
      for (const write of this.kind.writes(this.typed(), game, round, this.number, button)) {
        const after = apply(game, write[0]);
        if (!same(after, game)) writes.push(write);
        game = after;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tell(
        say(error.code, error.facts),
        ["forbidden_bid", "bids_add_up"].includes(error.code),
      );
      return false;
    }
    for (const write of writes) this.queue.add(...write);
    return true;
  }

  /** False if the user would rather stay with their changes. */
  mayClose() {
    const typed = this.typed();
    const edited = Object.entries(this.values).some(([name, value]) => typed[name] !== value);
    return !edited || confirm(this.form.dataset.unsaved);
  }

  typed() {
    return Object.fromEntries(new FormData(this.form));
  }

  tell(message, offerAsPlayed = false) {
    const alert = part(".alert", this.element);
    setText(alert, message);
    show(alert, message);
    for (const box of this.form.querySelectorAll(".as-it-was")) show(box, offerAsPlayed);
    if (message) alert.scrollIntoView({ block: "nearest" });
  }
}
