// The side panel, with the steps that follow the changes: translate, release and download.

import { arrange, byId, changes, counted, find, findAll, make, offerFile, on } from "../../../web/static/dom.js";
import { request } from "../server.js";
import { addressOf, post, problemItem, view, wordsOf } from "./view.js";

/** @typedef {import("./types.js").Sheet} Sheet */

const MOST_REFUSALS = 8;

/** @type {(sheet: Sheet | null, readOnly: boolean) => void} */
export function drawSteps(sheet, readOnly) {
  const translations = sheet?.languages.filter(({ code }) => code !== sheet.sourceLanguage) ?? [];
  byId("translating").hidden = !translations.length;
  byId("releasing").disabled = !sheet || readOnly;
  byId("downloading").hidden = !sheet?.since;
  if (!sheet) return;
  if (changes(byId("translations"), translations.map(({ updates, ...shown }) => shown))) {
    byId("translations").replaceChildren(...translations.map(translationItem));
  }
  drawRelease(sheet);
  drawUpdates(sheet);
}

function translationItem(/** @type {import("./types.js").Language} */ { code, name, untranslated, entry }) {
  const href = addressOf("/translate", { lang: code, entry });
  const words = `Translate ${counted(untranslated, "text")}`;
  const state = untranslated
    ? make("a", { className: "button", href, ariaLabel: `${words}: ${name}` }, words)
    : make("span", { className: "complete" }, "Complete");
  return make("li", { className: "line" }, name, state);
}

function drawRelease(/** @type {Sheet} */ { languages, next, isReleased, revisions }) {
  const choice = () => make("label", { className: "choice" }, make("input", { type: "checkbox", checked: true }), make("span"));
  arrange(byId("release-languages"), languages, ({ code }) => code, choice, (item, { code, name }) => {
    find(item, "input").value = code;
    find(item, "span").textContent = name;
  });
  byId("release-languages").hidden = languages.length < 2;
  if (changes(byId("name"), next)) byId("name").value = byId("name").placeholder = next;
  byId("release-button").classList.toggle("main", !isReleased);
  byId("release-hint").textContent = isReleased
    ? `Revision ${revisions.at(-1)?.name} has all of today's texts and pictures.`
    : "This checks the game, and records what it prints. A revision is never changed.";
}

function drawUpdates(/** @type {Sheet} */ { languages, since, isReleased }) {
  const hasFiles = languages.some(({ updates }) => updates?.length);
  byId("download-hint").textContent = hasFiles
    ? `One file has the sheet and all that owners of ${since} must print again.${isReleased ? "" : " Release first, or new cards say “unreleased”."}`
    : "";
  if (!changes(byId("updates"), [languages, since])) return;
  tell("download-note", "");
  byId("updates").replaceChildren(
    ...languages.map(({ name, updates }) => {
      const links = (updates ?? []).map((file) =>
        make("a", { className: "button", href: file.url, download: file.name, title: file.name, ariaLabel: `${name}, ${file.variant}` }, file.variant),
      );
      const none = make("span", { className: "aside" }, updates ? "Nothing to print" : `Not in revision ${since}`);
      return make("p", { className: "line" }, make("span", {}, name), ...(links.length ? links : [none]));
    }),
  );
}

function tell(/** @type {string} */ id, /** @type {string} */ textContent, className = "") {
  Object.assign(byId(id), { textContent, className });
  if (className) byId(id).scrollIntoView({ block: "nearest" });
}

on("release", "submit", async (event) => {
  event.preventDefault();
  if (byId("release").ariaBusy) return;
  byId("release").ariaBusy = "true";
  const name = byId("name").value.trim() || byId("name").placeholder;
  const languages = findAll(byId("release-languages"), ":checked").map((input) => input.value);
  byId("refusals").replaceChildren();
  tell("release-note", "Checking every card and page. A large game takes a minute…");
  try {
    const { released, problems } = await post("release", { name, languages, draft: view.has("draft") });
    const shown = problems.length > MOST_REFUSALS ? ` Here are the first ${MOST_REFUSALS}.` : "";
    const partial = languages.length > 1 ? " To leave an unfinished language out, clear its box." : "";
    byId("refusals").replaceChildren(...problems.slice(0, MOST_REFUSALS).map(problemItem));
    if (released) tell("release-note", `Released ${name}.`, "notice good");
    else tell("release-note", `Nothing was released: the game has ${counted(problems.length, "error")}.${shown}${partial}`, "notice");
  } catch (error) {
    tell("release-note", `Nothing was released: ${wordsOf(error)}`, "notice");
  }
  byId("release").ariaBusy = null;
});

// A plain link would hide the server's error message.
on("updates", "click", async (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  tell("download-note", `Making ${link.download}…`);
  try {
    offerFile(link.download, await (await request(link.href)).blob());
    tell("download-note", "");
  } catch (error) {
    tell("download-note", `${link.download} was not made.\n${wordsOf(error)}`, "notice");
  }
});
