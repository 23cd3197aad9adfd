// The list of entries, with its filters. Only the rows in view are in the DOM, so a long list stays fast.

import { arrange, byId, copyOf, find, findAll, folded } from "../dom.js";
import { Guide } from "./guide.js";
import { LEFT_OUT } from "./markup.js";
import { languageTag } from "./text.js";

/** @typedef {import("./types.js").Entry} Entry */

export const STATE_NAMES = {
  translated: "Done",
  missing: "To do",
  unchecked: "Not checked yet",
  outdated: "Needs work",
  wrong: "Mistake",
  unfit: "Does not fit",
};
const ROW_REM = 3.75;
const SPARE_ROWS = 6;

export class EntryList {
  /** @type {Entry[]} */
  shown = [];
  /** @type {Entry | undefined} */
  current;
  guide = new Guide();
  /** @type {Map<string, import("./types.js").Problem>} the worst problem in print, by the key of each text or piece that can mend it */
  #troubles = new Map();
  /** @type {Set<string>} opened entries, which stay listed until the filter changes even if they no longer match */
  #visited = new Set();
  /** @type {WeakMap<Entry, string>} */
  #searched = new WeakMap();

  constructor(/** @type {import("./work.js").Work} */ work) {
    this.work = work;
  }

  /** Takes the problems of a check, which lists errors first. */
  setProblems(/** @type {import("./types.js").Problem[]} */ problems) {
    this.#troubles = new Map();
    for (const problem of problems.filter(({ level, causes }) => level === "error" || causes.length).reverse()) {
      const causes = problem.causes.filter((key) => this.work.byKey.has(key));
      for (const key of causes.length ? causes : [problem.about]) this.#troubles.set(key, problem);
    }
  }

  /** The entry's worst problem in print, with the key of the repeat that has it. */
  troubleOf(/** @type {Entry} */ entry) {
    if (!this.#troubles.size) return undefined;
    const found = [entry.key, ...(entry.keys ?? [])].flatMap((key) => {
      // An error that no text could be found for is about a whole card.
      const problems = [this.#troubles.get(key), this.#troubles.get(key.split("/", 2).join("/"))];
      return problems.flatMap((problem) => (problem ? { key, on: problem.on, isError: problem.level === "error" } : []));
    });
    return found.find(({ isError }) => isError) ?? found[0];
  }

  /** @returns {keyof typeof STATE_NAMES} */
  stateOf(/** @type {Entry} */ entry) {
    const { state, isInConflict } = this.work.standing(entry);
    if (isInConflict) return "outdated";
    return state === "translated" && this.troubleOf(entry)?.isError ? "unfit" : state;
  }

  /** @type {Record<string, (entry: Entry) => boolean>} */
  filters = {
    all: () => true,
    left: (entry) => this.stateOf(entry) !== "translated",
    review: (entry) => {
      const state = this.stateOf(entry);
      const hasWarning = this.work.standing(entry).doubt || (state === "translated" && this.troubleOf(entry));
      return ["outdated", "wrong", "unfit"].includes(state) || Boolean(hasWarning);
    },
    terms: (entry) => Boolean(entry.plural),
  };

  /** Applies the filter and the search. `afresh` also forgets the opened entries and scrolls to the top. */
  filter(afresh = false) {
    if (afresh) this.#visited.clear();
    const passes = this.filters[find(byId("filters"), ":checked").value];
    const terms = folded(byId("search").value).split(/\s+/).filter(Boolean);
    this.shown = this.work.catalog.entries.filter((entry) => {
      if (this.#visited.has(entry.key)) return true;
      if (!terms.length || !passes(entry)) return passes(entry);
      if (!this.#searched.has(entry)) this.#searched.set(entry, folded(`${entry.source} ${entry.where} ${entry.key}`));
      const words = this.#searched.get(entry) + folded(` ${this.work.standing(entry).forms} ${this.guide.forms(entry)} ${this.guide.where(entry)}`);
      return terms.every((term) => words.includes(term));
    });
    if (afresh) byId("entries").scrollTop = 0;
    this.draw();
  }

  select(/** @type {Entry} */ entry) {
    this.current = entry;
    if (this.shown.includes(entry)) this.#visited.add(entry.key);
    this.reveal();
  }

  reveal() {
    const [list, height] = [byId("entries"), rowHeight()];
    const top = this.current ? this.shown.indexOf(this.current) * height : -1;
    if (top >= 0) list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + 2 * height - list.clientHeight));
    this.draw();
  }

  /** The entry that lies `step` rows below the open one. */
  neighbor(/** @type {number} */ step) {
    const index = this.current ? this.shown.indexOf(this.current) : -1;
    return this.shown[Math.max(0, Math.min(this.shown.length - 1, index < 0 ? 0 : index + step))];
  }

  /** The next listed entry that is not done, wrapping around at the end. */
  nextLeft() {
    const index = this.current ? this.shown.indexOf(this.current) : -1;
    return [...this.shown.slice(index + 1), ...this.shown.slice(0, Math.max(index, 0))].find(this.filters.left);
  }

  draw() {
    for (const input of findAll(byId("filters"), "input")) {
      const count = this.work.catalog.entries.filter(this.filters[input.value]).length;
      find(input.parentElement, "small").textContent = count.toLocaleString("en");
    }
    byId("no-entries").hidden = this.shown.length > 0;
    byId("entries").hidden = !this.shown.length;
    this.drawRows();
  }

  drawRows() {
    const [list, height] = [byId("entries"), rowHeight()];
    const first = Math.max(0, Math.floor(list.scrollTop / height) - SPARE_ROWS);
    const rows = this.shown.slice(first, first + Math.ceil(innerHeight / height) + 2 * SPARE_ROWS);
    const holder = list.firstElementChild;
    Object.assign(holder.style, { height: `${this.shown.length * height}px`, paddingTop: `${first * height}px` });
    list.removeAttribute("aria-activedescendant");
    arrange(holder, rows, (entry) => entry.key, () => copyOf("entry-row"), (row, entry) => {
      const [state, index] = [this.stateOf(entry), first + rows.indexOf(entry)];
      const text = this.work.standing(entry).forms[0].trim();
      const guide = this.guide.forms(entry).find((form) => form !== LEFT_OUT);
      Object.assign(row, { id: `entry-${index}`, className: state, ariaSelected: `${entry === this.current}` });
      Object.assign(row, { ariaPosInSet: `${index + 1}`, ariaSetSize: `${this.shown.length}` });
      Object.assign(find(row, ".text"), {
        textContent: text || guide || entry.source,
        lang: languageTag(text ? this.work.language : guide ? this.guide.language : this.work.game.source.code),
      });
      const where = `${entry.is_optional ? "Optional · " : ""}${this.guide.where(entry)}`;
      find(row, ".where").textContent = entry.plural ? `Term: ${guide ?? entry.source}` : where;
      find(row, ".spoken").textContent = STATE_NAMES[state];
      find(row, ".mark").title = STATE_NAMES[state];
      if (entry === this.current) list.setAttribute("aria-activedescendant", row.id);
    });
  }
}

const rowHeight = () => ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
