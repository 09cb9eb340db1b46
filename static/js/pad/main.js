// The entry point of a game's own page.

import { find } from "../pages/dom.js";
import { startPlayScreen } from "./start.js";

startPlayScreen();
find("#without-script").remove(); // Last, since an old browser throws before it gets here.
