// Editing the field, from the on-screen keys and from a tap on a tile. It works while Python is
// loading too. What the text means is for Python alone to say.

/** Set once Python is judging moves. @type {((action: string, value: string) => void) | null} */
let act = null;

/** @param {string} text @param {number} from @param {number} to */
function replaceText(text, from, to) {
  const field = byId("guess");
  field.setRangeText(text, from, to, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {string} text */
function type(text) {
  const { value, maxLength, selectionStart, selectionEnd } = byId("guess");
  if (value.length < maxLength) replaceText(text, selectionStart, selectionEnd);
}

/** Takes back all that one key types: both characters of Welsh ll. */
function backspace() {
  const { value, selectionStart, selectionEnd } = byId("guess");
  const before = value.slice(0, selectionStart);
  const keys = [...document.querySelectorAll("#keyboard [data-key]")].map((key) => key.dataset.key);
  const endings = [[...before].pop() ?? "", ...keys.filter((key) => before.endsWith(key))];
  const length = Math.max(...endings.map((ending) => ending.length));
  replaceText("", selectionStart - (selectionStart === selectionEnd ? length : 0), selectionEnd);
}

/** Copies a row of tiles into the field with one selected, so that the next key replaces it. */
function pick(/** @type {Element} */ tile) {
  const tiles = [...tile.parentElement.children];
  const letters = tiles.map((each) => each.textContent);
  const from = letters.slice(0, tiles.indexOf(tile)).join("").length;
  const field = byId("guess");
  field.value = letters.join("");
  field.setSelectionRange(from, from + tile.textContent.length);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {string} number */
function showLayer(number) {
  const layers = [...document.querySelectorAll("#keyboard .layer")];
  layers.forEach((layer, n) => (layer.hidden = n !== Number(number)));
  return layers[number].querySelector("[data-edit=layer]");
}

function enter() {
  const text = byId("guess").value;
  if (!text.trim()) return;
  if (act) act("submit", text);
  else holdWord(text);
}

const TYPING_AIDS = "#keyboard button, .rung:last-child .tile, #waiting li:last-child .tile";

// Pressing a key must not take the focus, and with it the caret, from the field.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(`${TYPING_AIDS}, #keyboard`)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const aid = event.target.closest(TYPING_AIDS);
  if (!aid || byId("guess").disabled) return;
  const byPointer = event.detail > 0;
  if (byPointer) sreath.focus("#guess");
  const { key, edit, toLayer } = aid.dataset;
  if (key) type(key);
  else if (edit === "backspace") backspace();
  else if (edit === "enter") enter();
  else if (edit === "layer") {
    const turn = showLayer(toLayer);
    if (!byPointer) turn.focus();
  } else pick(aid);
});

// An input method's Enter confirms its text. Safari sends that key just after the composition
// has ended, marked only by the code 229.
let isConfirming = false;

document.addEventListener("keydown", (event) => {
  const field = byId("guess");
  if (event.target === field && event.key === "Enter") {
    isConfirming = event.isComposing || event.keyCode === 229;
    setTimeout(() => (isConfirming = false));
    return;
  }
  const isShortcut =
    event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
  if (!field || isShortcut || event.target.closest("input, select, textarea, dialog")) return;
  const isText = /^\S$/u.test(event.key) || ["Backspace", "Dead", "Process"].includes(event.key);
  if (isText) sreath.focus("#guess");
  else if (event.key === "Enter" && !event.target.closest("a, button, summary")) enter();
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "entry") return;
  event.preventDefault();
  if (!isConfirming) enter();
});
