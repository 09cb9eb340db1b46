// localStorage, as JSON. What it will not take is held in memory, so that play goes on.

export const STORAGE_VERSION = 3;

const held = new Map();

function attempt(use) {
  try {
    return isNewer() ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** Storage that a newer version of the app has migrated is neither read nor written. */
export function isNewer() {
  try {
    return Number(localStorage.getItem("version")) > STORAGE_VERSION;
  } catch {
    return false;
  }
}

/** Whether something would be lost with the page, since the storage is full or blocked. */
export const failing = () => held.size > 0;

export const load = (key) =>
  held.get(key) ?? attempt((storage) => JSON.parse(storage.getItem(key)));

export function save(key, value) {
  held.set(key, value);
  attempt((storage) => {
    storage.setItem(key, JSON.stringify(value));
    held.delete(key);
  });
}

export function forget(key) {
  held.delete(key);
  attempt((storage) => storage.removeItem(key));
}

export function keys(prefix) {
  const all = new Set([...(attempt(Object.keys) ?? []), ...held.keys()]);
  return [...all].filter((key) => key.startsWith(prefix));
}
