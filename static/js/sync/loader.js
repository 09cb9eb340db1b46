// What the home-screen icon opens. Tablets keep it for years, so a change needs a new address.
// It goes to the laptop's copy of the play screen, or else to the last one that ran here.

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const known = stored((storage) => JSON.parse(storage.getItem("copy")));
stored((storage) => storage.setItem("key", JSON.stringify(location.search)));

const controller = new AbortController();
if (known) setTimeout(() => controller.abort(), 1500);
fetch(`/tablet${location.search}`, { cache: "no-store", signal: controller.signal })
  .then((response) => response.json())
  .then(({ copy }) => `${copy}#/near`)
  .catch(() => known ?? `/${location.search}`)
  .then((address) => location.replace(address));
