// localStorage, as JSON. A value that cannot be stored is held in memory, so that play goes on.

export const STORAGE_VERSION = 3;

const inMemory = new Map();

function withStorage(use) {
  try {
    return isStorageNewer() ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** Storage that a newer version of the app has migrated is neither read nor written. */
export function isStorageNewer() {
  try {
    return Number(localStorage.getItem("version")) > STORAGE_VERSION;
  } catch {
    return false;
  }
}

/** Whether something would be lost with the page, since the storage is full or blocked. */
export const isStorageFailing = () => inMemory.size > 0;

export const load = (key) =>
  inMemory.get(key) ?? withStorage((storage) => JSON.parse(storage.getItem(key)));

export function save(key, value) {
  inMemory.set(key, value);
  withStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
    inMemory.delete(key);
  });
}

export function forget(key) {
  inMemory.delete(key);
  withStorage((storage) => storage.removeItem(key));
}

export function keys(prefix) {
  const all = new Set([...(withStorage(Object.keys) ?? []), ...inMemory.keys()]);
  return [...all].filter((key) => key.startsWith(prefix));
}
