// The scroll position, as a card and its distance from the top, so that it survives a change of card size.

import { byId, findAll } from "../../web/static/dom.js";

/** @typedef {{id: string, top: number}} Place */

const covered = () => byId("top").getBoundingClientRect().bottom;

/** @returns {Place | null} null at the top of the page */
export function currentPlace() {
  if (scrollY === 0) return null;
  const edge = covered();
  const isInView = (/** @type {Element} */ tile) => {
    const { top, height } = tile.getBoundingClientRect();
    return top + height / 2 > edge;
  };
  const tile = findAll(document, "article:not([hidden])").find(isInView);
  return tile ? { id: tile.id, top: tile.getBoundingClientRect().top - edge } : null;
}

export function returnTo(/** @type {Place | null} */ place) {
  const tile = place && byId(place.id);
  if (!tile) return scrollTo(0, 0);
  const { top, height } = tile.getBoundingClientRect();
  // Limit the offset, so that a card that has shrunk stays in view.
  scrollBy(0, top - covered() - Math.max(place.top, -height / 3));
}

/** Brings an element to just below the top bar. */
export function jumpTo(/** @type {HTMLElement} */ target) {
  scrollBy(0, target.getBoundingClientRect().top - covered() - 8);
  target.focus({ preventScroll: true });
}
