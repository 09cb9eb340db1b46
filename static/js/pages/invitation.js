// Beside the QR code: what to try, for as long as no device has reached the laptop.

import { find, show } from "./dom.js";

const TIME_TO_SCAN_MS = 45_000;
const POLL_MS = 3000;

const advice = find("#no-device");

async function adviseUntilDeviceConnects() {
  const response = await fetch(advice.dataset.status).catch(() => null);
  const isWaiting = response?.ok && !(await response.json()).device_has_come;
  show(advice, isWaiting);
  if (isWaiting) setTimeout(adviseUntilDeviceConnects, POLL_MS);
}

setTimeout(adviseUntilDeviceConnects, TIME_TO_SCAN_MS);
