// The translation page in a published site, where all its data is in the page. See translation_page.py.

import { byId } from "../../../web/static/dom.js";
import { start } from "../../../web/static/translate/page.js";
import { baseLanguage } from "../../../web/static/translate/work.js";

const { back, game, catalogs, fresh, spots } = JSON.parse(byId("data").textContent);

/** The empty catalog of a language that the game does not have yet. */
function freshCatalog(/** @type {string} */ language) {
  /** @type {import("../../../web/static/translate/types.js").Entry[]} */
  const entries = fresh.entries;
  const hasToolWords = fresh.shipped.includes(baseLanguage(language));
  return {
    plurals: fresh.rules[fresh.ruleOf[language]],
    entries: entries.filter(({ key }) => !hasToolWords || key === "rulepress/translator" || !key.startsWith("rulepress/")),
  };
}

start({
  back,
  game: async () => game,
  catalog: async (language) => catalogs[language] ?? freshCatalog(language),
  spot: async (_, key) => ({ spot: spots[key] ?? null, problems: [] }),
});
