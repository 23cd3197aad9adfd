// The buttons that lie over the texts and figures of the enlarged picture.

import { arrange, byId, find, findAll, make } from "../../web/static/dom.js";
import { placeRegion } from "../../web/static/picture.js";

/** @typedef {import("./types.js").Region} Region */

export function drawRegions(/** @type {Region[]} */ regions) {
  const area = (/** @type {Region} */ { box }) => box[2] * box[3];
  const largestFirst = [...regions].sort((a, b) => area(b) - area(a));
  // A value can print several times. Its buttons are counted, so that each keeps the focus across a save.
  const idOf = (/** @type {Region} */ region) => `${region.key} ${regions.filter(({ key }) => key === region.key).indexOf(region)}`;
  arrange(byId("regions"), regions, idOf, () => make("button", { type: "button", className: "region" }), (button, region) => {
    Object.assign(button.dataset, { value: region.key, holder: region.holder });
    button.ariaLabel = button.title = region.name;
    // The keyboard stops once at a value, though its figure, word and icon may print apart.
    button.tabIndex = regions.find(({ key }) => key === region.key) === region ? 0 : -1;
    // A small region lies on top, so that a figure can be clicked inside its text or on its picture.
    button.style.zIndex = `${largestFirst.indexOf(region)}`;
    placeRegion(button, region.box);
  });
}

/** Marks the regions of the open value, and those with an edit that is not saved. */
export function markRegions(/** @type {string[]} */ open, /** @type {Map<string, unknown>} */ drafts) {
  for (const button of findAll(byId("regions"), "button")) {
    button.ariaCurrent = open.includes(button.dataset.value) ? "true" : null;
    button.classList.toggle("unsaved", drafts.has(button.dataset.value));
  }
}

/** @type {() => HTMLElement | null} */
export const openRegion = () => find(byId("regions"), "[aria-current]");
