// The preview: it draws the server's state, and asks again after each save.
// The address holds the game, languages, ink and filter. The browser keeps the other settings.

import { byId, changes, find, findAll, on, pause } from "../../web/static/dom.js";
import { keep, recall } from "../../web/static/storage.js";
import { download, drawControls, drawDownloads, drawLinks } from "./controls.js";
import { Correcting } from "./correct.js";
import { drawEnlarged, neighbor } from "./enlarge.js";
import { drawGallery, drawTile, showsBack } from "./gallery.js";
import { currentPlace, jumpTo, returnTo } from "./place.js";
import { drawBeside, drawProblems, listMore, setGame, unfold } from "./problems.js";
import { follower, isUnreachable } from "./server.js";

const PICTURES_FIRST_MS = 1500;
const SCROLL_REST_MS = 150;

/** @type {import("./types.js").State | undefined} */
let state;
let view = new URLSearchParams(location.search);
// Whether the next draw must restore the scroll position from the history entry.
let isArriving = true;
// The key of the value that a link from another page asks to correct.
let asked = view.get("correct");
view.delete("correct");

/** The query for the server: the address's parameters without the filter. */
const queryOf = (/** @type {URLSearchParams} */ address) =>
  `${new URLSearchParams([...address].filter(([name]) => name !== "filter"))}`;
const note = (/** @type {object} */ more) => history.replaceState({ ...history.state, ...more }, "", `?${view}`);

function setStatus(/** @type {string} */ kind, /** @type {string} */ text) {
  if (changes(byId("status"), text)) Object.assign(byId("status"), { className: `status ${kind}`, textContent: text });
}

const follow = follower(
  async (get) => {
    setStatus("busy", "Typesetting…");
    // The language that is looked at comes first, and the others keep their pictures meanwhile.
    const first = history.state?.enlarged?.language ?? state?.languages.find(({ shown }) => shown)?.code ?? "";
    /** @type {import("./types.js").State} */
    let answer = (state = await get(`/state?${queryOf(view)}&${new URLSearchParams({ first })}`));
    draw();
    if (answer.behind.length) {
      await picturesLoaded();
      answer = state = await get(`/state?${queryOf(view)}`);
      draw();
    }
    setStatus("busy", "Checking…");
    await picturesLoaded();
    const problems = await get(`/problems?${queryOf(view)}`);
    drawProblems(problems);
    correcting.setProblems(problems);
    setStatus("live", "Watching for saves");
    return answer.version;
  },
  (error) => setStatus("lost", isUnreachable(error) ? "Not connected. Is rulepress serve running?" : error.message),
);

const correcting = new Correcting({
  change: (change) => enlarge({ ...history.state.enlarged, ...change }),
  refresh: follow,
});

/** Waits for the visible pictures. The server does one thing at a time, so the next request would hold them up. */
function picturesLoaded() {
  return Promise.race([Promise.allSettled(picturesInView().map((image) => image.decode())), pause(PICTURES_FIRST_MS)]);
}

function picturesInView() {
  return findAll(byId("sections"), "article")
    .filter((tile) => tile.getBoundingClientRect().bottom > 0 && tile.getBoundingClientRect().top < innerHeight)
    .flatMap((tile) => findAll(tile, "img[src]"));
}

function draw() {
  if (!state) return;
  view.set("game", state.game);
  note({});
  setGame(state.game);
  byId("title").textContent = state.title || state.game || "Rulepress";
  document.title = `${state.title || state.game} · Rulepress`;
  drawControls(state);
  drawGallery(state, byId("filter").value);
  drawBeside();
  if (isArriving) returnTo(history.state?.place ?? null);
  isArriving = false;
  if (asked) {
    const enlarged = { id: "", language: state.languages.find(({ shown }) => shown)?.code, key: asked };
    asked = null;
    step({}, { enlarged });
  } else enlarge(history.state?.enlarged);
}

function enlarge(/** @type {import("./enlarge.js").Enlarged | undefined} */ enlarged) {
  if (!state) return;
  note({ enlarged });
  const shown = drawEnlarged(state, enlarged);
  correcting.show(shown && { ...shown, game: state.game, version: state.version, ink: view.get("ink") ?? "" });
}

// The history

/** Updates the page to match the address. */
function arrive() {
  const before = queryOf(view);
  view = new URLSearchParams(location.search);
  byId("low-ink").checked = view.get("ink") === "low";
  byId("filter").value = view.get("filter") ?? "";
  isArriving = true;
  if (state && queryOf(view) === before) return draw();
  // The links are for the last view's ink and languages, until the server has answered.
  drawDownloads(null);
  // Typesetting another game takes seconds, and a click meanwhile must not lead to the last one.
  drawLinks(view.get("game") ?? "");
  follow();
}

