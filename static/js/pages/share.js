// Sending the result round: through the share sheet where there is one, or else from a card.

const card = document.querySelector(".shared");
const inCard = (selector) => card.querySelector(selector);

async function share(data, kind) {
  try {
    if (navigator.canShare?.(data)) return await navigator.share(data);
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  card.dataset.kind = kind;
  card.hidden = false;
  card.focus();
}

export function shareText() {
  const lines = document.querySelectorAll(".result :is(.occasion, h1, .places li)");
  const text = [...lines].map((line) => line.textContent.trim()).join("\n");
  const box = Object.assign(inCard("textarea"), { value: text, rows: lines.length + 1 });
  share({ text }, "text");
  if (card.hidden) return;
  box.select(); // Plain HTTP has no clipboard API.
  inCard("[data-copied]").hidden = !document.execCommand("copy");
}

export async function sharePicture(link) {
  const drawing = Object.assign(new Image(), { src: `${link.href}?${Date.now()}` });
  await drawing.decode();
  const { width, height } = drawing;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(drawing, 0, 0);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  inCard("img").src = URL.createObjectURL(png);
  inCard("a").href = inCard("img").src;
  share({ files: [new File([png], inCard("a").download, png)] }, "picture");
}

card.addEventListener("keydown", ({ key }) => key === "Escape" && inCard("button").click());
inCard("button").addEventListener("click", () => {
  card.hidden = true;
});
