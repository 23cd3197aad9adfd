// Gets the verdict on a translation. Only Python judges: the page asks the server, or checks data from Python.

import { LEFT_OUT, missingFrom } from "./markup.js";

/** @typedef {import("./types.js").Entry} Entry */

const ASK_AFTER_MS = 150;
const RETRY_MS = 1500;

/**
 * The check on a published site. It finds only some of Python's faults, and never refuses what Python accepts.
 * @returns {import("./types.js").Verdict}
 */
export function checkRequired(/** @type {Entry} */ entry, /** @type {string} */ text) {
  if (text === LEFT_OUT) return { fault: entry.can_be_left_out ? "" : "this text cannot be left out", doubt: "" };
  const missing = missingFrom(text, entry.required ?? []).map((name) => name.replace(/^\]/, "the link "));
  return { fault: missing.length ? `the translation drops ${missing.join(", ")}` : "", doubt: "" };
}

/** Asks `rulepress serve` about the open entry, one request at a time. Other drafts get their verdict when saved. */
export class Checker {
  /** @type {unknown} why the last request failed */
  error = null;
  #isBusy = false;
  #timer = 0;

  /**
   * @param {import("./work.js").Work} work
   * @param {import("./types.js").Server} server
   * @param {{openEntry: () => Entry | undefined, onChange: () => void}} page
   */
  constructor(work, server, page) {
    this.work = work;
    this.server = server;
    this.page = page;
  }

  schedule(delay = ASK_AFTER_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), delay);
  }

  async #ask() {
    if (this.#isBusy) return;
    const entry = this.page.openEntry();
    const isNeeded = entry && this.work.needsVerdict(entry);
    if (!isNeeded && !this.error) return;
    this.#isBusy = true;
    try {
      if (isNeeded) await this.work.askVerdict(entry, this.server);
      this.error = null;
    } catch (error) {
      this.error = error;
    }
    this.#isBusy = false;
    // The text may have changed while the request was under way.
    this.schedule(this.error ? RETRY_MS : ASK_AFTER_MS);
    this.page.onChange();
  }
}
