// The offline page's form for a new game: templates/play/offline.html.

import { same } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { DEFAULT_SCHEDULE, inTurn, SEATS } from "../../game/rules.js";
import {
  chosenRules,
  LONGEST_NAME,
  LONGEST_TITLE,
  newGame,
  offeredCards,
  tidyText,
} from "../../game/setup.js";
import { find, findAll, repeat, setText, show, slot } from "../../pages/dom.js";
import { newId } from "../../sync/stored-game.js";
import { addGame, today } from "../games.js";
import { open } from "../navigation.js";
import { wholeNumber } from "../panels.js";
import { lastGame, storedGames } from "./stored-games.js";

const STANDARD = JSON.parse(find("#standard").textContent);
const RECENT_PLAYERS = 12;

const form = find("#new form");
const nameBoxes = findAll(".seat input", form);

export function drawSetUp() {
  const earlierNames = new Set(storedGames().flatMap((queue) => Game.names(queue.state.game)));
  repeat("chip", slot("chips", form), [...earlierNames].slice(0, RECENT_PLAYERS), (chip, name) => {
    chip.value = name;
    setText(chip, name);
  });
  const lastRules = lastGame()?.state.game.rules ?? STANDARD;
  show(slot("lastRules", form), !same(houseRules(lastRules), houseRules(STANDARD)));
  const players = nameBoxes.filter((box) => box.value.trim()).length;
  form.elements.cards.placeholder = offeredCards(offeredRules(), Math.max(players, SEATS[0]));
}

export function offerBidding() {
  form.elements.bidding.value = inTurn(offeredRules()) ? "in-turn" : "fists";
}

/** What the form does not ask for, such as the group, is as in the last game. */
export function startGame() {
  const { cards, title, bidding } = form.elements;
  const names = nameBoxes.map((box) => tidyText(box.value, LONGEST_NAME)).filter(Boolean);
  const rules = chosenRules(offeredRules(), {
    players: names.length,
    cards: cards.value ? wholeNumber(cards.value) : null,
    withFists: bidding.value === "fists",
  });
  const last = lastGame()?.kept.snapshot;
  const game = {
    ...last?.game,
    ...newGame(names, rules),
    id: newId(),
    title: tidyText(title.value, LONGEST_TITLE),
    date: today(),
  };
  form.reset();
  addGame(game, { rulesNote: same(rules, last?.game.rules) ? last.notes.rules : "" });
  open(game.id);
}

function offeredRules() {
  const last = lastGame();
  return last && form.elements.rules.value === "last" ? last.state.game.rules : STANDARD;
}

/** The rules without what this form asks for, which is the cards and whether to use fists. */
function houseRules(rules) {
  return {
    ...rules,
    bidding: rules.bidding === "free" ? "free" : STANDARD.bidding,
    schedule: { ...(rules.schedule ?? DEFAULT_SCHEDULE), most: null },
  };
}
