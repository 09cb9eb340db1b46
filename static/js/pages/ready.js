// Whether this device is ready for an evening: templates/parts/ready.html.

import { offlinePageUrl } from "../sync/offline-page.js";
import { setClasses } from "./dom.js";

/** The Wake Lock API needs HTTPS or localhost. */
function canStayAwake() {
  // A home-screen app's wake lock does nothing before iOS 18.4, which `Iterator` detects.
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
