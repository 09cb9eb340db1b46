// What every screen but the two that follow a game needs.

import "./downloads.js";
import "./echo.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// Back to a form that was refused shows the form, not the browser's question about resending.
history.replaceState(null, "");
