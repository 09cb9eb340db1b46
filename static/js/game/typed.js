// Names, numbers and dates as they are typed. Mirrors the checks in
// scorekeeper/game/rules/limits.py, actions/start.py and files/typed.py, for what a keyboard gives.

import { POINTS, Refusal, within } from "./rules.js";

export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 100;

const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u;
const POSSIBLE_DATE = /^(19|2\d)\d\d-\d\d-\d\d$/;

/** A name or a title as typed, on one line and in one Unicode form. */
export function tidyText(typed, most) {
  const text = typed.trim().replace(/\s+/g, " ").normalize();
  const letters = [...text];
  if (UNPRINTABLE.test(text)) throw new Refusal("unprintable");
  if (letters.length > most)
    throw new Refusal("too_long", { text: letters.slice(0, 20).join(""), most });
  return text;
}

/** Changing the case both ways comes closest to Python's `casefold`. */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().toUpperCase();

export function checkedName(typed, taken) {
  const name = tidyText(typed, LONGEST_NAME);
  if (!VISIBLE.test(name)) throw new Refusal("no_name");
  if (taken.map(nameKey).includes(nameKey(name))) throw new Refusal("same_name", { name });
  return name;
}

export function checkedNames(typed) {
  const names = [];
  for (const text of typed) names.push(checkedName(text, names));
  return names;
}

export function wholeNumber(typed) {
  const text = typed.normalize("NFKC").trim().replace(/[−–]/, "-");
  if (!text) throw new Refusal("number_missing");
  if (!/^[+-]?\d+$/.test(text))
    throw new Refusal("not_a_number", { text: typed.trim().slice(0, 20) });
  return within(POINTS, Number(text));
}

/** From a date field, which gives nothing but a day that exists, in any year. */
export function checkedDate(text) {
  if (text && !POSSIBLE_DATE.test(text)) throw new Refusal("not_a_date", { text });
  return text || null;
}
