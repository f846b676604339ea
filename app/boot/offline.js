// The page's side of the service worker. Where one is refused, the game simply plays online.

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;

/** Only once Python is ready, so that the worker fills its cache with no second download. */
function register() {
  registered ??= (async () => navigator.serviceWorker.register("service-worker.js"))().catch(() => undefined);
  return registered;
}

/** @param {ServiceWorker} worker @param {object} request @returns {Promise<any>} */
function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}

/** @param {ServiceWorker} worker @param {...string} states @returns {Promise<void>} */
const reaches = (worker, ...states) =>
  new Promise((resolve) => {
    const check = () => [...states, "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", check);
    check();
  });

/** @param {string[]} folders @returns {Promise<string[]>} all the folders now on the device */
sreath.keepOffline = async (folders) => {
  const registration = await register();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (!worker) return [];
  await reaches(worker, "activated");
  if (worker.state === "activated") return ask(worker, { keep: folders });
  registered = undefined; // its download was cut short, so try afresh next time
  return [];
};

/** @param {() => void} announce */
async function watchForUpdates(announce) {
  addEventListener("online", () => act("keep_offline", ""));
  const registration = await register();
  if (!registration) return;
  const watch = async (/** @type {ServiceWorker | null} */ worker) => {
    if (!worker || !registration.active) return;
    await reaches(worker, "installed");
    if (worker.state === "installed") announce();
  };
  registration.addEventListener("updatefound", () => watch(registration.installing));
  watch(registration.waiting ?? registration.installing);
  // A tab may stay open for weeks, with no navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** @param {ServiceWorker | null | undefined} worker a new version that is waiting */
async function restartWith(worker) {
  if (worker) {
    worker.postMessage({ takeOver: true });
    await reaches(worker, "activating", "activated");
  }
  location.reload();
}

sreath.applyUpdate = async () => restartWith((await register())?.waiting);

/** A version that finished downloading during the last visit takes over now, before any move. */
async function takeWaitingUpdate() {
  try {
    if (!navigator.serviceWorker.controller) return;
    const { waiting, scope } = await navigator.serviceWorker.getRegistration();
    if (!waiting || scope !== new URL(".", location.href).href) return;
    // The old version starts after all if the new one is slow to take over.
    const patience = new Promise((resolve) => setTimeout(resolve, 2000));
    waiting.postMessage({ takeOver: true });
    await Promise.race([reaches(waiting, "activating", "activated"), patience]);
    if (waiting.state.startsWith("activat")) location.reload();
  } catch {
    // Service workers are refused here.
  }
}
