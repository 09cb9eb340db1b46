// A switch for the dark colours, since a TV's browser has no setting for them.

import { find, setAttributes } from "../pages/dom.js";
import { load, save } from "../sync/stored.js";

export function startDarkSwitch() {
  const button = find(".dark-switch");
  const darkStyles = find("#dark");
  const isDark = () => matchMedia(darkStyles.media).matches;
  const drawSwitch = () => {
    const chosen = load("dark");
    if (chosen !== null) darkStyles.media = chosen ? "screen" : "not all";
    setAttributes(button, { "aria-pressed": isDark() });
  };
  button.addEventListener("click", () => {
    save("dark", !isDark());
    drawSwitch();
  });
  drawSwitch();
}
