// What state.py, regions.py and correcting.py send. Lengths are in mm.

/**
 * @typedef {[number, number][]} Points
 * @typedef {{bleed: number, corner: number, cut: Points, safe: Points, folds: Points[]}} Outline
 * @typedef {{language: string, title: string, words: string, front: string?, back: string?, stale: boolean}} Cell
 * @typedef {{id: string, copies: number, cells: (Cell | null)[]}} Row
 * @typedef {{name: string, title: string, kind: string, width: number, height: number, outline: Outline?,
 *   words: string, rows: Row[]}} Section
 * @typedef {{code: string, name: string, shown: boolean, draft: {translated: number, total: number}?}} Language
 * @typedef {{language: string, url: string, name: string, title: string, variant: string}} Download
 * @typedef {{version: number, games: string[], game: string, title: string, languages: Language[],
 *   downloads: Download[], sections: Section[], behind: string[]}} State
 * @typedef {{level: "error" | "warning" | "untranslated", place: string, message: string, hint: string,
 *   about: string, language: string, section: string, row: string}} Problem
 *
 * A region's `box` is its left, top, width and height, in shares of the piece. `holder` is the text that it is part of.
 * @typedef {{key: string, holder: string, box: number[], name: string}} Region
 * @typedef {{key: string, name: string, text: string}} Link
 * @typedef {{key: string, name: string, text?: string, kind?: string, language?: string, place?: string,
 *   refusal: string, related: Record<string, Link[]>,
 *   labels?: Record<string, {name: string, related: Record<string, Link[]>}>}} Written
 * @typedef {{language: string, name: string, entry: string, state: string}} Translated
 */

export {};
