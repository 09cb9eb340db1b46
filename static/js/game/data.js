// Helpers for lists, and for objects that are keyed by player id.

export const size = (byId) => Object.keys(byId).length;

export const sum = (numbers) => Object.values(numbers).reduce((total, next) => total + next, 0);

/** The integers from `from` up to `to`, inclusive. It is empty if `to` is lower. */
export function span(from, to) {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The integers from `from` to `to`, inclusive, going up or down. */
export const steps = (from, to) => (from <= to ? span(from, to) : span(to, from).reverse());

export function mapValues(byId, change) {
  const changed = {};
  for (const [id, value] of Object.entries(byId)) changed[id] = change(value, Number(id));
  return changed;
}

export function filterValues(byId, keep) {
  return Object.fromEntries(Object.entries(byId).filter(([id, value]) => keep(value, Number(id))));
}

/** Deep equality. A field that is missing, as it can be in a stored game, counts as null. */
export function deepEqual(one = null, other = null) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object") return false;
  return Object.keys({ ...one, ...other }).every((key) => deepEqual(one[key], other[key]));
}
