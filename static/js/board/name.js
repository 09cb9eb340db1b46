// Draws a player's name as the longest label that fits its box: templates/board/name.html.

import { fill, findAll, isStale, setAttributes, setText, slot } from "../pages/dom.js";
import { labelsOf } from "./labels.js";

const COLOURS = 12; // In board/name.css.
const SMALLEST_TYPE = 12; // Pixels.
const MOST_SHRINKING = 0.82;

const labelsIn = new WeakMap();
const rooms = new WeakMap(); // Measured when a box changes size, so that drawing reads no layout.
const textWidths = new Map();
let nameObserver;
let canvasContext;

export function startNames() {
  canvasContext = document.createElement("canvas").getContext("2d");
  nameObserver = new ResizeObserver((entries) => {
    for (const { target, contentBoxSize } of entries) {
      rooms.set(target, roomIn(target, contentBoxSize[0].inlineSize));
    }
    for (const { target } of entries) fitName(target);
  });
  const refit = () => {
    textWidths.clear();
    findAll(".name").forEach(fitName);
  };
  document.fonts.load("1em Figtree").then(refit, refit);
}

export const colourOf = (player) => player.id % COLOURS;

/** `within` gets the player's colour. */
export function drawName(within, game, player) {
  const box = slot("name", within);
  const { labels } = labelsOf(game, player);
  if (!isStale(box, labels)) return;
  setAttributes(within, { "data-colour": colourOf(player) });
  if (!labelsIn.has(box)) nameObserver.observe(box);
  labelsIn.set(box, labels);
  fitName(box);
}

export function drawNameAndDisc(within, game, player) {
  drawName(within, game, player);
  fill(within, { disc: labelsOf(game, player).initials });
}

function roomIn(box, length) {
  const style = getComputedStyle(box);
  return {
    length,
    size: Number.parseFloat(style.fontSize),
    weight: style.fontWeight,
    family: style.fontFamily,
    hasTwoLines: style.getPropertyValue("--lines").trim() === "2",
  };
}

function fitName(box) {
  const labels = labelsIn.get(box);
  const room = rooms.get(box);
  const { text, size } = room?.length ? bestFit(labels, room) : { text: labels[0] };
  const isWhole = text === labels[0];
  const label = slot("label", box);
  setText(label, text);
  label.style.fontSize = size < room?.size ? `${size}px` : "";
  setAttributes(label, { "aria-hidden": isWhole ? null : "true" });
  fill(box, { whole: isWhole ? "" : labels[0] });
}

/** Prefers smaller type, or two lines, to a shorter label. */
function bestFit(labels, room) {
  const smallest = Math.max(SMALLEST_TYPE, room.size * MOST_SHRINKING);
  for (const label of labels) {
    for (const lines of room.hasTwoLines ? [[label], ...breaksIn(label)] : [[label]]) {
      for (let size = room.size; size >= smallest; size = Math.ceil(size) - 1) {
        if (fitsAt(size, lines, room)) return { text: lines.join("\n"), size };
      }
    }
  }
  return { text: labels.at(-1), size: SMALLEST_TYPE };
}

function fitsAt(size, lines, { weight, family, length }) {
  return lines.every((line) => widthOf(line, `${weight} ${size}px ${family}`) < length);
}

function widthOf(text, font) {
  const key = `${font} ${text}`;
  if (!textWidths.has(key)) {
    canvasContext.font = font;
    textWidths.set(key, canvasContext.measureText(text).width);
  }
  return textWidths.get(key);
}

/** Each way to break the label after a space or a hyphen, with the most even first. */
function breaksIn(label) {
  const places = [...label.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const offMiddle = (at) => Math.abs(at - label.length / 2);
  places.sort((one, other) => offMiddle(one) - offMiddle(other));
  return places.map((at) => [label.slice(0, at).trimEnd(), label.slice(at)]);
}
