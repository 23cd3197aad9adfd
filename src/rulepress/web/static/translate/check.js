// What a translation must keep of its source. This follows localize/faithfulness.py, and a test compares the
// two. Rulepress judges italics and the targets of references when it gets the text.

import { LINK_TARGET, MarkupError, bare, parse, showsIcon, spelled, tokensOf } from "./markup.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Verdict} Verdict */
/** @typedef {Record<"figures" | "icons" | "names" | "numbers" | "links", string[]>} Facts */

export const LEFT_OUT = "{}";
const LONGEST = 5000;
const NUMBER = /(?:(?<![^\s(])[-−])?\p{Nd}+(?:[.,\xa0\u202f]\p{Nd}{3}(?!\p{Nd}))*/gu;
const ORDINAL = /\p{Nd}+(?:\.?[°ºª]|(?:st|nd|rd|th|er|re|e|ème)(?![\p{L}\p{N}_]))/gu;
const OTHER_BRACES = /\\.|(\{[{%#][^{}]*[}%#]\})/gsu;
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\p{Cs}\ufdd0-\ufdef\ufffe\uffff]/u;

/** `items`, less one for each time that `taken` has it. */
export function minus(/** @type {string[]} */ items, /** @type {string[]} */ taken) {
  const left = [...taken];
  return items.filter((item) => !(left.includes(item) && left.splice(left.indexOf(item), 1)));
}

/** @type {(items: string[], known: string[]) => string[]} */
const unknown = (items, known) => items.filter((item) => !known.includes(item));
/** @type {(verb: string, facts: string[]) => string[]} */
const told = (verb, facts) => (facts.length ? [`${verb} ${[...facts].sort().join(", ")}`] : []);

/**
 * @param {Entry} entry
 * @param {string[]} forms trimmed, and none empty
 * @param {{pluralForms: number, isOtherLanguage: boolean}} language
 * @returns {Verdict}
 */
export function judge(entry, forms, { pluralForms, isOtherLanguage }) {
  const refused = (/** @type {string} */ fault) => ({ fault, doubt: "" });
  const [text] = forms;
  if (entry.plural && forms.some((form) => /[{}|\n]/.test(form))) {
    return refused("a term's name cannot hold {, }, | or a line break");
  }
  const control = forms.join("").match(UNPRINTABLE)?.[0].charCodeAt(0).toString(16).toUpperCase();
  if (control) return refused(`this text holds the control character U+${control.padStart(4, "0")}`);
  if (forms.some((form) => [...form].length > LONGEST)) return refused("this text is over 5,000 characters long");
  if (entry.plural) return refused("");
  if (text === LEFT_OUT) return refused(entry.can_be_left_out ? "" : "this text cannot be left out");
  try {
    const [faults, doubts] = differences(entry, text);
    const original = tokensOf(entry.source);
    for (const token of tokensOf(text)) {
      const isOriginal = original.map(spelled).includes(spelled(token));
      if (![0, 1, pluralForms].includes(token.forms.length)) {
        faults.push(`gives ${token.forms.length} forms in ${spelled(token)}, where it takes 1 or ${pluralForms}`);
      } else if (token.forms.length && isOriginal && isOtherLanguage) {
        doubts.push(`keeps the source's words in ${spelled(token)}`);
      } else if (!isOriginal && token.forms.some((form) => /\*\*|^\*|\*$/.test(form))) {
        faults.push(`has stars inside ${spelled(token)}, where they would print`);
      }
    }
    if (joinedFigures(text) > joinedFigures(entry.source)) faults.push("runs a figure into another number");
    for (const braces of [...new Set(unknown(otherBraces(text), otherBraces(entry.source)))].sort()) {
      const inside = braces.slice(2, -2).split("|")[0].trim().replace(/\s+/g, " ");
      (original.map(bare).includes(`{${inside}}`) ? faults : doubts).push(`has ${braces}, which is no token and prints as typed`);
    }
    if (hasOpenBold(text) && !hasOpenBold(entry.source) && !entry.source.includes("\\*")) {
      faults.push("has bold or italics that are not closed, so the marks would print");
    }
    const [fault, doubt] = [faults, doubts].map((found) => (found.length ? `the translation ${found.join(" and ")}` : ""));
    return { fault, doubt };
  } catch (error) {
    if (error instanceof MarkupError) return refused(error.message);
    throw error;
  }
}

/** The faults and the doubts. A second mention may become a pronoun, and “first” may become “1.”. */
function differences(/** @type {Entry} */ { key, source }, /** @type {string} */ text) {
  const [wanted, found] = [factsOf(source), factsOf(text)];
  const [lost, gained] = [minus(wanted.numbers, found.numbers), minus(found.numbers, wanted.numbers)];
  const [lostLinks, newLinks] = [minus(wanted.links, found.links), minus(found.links, wanted.links)];
  const ordinals = factsOf((source.match(ORDINAL) ?? []).join(" ")).numbers;
  const isInner = (/** @type {string} */ link) => link.startsWith("the link (#");
  const dropped = [
    ...minus(wanted.figures, found.figures),
    ...minus(wanted.icons, found.icons),
    ...unknown(wanted.names, [...found.names, ...namedInAmounts(text)]),
    ...(gained.length ? lost : minus(lost, ordinals)),
    ...lostLinks.filter(isInner),
  ];
  const added = [
    ...unknown(found.figures, wanted.figures),
    ...minus(found.icons, wanted.icons),
    ...unknown(found.names, [...wanted.names, ...namedInAmounts(source)]),
    ...(lost.length ? gained : []),
    ...newLinks.filter(isInner),
    // The tokens in Rulepress's own words are blanks, which it fills in as they are.
    ...(key.startsWith("rulepress/") ? tokensOf(text).filter((token) => token.figure).map(spelled) : []),
  ];
  const fewer = [...minus(wanted.names, found.names), ...lost, ...lostLinks];
  const more = [...minus(found.names, wanted.names), ...minus(found.figures, wanted.figures), ...gained, ...newLinks];
  return [
    [...told("drops", dropped), ...told("adds", added)],
    [...told("leaves out", fewer), ...told("adds", more)],
  ];
}

/** What a text says beside its words. */
function factsOf(/** @type {string} */ text) {
  const links = [...text.matchAll(LINK_TARGET)].map((match) => `the link (${match[1]})`);
  /** @type {Facts} */
  const facts = { figures: [], icons: [], names: [], numbers: [], links };
  for (const part of parse(text)) {
    const isText = typeof part === "string";
    const numbers = isText
      ? (part.replace(LINK_TARGET, "]").match(NUMBER) ?? []).map((typed) => typed.replace(/[^\p{Nd}−-]/gu, ""))
      : [...new Set(part.forms.join(" ").match(/\p{Nd}+/gu))];
    facts.numbers.push(...numbers.map((number) => `the number ${number.replace("−", "-")}`));
    if (!isText) facts[part.figure ? "figures" : showsIcon(part) ? "icons" : "names"].push(bare(part));
  }
  return facts;
}

/** `{n1 stone}` mentions `{stone}` too. */
function namedInAmounts(/** @type {string} */ text) {
  return tokensOf(text).flatMap((token) => (showsIcon(token) && !token.iconOnly ? `{${token.term}}` : []));
}

/** @type {(text: string) => string[]} */
const otherBraces = (text) => [...text.matchAll(OTHER_BRACES)].flatMap((match) => match[1] ?? []);

/** How often a figure touches another, or a digit: {n1}{n2} would print 2 and 3 as 23. */
function joinedFigures(/** @type {string} */ text) {
  const ends = parse(text).map((part) =>
    typeof part === "string" ? part : (part.figure && "\0") + (part.term || part.forms.length || part.reference ? "x" : ""),
  );
  return ends.join("").match(/\0[*_`]*[\0\p{Nd}]|\p{Nd}[*_`]*\0/gu)?.length ?? 0;
}

/** An odd count of `**`, in a text where no single star or code makes that hard to judge. */
function hasOpenBold(/** @type {string} */ text) {
  const prose = parse(text.replace(LINK_TARGET, "]")).map((part) => (typeof part === "string" ? part : "x"));
  const stars = prose.join("").replace(/\\[\\*_`]/g, ".").match(/\*+|`/g) ?? [];
  return stars.every((run) => run === "**") && stars.length % 2 === 1;
}
