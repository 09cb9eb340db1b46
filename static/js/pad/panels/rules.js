// The game's rules, to read: templates/parts/rules.html.

import { handPoints, inTurn } from "../../game/rules.js";
import { fill, setText, show, slot, slots } from "../../pages/dom.js";
import {
  biddingInWords,
  deckInWords,
  firstDealerInWords,
  roundsInWords,
  scoringInWords,
  streaksInWords,
  trumpInWords,
} from "../rule-words.js";
import { Panel } from "./panel.js";

export class RulesPanel extends Panel {
  drawGame(game) {
    const { rules } = game;
    fill(this.element, {
      deck: deckInWords(rules),
      rounds: roundsInWords(game),
      firstDealer: firstDealerInWords(game),
      trump: trumpInWords(rules),
      bidding: biddingInWords(rules),
    });
    show(slot("leftBidsFirst", this.element), inTurn(rules) && !rules.dealer_first);
    drawScoring(this.element, rules);
  }
}

/** In words, and by example. */
export function drawScoring(within, rules) {
  fill(within, { scoring: scoringInWords(rules.scoring), streaks: streaksInWords(rules) });
  for (const cell of slots("example", within)) {
    const [bid, tricks, cards] = JSON.parse(cell.dataset.hand);
    setText(cell, handPoints(rules.scoring, bid, tricks, cards));
  }
}
