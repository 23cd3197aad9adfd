// The side panel: games, contents, languages and downloads.

import { arrange, byId, changes, copyOf, find, make, offerFile } from "../../web/static/dom.js";
import { countOf, idOf } from "./gallery.js";
import { translationPage } from "./problems.js";
import { request } from "./server.js";

/** @typedef {import("./types.js").State} State */

export function drawControls(/** @type {State} */ state) {
  if (changes(byId("game"), [state.games, state.game])) {
    byId("game").replaceChildren(...state.games.map((name) => new Option(name, name, false, name === state.game)));
  }
  arrange(byId("contents"), state.sections, (section) => section.name, () => make("a"), (link, section) => {
    link.setAttribute("href", `#${idOf(section.name)}`);
    link.replaceChildren(make("span", {}, section.title), " ", make("small", {}, countOf(section)));
  });
  drawLinks(state.game);
  drawLanguages(state.languages);
  drawDownloads(state);
  // Clear a failed download's message once the sources have changed.
  if (changes(byId("download-note"), [state.version, state.game]) && byId("download-note").className) tell("");
}

/** Points the links to the other pages at this game. */
export function drawLinks(/** @type {string} */ game) {
  byId("changes").href = `/changes-since?${new URLSearchParams({ game })}`;
  byId("translate").href = `/translate?${new URLSearchParams({ game, lang: "" })}`;
}

function drawLanguages(/** @type {State["languages"]} */ languages) {
  arrange(byId("languages"), languages, (language) => language.code, () => copyOf("language"), (item, language) => {
    const { code, name, shown, draft } = language;
    Object.assign(find(item, "input"), { value: code, checked: shown });
    find(item, "span").textContent = name;
    find(item, ".draft").hidden = !draft;
    if (!draft) return;
    Object.assign(find(item, "progress"), { max: draft.total, value: draft.translated, ariaLabel: `${name}, translated` });
    Object.assign(find(item, "a"), {
      href: translationPage(code),
      textContent: `Draft: ${draft.translated} of ${draft.total} translated`,
    });
  });
  document.body.style.setProperty("--languages", `${languages.filter((language) => language.shown).length || 1}`);
  document.body.classList.toggle("multilingual", languages.length > 1);
}

export function drawDownloads(/** @type {State | null} */ state) {
  const { downloads, languages } = state ?? { downloads: [], languages: [] };
  if (!changes(byId("downloads"), [downloads, languages.length])) return;
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const file of downloads) {
    const language = languages.length > 1 && languages.find(({ code }) => code === file.language)?.name;
    const heading = language ? `${file.title}, ${language}` : file.title;
    if (language && !groups.has(language)) groups.set(language, make("h3", {}, language));
    if (!groups.has(heading)) groups.set(heading, make("p", {}, make("span", {}, file.title)));
    const ariaLabel = `${heading}, ${file.variant}`;
    groups.get(heading)?.append(make("a", { href: file.url, download: file.name, title: file.name, ariaLabel }, file.variant));
  }
  byId("downloads").replaceChildren(...groups.values());
}

function tell(/** @type {string} */ textContent, className = "") {
  Object.assign(byId("download-note"), { textContent, className });
}

/** Downloads with fetch, so that the server's error message can be shown. A plain link would hide it. */
export async function download(/** @type {HTMLAnchorElement} */ link) {
  tell(`Making ${link.download}…`);
  try {
    offerFile(link.download, await (await request(link.href)).blob());
    tell("");
  } catch (error) {
    tell(`${link.download} was not made.\n${/** @type {Error} */ (error).message}`, "notice");
    byId("download-note").scrollIntoView({ block: "nearest" });
  }
}
