// What web/translation.py sends, and what the page needs from the place where it is shown.

/**
 * An entry is an EntryView of localize/entries.py, without its empty fields.
 * A term that `has_one_form` has no plural and is never counted, so one word fills all its forms.
 * @typedef {"translated" | "missing" | "outdated" | "wrong"} State
 * @typedef {{key: string, keys?: string[], source: string, plural?: string, figures?: Record<string, string>,
 *   forms?: string[], state: State, fault?: string, doubt?: string, earlier?: string, earlier_plural?: string,
 *   comment?: string, where: string, own_where?: string, tokens?: Record<string, string>,
 *   own_tokens?: Record<string, string>, required?: string[], has_one_form?: boolean,
 *   is_alt_text?: boolean, is_optional?: boolean, is_meant?: boolean, can_be_left_out?: boolean}} Entry
 * @typedef {{header: string, table: string, examples: number[][]}} Plurals
 * @typedef {{plurals: Plurals, entries: Entry[]}} Catalog
 * @typedef {{code: string, name: string, translated?: number, total?: number}} Language
 * @typedef {{name: string, title: string, storage: string, source: Language, languages: Language[],
 *   addable: Record<string, string>, icons: Record<string, string>}} Game
 * @typedef {{url: string, shape: number, caption: string, about: string, region: number[]?, room: number?}} Spot
 * @typedef {{level: string, message: string, hint: string, about: string, on: string, causes: string[]}} Problem
 * @typedef {{fault: string, doubt: string}} Verdict
 *
 * A draft is an edit that is not in the catalog yet. `source` and `plural` are the source that it translates, and
 * `seen` is the catalog's translation that it started from. `earlier` is the source and the plural from before
 * a change that came while the draft was kept.
 * @typedef {{forms: string[], needsWork: boolean, meant: boolean, source: string, plural: string,
 *   seen: string[], earlier?: string[]}} Draft
 *
 * `rulepress serve` has a `server`, and a published page has none.
 * @typedef {object} Host
 * @property {string} back the address of the page that leads here
 * @property {() => Promise<Game>} game
 * @property {(language: string) => Promise<Catalog>} catalog
 * @property {(language: string, key: string, on: string) => Promise<{spot: Spot?, problems: Problem[]}>} spot
 *   where a text prints, if possible on the piece or document `on`
 * @property {Server} [server]
 *
 * @typedef {object} Server
 * @property {(language: string) => Promise<unknown>} addLanguage
 * @property {(language: string, key: string, forms: string[]) => Promise<Verdict>} verdict
 * @property {(language: string, key: string, draft: Draft) => Promise<Verdict & {conflict?: boolean}>} save
 * @property {(language: string) => Promise<Problem[]>} problems
 * @property {(update: () => Promise<void>, onLost: (error: any) => void) => () => void} follower
 */

export {};
