// All that the play screen sets going, on a game's own page and on the offline page.

import { startPane } from "../board/pane.js";
import { startPage } from "../pages/page.js";
import { startShareCard } from "../pages/share.js";
import { registerWorker } from "../sync/offline-page.js";
import { loadQueues } from "../sync/queues.js";
import { startBoard } from "./board.js";
import { startKeyboard } from "./keyboard.js";
import { startMenu } from "./menu.js";
import { startScreen } from "./screen.js";
import { startTaps } from "./taps.js";

export function startPlayScreen() {
  loadQueues();
  registerWorker();
  startPage(); // Before the taps, since it holds some of them back.
  startShareCard();
  startPane();
  startBoard();
  startMenu();
  startScreen();
  startTaps();
  startKeyboard();
}
