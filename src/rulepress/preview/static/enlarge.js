// One card or page, as large as the window allows. It follows saves as the small one does.

import { byId, changes, find, findAll } from "../../web/static/dom.js";
import { contentOf, idOf, nameOf, showsBack } from "./gallery.js";
import { applyOutline } from "./outline.js";

/**
 * `key` is the value that is open beside the picture. Without `back`, the side is that of the small picture.
 * @typedef {{id: string, language: string, key?: string, back?: boolean}} Enlarged
 */

/** Returns what is on show, or undefined if the view is closed. An open value stays, even with no picture. */
export function drawEnlarged(/** @type {import("./types.js").State} */ state, /** @type {Enlarged | undefined} */ wanted) {
  const dialog = byId("enlarged");
  const all = state.sections.flatMap((section) => section.rows.map((row) => ({ section, row })));
  // The filter may hide the small picture, so the content comes from the state.
  const content = wanted && all.find(({ section, row }) => idOf(section.name, row.id) === wanted.id);
  const cell = content?.row.cells.find((cell) => cell?.language === wanted?.language);
  if (!wanted || !(cell || wanted.key)) return void dialog.close();
  const tile = byId(wanted.id);
  const back = Boolean(cell?.back) && (wanted.back ?? Boolean(tile && showsBack(tile)));
  const url = back ? cell?.back : cell?.front;
  const name = content ? `${nameOf(content.section, content.row)}${back ? ", back" : ""}` : state.title;
  find(dialog, "h2").textContent = name + (cell?.stale ? " (stale: last good picture)" : "");
  find(dialog, ".picture").hidden = !url;
  find(dialog, ".picture").classList.toggle("rotated", Boolean(tile?.classList.contains("rotated")));
  byId("no-picture").hidden = Boolean(url);
  byId("enlarged-flip").hidden = !cell?.back;
  if (content && url) {
    applyOutline(dialog, content.section);
    // Show the small picture, which is already loaded, until the large one arrives.
    find(dialog, "img").style.backgroundImage = `url("${url}")`;
    Object.assign(find(dialog, "img"), { alt: name, src: url.replace("/png/", "/large/") });
  }
  const isOpening = !dialog.open;
  if (isOpening) dialog.showModal();
  if (changes(dialog, [wanted.id, wanted.language, back]) || isOpening) find(dialog, ".stage").scrollTo(0, 0);
  return { language: wanted.language, key: wanted.key ?? "", section: content?.section.name ?? "", row: content?.row.id ?? "", back };
}

/** The picture that lies `step` places from this one, in the same language. */
export function neighbor(/** @type {Enlarged} */ { id, language }, /** @type {number} */ step) {
  const tiles = findAll(byId("sections"), "article").filter((tile) =>
    contentOf.get(tile)?.row.cells.some((cell) => cell?.language === language && cell.front),
  );
  return { id: tiles[tiles.findIndex((tile) => tile.id === id) + step]?.id ?? id, language };
}
