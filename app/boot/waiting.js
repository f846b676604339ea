// Words entered before Python is there. They are shown as waiting, and judged later, in order.

/** Names the game on the board, so that words kept over a reload go back to the same one. */
let paintedGame = "";
/** @type {string[]} */
let waitingWords = [];
/** A button for a dialog that was pressed too soon. */
let wantedDialog = "";

/** @param {string[]} texts @param {(place: number) => string} marks @returns {Tree[]} */
const tileTrees = (texts, marks = () => "") =>
  texts.map((text, n) => {
    const width = text.length > 1 ? { "data-width": String(text.length) } : {};
    return ["span", { class: `tile ${marks(n)}`, ...width }, text];
  });

/** Roughly its letters: only Python knows the language's rules. @param {string} text */
const roughly = (text) =>
  text
    .normalize()
    .toLowerCase()
    .match(/\S\p{M}*/gu) ?? [];

function drawWaiting() {
  const language = drawn.get(byId("target").querySelector(".tiles"));
  const rows = waitingWords.map((word) => [
    "li",
    { class: "row" },
    ["span", language, ...tileTrees(roughly(word).slice(0, 8))],
    ["bdi", { class: "word" }, word],
  ]);
  drawChildren(byId("waiting"), rows);

  const letters = roughly(byId("guess").value).slice(0, 8);
  const caret = letters.length;
  while (letters.length < byId("target").querySelectorAll(".tile").length) letters.push("");
  const marks = (/** @type {number} */ n) => (n < caret ? "filled" : n === caret ? "caret" : "");
  drawChildren(byId("entry").querySelector(".tiles"), tileTrees(letters, marks));
}

function keepWaiting() {
  try {
    sessionStorage.setItem(`${prefix}waiting`, [paintedGame, ...waitingWords].join("\n"));
  } catch {
    // They still wait in memory.
  }
}

/** @param {string} text */
function holdWord(text) {
  waitingWords.push(text);
  byId("guess").value = "";
  keepWaiting();
  drawWaiting();
}

/** @param {string} game */
function resumeWaiting(game) {
  const [before, ...words] = stored("sessionStorage", "waiting").split("\n");
  paintedGame = game;
  waitingWords = before === game ? words : [];
  drawWaiting();
}

document.addEventListener("input", (event) => {
  if (!act && event.target.id === "guess") drawWaiting();
});

document.addEventListener("click", (event) => {
  const action = event.target.closest("header [data-act]")?.dataset.act;
  if (!act && action) wantedDialog = action;
});

/** @returns {string} JSON: the waiting words, the rung that they follow, and the field's text */
sreath.takeEarlyInput = () => {
  const seen = document.querySelector(".rung:last-child")?.dataset.word ?? "";
  const early = { words: waitingWords, seen, typed: byId("guess").value };
  waitingWords = [];
  keepWaiting();
  return JSON.stringify(early);
};
