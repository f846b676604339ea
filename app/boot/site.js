// The files named in sreath_tools/site/page.py are joined, in order, into one inline script. They
// do only what must happen before Python is there, and hold no rule of the game.

/** @type {{files: Record<string, string>, modules: string[], preloads: string[], runtime: any, version: string, settings: any, failures: Record<string, string>}} */
const site = JSON.parse(document.getElementById("site").textContent);
const root = document.documentElement;
const prefix = `sreath:${new URL(".", location.href).pathname}:`;

/** What Python and the other modules may call. */
const sreath = { prefix, settings: JSON.stringify(site.settings), installPrompt: null };
window.sreath = sreath;

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {string} empty if there is none, or storage is blocked
 */
function stored(area, key) {
  try {
    return window[area].getItem(prefix + key) || "";
  } catch {
    return "";
  }
}

/** @param {number} offset days from today @returns {string} the player's date, as YYYY-MM-DD */
sreath.localDay = (offset) => {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + offset);
  return new Date(day).toISOString().slice(0, 10);
};

/** Downloads begun for the first paint, which Python then needn't repeat. */
const downloads = new Map();

/** @param {string} name a JSON file, without its hash @returns {Promise<string>} */
function download(name) {
  if (!downloads.has(name)) {
    const text = fetch(`${name}.${site.files[name]}.json`).then((response) => {
      if (response.status === 404) noteOutdated();
      if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
      return response.text();
    });
    text.catch(() => downloads.delete(name));
    downloads.set(name, text);
  }
  return downloads.get(name);
}

/** @param {string} name @returns {Promise<string>} */
sreath.fetchText = (name) => download(name).finally(() => downloads.delete(name));

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  sreath.installPrompt = event;
});
