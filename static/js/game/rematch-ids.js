// Mirrors scorekeeper/game/actions/rematch_ids.py.

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;
const HASH_DIGITS = 16;

export const rematchPrefix = (finishedId) => `again-${hash(finishedId)}-`;

export function firstRematchId(finishedId, rematch) {
  const lines = flattened({ ...rematch, id: "" });
  return rematchPrefix(finishedId) + hash(lines.sort().join("\n"));
}

export const followingId = (gameId) => gameId.slice(0, -HASH_DIGITS) + hash(gameId);

function flattened(value, path = "") {
  if (!value) return [];
  if (typeof value !== "object") return [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, inner]) => flattened(inner, `${path}/${key}`));
}

function hash(text) {
  let number = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(text)) {
    number = BigInt.asUintN(64, (number ^ BigInt(byte)) * FNV_PRIME);
  }
  return number.toString(16).padStart(HASH_DIGITS, "0");
}
