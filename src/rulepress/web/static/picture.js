// The card or page on which the open text prints, and the problems that it has there.

import { byId, changes, find, make } from "./dom.js";

/** @typedef {() => ReturnType<import("./translate/types.js").Host["spot"]>} Question */

/** @type {Question | null} */
let latest = null;

/** Fetches and shows a picture. One request runs at a time, and only the latest one's answer is shown. */
export async function drawPicture(/** @type {Question} */ question) {
  const isUnderWay = latest !== null;
  latest = question;
  byId("spot").ariaBusy = "true";
  while (!isUnderWay && latest) {
    /** @type {Question} */
    const ask = latest;
    try {
      const { spot, problems } = await ask();
      // The last picture stays until the new one has loaded.
      if (spot && ask === latest) await Object.assign(new Image(), { src: spot.url }).decode();
      if (ask === latest) show(spot, problems, "This text prints in a margin, on an errata sheet or on the game's site.");
    } catch {
      if (ask === latest) show(null, [], "The picture cannot be shown now.");
    }
    if (ask === latest) latest = null;
  }
}

/** @type {(spot: import("./translate/types.js").Spot | null, problems: import("./translate/types.js").Problem[], absence: string) => void} */
const show = (spot, problems, absence) => {
  const figure = byId("spot");
  const [frame, region] = [find(figure, ".frame"), find(figure, ".region")];
  figure.ariaBusy = "false";
  frame.hidden = !spot;
  find(figure, "figcaption").textContent = spot?.caption ?? absence;
  if (spot) {
    Object.assign(find(figure, "img"), { src: spot.url, alt: `Where it prints: ${spot.caption}` });
    Object.assign(frame, { href: spot.url, className: spot.about.includes("/") ? "frame piece" : "frame" });
    frame.style.setProperty("--shape", spot.shape);
    placeRegion(region, spot.region ?? []);
    region.hidden = !spot.region;
  }
  drawFit(problems);
};

/** Lays an element over a part of a picture. `box` is its left, top, width and height, in shares. */
export function placeRegion(/** @type {HTMLElement} */ element, /** @type {number[]} */ box) {
  const [left, top, width, height] = box.map((share) => `${100 * share}%`);
  Object.assign(element.style, { left, top, width, height });
}

export function drawFit(/** @type {{level: string, message: string, hint: string}[]} */ problems) {
  if (!changes(byId("fit"), problems)) return;
  byId("fit").replaceChildren(
    ...problems.map(({ level, message, hint }) =>
      make("li", { className: level }, make("span", { className: "message" }, message), make("span", { className: "hint" }, hint)),
    ),
  );
}
