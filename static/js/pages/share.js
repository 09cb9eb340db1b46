// Sending the result round: through the share sheet where there is one, or else from a card.

import { find, findAll, show, slot, textOf } from "./dom.js";

const card = find(".shared");

async function share(data, kind) {
  try {
    if (navigator.canShare?.(data)) return await navigator.share(data);
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  card.dataset.kind = kind;
  show(card, true);
  card.focus();
}

export function shareText() {
  const lines = findAll(".result :is(.occasion, h1, .places li)").map(textOf);
  const box = slot("text", card);
  box.value = lines.join("\n");
  box.rows = lines.length + 1;
  share({ text: box.value }, "text");
  if (card.hidden) return;
  box.select(); // Plain HTTP has no clipboard API.
  show(slot("copied", card), document.execCommand("copy"));
}

export async function sharePicture(link) {
  const png = await toPng(`${link.href}?${Date.now()}`);
  const download = slot("download", card);
  download.href = URL.createObjectURL(png);
  slot("picture", card).src = download.href;
  share({ files: [new File([png], download.download, { type: png.type })] }, "picture");
}

async function toPng(url) {
  const image = new Image();
  image.src = url;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

slot("close", card).addEventListener("click", () => show(card, false));
card.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") show(card, false);
});
