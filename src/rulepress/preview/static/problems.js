// The list of all problems, which folds away, and the copies that stand beside their cards.

import { byId, changes, copyOf, counted, find, findAll, make } from "../../web/static/dom.js";
import { idOf } from "./gallery.js";

/** @typedef {import("./types.js").Problem} Problem */

// There may be thousands of problems, so the list grows by this many as it is scrolled.
const AT_A_TIME = 100;
/** @type {Problem[]} */
let all = [];
let game = "";

/** @type {(language: string, key?: string) => string} */
export const translationPage = (language, key = "") =>
  `/translate?${new URLSearchParams({ game, lang: language, ...(key && { entry: key }) })}`;

export function setGame(/** @type {string} */ name) {
  if (name === game) return;
  game = name;
  drawProblems([]);
}

export function unfold(/** @type {boolean} */ isOpen) {
  byId("problem-list").hidden = !isOpen;
  byId("problem-count").ariaExpanded = `${isOpen}`;
}

export function drawProblems(/** @type {Problem[]} */ problems) {
  const [errors, warnings, untranslated] = ["error", "warning", "untranslated"].map(
    (level) => problems.filter((problem) => problem.level === level).length,
  );
  const parts = [
    errors && counted(errors, "error"),
    warnings && counted(warnings, "warning"),
    untranslated && `${untranslated.toLocaleString("en")} to translate`,
  ];
  const summary = parts.filter(Boolean).join(", ");
  Object.assign(byId("problem-count"), { textContent: summary, className: errors ? "error" : "", hidden: !summary });
  const known = new Set(all.map((problem) => problem.message));
  all = problems;
  if (changes(byId("problem-list"), problems)) {
    byId("problem-spoken").textContent = summary;
    byId("problem-items").replaceChildren();
    listMore();
  }
  // A new error that has no card to stand beside would otherwise go unseen.
  if (problems.some(({ level, row, message }) => level === "error" && !row && !known.has(message))) unfold(true);
  if (!problems.length) unfold(false);
  drawBeside();
}

export function listMore() {
  const list = byId("problem-items");
  list.append(...all.slice(list.children.length, list.children.length + AT_A_TIME).map(listed));
  const rest = all.length - list.children.length;
  Object.assign(byId("more-problems"), { hidden: !rest, textContent: `Show more (${rest.toLocaleString("en")} left)` });
}

function listed(/** @type {Problem} */ problem) {
  const item = itemOf(problem);
  const actions = make("span", { className: "actions" });
  if (problem.section) {
    const show = make("button", { className: "button", type: "button" }, "Show");
    show.dataset.target = idOf(problem.section, problem.row);
    show.ariaLabel = `Show ${problem.about || problem.section}`;
    actions.append(show);
  }
  if (problem.level === "untranslated") {
    actions.append(make("a", { className: "button", href: translationPage(problem.language, problem.about) }, "Translate"));
  }
  item.prepend(actions);
  return item;
}

function itemOf(/** @type {Problem} */ problem) {
  const item = copyOf("problem");
  const context = [problem.about, problem.language].filter(Boolean).join(", ");
  item.className = problem.level;
  find(item, "code").textContent = problem.place;
  find(item, ".about").textContent = context && `[${context}]`;
  find(item, ".message").textContent = (problem.level === "warning" ? "Warning: " : "") + problem.message;
  find(item, ".hint").textContent = problem.hint;
  return item;
}

/** Draws each problem beside its card or document. Call it again after the gallery is redrawn. */
export function drawBeside() {
  /** @type {Map<string, Problem[]>} */
  const groups = new Map();
  for (const problem of all) {
    const id = idOf(problem.section, problem.row);
    if (!groups.has(id)) groups.set(id, []);
    groups.get(id)?.push(problem);
  }
  for (const list of findAll(byId("sections"), ".problems")) {
    const own = groups.get(list.parentElement.id) ?? [];
    if (!changes(list, own)) continue;
    const waiting = own.filter((problem) => problem.level === "untranslated");
    const links = [...new Set(waiting.map((problem) => problem.language))].map((language) => {
      const texts = waiting.filter((problem) => problem.language === language);
      const link = make("a", { href: translationPage(language, texts[0].about) }, `Translate ${counted(texts.length, "text")}`);
      return make("li", { className: "waiting" }, link, ` (${language})`);
    });
    list.replaceChildren(...own.filter((problem) => problem.level !== "untranslated").map(itemOf), ...links);
  }
}
