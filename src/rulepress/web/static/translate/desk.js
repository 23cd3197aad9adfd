// The screen for one language: the list, the editor and the picture, kept in step with the work.

import { byId, changes, counted, pause } from "../dom.js";
import { drawPicture } from "../picture.js";
import { drawEditor, drawTerms, fields } from "./editor.js";
import { Guide } from "./guide.js";
import { EntryList } from "./list.js";
import { DraftSaver } from "./saving.js";
import { Checker } from "./verdict.js";

/** @typedef {import("./types.js").Entry} Entry */

const SAVE_AFTER_MS = 500;
const PICTURE_AFTER_MS = 80;
// Reading and checking a large game again takes the server seconds, so that waits for a pause in typing.
const QUIET_MS = 1500;

export class Desk {
  /** @type {Map<string, number?>} the characters that each entry's box holds, as its last picture told */
  #rooms = new Map();
  /** @type {unknown} why the catalog could not be read again */
  #lost = null;
  #lastTyped = -Infinity;
  #timers = { save: 0, picture: 0 };
  #follow = () => {};
  #checksWanted = 0;

  constructor(/** @type {import("./types.js").Host} */ host, /** @type {import("./work.js").Work} */ work) {
    this.host = host;
    this.work = work;
    this.list = new EntryList(work);
    this.saver =
      host.server &&
      new DraftSaver(work, host.server, {
        typingIn: () => this.list.current?.key,
        onChange: () => this.draw(),
        onSaved: () => this.#drawPicture(),
        onConflict: () => this.#follow(),
      });
    this.checker =
      host.server &&
      new Checker(work, host.server, {
        openEntry: () => this.list.current,
        onChange: () => {
          this.draw();
          // The save timer may have fired before the verdict came, and skipped this entry.
          if (!this.#timers.save) this.saver?.saveAll();
        },
      });
  }

  start(/** @type {string} */ key) {
    this.list.filter();
    this.open(this.work.byKey.get(key) ?? this.list.nextLeft() ?? this.list.shown[0], { focus: false });
    if (!this.host.server) return;
    this.#follow = this.host.server.follower(() => this.#reload(), (error) => ((this.#lost = error), this.draw()));
    this.#follow();
  }

  open(/** @type {Entry | undefined} */ entry, { focus = true } = {}) {
    if (entry) {
      this.list.select(entry);
      const address = new URLSearchParams(location.search);
      address.set("entry", entry.key);
      history.replaceState(null, "", `?${address}`);
      this.#drawPicture();
    }
    this.draw();
    if (focus) fields()[0]?.focus();
    this.checker?.schedule(0);
    this.saver?.saveAll();
  }

  /** Changes the open entry. */
  edit(/** @type {Partial<import("./types.js").Draft>} */ change) {
    const entry = this.list.current;
    if (!entry) return;
    const tally = () => `${this.work.standing(entry).state} ${Object.values(this.list.filters).map((passes) => passes(entry))}`;
    const before = tally();
    this.work.edit(entry, change);
    this.#lastTyped = performance.now();
    // Most keystrokes change no count, and counting thousands of entries would slow typing.
    if (tally() === before && !entry.plural) this.#drawOpenEntry();
    else this.draw();
    this.checker?.schedule();
    clearTimeout(this.#timers.save);
    this.#timers.save = setTimeout(() => {
      this.#timers.save = 0;
      this.saver?.saveAll();
    }, SAVE_AFTER_MS);
  }

  async setGuide(/** @type {string} */ language) {
    const entries = language ? (await this.host.catalog(language)).entries : [];
    this.list.guide = new Guide(language, entries);
    this.draw();
  }

