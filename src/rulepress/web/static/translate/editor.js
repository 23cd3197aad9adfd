// The open entry: its source, its guide, the fields to type in, and the verdict.

import { arrange, byId, changes, copyOf, find, findAll, make } from "../dom.js";
import { STATE_NAMES } from "./list.js";
import { LEFT_OUT, missingFrom, namesIn, tokensOf, typedLength } from "./markup.js";
import { asItReads, iconOf, languageTag, withChanges, withTokens } from "./text.js";
import { areSame, tidied } from "./work.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("./guide.js").Guide} Guide */

/** @type {() => HTMLTextAreaElement[]} */
export const fields = () => findAll(byId("fields"), "textarea");
/** @type {(text: string) => string} */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @type {(entry: Entry, forms: string[]) => string} */
const spelled = (entry, forms) => (entry.has_one_form ? [...new Set(forms)] : forms).join(" / ");

/** What the fields hold, as the entry's forms. A term's only field stands for all of them. */
export function typedForms(/** @type {Work} */ work, /** @type {Entry} */ entry) {
  const typed = fields().map((field) => field.value);
  return work.standing(entry).forms.map((_, index) => typed[index] ?? typed[0]);
}

/** Shows a part of the editor with these children, or hides it when there are none. */
function fill(/** @type {string} */ id, /** @type {(Node | string)[]} */ children, language = "") {
  const content = find(byId(id), ".content");
  byId(id).hidden = !children.length;
  content.replaceChildren(...children);
  if (language) content.lang = languageTag(language);
}

/**
 * @param {Work} work
 * @param {Entry} entry
 * @param {{state: keyof typeof STATE_NAMES, guide: Guide, room: number?}} more
 */
