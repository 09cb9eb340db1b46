// A home-screen app has no tabs and no Back button, so there a file is saved, never opened.

async function download(url) {
  const response = await fetch(url);
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  if (!name) return location.assign(url); // A page that says why there is no file.
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-file]");
  const standalone = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  if (!link || !standalone || event.defaultPrevented) return;
  event.preventDefault();
  download(link.href);
});
