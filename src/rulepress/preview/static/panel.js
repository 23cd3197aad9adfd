// Draws the panel in which one value of the sources is corrected.

import { byId, changes, find, findAll, make } from "../../web/static/dom.js";
import { drawFit } from "../../web/static/picture.js";
import { translationPage } from "./problems.js";

/** @typedef {import("./types.js").Link} Link */
/**
 * `failure` is why the value cannot be read now. `problems` is null while the check is under way.
 * `holder` is the text in which the value was clicked, and `language` is the picture's.
 * @typedef {{key: string, holder: string, language: string, value: import("./types.js").Written?, failure: string,
 *   translations: import("./types.js").Translated[], problems: import("./types.js").Problem[]?}} Shown
 */

/** @type {Record<string, string>} */
const STATES = { translated: "Up to date", missing: "Not translated", outdated: "Outdated", wrong: "Has a mistake" };

export function drawPanel(/** @type {Shown} */ shown, /** @type {import("./corrections.js").Corrections} */ corrections) {
  const { value, translations, problems } = shown;
  const key = value?.key ?? shown.key;
  const draft = corrections.drafts.get(key);
  const isInConflict = Boolean(draft && value && draft.seen !== value.text);
  const field = byId("source-text");
  const text = draft?.text ?? value?.text;
  const last = corrections.saves.at(-1);

  byId("where").textContent = value?.name ?? draft?.name ?? key.replaceAll("/", " · ");
  byId("written-at").textContent = value?.place ?? "";
  byId("source-part").hidden = text === undefined;
  // Setting the same text again would move the caret.
  if (field.value !== (text ?? "")) field.value = text ?? "";
  Object.assign(field, { readOnly: !value || Boolean(value.refusal), lang: value?.language ?? "" });
  field.classList.toggle("short", value?.kind !== "text");
  say("read-only", value?.refusal ?? "");
  say("refusal", corrections.refusal || shown.failure);
  byId("from-translation").hidden = !value?.language || value.language === shown.language;
  byId("conflict").hidden = !isInConflict;
  find(byId("conflict"), ".content").textContent = isInConflict ? value?.text : "";

  // A disabled button would drop the keyboard's focus.
  byId("save").ariaDisabled = `${!draft || isInConflict}`;
  byId("save").hidden = field.readOnly;
  byId("discard").hidden = !draft || isInConflict;
  byId("undo").hidden = !last;
  byId("undo").textContent = !last || last.key === key ? "Undo" : `Undo “${last.name}”`;
  const [kind, status] = statusOf(shown, corrections, Boolean(draft), last?.key === key);
  if (changes(byId("save-status"), status)) Object.assign(byId("save-status"), { className: `status ${kind}`, textContent: status });
  drawFit((problems ?? []).map(({ level, message, hint, about, language, place }) => {
    const where = [about === key ? "" : about || place, language === shown.language ? "" : language].filter(Boolean).join(", ");
    return { level, message: where ? `${where}: ${message}` : message, hint };
  }));

  drawList("translations", translations, ({ language, name, entry, state }) => [
    make("a", { href: translationPage(language, entry) }, name),
    make("span", { className: `badge ${state}` }, STATES[state]),
  ]);
  const unsaved = [...corrections.drafts].map(([key, { name, text }]) => ({ key, name, text })).filter((link) => link.key !== key);
  /** @type {Record<string, Link[] | undefined>} */
  const related = { ...value?.related, unsaved };
  for (const part of findAll(byId("editor"), "[data-related]")) {
    const links = related[part.dataset.related] ?? [];
    const hereFirst = [...links].sort((a, b) => Number(b.key === shown.holder) - Number(a.key === shown.holder));
    drawList(part.id, hereFirst, (link) => {
      const button = make("button", { type: "button" }, make("b", {}, link.name), " ", make("small", { dir: "auto" }, link.text));
      button.dataset.value = link.key;
      return [button];
    });
  }
}

/** @type {(shown: Shown, corrections: import("./corrections.js").Corrections, isTyped: boolean, isSaved: boolean) => string[]} */
const statusOf = ({ problems, translations }, corrections, isTyped, isSaved) => {
  if (corrections.saver.error) return ["lost", "Not connected. It is saved when the server is back."];
  if (corrections.isWaiting) return ["busy", "Saving…"];
  if (isTyped) return ["busy", "Not saved yet"];
  if (!isSaved) return ["", ""];
  if (!problems) return ["busy", "Saved. Checking…"];
  if (problems.some(({ level }) => level === "error")) return ["lost", "Saved, but it cannot be printed like this"];
  const outdated = translations.filter(({ state }) => state === "outdated").map(({ name }) => name);
  if (outdated.length) return ["busy", `Saved. The translation is outdated: ${outdated.join(", ")}`];
  return problems.length ? ["busy", "Saved, with a warning"] : ["live", "Saved and checked"];
};

function say(/** @type {string} */ id, /** @type {string} */ text) {
  if (changes(byId(id), text)) Object.assign(byId(id), { hidden: !text, textContent: text });
}

/** @type {<Item>(id: string, items: Item[], draw: (item: Item) => Node[]) => void} */
const drawList = (id, items, draw) => {
  if (!changes(byId(id), items)) return;
  byId(id).hidden = !items.length;
  find(byId(id), "ul").replaceChildren(...items.map((item) => make("li", {}, ...draw(item))));
};
