// The field in which the author gives the reason for a change.

import { changes, copyOf, find, findAll, make } from "../../../web/static/dom.js";
import { addressOf, post, wordsOf } from "./view.js";

/** @typedef {import("./types.js").Reason} Reason */

/**
 * What was typed and is not saved yet, by entry, with the stored text that it replaces. It outlives its row,
 * which an error in the sources takes away for a while.
 * @type {Map<string, {text: string, seen: string}>}
 */
const drafts = new Map();
/** @type {WeakMap<HTMLElement, Reason>} */
const stored = new WeakMap();

addEventListener("beforeunload", (event) => {
  if (findAll(document, ".reason").some((form) => drafts.has(form.dataset.key))) event.preventDefault();
});

export function createReason(/** @type {Reason} */ { entry }) {
  const form = /** @type {HTMLFormElement} */ (copyOf("reason"));
  const field = find(form, "textarea");
  const reason = () => /** @type {Reason} */ (stored.get(form));
  field.addEventListener("input", () => {
    const seen = drafts.get(entry)?.seen ?? reason().text;
    if (field.value === reason().text) drafts.delete(entry);
    else drafts.set(entry, { text: field.value, seen });
    tell(form, drafts.has(entry) ? "Enter saves, and Escape cancels." : "");
  });
  field.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.key === "Escape") {
      drafts.delete(entry);
      field.value = reason().text;
      tell(form, "");
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    field.focus();
    save(form, reason());
  });
  return form;
}

async function save(/** @type {HTMLElement} */ form, /** @type {Reason} */ { revision, key, entry }) {
  const sent = drafts.get(entry);
  if (!sent || form.ariaBusy) return;
  form.ariaBusy = "true";
  tell(form, "Saving…");
  try {
    const { conflict, text } = await post("reason", { revision, key, ...sent });
    const typed = drafts.get(entry);
    stored.set(form, { .../** @type {Reason} */ (stored.get(form)), text });
    if (typed && (conflict || typed !== sent)) drafts.set(entry, { text: typed.text, seen: text });
    else {
      drafts.delete(entry);
      find(form, "textarea").value = text;
    }
    const meanwhile = text ? `changed to “${text}”` : "removed";
    if (conflict) tell(form, `Not saved: meanwhile, this reason was ${meanwhile}. Enter saves yours, and Escape drops it.`, "notice");
    else tell(form, text ? "Saved." : "Removed.");
  } catch (error) {
    tell(form, `Not saved: ${wordsOf(error)}`, "notice");
  }
  form.ariaBusy = null;
}

function tell(/** @type {HTMLElement} */ form, /** @type {string} */ textContent, kind = "aside") {
  Object.assign(find(form, ".told"), { textContent, className: `told ${kind}` });
  find(form, "button").hidden = !drafts.has(form.dataset.key ?? "");
}

/** @type {(form: HTMLElement, reason: Reason, sheet: import("./types.js").Sheet, readOnly: boolean) => void} */
export function drawReason(form, reason, sheet, readOnly) {
  stored.set(form, reason);
  const field = find(form, "textarea");
  const text = drafts.get(reason.entry)?.text ?? reason.text;
  if (field.value !== text) field.value = text;
  Object.assign(field, { readOnly, lang: sheet.sourceLanguage });
  form.hidden = readOnly && !text;
  find(form, "button").hidden = !drafts.has(reason.entry);
  find(form, ".legend").textContent = reason.revision === sheet.since ? "Reason" : `Reason, after ${reason.revision}`;
  const waiting = sheet.languages.filter(({ code }) => reason.untranslated.includes(code));
  if (!changes(find(form, ".waiting"), waiting.map(({ code }) => code))) return;
  find(form, ".waiting").replaceChildren(
    ...waiting.map(({ code, name }) =>
      make("a", { href: addressOf("/translate", { lang: code, entry: reason.entry }) }, `Translate this reason: ${name}`),
    ),
  );
}
