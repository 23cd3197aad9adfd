// Draws the server's state, and asks again after each save. Users' text goes in only as textContent.

const MOST_PROBLEMS_SHOWN = 50;
const RETRY_MS = 1000;

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// The address holds the game, languages and ink, so that a reload keeps them.
const view = new URLSearchParams(location.search);
// What each element shows now. Of 1,200 cards, only the edited one is touched.
const shown = new WeakMap();
let following = new AbortController();

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function changes(element, data) {
  const json = JSON.stringify(data);
  const differs = shown.get(element)?.json !== json;
  shown.set(element, { json, data });
  return differs;
}

// Keeps one child for each key, so that focus and loaded pictures survive an update.
function arrange(parent, items, keyOf, create, draw) {
  const known = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  for (const [key, child] of known) if (!wanted.has(key)) child.remove();
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const child = known.get(keys[index]) ?? create();
    if (!known.has(keys[index])) child.dataset.key = keys[index];
    draw(child, item);
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  });
}

// Following the server

async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  const get = async (url) => {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  setStatus("busy", "Typesetting…");
  // A browser has few connections to one server, so a hidden tab gives up its own.
  do {
    try {
      const state = await get(`/state?${view}`);
      draw(state);
      setStatus("live", "Watching for saves");
      if (document.hidden) return;
      while ((await get(`/changes?since=${state.version}`)).version === state.version);
      setStatus("busy", "Typesetting…");
    } catch (error) {
      if (signal.aborted) return;
      setStatus("lost", error instanceof TypeError ? "Not connected. Is rulepress serve running?" : error.message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } while (!signal.aborted);
}

function setStatus(kind, text) {
  if (changes(byId("status"), text)) Object.assign(byId("status"), { className: kind, textContent: text });
}

function choose(name, values) {
  view.delete(name);
  for (const value of values) view.append(name, value);
  history.replaceState(null, "", `?${view}`);
  follow();
}

// Drawing

function draw(state) {
  view.set("game", state.game);
  byId("title").textContent = state.title || state.game || "Rulepress";
  document.title = `${state.title || state.game} · Rulepress`;
  if (changes(byId("game"), [state.games, state.game])) {
    byId("game").replaceChildren(...state.games.map((name) => new Option(name, name, false, name === state.game)));
  }
  drawLanguages(state.languages);
  drawDownloads(state.downloads, state.languages);
  drawProblems(byId("banner"), state.problems);
  const keyOf = (section) => `${state.game}/${section.kind}/${section.name}`;
  arrange(byId("sections"), state.sections, keyOf, () => copyOf("section"), drawSection);
  arrange(byId("contents"), state.sections, keyOf, () => make("a"), (link, section) => {
    link.href = `#section-${section.name}`;
    link.replaceChildren(section.title, make("small", {}, counted(section.rows.length, nounOf(section))));
  });
  drawProblemCount([state, ...state.sections.flatMap((section) => section.rows)].flatMap((item) => item.problems));
  applyFilter();
}

const nounOf = (section) => (section.kind === "deck" ? "card" : "page");

function drawLanguages(languages) {
  const create = () => make("label", { className: "choice" }, make("input", { type: "checkbox" }), make("span"));
  arrange(byId("languages"), languages, (language) => language.code, create, (label, language) => {
    Object.assign(label.firstChild, { value: language.code, checked: language.shown });
    label.lastChild.textContent = language.name;
  });
  document.body.style.setProperty("--languages", languages.filter((language) => language.shown).length || 1);
  document.body.classList.toggle("multilingual", languages.length > 1);
}

function drawDownloads(downloads, languages) {
  if (!changes(byId("downloads"), [downloads, languages.length])) return;
  const groups = new Map();
  for (const file of downloads) {
    const language = languages.length > 1 && languages.find(({ code }) => code === file.language).name;
    const heading = language ? `${file.document}, ${language}` : file.document;
    if (language && !groups.has(language)) groups.set(language, make("h3", {}, language));
    if (!groups.has(heading)) groups.set(heading, make("p", {}, make("span", {}, file.document)));
    const link = make("a", { href: file.url, download: file.name, title: file.name }, file.variant);
    link.setAttribute("aria-label", `${heading}, ${file.variant}`);
    groups.get(heading).append(link);
  }
  byId("downloads").replaceChildren(...groups.values());
}

function drawSection(element, section) {
  element.id = `section-${section.name}`;
  element.className = section.kind;
  element.style.setProperty("--width", section.width);
  element.style.setProperty("--height", section.height);
  element.querySelector(".name").textContent = section.title;
  element.querySelector("small").dataset.size = `${section.width} × ${section.height} mm`;
  arrange(element.querySelector(".rows"), section.rows, (row) => row.id, () => copyOf("row"), (tile, row) => {
    if (changes(tile, row)) drawRow(tile, section.kind === "deck");
  });
}

function drawRow(tile, isCard) {
  const row = shown.get(tile).data;
  const name = isCard ? row.title || row.id : `Page ${row.id}`;
  const [rotate, flip] = tile.querySelectorAll("button");
  const showsBack = isCard && byId("backs").checked !== tile.classList.contains("flipped");
  Object.assign(tile.querySelector("h3"), { textContent: name, title: row.id });
  tile.querySelector(".copies").textContent = row.copies > 1 ? `× ${row.copies}` : "";
  rotate.setAttribute("aria-label", `Rotate ${name}`);
  flip.setAttribute("aria-label", `Flip ${name}`);
  const cells = row.cells.map((cell, index) => cell ?? { language: `none-${index}`, absent: true });
  arrange(tile.querySelector(".cells"), cells, (cell) => cell.language, () => copyOf("cell"), (figure, cell) => {
    const url = showsBack ? cell.back : cell.front;
    const image = figure.querySelector("img");
    figure.className = cell.absent ? "absent" : !url ? "empty" : cell.stale ? "stale" : "";
    figure.querySelector(".language").textContent = cell.language;
    image.alt = `${name}, ${showsBack ? "back, " : ""}${cell.language}`;
    if (!url) image.removeAttribute("src");
    else if (image.getAttribute("src") !== url) image.src = url;
  });
  drawProblems(tile.querySelector(".problems"), row.problems);
}

function drawProblems(list, problems) {
  if (!changes(list, problems)) return;
  const errorsFirst = [...problems].sort((one, other) => one.warning - other.warning);
  const items = errorsFirst.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => {
    const item = copyOf("problem");
    item.className = problem.warning ? "warning" : "error";
    item.querySelector("code").textContent = problem.place + (problem.language ? ` [${problem.language}]` : "");
    item.querySelector(".message").textContent = (problem.warning ? "Warning: " : "") + problem.message;
    item.querySelector(".hint").textContent = problem.hint;
    return item;
  });
  const rest = problems.length - items.length;
  list.replaceChildren(...items, ...(rest ? [make("li", {}, `And ${rest} more.`)] : []));
}

function drawProblemCount(problems) {
  const warnings = problems.filter((problem) => problem.warning).length;
  const errors = problems.length - warnings;
  const parts = [errors && counted(errors, "problem"), warnings && counted(warnings, "warning")];
  Object.assign(byId("next-problem"), {
    textContent: parts.filter(Boolean).join(", "),
    className: errors ? "error" : "warning",
    hidden: !problems.length,
  });
}

function applyFilter() {
  const terms = folded(byId("filter").value).split(/\s+/).filter(Boolean);
  for (const deck of document.querySelectorAll(".deck")) {
    const tiles = [...deck.querySelector(".rows").children];
    for (const tile of tiles) {
      const row = shown.get(tile).data;
      const words = terms.length ? folded(`${row.id} ${row.words}`) : "";
      tile.toggleAttribute("hidden", !terms.every((term) => words.includes(term)));
    }
    const left = tiles.filter((tile) => !tile.hidden).length;
    deck.querySelector("small").textContent = terms.length ? `${left} of ${counted(tiles.length, "card")} · ` : "";
  }
  document.body.classList.toggle("filtering", terms.length > 0);
}

// Controls

// Fetching first lets a refusal be shown, where a plain link would only fail.
async function download(link) {
  const note = Object.assign(byId("download-note"), { className: "", textContent: `Making ${link.download}…` });
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error(await response.text());
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    note.textContent = "";
  } catch (error) {
    Object.assign(note, { className: "error", textContent: `${link.download} was not made.\n${error.message}` });
    note.scrollIntoView({ block: "nearest" });
  }
}

