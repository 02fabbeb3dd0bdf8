/** Runs in a page or a worker. */
function removeNewerBuiltins() {
  for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"])
    for (const owner of [Array, String, Object.getPrototypeOf(Uint8Array)]) delete owner.prototype[name];
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  for (const name of ["structuredClone", "OffscreenCanvas", "CompressionStream", "DecompressionStream"])
    delete self[name];
}

/** Runs in the page. */
function removeNewerDomApis() {
  for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
  for (const name of ["userActivation", "vibrate", "wakeLock"]) delete Navigator.prototype[name];
  delete Element.prototype.requestFullscreen;
  CSS.supports = () => false;
}

/** Misspelt, which a browser treats as it does whatever it does not know. */
const NEWER_CSS = /(?<=:)has\(|color-mix|container-type|(?<=@)container|(?<=\d)(dvh|cq[a-z]+)|anywhere/g;

/** Takes from a phone's Chromium what Safari 15.0 lacks. */
export async function emulateOldestSafari({ page }, port) {
  await page.addInitScript(removeNewerBuiltins);
  await page.addInitScript(removeNewerDomApis);
  const rewrite = (files, change) =>
    page.route(files, async (route) => {
      const response = await fetch(`http://127.0.0.1:${port}${new URL(route.request().url()).pathname}`);
      await route.fulfill({
        contentType: response.headers.get("content-type"),
        body: change(await response.text()),
      });
    });
  await rewrite("**/*.css", (styles) => styles.replace(NEWER_CSS, "no$&"));
  await rewrite("**/*-worker-*.js", (script) => `(${removeNewerBuiltins})();${script}`);
}
