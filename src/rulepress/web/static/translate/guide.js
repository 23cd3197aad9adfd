// The guide language. Where it has a finished translation, the page shows that to a translator who cannot read the source.

/** @typedef {import("./types.js").Entry} Entry */

export class Guide {
  /** @type {Map<string, Entry>} */
  #entries;

  /** With no arguments, there is no guide. */
  constructor(language = "", /** @type {Entry[]} */ entries = []) {
    this.language = language;
    this.#entries = new Map(entries.flatMap((entry) => [entry.key, ...(entry.keys ?? [])].map((key) => [key, entry])));
  }

  /** The guide's text, or its forms of a term. There are none unless it is finished. */
  forms(/** @type {Entry} */ entry) {
    const own = this.#entries.get(entry.key);
    return own?.state === "translated" ? (own.forms ?? []) : [];
  }

  /** Where the entry prints, by the guide's names for cards and sections. */
  where(/** @type {Entry} */ entry) {
    const own = this.#entries.get(entry.key);
    return (own?.key === entry.key && own.own_where) || entry.where;
  }

  /** What a token stands for, by the guide's names. */
  meaning(/** @type {Entry} */ entry, /** @type {string} */ token) {
    return this.#entries.get(entry.key)?.own_tokens?.[token] ?? entry.tokens?.[token];
  }
}
