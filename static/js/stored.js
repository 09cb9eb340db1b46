// localStorage, as JSON. Where the browser forbids it, play goes on without.

function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const load = (key) => attempt((storage) => JSON.parse(storage.getItem(key)));
export const save = (key, value) => attempt((s) => s.setItem(key, JSON.stringify(value)));
export const forget = (key) => attempt((storage) => storage.removeItem(key));

export function loadAll(prefix) {
  const keys = attempt(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map(load);
}
