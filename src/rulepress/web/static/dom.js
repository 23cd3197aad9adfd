// Small helpers for drawing. Users' text goes into a page only as text, never as HTML.

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);
/** @type {(parent: ParentNode, selector: string) => any} */
export const find = (parent, selector) => parent.querySelector(selector);
/** @type {(parent: ParentNode, selector: string) => any[]} */
export const findAll = (parent, selector) => [...parent.querySelectorAll(selector)];
/** @type {(template: string) => HTMLElement} */
export const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
/** @type {(id: string, type: string, listener: (event: any) => unknown) => void} */
export const on = (id, type, listener) => byId(id).addEventListener(type, listener);
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Normalizes a text for searching: lowercase, with straight apostrophes, and no accents or soft hyphens. */
export function folded(/** @type {string} */ text) {
  return text.normalize("NFKD").replace(/[\p{M}\xad\ufffe\x02]/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Whether `data` differs from what the element was last drawn from. Callers skip redrawing if not. */
export function changes(/** @type {Element} */ element, /** @type {unknown} */ data) {
  const json = JSON.stringify(data);
  const differs = drawnFrom.get(element) !== json;
  drawnFrom.set(element, json);
  return differs;
}

/**
 * Keeps one child for each item, so that focus and loaded pictures survive an update.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => HTMLElement} create
 * @param {(child: HTMLElement, item: Item) => void} draw
 */
export function arrange(parent, items, keyOf, create, draw) {
  const known = new Map(findAll(parent, ":scope > *").map((child) => [child.dataset.key, child]));
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  for (const [key, child] of known) if (!wanted.has(key)) child.remove();
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const child = known.get(keys[index]) ?? create(item);
    if (!known.has(keys[index])) child.dataset.key = keys[index];
    draw(child, item);
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  });
}

/** Hands the browser a file to save. */
export function offerFile(/** @type {string} */ name, /** @type {Blob} */ content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
