// The rows of the errata sheet, and those of the minor changes.

import { arrange, byId, changes, copyOf, counted, find, findAll, make, on } from "../../../web/static/dom.js";
import { createReason, drawReason } from "./reasons.js";
import { addressOf, post, wordsOf } from "./view.js";

/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./types.js").Note} Note */

/**
 * The last marks that were set or taken back, for Undo. The focus follows their row to its new place.
 * @type {{id: string, marks: Note[], minor: boolean, movesFocus: boolean} | null}
 */
let last = null;

/** @type {import("./types.js").Changes} */
const NO_CHANGES = { tasks: [], looks: [], rows: [], minor: [], icons: {} };

on("undo", "click", () => last && mark(last.id, last.marks, !last.minor));
// Once the author types on, Undo would seem to be about the typing.
addEventListener("input", () => {
  byId("done-text").textContent = byId("done").className = "";
  byId("undo").hidden = true;
});

/** @type {(id: string, marks: Note[], minor: boolean) => Promise<void>} */
async function mark(id, marks, minor) {
  byId("done-text").textContent = "Saving…";
  const before = last;
  last = { id, marks, minor, movesFocus: true };
  try {
    await post("minor", { marks, minor });
    byId("done-text").textContent = minor ? "Marked as minor." : "No longer minor.";
    byId("done").className = "";
  } catch (error) {
    last = before;
    byId("done-text").textContent = `Not saved: ${wordsOf(error)}`;
    byId("done").className = "notice";
  }
  byId("undo").hidden = !last || last === before;
}

/** @type {(sheet: import("./types.js").Sheet | null, readOnly: boolean) => void} */
export function drawRows(sheet, readOnly) {
  const { rows, minor, icons } = sheet?.changes ?? NO_CHANGES;
  const marksOf = (/** @type {Row} */ row) => row.marks.map(({ revision, key }) => `${revision}/${key}`);
  const sharing = (/** @type {Row} */ row) => {
    const own = new Set(marksOf(row));
    return minor.filter((other) => marksOf(other).some((name) => own.has(name))).length;
  };
  for (const [id, list] of /** @type {const} */ ([["rows", rows], ["minor-rows", minor]])) {
    const isMinor = list === minor;
    let group = "";
    arrange(byId(id), list, (row) => row.id, () => copyOf("row"), (item, row) => {
      if (!sheet) return;
      Object.assign(find(item, ".group"), { textContent: row.group, hidden: row.group === group });
      group = row.group;
      drawTexts(item, row, sheet.language, icons);
      drawMark(item, row, isMinor ? sharing(row) : 0, readOnly);
      arrange(find(item, ".reasons"), row.reasons, (reason) => reason.entry, createReason, (form, reason) =>
        drawReason(form, reason, sheet, readOnly),
      );
    });
  }
  byId("minor").hidden = !minor.length;
  byId("minor-count").textContent = counted(minor.length, "change");
  followWithFocus();
}

/** Keeps a keyboard user's place when the button that was pressed has gone with its row. */
function followWithFocus() {
  if (!last?.movesFocus || document.activeElement !== document.body) return;
  const { id, minor } = last;
  last.movesFocus = false;
  const moved = findAll(byId(minor ? "minor-rows" : "rows"), "article").find((item) => item.dataset.key === id);
  const button = moved && find(moved, ".mark");
  // The list stays where it is for a mouse user, who goes on to the next row.
  (button?.checkVisibility() ? button : byId("undo")).focus({ preventScroll: !usesKeys });
}

let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true));
addEventListener("pointerdown", () => {
  usesKeys = false;
  if (last) last.movesFocus = false;
});

/** @type {(item: HTMLElement, row: Row, language: string, icons: Record<string, string>) => void} */
function drawTexts(item, row, language, icons) {
  if (!changes(item, [row, language])) return;
  const shown = (/** @type {import("./types.js").Run[0][0]} */ part) => {
    if (typeof part === "string") return part;
    return Object.hasOwn(icons, part.term) ? make("img", { src: icons[part.term], alt: part.word, title: part.word }) : part.word;
  };
  for (const name of /** @type {const} */ (["subject", "detail", "where", "reach"])) {
    Object.assign(find(item, `.${name}`), { textContent: row[name], lang: language });
  }
  for (const [name, changed] of /** @type {const} */ ([["old", "del"], ["new", "ins"], ["note", "b"]])) {
    const runs = row[name].map(([parts, style]) => make(style === "strong" ? changed : style || "span", {}, ...parts.map(shown)));
    find(item, `.${name}`).lang = language;
    find(item, `.${name}`).replaceChildren(...runs);
  }
  find(item, ".columns").hidden = !row.old.length && !row.new.length;
  const href = addressOf("/", { correct: row.value });
  Object.assign(find(item, ".correct"), { href, hidden: !row.value, ariaLabel: `Correct: ${row.subject}` });
}

/**
 * `covered` is the number of minor rows that share a mark with this one, and 0 for a row of the sheet.
 * @type {(item: HTMLElement, row: Row, covered: number, readOnly: boolean) => void}
 */
function drawMark(item, row, covered, readOnly) {
  const textContent = covered > 1 ? `Take back all ${covered}` : covered ? "Take back" : "Mark as minor";
  Object.assign(find(item, ".mark"), {
    textContent,
    ariaLabel: `${textContent}: ${row.subject}`,
    hidden: readOnly || !row.marks.length,
    onclick: () => mark(row.id, row.marks, !covered),
  });
  const marks = row.marks.map(({ revision, key }) => `“${key}” after ${revision}`).join(", ");
  find(item, ".marked").textContent = covered ? `Marked as ${marks}` : "";
}
