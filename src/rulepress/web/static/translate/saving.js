// Which drafts go to `rulepress serve`, and when. A draft stays in the browser until the server has it.

import { Saver } from "../saving.js";
import { tidied, translates } from "./work.js";

export class DraftSaver extends Saver {
  // Counts finished saves, so that a reload can tell whether a save overtook it.
  writes = 0;
  /** @type {WeakMap<import("./types.js").Draft, unknown>} drafts refused as conflicts, with the catalog loaded at the time */
  #refused = new WeakMap();

  /**
   * @param {import("./work.js").Work} work
   * @param {import("./types.js").Server} server
   * @param {{typingIn: () => string | undefined, onChange: () => void, onSaved: () => void,
   *   onConflict: () => void}} page
   */
  constructor(work, server, page) {
    super(() => this.#next(), page.onChange);
    this.work = work;
    this.server = server;
    this.page = page;
  }

  /** @returns {(() => Promise<void>) | undefined} */
  #next() {
    for (const [key, draft] of this.work.drafts) {
      const entry = this.work.byKey.get(key);
      if (entry?.key !== key || !translates(draft, entry) || this.#refused.get(draft) === this.work.catalog) continue;
      const { state, fault, isPending, isInConflict } = this.work.standing(entry);
      // The open entry is saved only once it is known to be right, so half a sentence never replaces a good text.
      const isHalfTyped = key === this.page.typingIn() && (isPending || fault || state === "missing");
      if (!isInConflict && !isHalfTyped) return () => this.#save(entry, draft);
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
