// Texts as the page shows them: with their tokens marked, as they will read, and with what changed.

import { make } from "../dom.js";
import { LINK_TARGET, parse } from "./markup.js";

/** @typedef {import("./markup.js").Token} Token */
/** @typedef {import("./work.js").Work} Work */

/** @type {(code: string) => string} */
export const languageTag = (code) => code.split("@")[0].replaceAll("_", "-");

export function iconOf(/** @type {Work} */ work, /** @type {string} */ term) {
  const src = Object.hasOwn(work.game.icons, term) && work.game.icons[term];
  return src ? [make("img", { className: "icon", src, alt: "" })] : [];
}

/** The text with each token in an element of its own. */
export function withTokens(/** @type {string} */ text) {
  const spelled = (/** @type {Token} */ { name, forms }) => `${[name.slice(0, -1), ...forms].join("|")}}`;
  return parse(text).map((part) => (typeof part === "string" ? part : make("span", { className: "token" }, spelled(part))));
}

/** The translation with the current figures filled in, and the terms as they are translated so far. */
export function asItReads(/** @type {Work} */ work, /** @type {import("./types.js").Entry} */ entry) {
  const reading = make("span");
  let target = /** @type {HTMLElement} */ (reading);
  for (const part of parse(work.standing(entry).forms[0].replace(LINK_TARGET, "]"))) {
    if (typeof part !== "string") {
      target.append(...tokenAsItReads(work, entry, part));
      continue;
    }
    for (const run of part.split(/(\\.|\*\*|(?<![\d\s])\*|\*(?![\d\s]))/)) {
      const tag = run === "**" ? "b" : run === "*" ? "i" : "";
      if (!tag) target.append(run.replace(/^\\([^\w\s])$/, "$1"));
      else target = target.localName === tag ? (target.parentElement ?? reading) : target.appendChild(make(tag));
    }
  }
  return reading;
}

function tokenAsItReads(/** @type {Work} */ work, /** @type {import("./types.js").Entry} */ entry, /** @type {Token} */ token) {
  const named = token.reference && work.byKey.get(token.reference);
  const referred = entry.tokens?.[token.name]?.match(/“(.*)”/)?.[1] ?? "";
  const isFigure = !named && /^[-+−]?[\d.]+$/.test(referred);
  const figure = token.reference ? (isFigure ? referred : "") : (entry.figures?.[token.figure] ?? token.figure);
  const term = work.byKey.get(`terms/${token.term}`);
  const own = [token.forms, term && work.standing(term).forms, named && work.standing(named).forms];
  const forms = own.find((forms) => forms && forms.length && !forms.includes(""));
  const untranslated = token.term ? (figure && figure !== "1" ? term?.plural : term?.source) ?? token.term : referred;
  const word = forms ? forms[Math.min(pluralForm(work, figure), forms.length - 1)] : isFigure && !token.term ? "" : untranslated;
  const icon = token.iconOnly || token.figure || token.reference ? iconOf(work, token.term) : [];
  const shown = token.iconOnly && icon.length ? "" : word;
  return [figure, figure && shown && " ", forms || !shown ? shown : make("mark", {}, shown), ...icon];
}

function pluralForm(/** @type {Work} */ work, /** @type {string} */ figure) {
  const { table } = work.catalog.plurals;
  const amount = Math.abs(Number(figure.replace("−", "") || 1));
  return Number(table[!Number.isInteger(amount) ? 2 : amount < table.length ? amount : 100 + (amount % 100)]);
}

/** The words of `now`, with those that came and went since `before` marked. */
export function withChanges(/** @type {string} */ before, /** @type {string} */ now) {
  const [old, fresh] = [before, now].map((text) => text.match(/\{[^{}]*\}|[\p{L}\p{N}\p{M}]+|\s+|./gsu) ?? []);
  // common[i][j] is the length of the longest run of words that old[i:] and fresh[j:] share, in order.
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(fresh.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === fresh[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {HTMLElement[]} */
  const runs = [];
  for (let i = 0, j = 0; i < old.length || j < fresh.length; ) {
    const isGone = i < old.length && (j === fresh.length || common[i + 1][j] >= common[i][j + 1]);
    const tag = old[i] === fresh[j] ? "span" : isGone ? "del" : "ins";
    if (runs.at(-1)?.localName !== tag) runs.push(make(tag));
    runs.at(-1)?.append(tag === "del" ? old[i] : fresh[j]);
    if (tag !== "ins") i++;
    if (tag !== "del") j++;
  }
  return runs;
}
