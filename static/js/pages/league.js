// Sending the league round as text.

import { find } from "./dom.js";
import { shareText } from "./share.js";

find(".share-text").addEventListener("click", ({ target }) => shareText(target.dataset.text));
