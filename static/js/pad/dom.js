// Filling the server's markup with the server's words. Only what differs is changed, so that
// focus, scrolling and a finger on its way down are kept.

export const part = (selector, within = document) => within.querySelector(selector);

/** For work that need not hold up the frame that answers a tap. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

export function setText(element, text) {
  if (element.textContent !== `${text}`) element.textContent = text;
}

/** With null or false, the attribute is taken away. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
  }
}

export function show(element, shown) {
  set(element, { hidden: !shown && "" });
}

const sources = new WeakMap();

/** False if the element was last drawn from these very things. A game is never changed in place. */
export function isStale(element, ...from) {
  const before = sources.get(element);
  sources.set(element, from);
  return !before || from.some((it, at) => it !== before[at]);
}

const patterns = new WeakMap();

/** A child for each item, after `skip` others. More are copies of the server's own first one. */
export function each(parent, items, paint, skip = 0) {
  const { children } = parent;
  if (!patterns.has(parent)) patterns.set(parent, children[skip]);
  while (children.length > items.length + skip) parent.lastElementChild.remove();
  while (children.length < items.length + skip) parent.append(patterns.get(parent).cloneNode(true));
  for (const [index, item] of items.entries()) paint(children[index + skip], item, index);
}

export function drawKeys(group, { name, label, cards, chosen }) {
  set(group, { "aria-label": label, class: cards < 6 ? "keys few" : "keys" });
  if (isStale(group, name, cards)) {
    each(group, [...Array(cards + 1).keys()], ({ children: [input, face] }, count) => {
      set(input, { name, value: count });
      setText(face, count);
    });
  }
  const key = group.children[chosen]?.firstChild ?? part(":checked", group);
  if (key) key.checked = Number(key.value) === chosen;
}

export function drawName(element, parts) {
  for (const [index, text] of parts.entries()) setText(element.children[index], text);
}

export function nudge(element) {
  element.classList.add("nudged");
  element.onanimationend = () => element.classList.remove("nudged");
}

export const phrases = JSON.parse(document.getElementById("words").textContent);
const lists = new Intl.ListFormat(phrases.locale);

/** A sentence with a singular and a plural goes by `num`. */
export function say(key, facts = {}) {
  const forms = [phrases[key]].flat();
  const form = forms[facts.num === 1 ? 0 : forms.length - 1];
  return form.replace(/%\((\w+)\)s/g, (_blank, name) => facts[name]);
}

export const longDate = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(phrases.locale, { dateStyle: "long" });
export const placeOf = ({ place, placed }) => (placed ? phrases.places[place - 1] : "");
export const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
export const listed = (items) => lists.format(items.map(String));
export const names = (players) => listed(players.map(({ name }) => name));

export function result(standings) {
  const leaders = standings.filter(({ place }) => place === 1);
  const winners = names(leaders.map(({ player }) => player));
  return say("victory", { num: leaders.length, names: winners, total: leaders[0].total });
}
