// Keeping the screen on. Browsers allow that only on HTTPS and on localhost.

/** False if this browser will not. */
export function keepAwake() {
  if (!navigator.wakeLock) return false;
  const request = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true }); // Safari may want a tap first.
  request();
  return true;
}
