// Filling the server's markup. A part is found by its `data-slot` name, never by its position.
// Only what differs is changed, so that focus, scrolling and a finger on its way down are kept.

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

export const slots = (name, within) => findAll(`[data-slot="${name}"]`, within);

export function slot(name, within) {
  const element = find(`[data-slot="${name}"]`, within);
  if (!element) throw new Error(`There is no slot called ${name}`);
  return element;
}

/** Sets the texts of slots, by their names. */
export function fill(within, texts) {
  for (const [name, text] of Object.entries(texts)) setText(slot(name, within), text);
}

/** A new slot, from `<template id="NAME-template">`. */
export const blank = (name) => slot(name, find(`#${name}-template`).content).cloneNode(true);

/** Gives `parent` one slot of this name for each item, and draws them. */
export function repeat(name, parent, items, draw) {
  const elements = slots(name, parent);
  while (elements.length > items.length) elements.pop().remove();
  while (elements.length < items.length) elements.push(parent.appendChild(blank(name)));
  for (const [index, item] of items.entries()) draw(elements[index], item, index);
}

export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/** A value of null removes the attribute. */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

export function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
}

export const show = (element, isShown) => element.toggleAttribute("hidden", !isShown);

const drawnFrom = new WeakMap();

/**
 * Whether `sources` differ (by identity) from those of the last call with this `element`, which may
 * be any object that serves as a key.
 */
export function isStale(element, ...sources) {
  const before = drawnFrom.get(element);
  drawnFrom.set(element, sources);
  return (
    before?.length !== sources.length || sources.some((source, index) => source !== before[index])
  );
}

/** For work that need not hold up the frame that answers a tap. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

export function nudge(element) {
  element.classList.add("nudged");
  element.onanimationend = () => element.classList.remove("nudged");
}

/** An empty message hides the alert. */
export function showAlert(within, message) {
  const alert = slot("alert", within);
  setText(alert, message);
  show(alert, message);
  if (message) alert.scrollIntoView({ block: "nearest" });
}

/** The text as it reads, on one line. */
export const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
