// Which cards and pages a filter leaves, best first.

import { folded } from "../../web/static/dom.js";

/** @typedef {import("./types.js").Section} Section */
/** @typedef {import("./types.js").Row} Row */

/** @type {WeakMap<Row, {names: string[], words: string}>} */
const searched = new WeakMap();

function textsOf(/** @type {Row} */ row, /** @type {boolean} */ isPage) {
  const cells = row.cells.flatMap((cell) => cell ?? []);
  const texts = searched.get(row) ?? {
    names: isPage ? [] : [row.id, ...cells.map((cell) => cell.title)].map(folded),
    words: folded(cells.map((cell) => cell.words).join(" ")).replace(/\s+/g, " "),
  };
  searched.set(row, texts);
  return texts;
}

/** The sections that have a match, each with only its matching rows. */
export function filtered(/** @type {Section[]} */ sections, /** @type {string} */ query) {
  const terms = folded(query).split(/\s+/).filter(Boolean);
  if (!terms.length) return sections;
  const phrase = terms.join(" ");
  const hasAll = (/** @type {string} */ text) => terms.every((term) => text.includes(term));
  const ranked = sections.map((section) => {
    const shared = folded(`${section.name} ${section.title} ${section.words}`);
    const rows = section.rows.map((row) => {
      const { names, words } = textsOf(row, !section.outline);
      const rank = [
        folded(section.name) === phrase || folded(`${section.name}/${row.id}`) === phrase || names.includes(phrase),
        names.some((name) => name.startsWith(phrase)),
        names.some(hasAll),
        words.includes(phrase),
        hasAll(`${names.join(" ")} ${words}`),
        hasAll(`${names.join(" ")} ${words} ${shared}`),
      ].indexOf(true);
      return { row, rank };
    });
    return { section, rows: rows.filter(({ rank }) => rank >= 0).sort((one, other) => one.rank - other.rank) };
  });
  return ranked
    .filter(({ rows }) => rows.length)
    .sort((one, other) => one.rows[0].rank - other.rows[0].rank)
    .map(({ section, rows }) => ({ ...section, rows: rows.map(({ row }) => row) }));
}
