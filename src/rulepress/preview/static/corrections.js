// The edits of one game's sources: those that are typed, on their way, and saved.
// The tab keeps its drafts and its saves across a reload.

import { Saver } from "../../web/static/saving.js";
import { isUnreachable, postJson } from "./server.js";

/**
 * `seen` is the text that a draft started from. The server's `ticket` undoes a save.
 * @typedef {{text: string, seen: string, name: string}} Draft
 * @typedef {{key: string, keyBefore: string, text: string, textBefore: string, name: string, ticket: string}} Save
 * @typedef {{onChange: () => void, onWritten: (from: string, to: string, text: string) => void,
 *   onUndo: (key: string) => void, onConflict: (key: string, text: string) => void}} Listener
 */

export class Corrections {
  /** @type {Map<string, Draft>} */
  drafts;
  /** @type {Save[]} */
  saves;
  /** Why the server refused the last save or undo. */
  refusal = "";
  /** @type {(() => Promise<void>)[]} */
  #waiting = [];

  constructor(/** @type {string} */ game, /** @type {Listener} */ listener) {
    const kept = JSON.parse(sessionStorage.getItem(`corrections/${game}`) ?? "{}");
    this.game = game;
    this.listener = listener;
    this.drafts = new Map(kept.drafts);
    this.saves = kept.saves ?? [];
    this.saver = new Saver(() => this.#waiting[0], listener.onChange);
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  setDraft(/** @type {string} */ key, /** @type {Draft | null} */ draft) {
    if (draft) this.drafts.set(key, draft);
    else this.drafts.delete(key);
    this.refusal = "";
    this.#keep();
  }

  save(/** @type {string} */ key) {
    this.#send(async () => {
      const draft = this.drafts.get(key);
      if (!draft) return;
      const answer = await postJson("/correct/save", { game: this.game, key, text: draft.text, seen: draft.seen });
      if (answer.conflict) return this.listener.onConflict(key, answer.text);
      // What was typed while the save was under way is the next draft.
      const later = this.drafts.get(key);
      this.drafts.delete(key);
      if (later && later.text !== draft.text) this.drafts.set(answer.key, { ...later, seen: answer.text });
      this.saves.push({ ...answer, keyBefore: key, textBefore: draft.seen, name: draft.name });
      this.listener.onWritten(key, answer.key, answer.text);
    });
  }

  undo() {
    this.#send(async () => {
      const last = this.saves.at(-1);
      if (!last) return;
      this.listener.onUndo(last.key);
      try {
        await postJson("/correct/undo", { ticket: last.ticket });
      } catch (error) {
        if (isUnreachable(error) || this.drafts.has(last.key)) throw error;
        // The file has changed since, or the server has forgotten it. The old text can still be saved as a new edit.
        this.saves.pop();
        this.drafts.set(last.key, { text: last.textBefore, seen: last.text, name: last.name });
        throw new Error(`${/** @type {Error} */ (error).message} The earlier text is back in the field, to be saved.`);
      }
      this.saves.pop();
      this.listener.onWritten(last.key, last.keyBefore, last.textBefore);
    });
  }

  /** A request that does not reach the server is tried again, and one that it refuses is not. */
  #send(/** @type {() => Promise<void>} */ request) {
    this.refusal = "";
    this.#waiting.push(async () => {
      try {
        await request();
      } catch (error) {
        if (isUnreachable(error)) throw error;
        this.refusal = /** @type {Error} */ (error).message;
      }
      this.#waiting.shift();
      this.#keep();
    });
    this.saver.saveAll();
  }

  #keep() {
    sessionStorage.setItem(`corrections/${this.game}`, JSON.stringify({ drafts: [...this.drafts], saves: this.saves }));
  }
}
