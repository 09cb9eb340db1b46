// Bringing the pad and the sheet in line with a view of the game.

import { same } from "../game/actions.js";
import * as G from "../game/game.js";
import { fitSheet, showNewRound } from "../pages/following.js";
import {
  afterPaint,
  drawName,
  each,
  isStale,
  longDate,
  part,
  placeOf,
  result,
  say,
  set,
  setText,
  show,
  signed,
} from "./dom.js";
import { balance, drawRecap, drawRound } from "./round.js";
import { drawSheet } from "./sheet.js";

export function drawBoard(view, snapshot) {
  const { game, round, tricks, undo, redo } = view;
  const focused = document.activeElement;

  if (isStale(part(".board"), game)) drawFrame(view);
  part(".pad").classList.toggle("tricks", Boolean(tricks));
  // The last two words have the number, and are the last to be cut.
  drawName(part(".undo small"), (undo[0]?.said ?? "").match(/^(.*?)(\S* ?\S*)$/).slice(1));
  set(part(".undo"), { "aria-disabled": `${!undo.length}` });
  setText(part(".redo span"), ` ${redo[0]?.said ?? ""}`);
  show(part(".redo"), redo.length);
  if (round) drawRound(part(".round"), view);

  // The finger is on the pad, so that is shown first.
  afterPaint(() => {
    if (isStale(part(".sheet"), game, snapshot)) drawRest(view, snapshot);
    setText(part("#announcer"), announcement(view));
    // A button that has done its work may be gone. The focus then goes to the top of the round.
    const lost = focused !== document.body && !focused.getClientRects().length;
    if (lost && [focused, document.body].includes(document.activeElement)) {
      part(round ? ".round h1" : ".result h1").focus({ preventScroll: true });
    }
  });
}

function drawFrame(view) {
  const { game, round } = view;
  const most = Math.max(...G.cards(game));
  const kinds = {
    narrow: most < 6,
    wide: most > 7 && most <= 10,
    widest: most > 10,
    crowded: game.players.length > 6,
    "long-names": game.players.some(({ name }) => name.length > 8),
    over: !round,
  };
  for (const [kind, is] of Object.entries(kinds)) part(".board").classList.toggle(kind, is);
  if (isStale(part(".bar"), game.id, game.title)) pointLinksAt(game);
  show(part(".round"), round);
  show(part(".result"), !round);
  if (!round) drawResult(part(".result"), view);
}

function drawRest(view, { revision, game: onLaptop, notes }) {
  const { game, round, number } = view;
  const occasion = [
    game.title || "Opp og Ned Elva",
    game.group,
    !round && game.date && longDate(game.date),
  ];
  setText(part(".occasion"), occasion.filter(Boolean).join(" · "));
  if (round) drawPlaces(part(".glance"), view);
  drawRiver(part(".bar .river"), G.cards(game), number);
  drawMenu(part(".menu"), view);
  drawSheet(part(".sheet"), view);
  const slips = game.rounds.some(G.slipped) && say("slipMark");
  const trumps = game.rounds.some((_, at) => G.isException(game, at + 1)) && say("trumpMark");
  setText(part(".departures"), [slips, trumps].filter(Boolean).join(" "));
  drawNote(part(".in-force"), same(game.rules, onLaptop.rules) && notes.rules);
  drawNote(part(".finale"), view.revision === revision && notes.finale);
  part(".board").classList.toggle("house", Boolean(notes.rules));
  show(part(".no-finale"), !part(".finale").firstChild);
  if (isStale(part("thead"), game.players.length)) fitSheet();
  if (isStale(part(".sheet-pane"), game.id, number, !round)) showNewRound();
}

function pointLinksAt({ id, title }) {
  for (const name of ["href", "action", "formaction"]) {
    for (const link of document.querySelectorAll(`[${name}^="/games/"]`)) {
      set(link, { [name]: link.getAttribute(name).replace(/^\/games\/[\w-]+/, `/games/${id}`) });
    }
  }
  document.title = `${title && `${title} · `}Opp og Ned Elva`;
}

function drawPlaces(list, { game }) {
  const standings = G.standings(game).sort((one, other) => one.place - other.place);
  const parts = G.nameParts(game.players.map(({ name }) => name));
  each(list, standings, ({ children: [ordinal, name, sum] }, standing) => {
    const { player, total } = standing;
    setText(ordinal, placeOf(standing));
    drawName(name, parts[game.players.indexOf(player)]);
    setText(sum, total);
  });
  return standings;
}

function drawResult(section, view) {
  const standings = drawPlaces(part(".places", section), view);
  setText(part("h1", section), result(standings));
  drawRecap(part(".recap", section), view);
  show(part("[value=one_more_round]", section), standings[1].place === 1);
}

function drawRiver(river, cards, now) {
  const most = Math.max(...cards, 1);
  set(river, { viewBox: `0 0 ${Math.max(cards.length, 13) * 10} 64` });
  each(river, cards, (bar, count, index) => {
    const height = Math.floor(6 + (58 * count) / most);
    const time = index + 1 === now ? "now" : index < now && "past";
    set(bar, { x: index * 10, y: 64 - height, height, class: time });
  });
}

function drawMenu(menu, { game, round, number }) {
  const offer = (code, shown, hint) => {
    show(part(`[value=${code}]`, menu), shown);
    setText(part(`[value=${code}] small`, menu), hint);
  };
  const back = G.wayBack(game).join(" ");
  const rounds = say("rounds", { num: number - 1 });
  offer("one_more_round", !round, say("cards", { num: G.cards(game).pop() || 1 }));
  offer("turn_round", round && number > 1, say(back ? "then" : "thenLast", { cards: back }));
  const toCome = G.pointsFrom(game, number);
  const owed = game.players.filter(({ id }) => id in toCome);
  const points = owed.map(({ id, name }) => `${name} ${signed(toCome[id])}`).join(", ");
  offer("end_now", round && number > 1, say(points ? "drops" : "after", { rounds, points }));
  offer("end_keeping_points", number > 1 && points, say("keeps", { points }));
  show(part("[href$=players]", menu), round);
  const begun = round && (number === 1 || G.size(G.bids(round)));
  const href = `/games/${game.id}/rounds/${begun ? number : number - 1}/points`;
  set(part("[href$=points]", menu), { href });
}

/** HTML from the laptop, which holds only for the game that it was made of. */
function drawNote(element, html) {
  if (isStale(element, html)) element.innerHTML = html || "";
}

function announcement({ round, tricks, undo }) {
  const text = (selector) => part(selector).textContent.replace(/\s+/g, " ").trim();
  const said = undo[0] ? `${undo[0].said}. ` : "";
  if (!round) return text(".result h1");
  if (tricks) return `${said}${balance(round)}. ${text(".score")}`;
  if (G.size(G.bids(round))) return said + text(".status");
  return `${text(".round .recap span")} ${text(".round h1")}. ${text(".dealer")}. ${text(".status")}`;
}
