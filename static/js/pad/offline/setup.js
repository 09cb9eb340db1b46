// The offline page's form for a new game: templates/pad/offline.html.

import { say } from "../../board/words.js";
import { deepEqual } from "../../game/data.js";
import { Game } from "../../game/game.js";
import { DEFAULT_SCHEDULE, inTurn, Refusal, SEATS } from "../../game/rules.js";
import { chosenRules, FIRST_DEALER, newGame, offeredCards } from "../../game/setup.js";
import { LONGEST_NAME, LONGEST_TITLE, tidyText, wholeNumber } from "../../game/typed.js";
import { fill, find, findAll, repeat, setText, show, slot } from "../../pages/dom.js";
import { thisEvening } from "../../pages/page.js";
import { newId } from "../../sync/stored-game.js";
import { addGame } from "../games.js";
import { open } from "../navigation.js";
import { pointsInWords } from "../rule-words.js";
import { lastGame, storedGames } from "./stored-games.js";

const STANDARD_RULES = JSON.parse(find("#standard").textContent);
const RECENT_PLAYERS = 12;

const setUpForm = find("#new form");
const nameBoxes = findAll(".seat input", setUpForm);

export function drawSetUp() {
  const earlierNames = new Set(storedGames().flatMap((queue) => Game.names(queue.state.game)));
  const recentNames = [...earlierNames].slice(0, RECENT_PLAYERS);
  repeat("chip", slot("chips", setUpForm), recentNames, (chip, name) => {
    chip.value = name;
    setText(chip, name);
  });
  const lastRules = lastGame()?.state.game.rules ?? STANDARD_RULES;
  show(slot("lastRules", setUpForm), !deepEqual(houseRules(lastRules), houseRules(STANDARD_RULES)));
  const players = takenSeats().length;
  setUpForm.elements.cards.placeholder = offeredCards(offeredRules(), Math.max(players, SEATS[0]));
  fill(setUpForm, { pointsInWords: pointsInWords(offeredRules()) });
  offerDealers();
}

const takenSeats = () => nameBoxes.filter((box) => box.value.trim());

/** As `_dealers` in scorekeeper/web/forms/setup.py. With none picked, the second seat deals. */
function offerDealers() {
  const { dealer } = setUpForm.elements;
  const picked = dealer.value;
  const second = takenSeats()[FIRST_DEALER] ?? nameBoxes[FIRST_DEALER];
  const seats = nameBoxes.filter(
    (box) => box.value.trim() || box === second || box.name === picked,
  );
  repeat("option", dealer, seats, (option, box) => {
    option.value = box === second && box.name !== picked ? "" : box.name;
    setText(option, box.value.trim() || say("player", { seat: nameBoxes.indexOf(box) + 1 }));
  });
  dealer.value = picked;
}

function firstDealer() {
  const picked = setUpForm.elements.dealer.value;
  if (!picked) return FIRST_DEALER;
  const seat = takenSeats().findIndex((box) => box.name === picked);
  if (seat < 0) throw new Refusal("empty_seat");
  return seat;
}

export function offerBidding() {
  setUpForm.elements.bidding.value = inTurn(offeredRules()) ? "in-turn" : "fists";
}

/** What the form does not ask for, such as the group, is as in the last game. */
export function startGame() {
  const { cards, title, bidding } = setUpForm.elements;
  const names = nameBoxes.map((box) => tidyText(box.value, LONGEST_NAME)).filter(Boolean);
  const rules = chosenRules(offeredRules(), {
    players: names.length,
    cards: cards.value ? wholeNumber(cards.value) : null,
    withFists: bidding.value === "fists",
  });
  const game = {
    ...lastGame()?.state.game,
    ...newGame(names, rules, firstDealer()),
    id: newId(),
    title: tidyText(title.value, LONGEST_TITLE),
    date: thisEvening(),
  };
  setUpForm.reset();
  setUpForm.elements.dealer.value = ""; // A reset picks the first in the list.
  addGame(game);
  open(game.id);
}

function offeredRules() {
  const last = lastGame();
  return last && setUpForm.elements.rules.value === "last" ? last.state.game.rules : STANDARD_RULES;
}

/** The rules without what this form asks for, which is the cards and whether to use fists. */
function houseRules(rules) {
  return {
    ...STANDARD_RULES, // A stored game may lack a rule that is newer than it.
    ...rules,
    bidding: rules.bidding === "free" ? "free" : STANDARD_RULES.bidding,
    schedule: { ...(rules.schedule ?? DEFAULT_SCHEDULE), most: null },
  };
}
