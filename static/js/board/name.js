// Shortening names where there is little room. Mirrors `name_parts` in rendering/sheet.py.

/** By player id, the texts for a name's three slots. */
export function nameParts(players) {
  const parts = {};
  for (const player of players) {
    const { name } = player;
    const firstName = firstWord(name);
    const namesakes = players
      .filter((other) => other !== player)
      .map((other) => other.name.toLowerCase())
      .filter((other) => firstWord(other) === firstName.toLowerCase());
    const isShared = (text) => namesakes.some((other) => other.startsWith(text.toLowerCase()));
    const short = beginningsOf(name).find((text) => !isShared(text)) ?? name;
    parts[player.id] = {
      firstName,
      initial: short.slice(firstName.length),
      restOfName: name.slice(short.length),
    };
  }
  return parts;
}

const firstWord = (name) => name.split(" ")[0];

function beginningsOf(name) {
  const beginnings = [firstWord(name)];
  for (const word of name.split(" ").slice(1)) {
    const before = beginnings.at(-1);
    const initial = word.match(/^\p{L}/u);
    if (initial) beginnings.push(`${before} ${initial[0]}`);
    beginnings.push(`${before} ${word}`);
  }
  return beginnings;
}
