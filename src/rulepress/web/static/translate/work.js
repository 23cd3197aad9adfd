// One language's entries, with what was typed over them. Each draft is kept in the browser as it is typed.

import { keep, keptUnder, recall } from "../storage.js";
import { judge } from "./check.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Draft} Draft */
/**
 * An entry as it stands now. `isInConflict` tells that the catalog changed under a draft.
 * @typedef {{forms: string[], state: import("./types.js").State, fault: string, doubt: string, earlier: string,
 *   isInConflict: boolean}} Standing
 */

/** @type {(forms: string[]) => string[]} */
export const tidied = (forms) => forms.map((form) => form.trim().normalize("NFC"));
/** @type {(one: string[], other: string[]) => boolean} */
export const areSame = (one, other) => tidied(one).join("\0").replace(/\0+$/, "") === tidied(other).join("\0").replace(/\0+$/, "");
/** @type {(code: string) => string} */
export const baseLanguage = (code) => code.split(/[-_@]/)[0];
/** @type {(game: import("./types.js").Game) => string} */
export const storageOf = (game) => `translation/${game.storage}/`;

export class Work {
  /** @type {Map<string, Draft>} */
  drafts = new Map();
  /** @type {Map<string, Entry>} by each key that an entry fills */
  byKey = new Map();
  /** @type {Map<Entry, Standing>} */
  #standings = new Map();
  /** @type {Map<string, string>} by key and text, the faults that only the server can find */
  #serverFaults = new Map();
  // False once the browser has refused to keep a draft.
  isKept = true;

  /**
   * @param {import("./types.js").Game} game
   * @param {string} language
   * @param {import("./types.js").Catalog} catalog
   */
  constructor(game, language, catalog) {
    this.game = game;
    this.language = language;
    this.catalog = catalog;
    this.storage = `${storageOf(game)}${language}/`;
    this.recallDrafts();
  }

  recallDrafts() {
    for (const key of keptUnder(this.storage)) {
      const draft = recall(this.storage + key);
      if (Array.isArray(draft?.forms)) this.drafts.set(key, draft);
    }
    this.load(this.catalog);
  }

  load(/** @type {import("./types.js").Catalog} */ catalog) {
    this.catalog = catalog;
    this.byKey = new Map(catalog.entries.flatMap((entry) => [entry.key, ...(entry.keys ?? [])].map((key) => [key, entry])));
    this.#standings.clear();
    for (const [key, draft] of [...this.drafts]) {
      const entry = this.byKey.get(key);
      // A text that repeats may have a new first key.
      if (!entry || (entry.key !== key && this.drafts.has(entry.key))) continue;
      if (entry.key !== key) this.#store(key, null);
      if (entry.key !== key || addsNothing(draft, entry)) this.setDraft(entry, draft);
    }
  }

  /** @returns {Standing} */
  standing(/** @type {Entry} */ entry) {
    const standing = this.#standings.get(entry) ?? this.#judge(entry);
    this.#standings.set(entry, standing);
    return standing;
  }

  /** Changes an entry's draft, or starts one. Either way it is now meant for today's source. */
  edit(/** @type {Entry} */ entry, /** @type {Partial<Draft>} */ change) {
    const fresh = { forms: this.standing(entry).forms, needsWork: false, meant: false, seen: entry.forms ?? [] };
    const draft = { ...fresh, ...this.drafts.get(entry.key), source: entry.source, plural: entry.plural ?? "" };
    this.setDraft(entry, { ...draft, ...change });
  }

  setDraft(/** @type {Entry} */ entry, /** @type {Draft | null} */ draft) {
    this.#store(entry.key, draft && !addsNothing(draft, entry) ? draft : null);
    this.#standings.delete(entry);
  }

  /** The server has written `sent`. More may have been typed since. */
  saved(/** @type {Entry} */ entry, /** @type {Draft} */ sent, /** @type {import("./types.js").Verdict} */ verdict) {
    const forms = tidied(sent.forms);
    const state = forms.includes("") ? "missing" : sent.needsWork || verdict.fault ? "outdated" : "translated";
    const shown = this.standing(entry);
    this.#serverFaults.set(`${entry.key} ${forms}`, verdict.fault);
    const now = this.drafts.get(entry.key) ?? { ...sent, forms: shown.forms, needsWork: shown.state === "outdated" };
    Object.assign(entry, verdict, { forms, state, earlier: "", is_meant: entry.is_meant || sent.meant });
    this.setDraft(entry, now === sent ? null : { ...now, seen: forms });
  }

  /** How many of the entries that a build needs are done. */
  progress() {
    const needed = this.catalog.entries.filter((entry) => !entry.key.startsWith("rulepress/"));
    return { done: needed.filter((entry) => this.standing(entry).state === "translated").length, total: needed.length };
  }

  #store(/** @type {string} */ key, /** @type {Draft | null} */ draft) {
    if (draft) this.drafts.set(key, draft);
    else this.drafts.delete(key);
    if (!keep(this.storage + key, draft) && draft) this.isKept = false;
  }

  /** @returns {Standing} */
  #judge(/** @type {Entry} */ entry) {
    const draft = this.drafts.get(entry.key);
    const pluralForms = this.catalog.plurals.examples.length;
    const typed = draft?.forms ?? entry.forms ?? [];
    const forms = Array.from({ length: entry.plural ? pluralForms : 1 }, (_, index) => typed[index] ?? "");
    const isFilled = !tidied(forms).includes("");
    const isOtherLanguage = baseLanguage(this.language) !== baseLanguage(this.game.source.code);
    const isJudged = isFilled && (draft || entry.state === "outdated");
    const own = isJudged ? judge(entry, tidied(forms), { pluralForms, isOtherLanguage }) : { fault: "", doubt: "" };
    own.fault ||= this.#serverFaults.get(`${entry.key} ${tidied(forms)}`) ?? "";
    if (!draft) {
      const [fault, doubt] = [entry.fault || own.fault, entry.is_meant ? "" : (entry.doubt ?? "")];
      return { forms, state: entry.state, fault, doubt, earlier: entry.earlier ?? "", isInConflict: false };
    }
    const earlier = draft.source === entry.source ? "" : draft.source;
    return {
      forms,
      state: !isFilled ? "missing" : earlier || draft.needsWork ? "outdated" : own.fault ? "wrong" : "translated",
      fault: own.fault,
      doubt: draft.meant || entry.is_meant ? "" : own.doubt,
      earlier: earlier || (entry.earlier ?? ""),
      isInConflict: !areSame(draft.seen, entry.forms ?? []),
    };
  }
}

function addsNothing(/** @type {Draft} */ draft, /** @type {Entry} */ entry) {
  const isFlaggedAlike = entry.state === "missing" || draft.needsWork === (entry.state === "outdated");
  return areSame(draft.forms, entry.forms ?? []) && isFlaggedAlike && (!draft.meant || Boolean(entry.is_meant));
}