  draw() {
    const { work, list } = this;
    const { done, total } = work.progress();
    Object.assign(byId("progress"), { max: total || 1, value: done });
    byId("progress-text").textContent = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} done`;
    // While a verdict is pending the notice is invisible but keeps its space, so that the field does not jump.
    const isPending = Boolean(list.current && work.standing(list.current).state === "unchecked");
    byId("finished").style.visibility = isPending ? "hidden" : "";
    if (!isPending) byId("finished").hidden = done < total || !total || work.catalog.entries.some((entry) => list.stateOf(entry) === "unfit");
    list.draw();
    drawTerms(work, list.guide);
    this.#drawOpenEntry();
  }

  #drawOpenEntry() {
    const { work, list } = this;
    byId("editor").hidden = !list.current;
    list.drawRows();
    if (list.current) {
      const room = this.#rooms.get(list.current.key) ?? null;
      drawEditor(work, list.current, { state: list.stateOf(list.current), guide: list.guide, room });
    }
    const [kind, text] = this.#status();
    if (changes(byId("status"), text)) Object.assign(byId("status"), { className: `status ${kind}`, textContent: text });
    const error = this.#error();
    const refusal = error && !(error instanceof TypeError) ? error.message : "";
    if (changes(byId("failure"), refusal)) Object.assign(byId("failure"), { hidden: !refusal, textContent: refusal });
    byId("download").disabled = !work.drafts.size;
    // With a server, the download is offered only for drafts that cannot be saved.
    const isOrphaned = [...work.drafts.keys()].some((key) => !work.byKey.has(key));
    byId("download").hidden = Boolean(this.saver) && !(work.drafts.size && (error || isOrphaned));
  }

  #error() {
    return /** @type {Error | null} */ (this.saver?.error ?? this.checker?.error ?? this.#lost);
  }

  #status() {
    const { drafts, isKept } = this.work;
    const waiting = counted(drafts.size, "text");
    const error = this.#error();
    if (!isKept && drafts.size) return ["lost", "This browser cannot keep your work. Download it before you leave."];
    if (!this.saver) return ["live", drafts.size ? `${waiting} kept in this browser` : "Your work is kept in this browser"];
    if (error) {
      const cause = error instanceof TypeError ? "Not connected" : "Cannot save";
      return ["lost", drafts.size ? `${cause}: ${waiting} kept in this browser` : cause];
    }
    if (this.saver.isBusy) return ["busy", "Saving…"];
    return drafts.size ? ["busy", `${waiting} not saved yet`] : ["live", "All saved"];
  }

  #drawPicture() {
    clearTimeout(this.#timers.picture);
    this.#timers.picture = setTimeout(() => {
      const entry = this.list.current;
      if (entry) drawPicture(() => this.#locate(entry));
    }, this.saver ? PICTURE_AFTER_MS : 0);
  }

  /** Asks where the entry prints. Of the cards that have it, one that it does not fit comes first. */
  async #locate(/** @type {Entry} */ entry) {
    const { key, on } = this.list.troubleOf(entry) ?? { key: entry.key, on: "" };
    const answer = await this.host.spot(this.work.language, key, on);
    this.#rooms.set(entry.key, answer.spot?.room ?? null);
    this.#drawOpenEntry();
    return answer;
  }

  /** Reloads the catalog after a change on disk: our own save, another editor's, or an edit of the sources. */
  async #reload() {
    const { work, list, saver } = this;
    if (!saver) return;
    for (;;) {
      while (saver.isBusy || performance.now() - this.#lastTyped < QUIET_MS) await pause(100);
      const writes = saver.writes;
      const catalog = await this.host.catalog(work.language);
      // A catalog that was read before a save would show the old text, so read it again.
      if (writes !== saver.writes || saver.isBusy) continue;
      work.load(catalog);
      break;
    }
    this.#lost = null;
    list.current = work.byKey.get(list.current?.key ?? "") ?? work.catalog.entries[0];
    list.filter();
    this.#drawPicture();
    this.draw();
    this.checker?.schedule(0);
    await saver.saveAll();
    this.#findUnfit(saver.server);
  }

  /** Marks the entries that can mend a problem in print. If a save comes during the check, the check is repeated. */
  async #findUnfit(/** @type {import("./types.js").Server} */ server) {
    if (this.#checksWanted++) return;
    for (let covered = 0; covered < this.#checksWanted; ) {
      covered = this.#checksWanted;
      const problems = await server.problems(this.work.language).catch(() => []);
      const trouble = () => JSON.stringify(this.list.current && this.list.troubleOf(this.list.current));
      const before = trouble();
      this.list.setProblems(problems);
      if (trouble() !== before) this.#drawPicture();
      this.draw();
    }
    this.#checksWanted = 0;
  }
}
