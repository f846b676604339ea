// Pyodide, as PyScript expects to find it, but started without waiting for PyScript to ask.

import createPyodideModule from "./pyodide/pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide/pyodide.mjs";

export { version } from "./pyodide/pyodide.mjs";

const { sreath } = window;
const address = (/** @type {string} */ path) => new URL(path, import.meta.url).href;
const WASM = address("./pyodide/pyodide.asm.wasm");
const LIBRARY = address("./python-library.zip");
const GAME = address("./sreath.zip");

/** Pyodide only logs a failed download and then waits for ever, so each one is watched here. */
async function watch(/** @type {string} */ name, /** @type {Promise<Response>} */ pending) {
  const response = await pending;
  if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
  // From the service worker it is all there, and a copy would only cost time.
  if (navigator.serviceWorker?.controller) return sreath.received(name, Infinity);
  const reader = response.clone().body.getReader();
  for (let bytes = 0, chunk; !(chunk = await reader.read()).done; ) {
    sreath.received(name, (bytes += chunk.value.length));
  }
}

const plainFetch = window.fetch.bind(window);
window.fetch = (resource, options) => {
  const pending = plainFetch(resource, options);
  const name = { [WASM]: "wasm", [LIBRARY]: "library" }[String(resource)];
  if (name) watch(name, pending).catch(sreath.failWith);
  return pending;
};

const plainInstantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const pending = plainInstantiate(source, imports);
  pending.catch(sreath.failWith);
  return pending;
};

async function start() {
  const game = fetch(GAME).then((response) => {
    if (!response.ok) throw new TypeError(`${GAME}: ${response.status}`);
    return response.arrayBuffer();
  });
  const pyodide = await load({
    createPyodideModule,
    indexURL: address("./pyodide/"),
    stdLibURL: LIBRARY,
    lockFileContents: JSON.parse("$lock"),
    env: { PYTHONPATH: "/sreath.zip", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (files) => files.writeFile("/sreath.zip", new Uint8Array(await game)),
  });
  window.fetch = plainFetch;
  WebAssembly.instantiateStreaming = plainInstantiate;
  sreath.advance(0.96);
  sreath.pyodide = pyodide;
  return pyodide;
}

const started = start();

export const loadPyodide = () => started;
