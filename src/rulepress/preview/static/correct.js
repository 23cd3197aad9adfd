// Correcting a game in the enlarged view: it keeps the regions, the panel and the picture in step with the sources.

import { byId, changes, on } from "../../web/static/dom.js";
import { Corrections } from "./corrections.js";
import { idOf } from "./gallery.js";
import { drawPanel } from "./panel.js";
import { drawRegions, markRegions, openRegion } from "./regions.js";
import { getJson, isUnreachable } from "./server.js";

/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {import("./enlarge.js").Enlarged} Enlarged */
/**
 * What the preview gives: `change` alters what is enlarged, and `refresh` asks for the pictures again.
 * @typedef {{change: (enlarged: Partial<Enlarged>) => void, refresh: () => void}} Preview
 * @typedef {{game: string, version: number, ink: string, language: string, key: string, section: string,
 *   row: string, back: boolean}} Scene
 */

const identity = (/** @type {Problem} */ { about, language, message }) => `${about} ${language} ${message}`;
/** @type {(key: string, outer: string) => boolean} */
const isUnder = (key, outer) => `${key}/`.startsWith(`${outer}/`);

export class Correcting {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Corrections | undefined} */
  #corrections;
  /** @type {import("./panel.js").Shown | undefined} */
  #shown;
  /** @type {Problem[] | null} all of the game's, or null while the check is under way */
  #problems = null;
  /** @type {Set<string> | null} the problems that the game had when the value was opened */
  #problemsBefore = null;
  // Whether the picture must change if the open value does not print on it.
  #isSeeking = true;
  #wantsFocus = false;

  constructor(/** @type {Preview} */ preview) {
    this.preview = preview;
    const openAt = (/** @type {any} */ { target }) => {
      const { value, holder } = target.closest("[data-value]")?.dataset ?? {};
      if (value) this.#open(value, holder ?? this.#key);
    };
    on("regions", "click", openAt);
    on("editor", "click", openAt);
    on("source-text", "input", ({ target }) => this.#type(target.value));
    on("save", "click", () => this.#save());
    on("undo", "click", () => (this.#corrections?.undo(), this.#focus()));
    for (const id of ["discard", "take-theirs"]) on(id, "click", () => (this.#setDraft(null), this.#focus()));
    on("keep-mine", "click", () => {
      this.#setDraft(null, byId("source-text").value);
      this.#save();
      this.#focus();
    });
    on("editor-close", "click", () => this.#close());
    on("enlarged", "keydown", (event) => this.#onKey(event));
    addEventListener("beforeunload", (event) => this.#corrections?.drafts.size && event.preventDefault());
  }

  /** The key under which the open value is written, which for a quoted value is not the one clicked. */
  get #key() {
    return this.#shown?.value?.key ?? this.#shown?.key ?? "";
  }

  /** Follows the enlarged view. Without a scene, that is closed. */
  show(/** @type {Scene | undefined} */ scene) {
    if (!changes(byId("editor"), scene ?? null)) return;
    // A save can move a text to another page, or give its card another id.
    if (scene?.version !== this.#scene?.version && (openRegion() || !scene?.row)) this.#isSeeking = true;
    this.#scene = scene;
    byId("editor").hidden = !scene?.key;
    if (!scene?.key) this.#shown = undefined;
    if (!scene) return drawRegions([]);
    if (scene.game !== this.#corrections?.game) this.#corrections = this.#correctionsOf(scene.game);
    if (scene.key && scene.key !== this.#shown?.key) this.#start(scene.key, "");
    this.#draw();
    this.#loadRegions(scene).catch(() => scene === this.#scene && drawRegions([]));
    if (scene.key) this.#loadValue(scene);
  }

  setProblems(/** @type {Problem[] | null} */ problems) {
    this.#problems = problems;
    this.#problemsBefore ??= problems && new Set(problems.map(identity));
    this.#draw();
  }

  #open(/** @type {string} */ key, /** @type {string} */ holder) {
    if (key === this.#shown?.key) return this.#focus();
    this.#start(key, holder);
    this.preview.change({ key });
  }

  #start(/** @type {string} */ key, /** @type {string} */ holder) {
    this.#shown = { key, holder, language: "", value: null, failure: "", translations: [], problems: null };
    this.#problemsBefore = this.#problems && new Set(this.#problems.map(identity));
    this.#isSeeking = this.#wantsFocus = true;
    if (this.#corrections) this.#corrections.refusal = "";
    byId("editor").scrollTop = 0;
  }

  #close() {
    const region = openRegion();
    if (!this.#scene?.row) return byId("enlarged").close();
    this.preview.change({ key: "" });
    (region ?? byId("enlarged-close")).focus();
  }

  #focus() {
    byId(byId("source-part").hidden ? "where" : "source-text").focus();
  }

  #onKey(/** @type {KeyboardEvent} */ event) {
    const { key, ctrlKey, metaKey, target } = event;
    if (!this.#shown || event.isComposing) return;
    const isOneLine = target === byId("source-text") && this.#shown.value?.kind !== "text";
    if (key === "Escape") this.#close();
    else if (ctrlKey || metaKey ? key === "Enter" || key === "s" : key === "Enter" && isOneLine) this.#save();
    else return;
    event.preventDefault();
  }

  #type(/** @type {string} */ text) {
    this.#setDraft(this.#corrections?.drafts.get(this.#key) ?? null, text);
  }

  /** Keeps `text` as the open value's draft. One that goes on from an `earlier` draft has seen what that one saw. */
  #setDraft(/** @type {import("./corrections.js").Draft | null} */ earlier, /** @type {string | undefined} */ text = undefined) {
    const value = this.#shown?.value;
    // While a save is under way, the old text is an edit too.
    const isEdit = value && text !== undefined && (text !== value.text || this.#corrections?.isWaiting);
    this.#corrections?.setDraft(this.#key, isEdit ? { text, seen: earlier?.seen ?? value.text ?? "", name: value.name } : null);
    this.#draw();
  }

  #save() {
    if (byId("save").ariaDisabled !== "true") this.#corrections?.save(this.#key);
  }

  #correctionsOf(/** @type {string} */ game) {
    return new Corrections(game, {
      onChange: () => this.#draw(),
      onUndo: (key) => this.#shown && key !== this.#key && this.#open(key, ""),
      onConflict: (key, text) => this.#shown?.value?.key === key && this.#take({ ...this.#shown.value, text }),
      onWritten: (from, to, text) => {
        const shown = this.#shown;
        this.#problems = null;
        if (shown && this.#key === from) {
          // A card without an id is named by its title, so a save can change the key.
          const value = shown.value && { ...shown.value, key: to, text };
          this.#shown = { ...shown, key: from === to ? shown.key : to, value, failure: "" };
          this.preview.change({ key: this.#shown.key });
        }
        this.preview.refresh();
        // The translations need not wait for the typesetting.
        if (this.#scene?.key) this.#loadValue(this.#scene);
      },
    });
  }

  #take(/** @type {import("./types.js").Written} */ value) {
    if (this.#shown) Object.assign(this.#shown, { value, failure: "" });
    const corrections = this.#corrections;
    // The same edit may have been made elsewhere, or the answer to our own save may have been lost.
    if (corrections && corrections.drafts.get(value.key)?.text === value.text) corrections.setDraft(value.key, null);
  }

  async #loadValue(/** @type {Scene} */ scene) {
    const { game, key } = scene;
    const shown = this.#shown;
    const isCurrent = () => scene === this.#scene && shown === this.#shown;
    if (!shown) return;
    try {
      const value = await getJson("/correct/value", { game, key });
      // While our own save is under way, its text would look like someone else's.
      if (!isCurrent() || (shown.value && this.#corrections?.isWaiting)) return;
      this.#take({ ...value, ...value.labels?.[scene.language] });
      this.#draw();
      const translations = await getJson("/correct/translations", { game, key: value.key });
      if (isCurrent()) shown.translations = translations;
    } catch (error) {
      if (isCurrent()) shown.failure = isUnreachable(error) ? "Not connected. Is rulepress serve running?" : /** @type {Error} */ (error).message;
    }
    this.#draw();
  }

  async #loadRegions(/** @type {Scene} */ scene) {
    const { game, ink, language: lang, section, row, back, key } = scene;
    if (changes(byId("regions"), [lang, section, row, back])) drawRegions([]);
    /** @type {import("./types.js").Region[]} */
    const regions = row ? await getJson("/correct/regions", { game, ink, lang, section, row, side: back ? "back" : "front" }) : [];
    if (scene !== this.#scene) return;
    drawRegions(regions);
    this.#draw();
    if (!key || !this.#isSeeking) return;
    const isHere = regions.some((region) => region.key === key || region.holder === key);
    const found = isHere || (row && isUnder(key, "terms")) ? null : await getJson("/correct/picture", { game, ink, lang, key });
    if (scene !== this.#scene) return;
    this.#isSeeking = false;
    if (found) this.preview.change({ id: idOf(found.section, found.row), back: found.back, key: found.key });
    else openRegion()?.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const [scene, shown, corrections] = [this.#scene, this.#shown, this.#corrections];
    if (!scene || !corrections) return;
    const isTerm = isUnder(this.#key, "terms");
    markRegions(shown ? [shown.key, isTerm ? this.#key.split("/", 2).join("/") : this.#key] : [], corrections.drafts);
    if (!shown) return;
    const problems = this.#problems?.filter((problem) => this.#concerns(problem, scene)) ?? null;
    drawPanel({ ...shown, language: scene.language, problems }, corrections);
    if (this.#wantsFocus && (shown.value || shown.failure)) {
      this.#wantsFocus = false;
      this.#focus();
    }
  }

  /** A problem stands in the panel if it is the value's, its card's or the whole game's, or has come since the value was opened. */
  #concerns(/** @type {Problem} */ problem, /** @type {Scene} */ scene) {
    if (problem.level === "untranslated") return false;
    const isOnCard = Boolean(problem.row) && problem.section === scene.section && problem.row === scene.row;
    const isOwn = problem.about ? isUnder(this.#key, problem.about) : problem.level === "error";
    return isOnCard || isOwn || this.#problemsBefore?.has(identity(problem)) === false;
  }
}