export function drawEditor(work, entry, { state, guide, room }) {
  const standing = work.standing(entry);
  const { forms, fault, doubt, earlier, isPending } = standing;
  const sourceLanguage = entry.key.startsWith("rulepress/") ? "en" : work.game.source.code;
  const isFilled = forms.every((form) => form.trim());
  byId("where").textContent = entry.plural ? "A term, translated once for every place where it prints" : guide.where(entry);
  byId("optional").hidden = !entry.is_optional;
  Object.assign(byId("state"), { textContent: STATE_NAMES[state], className: `badge ${state}` });
  byId("source-name").textContent = sourceLanguage === work.game.source.code ? work.game.source.name : "English";
  const icon = iconOf(work, entry.key.slice("terms/".length));
  const term = [...icon, spelled(entry, [entry.source, entry.plural ?? ""])];
  fill("source", entry.plural ? term : withTokens(entry.source), sourceLanguage);
  const [before, now] = [earlier, [entry.source, entry.plural]].map((texts) => texts.filter(Boolean).join(" / "));
  fill("changes", before && before !== now ? withChanges(before, now) : [], sourceLanguage);
  const guiding = spelled(entry, guide.forms(entry));
  fill("guide-text", guiding ? withTokens(guiding) : [], guide.language);
  fill("conflict", standing.isInConflict ? [entry.forms?.join(" / ") || "(nothing)"] : [], work.language);
  fill("comment", entry.comment ? [entry.comment] : []);
  // Testing for the required tokens keeps this part from flashing up each time that a verdict is pending.
  const isWhole = isFilled && !fault && forms[0] !== LEFT_OUT && !missingFrom(forms[0], entry.required ?? []).length;
  fill("reading", isWhole && !entry.plural && /[{*]/.test(forms[0]) ? [asItReads(work, entry)] : [], work.language);
  drawFields(work, entry);
  drawTokens(work, entry, guide);
  drawVerdict(work, standing);
  const length = typedLength(forms[0]);
  const count = room ? `${length} of about ${room} characters that fit at the source's size` : "";
  byId("room").textContent = entry.is_alt_text ? "Not printed: a screen reader says it in place of the picture" : count;
  byId("room").className = room && length > room ? "over" : "";
  byId("meant").hidden = !doubt || Boolean(fault);
  Object.assign(byId("mark-done"), { hidden: standing.state !== "outdated", disabled: isPending || Boolean(fault) });
  byId("leave-out").hidden = !entry.can_be_left_out || isFilled;
  byId("copy-source").hidden = Boolean(entry.plural) || isFilled;
  Object.assign(byId("needs-work"), { checked: standing.state === "outdated", disabled: !isFilled });
}

/** The label of a plural form's field, such as “For 2, 3, 4…”. */
function formLabel(/** @type {Work} */ work, /** @type {number} */ index) {
  const figures = work.catalog.plurals.examples[index];
  return `For ${figures.join(", ")}${figures.length > 1 ? "…" : ""}`;
}

/** Names the empty fields of a term that has only some of its forms. */
function missingForms(/** @type {Work} */ work, /** @type {string[]} */ forms) {
  const empty = tidied(forms).flatMap((form, index) => (form ? [] : [`“${formLabel(work, index)}”`]));
  const isPartial = empty.length > 0 && empty.length < forms.length;
  return isPartial ? `To finish this term, fill in ${empty.join(" and ")}.` : "";
}

/**
 * @param {Work} work
 * @param {import("./work.js").Standing} standing
 */
function drawVerdict(work, { forms, fault, doubt, isPending }) {
  const notice = byId("verdict");
  const isLeftOut = forms[0] === LEFT_OUT && !isPending;
  const remark = isLeftOut ? "This text is left out in this language." : missingForms(work, forms);
  const text = fault || doubt ? sentence(fault || doubt) : remark;
  // The last verdict's space is kept until the next one comes, so that the buttons below do not jump.
  notice.style.minHeight = isPending ? `${notice.getBoundingClientRect().height}px` : "";
  // A screen reader announces the text whenever it is set, so set it only when it changes.
  if (changes(notice, text)) Object.assign(notice, { textContent: text, className: text && `notice ${fault ? "" : "warning"}` });
}

function drawFields(/** @type {Work} */ work, /** @type {Entry} */ entry) {
  const { forms, fault } = work.standing(entry);
  const isPlural = Boolean(entry.plural) && !(entry.has_one_form && new Set(forms).size === 1);
  const indexes = isPlural ? forms.map((_, index) => index) : [0];
  // Each entry gets new fields, so that Undo cannot bring in another entry's text.
  arrange(byId("fields"), indexes, (index) => `${entry.key}/${index}`, () => copyOf("field"), (label, index) => {
    const [field, figures] = [find(label, "textarea"), work.catalog.plurals.examples[index]];
    const word = forms[index].trim() || "…";
    label.className = entry.plural ? "plural" : "";
    find(label, ".legend").textContent = isPlural ? formLabel(work, index) : "Your translation";
    const example = figures.map((figure) => `${figure} ${word}`).join(", ");
    find(label, ".example").textContent = isPlural ? example : "";
    Object.assign(field, { lang: languageTag(work.language), rows: entry.plural ? 1 : 3, ariaInvalid: `${Boolean(fault)}` });
    if (!areSame([field.value], [forms[index]])) field.value = forms[index];
  });
}

/** The source's tokens and links that the translation does not have yet. */
const missingTokens = (/** @type {Entry} */ entry) => missingFrom(fields()[0].value, namesIn(entry.source));

function drawTokens(/** @type {Work} */ work, /** @type {Entry} */ entry, /** @type {Guide} */ guide) {
  const tokens = new Map(tokensOf(entry.source).map((token) => [token.name, token]));
  const names = [...new Set(namesIn(entry.source))];
  const missing = missingTokens(entry);
  arrange(byId("tokens"), names, (name) => name, () => copyOf("token"), (button, name) => {
    const token = tokens.get(name);
    const term = token && !token.iconOnly && work.byKey.get(`terms/${token.term}`);
    const meaning = token ? guide.meaning(entry, name) : "a link or picture, with its words in [ ]";
    button.className = missing.includes(name) ? "" : "used";
    find(button, ".token").replaceChildren(...iconOf(work, token?.term ?? ""), token ? name : `[${name}`);
    find(button, "small").textContent = [meaning, term && work.standing(term).forms[0].trim()].filter(Boolean).join(" → ");
  });
  const examples = work.catalog.plurals.examples.map((figures) => `for ${figures.join(", ")}`);
  const inflected = [...tokens.values()].find((token) => token.figure && token.forms.length);
  const note = inflected ? [make("code", {}, `${inflected.name.slice(0, -1)}|${examples.join("|")}}`)] : [];
  byId("token-part").hidden = !names.length;
  fill("forms-note", note);
}

/** Types a token at the caret. Without a `name`, it is the first that is still missing. */
export function insertToken(/** @type {Work} */ work, /** @type {Entry} */ entry, name = missingTokens(entry)[0]) {
  if (!name) return;
  const [field] = fields();
  // A caret that is still among the last token's forms goes past them.
  const rest = /\{[^{}]*$/.test(field.value.slice(0, field.selectionEnd)) && /^[^{}]*\}/.exec(field.value.slice(field.selectionEnd));
  if (rest) field.selectionStart = field.selectionEnd += rest[0].length;
  const named = (/** @type {string} */ text) => tokensOf(text).filter((token) => token.name === name);
  // The source may inflect only one of a token's mentions.
  const token = named(entry.source)[named(field.value).length] ?? named(entry.source)[0];
  const forms = token ? formsToOffer(work, token) : [];
  const linkStart = !token && isPicture(entry.source, name) ? "![" : "[";
  type(field, token ? `${[name.slice(0, -1), ...forms].join("|")}}` : linkStart + name);
  // Put the caret where words must still be typed: at the end of the first form, or inside the link.
  const back = token ? forms.slice(1).join("").length + forms.length : entry.source.includes(`[${name}`) ? 0 : name.length;
  field.setSelectionRange(field.selectionEnd - back, field.selectionEnd - back);
}

/** For a token that the source inflects: a slot for each form, with the term or the name as it is translated so far. */
function formsToOffer(/** @type {Work} */ work, /** @type {import("./markup.js").Token} */ token) {
  if (!token.forms.length) return [];
  const named = work.byKey.get(token.term ? `terms/${token.term}` : token.reference);
  const known = named ? work.standing(named).forms.map((form) => (/[{}|*\n]/.test(form) ? "" : form.trim())) : [];
  const followsFigure = token.figure || (token.reference && (token.term || !named));
  return Array.from({ length: followsFigure ? work.catalog.plurals.examples.length : 1 }, (_, index) => known[index] ?? "");
}

function isPicture(/** @type {string} */ source, /** @type {string} */ link) {
  return source[source.lastIndexOf("[", source.indexOf(link)) - 1] === "!";
}

/** Inserts text at the caret as if it were typed, so that Undo takes it back. */
export function type(/** @type {HTMLTextAreaElement} */ field, /** @type {string} */ text) {
  field.focus();
  if (document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function drawTerms(/** @type {Work} */ work, /** @type {Guide} */ guide) {
  const terms = work.catalog.entries.filter((entry) => entry.plural);
  byId("glossary").hidden = !terms.length;
  arrange(byId("terms"), terms, (term) => term.key, () => make("li"), (item, term) => {
    const word = work.standing(term).forms[0].trim();
    const [guiding] = guide.forms(term);
    const [name, language] = guiding ? [guiding, guide.language] : [term.source, work.game.source.code];
    if (!changes(item, [name, language, word])) return;
    const source = make("span", { lang: languageTag(language) }, ...iconOf(work, term.key.slice("terms/".length)), name);
    const target = word ? make("b", { lang: languageTag(work.language) }, word) : make("i", {}, "to do");
    item.replaceChildren(make("button", { type: "button" }, source, " ", target));
  });
}
