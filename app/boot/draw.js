// Makes the document match a tree from Python, touching only what differs, so that focus,
// scrolling and the text in a field all survive.

/** @typedef {string | [string, Record<string, string>, ...any[]]} Tree */

const SVG = "http://www.w3.org/2000/svg";

/** The attributes last drawn on each element. Others, such as `open`, are the browser's. */
const drawn = new WeakMap();

/** @param {Record<string, string>} attributes */
const identity = (attributes = {}) => attributes.id ?? attributes["data-id"];

/** @param {Node} node @param {Tree} tree */
function fits(node, tree) {
  if (typeof tree === "string") return node.nodeType === Node.TEXT_NODE;
  return node.localName === tree[0] && identity(drawn.get(node)) === identity(tree[1]);
}

/** @param {Element} parent @param {Tree} tree @returns {Node} */
function create(parent, tree) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const isDrawing = tree[0] === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, tree[0]) : document.createElement(tree[0]);
}

/** @param {HTMLElement} element @param {Record<string, string>} attributes */
function setAttributes(element, attributes) {
  const before = drawn.get(element) ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (before[name] === value) continue;
    // The page's policy forbids the style attribute, but not the style object.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  drawn.set(element, attributes);
}

/** @param {Element} parent @param {Tree[]} trees */
function drawChildren(parent, trees) {
  let next = parent.firstChild;
  for (const tree of trees) {
    let node = next;
    const isNamed = typeof tree !== "string" && identity(tree[1]) !== undefined;
    while (isNamed && node && !fits(node, tree)) node = node.nextSibling;
    if (node && fits(node, tree)) {
      while (next !== node) {
        next = next.nextSibling;
        next.previousSibling.remove();
      }
      next = node.nextSibling;
    } else {
      node = parent.insertBefore(create(parent, tree), next);
    }
    if (typeof tree !== "string") {
      setAttributes(node, tree[1]);
      drawChildren(node, tree.slice(2));
    } else if (node.data !== tree) {
      node.data = tree;
    }
  }
  while (next) {
    const spare = next;
    next = next.nextSibling;
    spare.remove();
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} choice "light", "dark", or empty to follow the system */
function setTheme(choice) {
  const theme = choice || (systemIsDark.matches ? "dark" : "light");
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  systemIsDark.onchange = () => setTheme(choice);
}

setTheme(stored("localStorage", "choice:theme"));

/** @param {{lang: string, dir: string, theme: string, title: string, tree: Tree[]}} page */
function drawPage(page) {
  const dialogBefore = byId("dialog")?.dataset.name;
  const modeBefore = byId("guess")?.inputMode;
  if (root.lang !== page.lang) root.lang = page.lang;
  if (root.dir !== page.dir) root.dir = page.dir;
  setTheme(page.theme);
  if (document.title !== page.title) document.title = page.title;
  drawChildren(byId("app"), page.tree);

  const dialog = byId("dialog");
  if (dialog.dataset.name !== dialogBefore) {
    if (!dialog.dataset.name) dialog.close();
    else if (!dialog.open) dialog.showModal();
    byId("dialog-title")?.focus();
  }
  // A phone reads `inputmode` only when the field takes focus.
  if (modeBefore && byId("guess").inputMode !== modeBefore) byId("guess").blur();
}

/** @param {string} json */
sreath.drawPage = (json) => drawPage(JSON.parse(json));

/** @param {string} selector */
sreath.focus = (selector) => {
  const element = document.querySelector(selector);
  element?.focus({ preventScroll: !element.closest("dialog") });
  if (element instanceof HTMLTextAreaElement) element.select();
};
