// The translation page. `rulepress serve` and a published site each start it with a host of their own.

import { byId, findAll, offerFile, on } from "../dom.js";
import { keep, recall } from "../storage.js";
import { Desk } from "./desk.js";
import { fields, insertToken, type, typedForms } from "./editor.js";
import { addressOf, drawLanguages, nameOf } from "./languages.js";
import { LEFT_OUT } from "./markup.js";
import { poText } from "./po.js";
import { Work } from "./work.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

export async function start(/** @type {import("./types.js").Host} */ host) {
  const address = new URLSearchParams(location.search);
  const language = address.get("lang") ?? "";
  byId("back").href = host.back;
  for (const part of findAll(document, host.server ? ".published" : ".served")) part.remove();
  try {
    const game = await host.game();
    const isKnown = game.languages.some(({ code }) => code === language) || (!host.server && Object.hasOwn(game.addable, language));
    document.title = `Translate ${game.title}`;
    for (const title of findAll(document, ".game-title")) title.textContent = game.title;
    if (!isKnown) return drawLanguages(host, game);
    Object.assign(byId("language"), { hidden: false, textContent: nameOf(game, language), href: addressOf(game, "") });
    const desk = new Desk(host, new Work(game, language, await host.catalog(language), Boolean(host.server)));
    document.body.classList.add("working");
    listen(desk);
    listenToKeys(desk);
    offerGuides(desk);
    desk.start(address.get("entry") ?? "");
  } catch (error) {
    Object.assign(byId("failure"), { hidden: false, textContent: /** @type {Error} */ (error).message });
  }
}

function offerGuides(/** @type {Desk} */ desk) {
  const { game, language } = desk.work;
  const guides = game.languages.filter(({ code, translated }) => code !== language && translated);
  const choose = () => {
    byId("guide-name").textContent = nameOf(game, byId("guide").value);
    // If the guide's catalog cannot be read, go on without a guide.
    desk.setGuide(byId("guide").value).catch(() => desk.setGuide(""));
  };
  const wanted = recall("guide") ?? (guides.find(({ code }) => code === "en") ?? guides[0])?.code;
  byId("guide").append(...guides.map(({ code, name }) => new Option(name, code, false, code === wanted)));
  byId("guide").parentElement.hidden = !guides.length;
  on("guide", "change", () => (keep("guide", byId("guide").value), choose()));
  choose();
}

function showList(/** @type {Desk} */ desk, /** @type {boolean} */ isShown) {
  document.body.classList.toggle("listing", isShown);
  byId("show-list").ariaExpanded = `${isShown}`;
  desk.list.reveal();
}

function goOn(/** @type {Desk} */ desk) {
  desk.open(desk.list.nextLeft() ?? desk.list.neighbor(1));
}

function listen(/** @type {Desk} */ desk) {
  const { work, list } = desk;
  const keyAt = (/** @type {Element} */ target) => /** @type {HTMLElement?} */ (target.closest("[data-key]"))?.dataset.key;
  const openAt = (/** @type {Event} */ { target }) => {
    showList(desk, false);
    desk.open(work.byKey.get(keyAt(/** @type {Element} */ (target)) ?? ""));
  };
  on("fields", "input", () => list.current && desk.edit({ forms: typedForms(work, list.current) }));
  on("tokens", "click", ({ target }) => list.current && keyAt(target) && insertToken(work, list.current, keyAt(target)));
  on("copy-source", "click", () => {
    type(fields()[0], list.current?.source ?? "");
    desk.edit({ needsWork: true });
  });
  on("leave-out", "click", () => type(fields()[0], LEFT_OUT));
  on("needs-work", "change", ({ target }) => desk.edit({ needsWork: target.checked }));
  on("mark-done", "click", () => (desk.edit({ needsWork: false }), fields()[0].focus()));
  on("meant", "click", () => (desk.edit({ meant: true }), fields()[0].focus()));
  on("keep-mine", "click", () => (desk.edit({ seen: list.current?.forms ?? [] }), fields()[0].focus()));
  on("take-theirs", "click", () => list.current && (work.setDraft(list.current, null), desk.open(list.current)));
  on("previous", "click", () => desk.open(list.neighbor(-1)));
  on("next", "click", () => goOn(desk));
  on("entries", "click", openAt);
  on("terms", "click", openAt);
  on("entries", "scroll", () => list.drawRows());
  on("filters", "change", () => list.filter(true));
  on("search", "input", () => list.filter(true));
  on("show-list", "click", () => showList(desk, !document.body.classList.contains("listing")));
  on("help-button", "click", () => byId("help").showModal());
  on("download", "click", () => {
    offerFile(`${work.game.name}-${work.language}.po`, new Blob([poText(work)], { type: "text/x-gettext-translation" }));
    if (byId("downloaded")) byId("downloaded").hidden = false;
  });
  addEventListener("resize", () => list.drawRows());
  addEventListener("beforeunload", (event) => !work.isKept && work.drafts.size && event.preventDefault());
  // Take in drafts from other tabs, so that a download from this tab includes them.
  if (!desk.saver) addEventListener("storage", () => (work.recallDrafts(), desk.draw()));
}

function listenToKeys(/** @type {Desk} */ desk) {
  const { work, list } = desk;

  /** @returns {(() => unknown) | undefined} */
  function actionFor(/** @type {KeyboardEvent} */ { key, altKey, ctrlKey, metaKey, shiftKey, target }) {
    const isIn = (/** @type {string} */ selector) => Boolean(/** @type {Element} */ (target).closest(selector));
    if (key === "Enter" && shiftKey && (ctrlKey || metaKey)) return () => desk.edit({ needsWork: false });
    if (key === "Enter" && (ctrlKey || metaKey)) return () => goOn(desk);
    if (altKey && /^Arrow(Up|Down)$/.test(key)) return () => desk.open(list.neighbor(STEPS[key]));
    if (key === "F2") return () => list.current && insertToken(work, list.current);
    if (key === "s" && (ctrlKey || metaKey)) return () => (desk.saver ? desk.saver.saveAll() : byId("download").click());
    if (key === "Escape" && isIn("#editor")) return () => byId("entries").focus();
    if (key === "/" && !isIn("textarea, input[type=search], select")) return () => byId("search").select();
    if (key === "Enter" && isIn("#search")) return () => (showList(desk, false), desk.open(list.shown[0]));
    if (key === "Enter" && isIn("#entries")) return () => (showList(desk, false), fields()[0]?.focus());
    if (key in STEPS && isIn("#entries")) return () => desk.open(list.neighbor(STEPS[key]), { focus: false });
    if (key === "Enter" && isIn(".plural")) {
      const next = fields()[fields().findIndex((field) => field === target) + 1];
      return () => (next ? next.focus() : goOn(desk));
    }
    return undefined;
  }

  addEventListener("keydown", (event) => {
    const action = event.isComposing || byId("help").open ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
