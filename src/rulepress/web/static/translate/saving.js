// Sending drafts to `rulepress serve`, one at a time. A draft stays in the browser until the server has it.

const RETRY_MS = 1500;

export class Saver {
  isBusy = false;
  // Counts the answers, so that a catalog which was read before one can be told.
  writes = 0;
  /** @type {unknown} */
  error = null;
  #retry = 0;
  /** @type {WeakMap<import("./types.js").Draft, unknown>} the catalog that was on show when each was refused */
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
      const { state, fault, isInConflict } = this.work.standing(entry);
      // Half a sentence must not take a good translation's place while it is being typed.
      const isHalfTyped = key === this.page.typingIn() && (fault || state === "missing");
      if (!isInConflict && !isHalfTyped) return [entry, draft];
    }
    return undefined;
  }

  async #save(/** @type {import("./types.js").Entry} */ entry, /** @type {import("./types.js").Draft} */ draft) {
    const answer = await this.server.save(this.work.language, entry.key, draft);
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
