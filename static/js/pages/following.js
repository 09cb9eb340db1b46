// What the two screens that follow a game have in common.

/** False if this browser will not keep the screen on. It takes HTTPS or localhost. */
export function keepAwake() {
  if (!navigator.wakeLock) return false;
  const request = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true }); // Safari may want a tap first.
  request();
  return true;
}

/** Called once for each round, so that somebody who looks back is left in peace. */
export function showCurrentRow() {
  requestAnimationFrame(() => {
    const pane = document.querySelector(".sheet-pane");
    const row = pane.querySelector(".current") ?? pane.querySelector("tbody tr:last-child");
    pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
  });
}
