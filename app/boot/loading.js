// Starts everything, shows how far it has got, and says why if it stops.

const STALLED_AFTER = 60_000; // milliseconds with no progress at all
const DOWNLOAD_SHARE = 0.9; // of the bar; starting the interpreter takes the rest

let progress = 0;
let watchdog = 0;
const received = {};

sreath.showProgress = () => {
  const bar = byId("progress");
  if (bar) bar.value = progress;
};

/** @param {number} share of the whole start-up, from 0 to 1 */
sreath.advance = (share) => {
  progress = Math.max(progress, share);
  sreath.showProgress();
  clearTimeout(watchdog);
  watchdog = setTimeout(() => sreath.fail("download"), STALLED_AFTER);
};

/** @param {string} file one of `site.sizes` @param {number} bytes of it so far, once unpacked */
sreath.received = (file, bytes) => {
  received[file] = Math.min(1, bytes / site.sizes[file][0]);
  const sent = (name) => site.sizes[name][1];
  const sum = (part) => Object.keys(site.sizes).reduce((total, name) => total + part(name), 0);
  sreath.advance((DOWNLOAD_SHARE * sum((name) => (received[name] ?? 0) * sent(name))) / sum(sent));
};

/** @param {"wasm" | "old" | "download" | "crash"} cause @param {unknown} [error] */
sreath.fail = (cause, error) => {
  if (root.dataset.state !== "loading") return;
  if (error) console.error(error);
  root.dataset.state = "failed";
  // In the player's language, if its catalogue can be had.
  painted.catch(() => {}).then(() => {
    byId("failure-cause").textContent = site.failures[cause];
    byId("retry").textContent = site.failures.retry;
    byId("failure").dataset.cause = cause;
    byId("failure").hidden = false;
  });
};

/** @param {any} error from a download, a compiler or Python */
sreath.failWith = (error) => {
  const isOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const isDownload = error instanceof TypeError || /^OSError/m.test(error?.message);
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
  // Not the wasm: preloading it would stop Chromium from reusing its compiled code.
  for (const href of site.modules) preload(href, { rel: "modulepreload" });
  for (const href of site.preloads) preload(href, { rel: "preload", as: "fetch", crossOrigin: "" });
  const script = Object.assign(document.createElement("script"), { type: "module", src: site.modules[0] });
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
  takeWaitingUpdate().then(startPython);
}
sreath.started = true;
