// What the home-screen icon opens. Tablets cache it for years, so a change needs a new address. It
// goes to the laptop's latest offline page, or else to the last offline page that ran here.

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const lastOfflinePage = withStorage((storage) => JSON.parse(storage.getItem("copy")));
withStorage((storage) => storage.setItem("key", JSON.stringify(location.search)));

const controller = new AbortController();
if (lastOfflinePage) setTimeout(() => controller.abort(), 1500);
fetch(`/tablet${location.search}`, { cache: "no-store", signal: controller.signal })
  .then((response) => response.json())
  .then(({ copy: offlinePage }) => `${offlinePage}#/near`)
  .catch(() => lastOfflinePage ?? `/${location.search}`)
  .then((address) => location.replace(address));
