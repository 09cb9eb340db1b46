// What the laptop asks when entries do not go in as they are, and what another device replaced.

import * as G from "../game/game.js";
import { toFile } from "../game/start.js";
import { newId } from "../sync/queue.js";
import { post } from "../sync/server.js";
import { begin, hurry } from "../sync/shelf.js";
import { each, part, say, set, setText, show } from "./dom.js";
import { draw, open, screen } from "./screen.js";

const card = part(".question");

export function drawQuestion({ question, kept, state }) {
  const { clashes = [], writes = [] } = question ?? {};
  const isAhead = Boolean(question && kept.isAhead);
  const asked = isAhead ? say("unknown_base") : question?.message;
  const message = asked ?? (kept.told?.length ? say("overruled") : "");
  const appears = message && card.hidden;
  show(card, message);
  if (!message) return;
  setText(part("h2", card), message);
  each(part(".clashes", card), clashes, (row, clash) => {
    set(row, { "data-key": clash.key });
    setText(part("legend", row), clash.subject);
    for (const button of row.elements) setText(part("b", button), clash[button.value]);
  });
  const refused = clashes.length ? [] : writes;
  const lines = question ? refused.map(({ said }) => said) : kept.told;
  each(part("ul", card), lines, setText);
  show(part("[value=back]", card), isAhead);
  show(part("[value=apart]", card), isAhead || writes.some(({ id }) => id === state.revision));
  show(part("[value=discard]", card), question);
  show(part("[value=seen]", card), !question);
  if (appears) card.focus();
}

function keepApart(queue) {
  const game = reseated({ ...queue.state.game, id: newId() });
  const copy = begin(game, { rules: queue.kept.snapshot.notes.rules }, say("start"));
  const tricks = G.current(game)?.tapped ?? {};
  if (G.size(tricks) && G.allBid(G.current(game))) {
    copy.add({ do: "took", number: G.number(game), tricks }, queue.state.undo[0]?.said);
  }
  queue.discard();
  open(copy.id);
}

async function putBack(queue) {
  const game = reseated(queue.state.game);
  const round = G.current(game);
  const tapped = round && G.allBid(round) ? round.tapped : {};
  const id = newId();
  const { status } = await post(`${queue.url}/put-back`, { id, game: toFile(game), tapped });
  if (status === 204) queue.goOnFrom(id, game);
  draw();
}

/** The game as its file loads: each player's id is their seat. */
function reseated(game) {
  const seat = (id) => game.players.findIndex((player) => player.id === Number(id));
  const moved = (byId) => Object.fromEntries(Object.entries(byId).map(([id, v]) => [seat(id), v]));
  const rounds = game.rounds.map((round) => ({
    ...round,
    ...{ dealer: seat(round.dealer), hands: moved(round.hands), redeals: 0 },
    ...{ adjustments: moved(round.adjustments), tapped: moved(round.tapped) },
    written: moved(round.written),
  }));
  return { ...game, rounds, players: game.players.map((player, id) => ({ ...player, id })) };
}

card.addEventListener("click", ({ target, defaultPrevented }) => {
  const { queue } = screen.table;
  const choice = defaultPrevented ? null : target.closest("button")?.value;
  if (choice === "back") putBack(queue);
  else if (choice === "apart") keepApart(queue);
  else if (choice === "discard") queue.discard();
  else if (choice === "seen") queue.keep({ told: [] });
  else if (choice) queue.pick(target.closest("[data-key]").dataset.key, choice);
  hurry();
  draw();
});
