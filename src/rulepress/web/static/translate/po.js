// The drafts as a gettext catalog, for `rulepress translate --from`.
// It has only what was typed here, so that it cannot undo what others have changed meanwhile.

import { tidied } from "./work.js";

/** @type {Record<string, string>} */
const ESCAPES = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t" };
/** @type {(mark: string) => string} */
const escaped = (mark) => ESCAPES[mark] ?? `\\${mark.charCodeAt(0).toString(8).padStart(3, "0")}`;
/** @type {(text: string) => string} */
const quoted = (text) => `"${text.replace(/[\\"\x00-\x1f]/g, escaped)}"`;

export function poText(/** @type {import("./work.js").Work} */ work) {
  const header = {
    "Project-Id-Version": work.game.name,
    "PO-Revision-Date": `${new Date().toISOString().slice(0, 16).replace("T", " ")}+0000`,
    "Last-Translator": "",
    "Language-Team": "",
    Language: work.language.replaceAll("-", "_"),
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": work.catalog.plurals.header,
  };
  const lines = [
    `# To merge this file: rulepress translate ${work.game.name.replace(/\s/g, " ")} ${work.language} --from FILE`,
    'msgid ""',
    'msgstr ""',
    ...Object.entries(header).map(([name, value]) => quoted(`${name}: ${value}\n`)),
  ];
  const order = new Map(work.catalog.entries.map((entry, index) => [entry.key, index]));
  const rank = (/** @type {string} */ key) => order.get(key) ?? order.size;
  for (const [key, draft] of [...work.drafts].sort(([one], [other]) => rank(one) - rank(other))) {
    const entry = work.byKey.get(key);
    const forms = tidied(draft.forms);
    lines.push("");
    if (draft.meant) lines.push("# meant");
    // A faulty text is not flagged here. The merge flags it, and tells the author what is wrong.
    if (draft.needsWork || (entry && work.standing(entry).isInConflict)) lines.push("#, fuzzy");
    const [earlier, earlierPlural] = draft.needsWork ? (draft.earlier ?? []) : [];
    if (earlier) lines.push(`#| msgid ${quoted(earlier)}`);
    if (earlierPlural) lines.push(`#| msgid_plural ${quoted(earlierPlural)}`);
    lines.push(`msgctxt ${quoted(key)}`, `msgid ${quoted(draft.source)}`);
    if (!draft.plural) lines.push(`msgstr ${quoted(forms[0])}`);
    else lines.push(`msgid_plural ${quoted(draft.plural)}`, ...forms.map((form, index) => `msgstr[${index}] ${quoted(form)}`));
  }
  return `${lines.join("\n")}\n`;
}
