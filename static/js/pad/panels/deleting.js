// Deleting a game. The laptop does it when it next hears from the tablet: see `Queue.sendDeletion`.

import { aboutGame, say } from "../../board/words.js";
import { fill, show, slot } from "../../pages/dom.js";
import { Panel } from "./panel.js";

export class DeletePanel extends Panel {
  /** The panel also opens by itself for a deleted game, and then closes if the game is restored. */
  isPossible() {
    return this.queue.isDeleted || this.address.endsWith("/delete");
  }

  draw() {
    const { isDeleted } = this.queue;
    fill(this.element, { title: isDeleted ? say("isDeleted") : say("deleteGame") });
    show(slot("asking", this.element), !isDeleted);
    show(slot("backToGame", this.element), !isDeleted);
    show(slot("deleted", this.element), isDeleted);
    return super.draw();
  }

  drawGame(game) {
    fill(this.element, { about: aboutGame(game) });
  }
}
