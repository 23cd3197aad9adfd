// Sending drafts to `rulepress serve`, one at a time. A draft stays in the browser until the server has it.

import { tidied } from "./work.js";

const RETRY_MS = 1500;

export class Saver {
  isBusy = false;
  // Counts finished saves, so that a reload can tell whether a save overtook it.
  writes = 0;
  /** @type {unknown} */
  error = null;
  #retry = 0;
  /** @type {WeakMap<import("./types.js").Draft, unknown>} drafts refused as conflicts, with the catalog loaded at the time */
  #refused = new WeakMap();

  /**
   * @param {import("./work.js").Work} work
   * @param {import("./types.js").Server} server
   * @param {{typingIn: () => string | undefined, onChange: () => void, onSaved: () => void,
   *   onConflict: () => void}} page
   */
  constructor(work, server, page) {
    this.work = work;
    this.server = server;
    this.page = page;
  }

  async saveAll() {
    if (this.isBusy) return;
    clearTimeout(this.#retry);
    this.isBusy = true;
    try {
      for (let next = this.#next(); next; next = this.#next()) {
        this.page.onChange();
        await this.#save(...next);
      }
      this.error = null;
    } catch (error) {
      this.error = error;
      this.#retry = setTimeout(() => this.saveAll(), RETRY_MS);
    } finally {
      this.isBusy = false;
      this.page.onChange();
    }
  }

  /** @returns {[import("./types.js").Entry, import("./types.js").Draft] | undefined} */
  #next() {
    for (const [key, draft] of this.work.drafts) {
      const entry = this.work.byKey.get(key);
      if (entry?.key !== key || draft.source !== entry.source || this.#refused.get(draft) === this.work.catalog) continue;
      const { state, fault, isPending, isInConflict } = this.work.standing(entry);
      // The open entry is saved only once it is known to be right, so half a sentence never replaces a good text.
      const isHalfTyped = key === this.page.typingIn() && (isPending || fault || state === "missing");
      if (!isInConflict && !isHalfTyped) return [entry, draft];
    }
    return undefined;
  }

  async #save(/** @type {import("./types.js").Entry} */ entry, /** @type {import("./types.js").Draft} */ draft) {
    const answer = await this.server.save(this.work.language, entry.key, { ...draft, forms: tidied(draft.forms) });
    if (answer.conflict) {
      this.#refused.set(draft, this.work.catalog);
      this.page.onConflict();
      return;
    }
    this.writes += 1;
    this.work.saved(entry, draft, answer);
    this.page.onSaved();
  }
}
