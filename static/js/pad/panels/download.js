// The game as a file, in each format: templates/pad/panels/download.html.

import { pointLinksAt } from "../links.js";
import { Panel } from "./panel.js";

export class DownloadPanel extends Panel {
  drawGame(game) {
    pointLinksAt(game);
  }
}
