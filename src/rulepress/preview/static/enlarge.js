// One card or page, as large as the window allows. It follows saves as the small one does.

import { byId, find, findAll } from "../../web/static/dom.js";
import { contentOf, hasBack, nameOf, showsBack } from "./gallery.js";
import { applyOutline } from "./outline.js";

/** @typedef {{id: string, language: string}} Enlarged */

export function drawEnlarged(/** @type {Enlarged | undefined} */ wanted) {
  const dialog = byId("enlarged");
  const tile = wanted && byId(wanted.id);
  const content = tile && contentOf.get(tile);
  /** @type {import("./types.js").Cell | undefined} */
  const cell = content?.row.cells.find((/** @type {any} */ cell) => cell?.language === wanted?.language);
  if (!cell) return dialog.close();
  const image = find(dialog, "img");
  const name = `${nameOf(content.section, content.row)}${showsBack(tile) ? ", back" : ""}`;
  const url = (showsBack(tile) ? cell.back : cell.front) ?? "";
  applyOutline(dialog, content.section);
  find(dialog, "h2").textContent = name + (cell.stale ? " (stale)" : "");
  find(dialog, ".picture").classList.toggle("rotated", tile.classList.contains("rotated"));
  byId("enlarged-flip").hidden = !hasBack(tile);
  // Show the small picture, which is already loaded, until the large one arrives.
  image.style.backgroundImage = `url("${url}")`;
  Object.assign(image, { alt: name, src: url.replace("/png/", "/large/") });
  if (!dialog.open) dialog.showModal();
}

/** The picture that lies `step` places from this one, in the same language. */
export function neighbor(/** @type {Enlarged} */ { id, language }, /** @type {number} */ step) {
  const tiles = findAll(byId("sections"), "article").filter((tile) =>
    contentOf.get(tile)?.row.cells.some((cell) => cell?.language === language && cell.front),
  );
  return { id: tiles[tiles.findIndex((tile) => tile.id === id) + step]?.id ?? id, language };
}
