// The tablet's own copy of the screen: what the icon opens, the list of its games, and set-up.

import { same } from "../game/actions.js";
import * as G from "../game/game.js";
import { mostCards, Refusal, SEATS } from "../game/rules.js";
import { newGame } from "../game/start.js";
import { newId } from "../sync/queue.js";
import { greet } from "../sync/server.js";
import { away, begin, onChange, queueOf, shelf, sync } from "../sync/shelf.js";
import { save } from "../sync/stored.js";
import { each, longDate, names, part, phrases, result, say, set, setText, show } from "./dom.js";
import { wholeNumber } from "./panels.js";
import "./question.js";
import { open, screen } from "./screen.js";
import { again, saveGames, today } from "./taps.js";

const STANDARD = JSON.parse(part("#standard").textContent);
const form = part("#new form");
const boxes = [...form.querySelectorAll(".seat input")];

const games = () =>
  shelf().filter(({ state, kept, unsent }) => state && (!kept.gone || kept.isAhead || unsent[0]));
const unsentGames = () => games().filter(({ unsent, kept }) => unsent.length || kept.isAhead);

function draw() {
  const settingUp = location.hash === "#/new" || (location.pathname === "/new" && !location.hash);
  const [last] = games();
  show(part("#alone"), !screen.table && !settingUp);
  show(part("#new"), !screen.table && settingUp);
  if (screen.table) return;
  show(part("#again"), last && !G.current(last.state.game));
  show(part("#save-all"), unsentGames().length);
  show(part("#alone h2"), last);
  show(part("#all-in"), last && !unsentGames().length && !away());
  each(part("#alone .list"), games(), (item, { id, state: { game }, unsent }) => {
    const [outcome, who, where] = part(".about", item).children;
    const stage = { number: G.number(game), all: game.rounds.length };
    set(part("a", item), { href: `#${id}` });
    setText(outcome, G.current(game) ? say("roundOf", stage) : result(G.standings(game)));
    setText(
      who,
      [game.title, names(game.players), game.date && longDate(game.date)]
        .filter(Boolean)
        .join(" · "),
    );
    setText(where, unsent.length ? say("waitsHere") : "");
  });
  drawSetUp(last);
}

function drawSetUp(last) {
  const players = Math.max(boxes.filter(({ value }) => value.trim()).length, SEATS[0]);
  const known = new Set(games().flatMap(({ state }) => state.game.players.map((it) => it.name)));
  each(part(".chips"), [...known].slice(0, 12), (chip, name) => {
    chip.value = name;
    setText(chip, name);
  });
  show(part("#last-rules"), last && !same(houseRules(last.state.game.rules), houseRules(STANDARD)));
  form.elements.cards.placeholder = offeredCards(chosenRules(), players);
}

const plan = ({ schedule }) => schedule ?? STANDARD.schedule;
const offeredCards = (rules, players) => Math.min(10, mostCards(rules, players)) || 1;

/** Without what this form asks for. */
function houseRules(rules) {
  return { ...rules, bidding: rules.bidding === "free", schedule: { ...plan(rules), most: 0 } };
}

function chosenRules() {
  const [last] = games();
  return last && form.elements.rules.value === "last" ? last.state.game.rules : STANDARD;
}

/** limits.tidy_text */
function tidy(typed, most) {
  const text = typed.trim().replace(/\s+/g, " ").normalize();
  if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text)) throw new Refusal("unprintable");
  if ([...text].length > most) throw new Refusal("too_long", { text: text.slice(0, 20), most });
  return text;
}

function seatedNames() {
  const key = (name) => name.normalize("NFKC").toLowerCase().toUpperCase();
  const seated = boxes.map(({ value }) => tidy(value, 40)).filter(Boolean);
  for (const [seat, name] of seated.entries()) {
    if (!/[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u.test(name)) throw new Refusal("no_name");
    if (seated.slice(0, seat).map(key).includes(key(name)))
      throw new Refusal("same_name", { name });
  }
  return seated;
}

function startGame() {
  const { cards, title } = form.elements;
  const [seated, rules] = [seatedNames(), chosenRules()];
  const most = cards.value ? wholeNumber(cards.value) : offeredCards(rules, seated.length);
  const shape = cards.value && plan(rules).shape === "list" ? "down-up" : plan(rules).shape;
  const inTurn = rules.bidding === "fists" ? "in-turn" : rules.bidding;
  const bidding = form.elements.bidding.value === "fists" ? "fists" : inTurn;
  const game = newGame(seated, { ...rules, bidding, schedule: { ...plan(rules), shape, most } });
  const { game: last, notes: said } = games()[0]?.kept.snapshot ?? {};
  const notes = { rules: same(game.rules, last?.rules) && said.rules };
  const group = last?.group ?? "";
  const named = { ...game, id: newId(), title: tidy(title.value, 100), date: today(), group };
  form.reset();
  open(begin(named, notes, phrases.start).id);
}

async function orTell(alert, work) {
  show(alert, false);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setText(alert, say(error.code, error.facts));
    show(alert, true);
    alert.scrollIntoView({ block: "nearest" });
  }
}

function resume() {
  const [last] = games();
  open(last && G.current(last.state.game) ? last.id : "/");
}

/** Near the laptop: hand in what waits, and go where /resume would. */
async function arrive() {
  await sync(games());
  const { status, latest, playing } = await greet();
  if (latest) await sync([queueOf(latest)]);
  if (location.hash !== "#/near") return;
  const asked = games().find(({ question }) => question);
  if (asked) open(asked.id);
  else if (status !== 200 || unsentGames().length) resume();
  else if (playing) open(latest);
  else location.replace("/");
}

addEventListener("popstate", () => {
  form.elements.bidding.value = chosenRules().bidding === "fists" ? "fists" : "in-turn";
});
form.addEventListener("input", draw);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  orTell(part("#new .alert"), startGame);
});
part("#again").onclick = () => orTell(part("#alone .alert"), () => again(games()[0]));
part("#save-all").onclick = () => saveGames(unsentGames().map(({ state }) => state.game));
addEventListener("popstate", draw);
onChange(draw);

// Every part of this copy has run, so the browser has all of it.
part("#incomplete").remove();
save("copy", document.documentElement.dataset.copy);
draw();
if (location.hash === "#/near") arrive();
else if (!location.hash && !screen.table && location.pathname !== "/new") resume();
