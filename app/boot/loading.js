// Starts everything, shows how far it has got, and says why if it stops.

const STALLED_AFTER = 60_000; // milliseconds with no progress at all
const DOWNLOAD_SHARE = 0.9; // of the bar; starting the interpreter takes the rest

let progress = 0;
let watchdog = 0;

sreath.showProgress = () => {
  const bar = byId("progress");
  if (bar) bar.value = progress;
};

/** @param {number} share of the whole start-up, just done */
sreath.advance = (share) => {
  progress += share;
  sreath.showProgress();
  clearTimeout(watchdog);
  watchdog = setTimeout(() => sreath.fail("download"), STALLED_AFTER);
};

/** @typedef {{address: string, size: number, weight: number}} LargeFile */

/** Moves the progress bar as a file arrives. @param {LargeFile} file @param {Response} response */
async function follow(file, response) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done;) {
    sreath.advance((DOWNLOAD_SHARE * file.weight * chunk.value.length) / file.size);
  }
}

function isFromDevice() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // service workers are refused here
  }
}

/** @param {LargeFile} file @returns {Promise<Response>} */
async function fetchLarge(file) {
  const response = await fetch(file.address);
  if (!response.ok) throw new TypeError(`${file.address}: ${response.status}`);
  // From the service worker it is all there, and a copy would only cost time.
  if (isFromDevice()) sreath.advance(DOWNLOAD_SHARE * file.weight);
  else follow(file, response.clone());
  return response;
}

/** @param {"wasm" | "old" | "download" | "crash"} cause @param {unknown} [error] */
sreath.fail = (cause, error) => {
  if (root.dataset.state !== "loading") return;
  if (error) console.error(error);
  root.dataset.state = "failed";
  // In the player's language, if its catalogue can be had.
  painted
    .catch(() => {})
    .then(() => {
      byId("failure-cause").textContent = site.failures[cause];
      byId("retry").textContent = site.failures.retry;
      byId("failure").dataset.cause = cause;
      byId("failure").hidden = false;
    });
};

/** @param {any} error from a download, a compiler or Python */
sreath.failWith = (error) => {
  const isOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const isDownload = error instanceof TypeError;
  sreath.fail(isOld ? "old" : isDownload ? "download" : "crash", error);
};

/** @param {(action: string, value: string) => void} python */
sreath.ready = (python) => {
  act = python;
  clearTimeout(watchdog);
  byId("failure").hidden = true;
  root.dataset.state = "ready";
  if (wantedDialog) act(wantedDialog, "");
  watchForUpdates(() => act("offer_update", ""));
};

function whyUnsupported() {
  if (typeof WebAssembly !== "object") return "wasm";
  // These arrived with the oldest Firefox and Safari that Pyodide supports.
  try {
    new RegExp("(?<=a)");
  } catch {
    return "old";
  }
  return "inert" in HTMLElement.prototype ? "" : "old";
}

/** @param {string} href @param {Partial<HTMLLinkElement>} how */
function preload(href, how) {
  document.head.append(Object.assign(document.createElement("link"), { href, ...how }));
}

function startPython() {
  // Pyodide uses Promise Integration if it can. The game needs none, and it may be broken.
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
  delete WebAssembly.Suspender;
  const { wasm, library, game } = site.runtime;
  // Fetched, not preloaded: a preload would stop Chromium from reusing the compiled wasm.
  sreath.wasm = WebAssembly.compileStreaming(fetchLarge(wasm));
  [sreath.library, sreath.game] = [library, game].map(fetchLarge);
  for (const href of site.modules) preload(href, { rel: "modulepreload" });
  for (const href of site.preloads) preload(href, { rel: "preload", as: "fetch", crossOrigin: "" });
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: site.modules[0],
  });
  script.onerror = () => sreath.fail("download");
  document.head.append(script);
  sreath.advance(0);
}

// Offline, a link may name a language that isn't on the device. Python will say so.
const painted = firstPaint(new URLSearchParams(location.search)).catch(() =>
  firstPaint(new URLSearchParams()),
);
painted.catch((error) => sreath.fail("download", error));
sreath.painted = painted;

if (whyUnsupported()) {
  sreath.fail(whyUnsupported());
} else {
  addEventListener("error", (event) => sreath.failWith(event.error));
  addEventListener("unhandledrejection", (event) => sreath.failWith(event.reason));
  startPython();
}
sreath.started = true;
