// Paints the board before Python is there: from the copy that Python left, or else by filling
// the empty frame that the build drew. Python reads the link again, and has the last word.

/** @param {URLSearchParams} query @returns {{code: string, ui: string, day: string, key: string}} */
function wantedGame(query) {
  const asked = (/** @type {string} */ name) => (query.get(name) ?? "").trim();
  const { languages, catalogues, default_language, version } = site.settings;
  const firstIn = (table, ...wishes) => wishes.find((wish) => Object.keys(table).includes(wish));
  const lastPlayed = stored("localStorage", "choice:language");
  const code = firstIn(languages, asked("lang"), lastPlayed, default_language);
  const ui = firstIn(
    catalogues,
    asked("ui"),
    stored("localStorage", "choice:interface"),
    code,
    "en",
  );

  const [today, yesterday] = [sreath.localDay(0), sreath.localDay(-1)];
  let day = stored("sessionStorage", "open-day") === `${code} ${yesterday}` ? yesterday : today;
  if (asked("day"))
    day = /^\d{4}-\d\d-\d\d$/.test(asked("day")) && asked("day") < today ? asked("day") : today;
  if (asked("start") || asked("target") || asked("practice")) day = "";
  const others = ["start", "target", "practice", "again"].map(asked);
  return { code, ui, day, key: [version, code, ui, day, ...others].join(" ") };
}

/** @param {string} key @returns {boolean} whether there was a sound copy of that game's page */
function paintCopy(key) {
  const copy = stored("localStorage", "paint")
    .split("\n")
    .find((line) => line.startsWith(`${key}\t`));
  try {
    paintPage(JSON.parse(copy.slice(key.length)));
    return Boolean(byId("guess") && byId("target"));
  } catch {
    return false;
  }
}

function paintPage(/** @type {any} */ page) {
  drawPage({ ...page, theme: stored("localStorage", "choice:theme") });
  const ownKeyboard = stored("localStorage", "choice:keyboard") === "own";
  const restate = (id, attributes) => setAttributes(byId(id), attributes(drawn.get(byId(id))));
  restate("guess", (now) => ({ ...now, inputmode: ownKeyboard ? "text" : "none" }));
  restate("keyboard", ({ hidden, ...now }) => (ownKeyboard ? { ...now, hidden: "" } : now));
}

/** @param {Element} element @param {Record<string, string>} more */
const addAttributes = (element, more) => setAttributes(element, { ...drawn.get(element), ...more });

/** @param {string} code @param {any} language as the build packed it */
function paintLanguage(code, language) {
  const { name, direction = "ltr", capitals = true, joined, credit = "" } = language.settings;
  const writing = { lang: code, dir: direction };
  drawChildren(byId("language-name"), [name]);
  drawChildren(byId("credit"), credit ? [credit] : []);
  drawChildren(byId("keyboard"), language.keyboard);
  addAttributes(byId("board"), { "data-language": code, ...(joined && { "data-joined": "" }) });
  addAttributes(byId("guess"), writing);
  for (const row of document.querySelectorAll("#board .row")) {
    addAttributes(row.querySelector(".tiles"), {
      ...writing,
      ...(capitals && { "data-capitals": "" }),
    });
    addAttributes(row.querySelector(".word"), writing);
  }
}

/** @param {string} day @param {any} record the day, with the opening that Python worked out */
function paintDay(day, record, /** @type {any} */ catalogue) {
  const { par, ladder, opening } = record;
  const [startTiles, targetTiles, matched, budget, level] = opening;
  const number = (n) => String(n).replace(/\d/g, (digit) => [...catalogue.digits][digit]);
  const paintRow = (row, word, tiles, marks) => {
    addAttributes(row, { "data-word": word });
    drawChildren(row.querySelector(".tiles"), tileTrees(tiles.split(" "), marks));
    drawChildren(row.querySelector(".word"), [word]);
  };
  paintRow(document.querySelector(".rung"), ladder[0], startTiles);
  paintRow(byId("target"), ladder[par], targetTiles, (n) => (matched.includes(n) ? "matched" : ""));
  const length = startTiles.split(" ").length;
  addAttributes(byId("board"), {
    "data-day": day,
    "data-par": String(par),
    "data-budget": String(budget),
    "data-moves": "0",
    "data-status": "playing",
    style: `--letters:${length}`,
  });
  const [year, month, date] = day.split("-").map(Number);
  const longDate = catalogue.dates[month - 1]
    .replace("{day}", number(date))
    .replace("{year}", number(year));
  drawChildren(byId("which"), [longDate]);
  drawChildren(byId("level"), level ? [catalogue.levels[level]] : []);
  drawChildren(byId("par"), [number(par)]);
  drawChildren(byId("left"), [number(budget)]);
  const pip = (_, n) => ["i", n < par ? {} : { "data-spare": "" }];
  drawChildren(byId("pips"), Array.from({ length: budget }, pip));
}

/** @param {URLSearchParams} query */
async function firstPaint(query) {
  const { code, ui, day, key } = wantedGame(query);
  const isPainted = paintCopy(key);
  const year = `words/${code}/${day.slice(0, 4)}`;
  const json = (name) => (name in site.files ? download(name).then(JSON.parse) : null);
  const files = [json(`text/${ui}/catalogue`), json(`words/${code}/language`), json(year)];
  if (isPainted) begin(key);
  const [catalogue, language, days] = await Promise.all(files);
  site.failures = catalogue.failures;
  const record = days?.days[day];
  if (!isPainted) {
    paintPage(catalogue.frame);
    paintLanguage(code, language);
    if (record) paintDay(day, record, catalogue);
    begin(key);
  }
  if (record) download(`words/${code}/${record.opening[0].split(" ").length}`);
}

/** @param {string} key */
function begin(key) {
  resumeWaiting(key.slice(key.indexOf(" ")));
  sreath.focus("#guess");
  sreath.showProgress();
}
