// Shortening names so that no two players get the same label, however little room each has.

const FEWEST_LETTERS = 3;
const HEAD = 3; // The letters that are kept from the start of a name that is cut in the middle.

/** For each name, what it may be shown as. Mirrors scorekeeper/sheet/labels.py. */
export function labels(names) {
  const forms = names.map((name, seat) => [...new Set(formsOf(name, seat, names))]);
  const lowered = forms.map((own) => new Set(own.map((form) => form.toLowerCase())));
  const isOwn = (form) => lowered.filter((own) => own.has(form.toLowerCase())).length === 1;
  return forms.map(([whole, ...shorter]) => [whole, ...shorter.filter(isOwn)]);
}

function* formsOf(name, seat, names) {
  const letters = [...name];
  yield name;
  yield* byWords(name);
  const others = names.filter((_, index) => index !== seat);
  const shared = Math.max(0, ...others.map((other) => sharedLetters(name, other)));
  for (let count = letters.length - 2; count >= FEWEST_LETTERS; count -= 1) {
    yield cutName(letters, count, shared);
  }
  yield `${firstLetter(name)}${seat + 1}`;
}

const firstLetter = (word) => [...word][0] ?? "";

function sharedLetters(name, other) {
  const [ours, theirs] = [[...name.toLowerCase()], [...other.toLowerCase()]];
  const differing = ours.findIndex((letter, index) => letter !== theirs[index]);
  return differing < 0 ? ours.length : differing;
}

function* byWords(name) {
  const words = name.split(" ");
  for (let count = words.length - 1; count > 0; count -= 1) {
    const beginning = words.slice(0, count).join(" ");
    yield `${beginning} ${firstLetter(words[count])}.`;
    yield beginning;
  }
  if (words.length > 1) yield `${words[0]} ${firstLetter(words.at(-1))}.`;
}

function cutName(letters, count, shared) {
  const part = (from, length) => letters.slice(from, from + length).join("");
  if (shared < count) return `${part(0, count).replace(/[ -]+$/, "")}…`;
  const head = Math.min(HEAD, Math.floor(count / 2));
  const start = Math.min(shared, letters.length - (count - head));
  return `${part(0, head)}…${part(start, count - head)}`;
}

/**
 * One letter for each name's disc. Names with the same initial get a second, distinguishing letter.
 */
export function initials(names) {
  const firsts = names.map((name) => firstLetter(firstLetter(name).toUpperCase()));
  const taken = new Set();
  return names.map((name, seat) => {
    const alike = names.filter((_, index) => index !== seat && firsts[index] === firsts[seat]);
    if (!alike.length) return firsts[seat];
    const shared = Math.max(1, ...alike.map((other) => sharedLetters(name, other)));
    const letters = [...name];
    const laterInitials = name.split(/[ -]/).slice(1).map(firstLetter).reverse();
    const seconds = [...laterInitials, ...letters.slice(shared), "", ...letters.slice(1)];
    const pairs = seconds
      .filter((one) => /^[\p{L}\p{N}]?$/u.test(one))
      .map((one) => firsts[seat] + one);
    const free = pairs.find((pair) => !taken.has(pair)) ?? `#${seat + 1}`;
    taken.add(free);
    return free;
  });
}

const labelled = new WeakMap();

/** A player's `labels` and `initials`. */
export function labelsOf({ players }, player) {
  if (!labelled.has(players)) labelled.set(players, labelsById(players));
  return labelled.get(players)[player.id];
}

function labelsById(players) {
  const names = players.map((player) => player.name);
  const discs = initials(names);
  const entries = labels(names).map((own, seat) => [
    players[seat].id,
    { labels: own, initials: discs[seat] },
  ]);
  return Object.fromEntries(entries);
}