let visitedProblem = -1;

function goToNextProblem() {
  byId("filter").value = "";
  applyFilter();
  const tiles = [...document.querySelectorAll("article .problems:not(:empty)")].map((list) => list.parentElement);
  visitedProblem = (visitedProblem + 1) % (tiles.length || 1);
  const target = tiles[visitedProblem] ?? byId("banner");
  target.scrollIntoView({ block: "center" });
  target.focus({ preventScroll: true });
}

function applyLook() {
  document.body.classList.toggle("lines", byId("lines").checked);
  document.body.style.setProperty("--mm", `${byId("zoom").value}px`);
}

const on = (id, type, listener) => byId(id).addEventListener(type, listener);

on("game", "change", (event) => {
  view.delete("lang");
  choose("game", [event.target.value]);
});
on("languages", "change", (event) => {
  const boxes = [...byId("languages").querySelectorAll("input")];
  const codes = boxes.filter((box) => box.checked).map((box) => box.value);
  // One language always stays. Naming none means all, also those that are added later.
  if (!codes.length) event.target.checked = true;
  else choose("lang", codes.length < boxes.length ? codes : []);
});
on("low-ink", "change", (event) => choose("ink", event.target.checked ? ["low"] : []));
on("lines", "change", applyLook);
on("zoom", "input", applyLook);
on("backs", "change", () => document.querySelectorAll(".deck article").forEach((tile) => drawRow(tile, true)));
on("filter", "input", applyFilter);
on("next-problem", "click", goToNextProblem);
on("downloads", "click", (event) => {
  if (!event.target.matches("a")) return;
  event.preventDefault();
  download(event.target);
});
on("sections", "click", ({ target }) => {
  if (!target.matches("button")) return;
  const tile = target.closest("article");
  target.setAttribute("aria-pressed", tile.classList.toggle(target.matches(".flip") ? "flipped" : "rotated"));
  drawRow(tile, true);
});
document.addEventListener("visibilitychange", () => (document.hidden ? following.abort() : follow()));

byId("low-ink").checked = view.get("ink") === "low";
applyLook();
follow();
