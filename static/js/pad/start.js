// Starts every part of the play screen, on a game's own page and on the offline page.

import { startBoard } from "../board/board.js";
import { startPage } from "../pages/page.js";
import { startShareCard } from "../pages/share.js";
import { registerWorker } from "../sync/offline-page.js";
import { loadQueues } from "../sync/queues.js";
import { startKeyboard } from "./keyboard.js";
import { startKeys } from "./keys.js";
import { startMenu } from "./menu.js";
import { startScreen } from "./screen.js";
import { startTaps } from "./taps.js";

export function startPlayScreen() {
  loadQueues();
  registerWorker();
  startPage(); // Before `startTaps`, since it swallows the second half of a double tap.
  startShareCard();
  startBoard();
  startKeys();
  startMenu();
  startScreen();
  startTaps();
  startKeyboard();
}