/** Changes the address's parameters in a new history entry, so that Back undoes it. */
function step(/** @type {Record<string, string[]>} */ chosen, /** @type {object} */ more = {}) {
  const address = new URLSearchParams(view);
  for (const [name, values] of Object.entries(chosen)) {
    address.delete(name);
    for (const value of values) address.append(name, value);
  }
  note({ place: currentPlace() });
  history.pushState({ place: currentPlace(), ...more }, "", `?${address}`);
  arrive();
}

function show(/** @type {string} */ id) {
  unfold(false);
  openMenu(false);
  step({ filter: [] });
  if (byId(id)) jumpTo(byId(id));
  note({ place: currentPlace() });
}

function enlargeNeighbor(/** @type {number} */ distance) {
  enlarge(neighbor(history.state.enlarged, distance));
}

// The controls

function applySettings() {
  const [lines, backs, size] = [byId("lines").checked, byId("backs").checked, byId("size").value];
  const place = currentPlace();
  document.body.classList.toggle("lines", lines);
  document.body.style.setProperty("--mm", `${size}px`);
  byId("key").hidden = !lines;
  if (place) returnTo(place);
  keep("preview", { lines, backs, size });
}

function openMenu(/** @type {boolean} */ isOpen) {
  document.body.classList.toggle("menu", isOpen);
  byId("menu").ariaExpanded = `${isOpen}`;
}

function turn(/** @type {HTMLElement} */ button) {
  const tile = /** @type {HTMLElement} */ (button.closest("article"));
  button.ariaPressed = `${tile.classList.toggle(button.matches(".flip") ? "flipped" : "rotated")}`;
  drawTile(tile);
}

on("game", "change", (event) => step({ game: [event.target.value], lang: [], filter: [] }, { place: null }));
on("languages", "change", (event) => {
  const boxes = findAll(byId("languages"), "input");
  const codes = boxes.filter((box) => box.checked).map((box) => box.value);
  // The last language cannot be unticked. An address with no language shows all, including any added later.
  if (!codes.length) event.target.checked = true;
  else step({ lang: codes.length < boxes.length ? codes : [] });
});
on("low-ink", "change", (event) => step({ ink: event.target.checked ? ["low"] : [] }));
on("lines", "change", applySettings);
on("size", "input", applySettings);
on("backs", "change", () => {
  applySettings();
  findAll(document, ".pieces article").forEach(drawTile);
});
on("filter", "input", ({ target }) => {
  if (target.value) view.set("filter", target.value);
  else view.delete("filter");
  draw();
  scrollTo(0, 0);
});
on("menu", "click", () => openMenu(!document.body.classList.contains("menu")));
on("contents", "click", (event) => {
  event.preventDefault();
  if (event.target.closest("a")) show(event.target.closest("a").getAttribute("href").slice(1));
});
on("problem-count", "click", () => unfold(byId("problem-list").hidden));
on("problem-items", "click", ({ target }) => target.dataset.target && show(target.dataset.target));
on("more-problems", "click", listMore);
on("problem-list", "scroll", ({ target }) => target.scrollTop + 2 * target.clientHeight > target.scrollHeight && listMore());
on("top", "keydown", (event) => event.key === "Escape" && unfold(false));
on("downloads", "click", (event) => {
  if (!event.target.matches("a")) return;
  event.preventDefault();
  download(event.target);
});
on("sections", "click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (!button.matches(".picture")) return turn(button);
  step({}, { enlarged: { id: button.closest("article").id, language: button.closest("figure").dataset.key } });
});
on("enlarged", "close", () => history.state?.enlarged && !byId("enlarged").open && history.back());
on("enlarged", "click", ({ target }) => {
  // With the panel open, a click that just misses the picture closes nothing.
  if (target.matches("#enlarged-close") || (target.matches(".stage") && byId("editor").hidden)) byId("enlarged").close();
});
on("enlarged", "keydown", ({ key, target }) => {
  if (!/^Arrow(Left|Right)$/.test(key) || target.closest("#editor")) return;
  // The region that has the focus goes with its picture.
  if (target.closest("#regions")) byId("enlarged-close").focus();
  enlargeNeighbor(key === "ArrowLeft" ? -1 : 1);
});
on("enlarged-previous", "click", () => enlargeNeighbor(-1));
on("enlarged-next", "click", () => enlargeNeighbor(1));
on("enlarged-flip", "click", () => {
  const { id, language, back } = history.state.enlarged;
  const tile = byId(id);
  const showedBack = back ?? Boolean(tile && showsBack(tile));
  if (tile && showsBack(tile) === showedBack) turn(find(tile, ".flip"));
  enlarge({ id, language, back: !showedBack });
});

let resting = 0;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(() => isArriving || note({ place: currentPlace() }), SCROLL_REST_MS);
});
addEventListener("popstate", arrive);

history.scrollRestoration = "manual";
const settings = recall("preview");
if (settings) [byId("lines").checked, byId("backs").checked, byId("size").value] = [settings.lines, settings.backs, settings.size];
applySettings();
note({});
arrive();
