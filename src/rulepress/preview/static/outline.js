// A component's size and shape, as the CSS variables that cut its pictures and draw their guide lines.

/** @typedef {import("./types.js").Section} Section */

// Components longer than LARGE_MM are scaled down like pages, and those shorter than SMALL_MM are enlarged.
const LARGE_MM = 160;
const SMALL_MM = 35;

export function applyOutline(/** @type {HTMLElement} */ element, /** @type {Section} */ section) {
  const { outline } = section;
  const bleed = outline?.bleed ?? 0;
  const [width, height] = [section.width + 2 * bleed, section.height + 2 * bleed];
  const longest = Math.max(section.width, section.height);
  const scale = !outline || longest > LARGE_MM ? 0.68 : longest < SMALL_MM ? 1.6 : 1;
  const variables = { width, height, bleed, scale, cut: "none", guides: "none" };
  if (outline) {
    const across = (/** @type {number} */ mm) => `${(100 * mm) / width}%`;
    const down = (/** @type {number} */ mm) => `${(100 * mm) / height}%`;
    variables.cut = outline.corner
      ? `inset(${down(bleed)} ${across(bleed)} round ${across(outline.corner)} / ${down(outline.corner)})`
      : `polygon(${outline.cut.map(([x, y]) => `${across(x + bleed)} ${down(y + bleed)}`)})`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-bleed} ${-bleed} ${width} ${height}" fill="none">${[
      line("polygon", outline.cut, "#d6196f", "none"),
      line("polygon", outline.safe, "#0a72c4", "5 3"),
      ...outline.folds.map((fold) => line("polyline", fold, "#1d7a3a", "2 3")),
    ].join("")}</svg>`;
    variables.guides = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  }
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
}

/**
 * A white edge keeps the line clear on any art.
 * @type {(tag: string, points: import("./types.js").Points, color: string, dashes: string) => string}
 */
const line = (tag, points, color, dashes) => {
  const start = `<${tag} points="${points.join(" ")}" vector-effect="non-scaling-stroke"`;
  return `${start} stroke="#fffb" stroke-width="3"/>${start} stroke="${color}" stroke-dasharray="${dashes}"/>`;
};
