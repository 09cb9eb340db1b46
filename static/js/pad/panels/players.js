// The panels that change who is at the table: templates/pad/panels/players.html.

import { isolated, listed, say } from "../../board/words.js";
import { lowestTotal } from "../../game/dealing.js";
import { Game, Player } from "../../game/game.js";
import { Round } from "../../game/round.js";
import {
  checkedDate,
  checkedName,
  checkedNames,
  LONGEST_NAME,
  LONGEST_TITLE,
  tidyText,
  wholeNumber,
} from "../../game/typed.js";
import { fill, find, findAll, setAttributes, show, slot } from "../../pages/dom.js";
import { FormPanel, perPlayer } from "./panel.js";

const AS_TYPED = { autocapitalize: "words", autocorrect: "off", spellcheck: "false" };

/** Four small forms: join, leave, come back and move. The button says which. */
export class PlayersPanel extends FormPanel {
  isPossible(game) {
    return !Game.finished(game);
  }

  valuesIn() {
    return { name: "", start: "zero", total: "" };
  }

  selectionsIn(game) {
    const { players } = game;
    const round = firstRoundWithoutBids(game);
    return {
      guest_left_of: players.at(-1).id,
      plays_from: round,
      player: Game.present(game)[0].id,
      number: round,
      returner: absentees(game)[0]?.id ?? "",
      back_from: round,
      mover: players[0].id,
      left_of: players[1].id,
    };
  }

  drawFromFields() {
    nameTheRound(this.element, this.field("number").value);
  }

  drawGame(game) {
    fill(this.element, {
      seating: game.players.map((player) => withPlans(game, player)).join(" → "),
      lowest: say("lowestTotal", { total: lowestTotal(game) }),
    });
    show(slot("comingBack", this.element), absentees(game).length);
    this.offer("player", Game.present(game));
    this.offer("returner", absentees(game));
    for (const name of ["guest_left_of", "mover", "left_of"]) this.offer(name, game.players);
    for (const name of ["plays_from", "number", "back_from"]) this.offerRounds(name, game);
  }

  actions(game, typed, button) {
    const picked = (name) => Number(typed[name]);
    switch (button) {
      case "join": {
        const name = checkedName(typed.name, Game.names(game));
        const seat = { left_of: picked("guest_left_of"), number: picked("plays_from") };
        return [{ do: button, name, start: guestsStart(typed), ...seat }];
      }
      case "rejoin":
        return [{ do: button, player: picked("returner"), number: picked("back_from") }];
      case "change_seat":
        return [{ do: button, player: picked("mover"), left_of: picked("left_of") }];
      default:
        return [{ do: button, player: picked("player"), number: picked("number") }];
    }
  }
}

/** What a tap on a name offers. */
export class PlayerPanel extends FormPanel {
  isPossible(game) {
    return game.players.some((player) => player.id === this.subject);
  }

  valuesIn(game) {
    const { name, start } = Game.player(game, this.subject);
    return { name, start };
  }

  selectionsIn(game) {
    return { when: Game.finished(game) ? "" : firstRoundWithoutBids(game) };
  }

  drawFromFields() {
    nameTheRound(this.element, this.field("when").value);
  }

  drawGame(game) {
    const player = Game.player(game, this.subject);
    const isHere = Player.isThere(player, Game.number(game));
    fill(this.element, { title: player.name, plans: withPlans(game, player) });
    show(slot("plans", this.element), player.gone || Game.isAway(game, player));
    show(slot("comingAndGoing", this.element), !Game.finished(game));
    const isOffered = {
      sit_out: isHere,
      go_home: isHere,
      rejoin: Game.isAway(game, player),
      come_back: isHere && player.gone,
    };
    for (const button of findAll("[name=do]", this.element)) show(button, isOffered[button.value]);
    this.offerRounds("when", game);
  }

  actions(game, typed, button) {
    const { players, title, date } = game;
    const player = Game.player(game, this.subject);
    const names = checkedNames(
      players.map((other) => (other === player ? typed.name : other.name)),
    );
    const actions = [{ do: "rename", names, title, date }, ...startChange(player, typed.start)];
    // `come_back` cancels the plan to go home, and leaves the rounds before that as they are.
    const staysFrom = Math.min(player.leaves, game.rounds.length);
    const number = button === "come_back" ? staysFrom : Number(typed.when);
    if (button) actions.push({ do: button, player: player.id, number });
    return actions;
  }
}

export class NamesPanel extends FormPanel {
  valuesIn({ title, date, group, players }) {
    return {
      title,
      date: date ?? "",
      group: group ?? "",
      ...perPlayer("name", players, (player) => player.name),
      ...perPlayer("start", players, (player) => player.start || ""),
    };
  }

  drawGame({ players, group }) {
    const names = slot("names", this.element);
    this.drawPlayerFields(names, "name", players, (_, seat) => say("player", { seat: seat + 1 }));
    for (const field of findAll("input", names)) setAttributes(field, AS_TYPED);
    this.drawPlayerFields(slot("starts", this.element), "start", players);
    const hasGroups = Boolean(group || find("#groups option"));
    find("details", this.element).open ||= hasGroups || players.some((player) => player.start);
  }

  actions(game, typed) {
    const { players } = game;
    const names = checkedNames(players.map(({ id }) => typed[`name-${id}`]));
    const title = tidyText(typed.title, LONGEST_TITLE);
    const group = tidyText(typed.group, LONGEST_NAME);
    const actions = [{ do: "rename", names, title, date: checkedDate(typed.date) }];
    if (group !== this.stored.group) actions.push({ do: "regroup", group });
    return [
      ...actions,
      ...players.flatMap((player) => startChange(player, typed[`start-${player.id}`])),
    ];
  }
}

function nameTheRound(within, number) {
  fill(within, { sitOut: say("sitOut", { number }), goHome: say("goHome", { number }) });
}

/** No action if the number is as it was, so that a guest on the lowest total stays on it. */
function startChange(player, text) {
  const start = wholeNumber(text.trim() || "0");
  return start === player.start ? [] : [{ do: "set_start", player: player.id, start }];
}

/** Null means the lowest total. A typed number overrides the radio buttons. */
function guestsStart({ total, start }) {
  if (total.trim()) return wholeNumber(total);
  return start === "lowest" ? null : 0;
}

const absentees = (game) => game.players.filter((player) => Game.isAway(game, player));

function withPlans(game, player) {
  if (!Player.isThere(player, Game.number(game))) return say("goneHome", player);
  const numbers = Game.sitsOut(game, player);
  const name = numbers.length
    ? say("sitsOut", { name: player.name, numbers: listed(numbers) })
    : isolated(player.name);
  return player.gone ? say("goesHome", { name, number: player.leaves }) : name;
}

function firstRoundWithoutBids(game) {
  const isTooLate = Round.hasBids(Game.current(game)) && Game.number(game) < game.rounds.length;
  return Game.number(game) + (isTooLate ? 1 : 0);
}
