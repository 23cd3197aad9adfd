// The JSON that preview/releasing.py and preview/errata_rows.py send.

/**
 * @typedef {[parts: (string | {term: string, word: string})[], style: "" | "strong" | "em"]} Run
 * @typedef {{revision: string, key: string}} Note
 * @typedef {Note & {text: string, entry: string, untranslated: string[]}} Reason
 * @typedef {{id: string, group: string, subject: string, detail: string, where: string, reach: string,
 *   old: Run[], new: Run[], note: Run[], value: string, reasons: Reason[], marks: Note[]}} Row
 * @typedef {{tasks: string[], looks: string[], rows: Row[], minor: Row[], icons: Record<string, string>}} Changes
 * @typedef {{name: string, variant: string, url: string}} Update
 * @typedef {{code: string, name: string, untranslated: number, entry: string, updates: Update[] | null}} Language
 * @typedef {{revisions: {name: string, date: string}[], since: string, next: string, language: string,
 *   sourceLanguage: string, isUnfinished: boolean, isReleased: boolean, changes: Changes | null,
 *   languages: Language[]}} Sheet
 * @typedef {{level: string, place: string, message: string, hint: string, about: string, language: string}} Problem
 * @typedef {{version: number, game: string, title: string, readOnly: boolean, sheet: Sheet | null,
 *   problems: Problem[]}} State
 */

export {};
