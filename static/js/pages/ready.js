// Whether this device is ready for an evening: templates/parts/ready.html.

import { offlinePageUrl } from "../sync/offline-page.js";
import { setClasses } from "./dom.js";

/** It takes HTTPS or localhost. */
function canStayAwake() {
  // Before iOS 18.4, which also brought Iterator, a home-screen app's lock does nothing.
  return navigator.wakeLock && (!navigator.standalone || "Iterator" in globalThis);
}

export function drawReadiness() {
  setClasses(document.body, { ready: offlinePageUrl(), "stays-awake": canStayAwake() });
}

export function keepAwake() {
  const request = () => {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true }); // Safari may want a tap first.
  request();
}
