// The second half of a double tap must not press whatever the first half brought up.

import { load, save } from "./stored.js";

const MILLISECONDS = 450;
const PIXELS = 30;

export const tapOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY, time: Date.now() });

/** Whether a click comes so soon after a tap, and so near it, that the two make a double tap. */
export function follows(event, tap) {
  if (!event.detail || !tap) return false; // Without a detail it came from the keyboard.
  const distance = Math.hypot(event.clientX - tap.x, event.clientY - tap.y);
  return Date.now() - tap.time < MILLISECONDS && distance < PIXELS;
}

/** The tap that led to this page. */
export const arrival = load("last tap");

let last = null;

addEventListener(
  "click",
  (event) => {
    if (follows(event, arrival)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.detail) last = tapOf(event);
  },
  { capture: true },
);
addEventListener("pagehide", () => save("last tap", last));
