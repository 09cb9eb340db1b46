// Sharing a text or a picture: through the system's share sheet, or else from a card on the page.

import { closeCard, openCard } from "./cards.js";
import { fill, find, show, slot } from "./dom.js";

const shareCard = find(".shared");

async function share(data, kind) {
  try {
    if (navigator.canShare?.(data)) return await navigator.share(data);
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  shareCard.dataset.kind = kind;
  openCard(shareCard);
}

/** `advice` tells the user what to do with the text. */
export function shareText(text, advice = "") {
  const box = slot("text", shareCard);
  box.value = text;
  box.rows = Math.max(text.split("\n").length + 1, 4);
  fill(shareCard, { advice });
  share({ text: box.value }, "text");
  if (shareCard.hidden) return;
  box.select(); // Plain HTTP has no clipboard API.
  show(slot("copied", shareCard), document.execCommand("copy"));
}

export async function sharePicture(link) {
  const png = await toPng(`${link.href}?${Date.now()}`);
  const download = slot("download", shareCard);
  download.href = URL.createObjectURL(png);
  slot("picture", shareCard).src = download.href;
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

export function startShareCard() {
  slot("close", shareCard).addEventListener("click", () => closeCard(shareCard));
  shareCard.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") closeCard(shareCard);
  });
}
