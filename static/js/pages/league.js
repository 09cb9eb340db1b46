// Sharing the league table as text.

import { find } from "./dom.js";
import { shareText, startShareCard } from "./share.js";

startShareCard();
find(".share-text").addEventListener("click", ({ target }) => shareText(target.dataset.text));
