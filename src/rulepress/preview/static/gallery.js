// The cards and pages, with their languages side by side.

import { arrange, byId, changes, copyOf, counted, find, findAll } from "../../web/static/dom.js";
import { filtered } from "./filter.js";
import { applyOutline } from "./outline.js";

/** @typedef {import("./types.js").Section} Section */
/** @typedef {import("./types.js").Row} Row */

/** @type {Record<string, string>} */
const NOUNS = { deck: "card", tokens: "token", document: "page" };
/** @type {WeakMap<Element, {section: Section, row: Row}>} */
export const contentOf = new WeakMap();

/** @type {(section: string, row?: string) => string} */
export const idOf = (section, row) => (row ? `row-${section}/${row}` : `section-${section}`);
/** @type {(section: Section) => string} */
export const countOf = (section) => counted(section.rows.length, NOUNS[section.kind] ?? "piece");
// A page, a board and a box have one side.
/** @type {(tile: Element) => boolean} */
export const hasBack = (tile) => Boolean(contentOf.get(tile)?.row.cells.some((cell) => cell?.back));
/** @type {(tile: Element) => boolean} */
export const showsBack = (tile) =>
  hasBack(tile) && byId("backs").checked !== tile.classList.contains("flipped");

export function nameOf(/** @type {Section} */ section, /** @type {Row} */ row) {
  if (!section.outline) return `Page ${row.id}`;
  return row.cells.find((cell) => cell?.title)?.title ?? (section.kind in NOUNS ? row.id : section.title);
}

export function drawGallery(/** @type {import("./types.js").State} */ state, /** @type {string} */ query) {
  const sections = filtered(state.sections, query);
  const keyOf = (/** @type {Section} */ section) => `${state.game}/${section.kind}/${section.name}`;
  arrange(byId("sections"), sections, keyOf, () => copyOf("section"), (element, section) => {
    const whole = state.sections.find(({ name }) => name === section.name) ?? section;
    const count = whole === section ? countOf(whole) : `${section.rows.length} of ${countOf(whole)}`;
    Object.assign(element, { id: idOf(section.name), className: section.outline ? "pieces" : "document" });
    if (changes(element, [section.width, section.height, section.outline])) applyOutline(element, section);
    find(element, ".name").textContent = section.title;
    find(element, "small").textContent = `${count} · ${section.width} × ${section.height} mm`;
    arrange(find(element, ".rows"), section.rows, (row) => row.id, () => copyOf("row"), (tile, row) => {
      contentOf.set(tile, { section, row });
      if (changes(tile, row)) drawTile(tile);
    });
  });
  byId("no-match").hidden = sections.length > 0 || !query.trim();
  find(byId("no-match"), "q").textContent = query.trim();
  byId("fold-key").hidden = !state.sections.some((section) => section.outline?.folds.length);
}

export function drawTile(/** @type {HTMLElement} */ tile) {
  const content = contentOf.get(tile);
  if (!content) return;
  const { section, row } = content;
  const name = nameOf(section, row);
  const [rotate, flip] = findAll(tile, ".caption button");
  tile.id = idOf(section.name, row.id);
  Object.assign(find(tile, "h3"), { textContent: name, title: row.id });
  find(tile, ".copies").textContent = row.copies > 1 ? `× ${row.copies}` : "";
  rotate.ariaLabel = `Rotate ${name}`;
  Object.assign(flip, { ariaLabel: `Flip ${name}`, hidden: !hasBack(tile) });
  const cells = row.cells.map((cell, index) => ({ cell, key: cell?.language ?? `none-${index}` }));
  arrange(find(tile, ".cells"), cells, ({ key }) => key, () => copyOf("cell"), (figure, { cell }) => {
    const url = showsBack(tile) ? cell?.back : cell?.front;
    const image = find(figure, "img");
    figure.className = !cell ? "absent" : !url ? "empty" : cell.stale ? "stale" : "";
    find(figure, ".language").textContent = cell?.language ?? "";
    find(figure, "button").disabled = !url;
    image.alt = `${name}, ${showsBack(tile) ? "back, " : ""}${cell?.language}`;
    if (!url) image.removeAttribute("src");
    else if (image.getAttribute("src") !== url) image.src = url;
  });
}
