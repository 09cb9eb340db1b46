// The server's sentences, in the reader's language, with the blanks filled in.

const phrases = JSON.parse(document.querySelector("main").dataset.words);
const lists = new Intl.ListFormat(document.querySelector("main").dataset.locale);

export function say(key, facts = {}) {
  return phrases[key].replace(/%\((\w+)\)s/g, (_blank, name) => facts[name]);
}

export const names = (players) => lists.format(players.map(({ name }) => name));
