// The entry point of a game's own page.

import { startPlayScreen } from "./start.js";

startPlayScreen();
