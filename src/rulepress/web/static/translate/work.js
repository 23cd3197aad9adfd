// One language's entries and their drafts. Each draft is kept in the browser as it is typed.

import { keep, keptUnder, recall } from "../storage.js";
import { checkRequired } from "./verdict.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Verdict} Verdict */
/** @typedef {import("./types.js").Catalog} Catalog */
/**
 * An entry with its draft applied. `isPending` means that the server has not judged this text yet, and
 * `isInConflict` that the catalog's translation changed after the draft was started. `earlier` is the source and
 * the plural that the translation was made for, as long as it needs work, and otherwise empty.
 * @typedef {{forms: string[], state: import("./types.js").State | "unchecked", fault: string, doubt: string,
 *   earlier: string[], isPending: boolean, isInConflict: boolean}} Standing
 */

// A PO file cannot hold NUL, EOT or half a surrogate pair. Another control character stands in, which Python refuses.
const UNWRITABLE = /[\0\x04\p{Cs}]/gu;

/** @type {(forms: string[]) => string[]} the forms as they go to Python */
export const tidied = (forms) => forms.map((form) => form.trim().normalize("NFC").replace(UNWRITABLE, "\x01"));
/** @type {(one: string[], other: string[]) => boolean} */
export const areSame = (one, other) => tidied(one).join("\0").replace(/\0+$/, "") === tidied(other).join("\0").replace(/\0+$/, "");
/** @type {(code: string) => string} */
export const baseLanguage = (code) => code.split(/[-_@]/)[0];
/** @type {(game: import("./types.js").Game) => string} */
export const storageOf = (game) => `translation/${game.storage}/`;

/** @type {(draft: Draft, entry: Entry) => boolean} whether the draft was typed for today's source */
export const translates = (draft, entry) => draft.source === entry.source && draft.plural === (entry.plural ?? "");

export class Work {
  /** @type {Map<string, Draft>} */
  drafts = new Map();
  /** @type {Map<string, Entry>} each entry, under the key of every text that it translates */
  byKey = new Map();
  /** @type {Map<Entry, Standing>} */
  #standings = new Map();
  /** @type {Map<string, {verdict: Verdict, catalog: Catalog}>} the server's answers, by `verdictKey` */
  #verdicts = new Map();
  // False once the browser has refused to keep a draft.
  isKept = true;

