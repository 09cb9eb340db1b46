// The game's rules, to read: templates/parts/rules.html.

import { drawSuit } from "../../board/suit.js";
import { fill, repeat, setText, slot } from "../../pages/dom.js";
import { exampleHands, exampleTrick, lessonTexts } from "../lesson.js";
import { Panel } from "./panel.js";

export class RulesPanel extends Panel {
  drawGame(game) {
    fill(this.element, lessonTexts(game));
    repeat("playedCard", slot("trick", this.element), exampleTrick(game.rules), drawPlayedCard);
    drawExampleHands(this.element, game.rules.scoring);
  }
}

function drawPlayedCard(card, { rank, suit, note }) {
  fill(card, { rank, note });
  drawSuit(slot("suit", card), suit);
}

export function drawExampleHands(within, scoring) {
  repeat("exampleHand", slot("example", within), exampleHands(scoring), setText);
}
