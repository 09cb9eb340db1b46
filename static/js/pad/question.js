// What the laptop asks when entries do not go in as they are, and what another device replaced.

import { size } from "../game/data.js";
import { toFile } from "../game/file.js";
import { Game, Round } from "../game/game.js";
import { reseated } from "../game/reseat.js";
import { Refusal } from "../game/rules.js";
import { fill, find, repeat, setText, show, slot } from "../pages/dom.js";
import { newId } from "../sync/queue.js";
import { post } from "../sync/server.js";
import { hurry } from "../sync/shelf.js";
import { addEvent, addGame } from "./games.js";
import { open } from "./navigation.js";
import { say, sayRefusal } from "./words.js";

const card = find(".question");

/** `redraw` is called when the user has answered. */
export function drawQuestion(queue, redraw) {
  const { question, kept, state } = queue;
  const message = messageOf(queue);
  const wasHidden = card.hidden;
  show(card, message);
  if (!message) return;

  const { clashes: conflicts = [], writes = [] } = question ?? {};
  fill(card, { message });
  repeat("conflict", slot("conflicts", card), conflicts, (row, { key, subject, ours, theirs }) => {
    row.dataset.key = key;
    fill(row, { subject, ours, theirs });
  });
  const refused = conflicts.length ? [] : writes.map((write) => write.said);
  repeat("entry", slot("entries", card), question ? refused : kept.told, setText);

  const isAhead = question && kept.isAhead;
  const showsRefusedWrite = writes.some((write) => write.id === state.revision);
  show(find("[value=back]", card), isAhead);
  show(find("[value=apart]", card), isAhead || showsRefusedWrite);
  show(find("[value=discard]", card), question);
  show(find("[value=seen]", card), !question);
  card.onclick = (event) => {
    const button = event.target.closest("button");
    if (button && !event.defaultPrevented) answer(queue, button, redraw);
    hurry();
    redraw();
  };
  if (wasHidden) card.focus();
}

function messageOf({ question, kept }) {
  if (question && kept.isAhead) return sayRefusal(new Refusal("unknown_base"));
  if (question?.message) return question.message;
  return kept.told?.length ? say("overruled") : "";
}

function answer(queue, button, redraw) {
  const choice = button.value;
  if (choice === "back") putBack(queue).then(redraw);
  else if (choice === "apart") keepApart(queue);
  else if (choice === "discard") queue.discard();
  else if (choice === "seen") queue.keep({ told: [] });
  else queue.pick(button.closest("[data-key]").dataset.key, choice);
}

function keepApart(queue) {
  const game = reseated({ ...queue.state.game, id: newId() });
  const separate = addGame(game, queue.kept.snapshot.notes.rules);
  const tricks = tappedTricks(game);
  if (size(tricks)) addEvent(separate, { do: "took", number: Game.number(game), tricks });
  queue.discard();
  open(separate.id);
}

async function putBack(queue) {
  const game = reseated(queue.state.game);
  const revision = newId();
  const body = { id: revision, game: toFile(game), tapped: tappedTricks(game) };
  const { status } = await post(`${queue.url}/put-back`, body);
  if (status === 204) queue.goOnFrom(revision, game);
}

/** The game file has no place for these, so they are sent beside it. */
function tappedTricks(game) {
  const round = Game.current(game);
  return round && Round.allBid(round) ? round.tapped : {};
}
