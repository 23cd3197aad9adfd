// The first screen: going on with a language, or starting one.

import { byId, copyOf, find, on } from "../dom.js";
import { keptUnder } from "../storage.js";
import { languageTag } from "./text.js";
import { storageOf } from "./work.js";

/** @typedef {import("./types.js").Game} Game */

/** The address of this page for the game in `language`. */
export function addressOf(/** @type {Game} */ game, /** @type {string} */ language) {
  return `?${new URLSearchParams({ game: game.name, ...(language && { lang: language }) })}`;
}

/** A language's name in that language, or in English if the browser does not know it. */
export function nameOf(/** @type {Game} */ game, /** @type {string} */ code) {
  const listed = game.languages.find((language) => language.code === code);
  if (listed) return listed.name;
  try {
    const [tag] = Intl.DisplayNames.supportedLocalesOf(languageTag(code));
    const name = tag && new Intl.DisplayNames(tag, { type: "language", fallback: "none" }).of(tag);
    if (name) return name[0].toLocaleUpperCase(tag) + name.slice(1);
  } catch {
    // The browser does not take this code.
  }
  return game.addable[code] ?? code;
}

export function drawLanguages(/** @type {import("./types.js").Host} */ host, /** @type {Game} */ game) {
  const typed = keptUnder(storageOf(game)).map((name) => name.split("/")[0]);
  const codes = new Set([...game.languages.map(({ code }) => code), ...(host.server ? [] : typed)]);
  byId("started").replaceChildren(
    ...[...codes].map((code) => {
      const item = copyOf("started-language");
      const { translated = 0, total = 0 } = game.languages.find((language) => language.code === code) ?? {};
      const kept = typed.filter((other) => other === code).length;
      find(item, "a").href = addressOf(game, code);
      Object.assign(find(item, "b"), { textContent: nameOf(game, code), lang: languageTag(code) });
      Object.assign(find(item, "progress"), { max: total || 1, value: translated });
      const parts = [total && `${translated} of ${total} translated`, kept && `${kept} kept in this browser`];
      find(item, "small").textContent = parts.filter(Boolean).join(", and ");
      return item;
    }),
  );
  byId("started-part").hidden = !codes.size;
  const addable = Object.entries(game.addable).filter(([code]) => !codes.has(code) && code !== game.source.code);
  addable.sort((one, other) => one[1].localeCompare(other[1], "en"));
  byId("new-language").append(...addable.map(([code, name]) => new Option(`${name} (${code})`, code)));
  on("add", "submit", async (event) => {
    event.preventDefault();
    const code = byId("new-language").value;
    try {
      await host.server?.addLanguage(code);
      location.search = addressOf(game, code);
    } catch (error) {
      Object.assign(byId("failure"), { hidden: false, textContent: /** @type {Error} */ (error).message });
    }
  });
  byId("start").hidden = false;
}