  /**
   * @param {import("./types.js").Game} game
   * @param {string} language
   * @param {Catalog} catalog
   * @param {boolean} hasServer
   */
  constructor(game, language, catalog, hasServer) {
    this.hasServer = hasServer;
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

  load(/** @type {Catalog} */ catalog) {
    this.catalog = catalog;
    // A catalog keeps no earlier source for a text that its translator had marked already. The page does.
    for (const entry of catalog.entries.filter(({ state, earlier }) => state === "outdated" && !earlier)) {
      const { source, earlier, earlier_plural } = this.byKey.get(entry.key) ?? entry;
      if (source === entry.source) Object.assign(entry, { earlier, earlier_plural });
    }
    this.byKey = new Map(catalog.entries.flatMap((entry) => [entry.key, ...(entry.keys ?? [])].map((key) => [key, entry])));
    this.#standings.clear();
    for (const [key, draft] of [...this.drafts]) {
      const entry = this.byKey.get(key);
      // Repeats of a text share one entry, whose key changes when the first repeat does. Its draft moves with it.
      if (!entry || (entry.key !== key && this.drafts.has(entry.key))) continue;
      if (entry.key !== key) this.#store(key, null);
      if (entry.key !== key || addsNothing(draft, entry)) this.setDraft(entry, draft);
    }
  }

  /** @returns {Standing} */
  standing(/** @type {Entry} */ entry) {
    const standing = this.#standings.get(entry) ?? this.#computeStanding(entry);
    this.#standings.set(entry, standing);
    return standing;
  }

  /** Changes an entry's draft, or starts one, for the current source. Only `change` can clear “Needs work”. */
  edit(/** @type {Entry} */ entry, /** @type {Partial<Draft>} */ change) {
    const { forms, earlier } = this.standing(entry);
    const draft = this.drafts.get(entry.key) ?? { forms, needsWork: entry.state === "outdated", meant: false, seen: entry.forms ?? [] };
    const needsWork = draft.needsWork || earlier.length > 0;
    this.setDraft(entry, { ...draft, needsWork, earlier, source: entry.source, plural: entry.plural ?? "", ...change });
  }

  setDraft(/** @type {Entry} */ entry, /** @type {Draft | null} */ draft) {
    this.#store(entry.key, draft && !addsNothing(draft, entry) ? draft : null);
    this.#standings.delete(entry);
  }

  /** Asks the server about the entry's current text. */
  async askVerdict(/** @type {Entry} */ entry, /** @type {import("./types.js").Server} */ server) {
    const [forms, catalog] = [tidied(this.standing(entry).forms), this.catalog];
    const verdict = await server.verdict(this.language, entry.key, forms);
    this.#verdicts.set(verdictKey(entry, forms), { verdict, catalog });
    // The catalog may have been reloaded meanwhile, with a new object for this entry.
    this.#standings.delete(this.byKey.get(entry.key) ?? entry);
  }

  /** Whether to ask the server. An answer from before the catalog was reloaded is shown, but asked for again. */
  needsVerdict(/** @type {Entry} */ entry) {
    const { forms, isPending } = this.standing(entry);
    const answer = this.#verdicts.get(verdictKey(entry, forms));
    return answer ? answer.catalog !== this.catalog && !this.#isJudgedInCatalog(entry) : isPending;
  }

  /** The server has written `sent`. More may have been typed since. */
  saved(/** @type {Entry} */ entry, /** @type {Draft} */ sent, /** @type {Verdict} */ verdict) {
    const forms = tidied(sent.forms);
    const state = forms.includes("") ? "missing" : sent.needsWork || verdict.fault ? "outdated" : "translated";
    const shown = this.standing(entry);
    this.#verdicts.set(verdictKey(entry, forms), { verdict, catalog: this.catalog });
    const now = this.drafts.get(entry.key) ?? { ...sent, forms: shown.forms, needsWork: shown.state === "outdated" };
    const [earlier, earlier_plural] = sent.needsWork ? (sent.earlier ?? []) : [];
    Object.assign(entry, verdict, { forms, state, earlier, earlier_plural, is_meant: entry.is_meant || sent.meant });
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

  /** The catalog comes with Python's verdict on each of its texts that is neither missing nor outdated. */
  #isJudgedInCatalog(/** @type {Entry} */ entry) {
    const draft = this.drafts.get(entry.key);
    return ["translated", "wrong"].includes(entry.state) && (!draft || areSame(draft.forms, entry.forms ?? []));
  }

  /** @returns {Verdict | undefined} undefined until the server has judged these forms */
  #verdictOn(/** @type {Entry} */ entry, /** @type {string[]} */ forms) {
    if (this.#isJudgedInCatalog(entry)) return { fault: entry.fault ?? "", doubt: entry.doubt ?? "" };
    return this.hasServer ? this.#verdicts.get(verdictKey(entry, forms))?.verdict : checkRequired(entry, tidied(forms)[0]);
  }

  /** @returns {Standing} */
  #computeStanding(/** @type {Entry} */ entry) {
    const draft = this.drafts.get(entry.key);
    const typed = draft?.forms ?? entry.forms ?? [];
    const length = entry.plural ? this.catalog.plurals.examples.length : 1;
    const forms = Array.from({ length }, (_, index) => typed[index] ?? "");
    const isFilled = !tidied(forms).includes("");
    const verdict = isFilled ? this.#verdictOn(entry, forms) : { fault: draft ? "" : (entry.fault ?? ""), doubt: "" };
    const judged = {
      forms,
      fault: verdict?.fault ?? "",
      doubt: draft?.meant || entry.is_meant ? "" : (verdict?.doubt ?? ""),
      isPending: !verdict,
    };
    const inCatalog = entry.earlier ? [entry.earlier, entry.earlier_plural ?? ""] : [];
    if (!draft) return { ...judged, state: entry.state, earlier: inCatalog, isInConflict: false };
    const isStale = !translates(draft, entry);
    const kept = draft.needsWork ? (draft.earlier?.length ? draft.earlier : inCatalog) : [];
    const checked = !verdict ? "unchecked" : verdict.fault ? "wrong" : "translated";
    return {
      ...judged,
      state: !isFilled ? "missing" : isStale || draft.needsWork ? "outdated" : checked,
      earlier: isStale && !kept.length ? [draft.source, draft.plural] : kept,
      isInConflict: !areSame(draft.seen, entry.forms ?? []),
    };
  }
}

/** A verdict holds for one text of one source, so a late answer cannot be taken for a newer text's. */
function verdictKey(/** @type {Entry} */ entry, /** @type {string[]} */ forms) {
  return JSON.stringify([entry.key, entry.source, tidied(forms)]);
}

/** Whether saving the draft would leave the entry as it is. */
function addsNothing(/** @type {Draft} */ draft, /** @type {Entry} */ entry) {
  const isFlaggedAlike = entry.state === "missing" || draft.needsWork === (entry.state === "outdated");
  return areSame(draft.forms, entry.forms ?? []) && isFlaggedAlike && (!draft.meant || Boolean(entry.is_meant));
}
