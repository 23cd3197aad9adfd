// The brace tokens inside a text. This follows model/markup.py.

/** @typedef {{figure: string, term: string, iconOnly: boolean, forms: string[], reference: string}} Token */

const FIGURE = String.raw`[-+−]?[0-9]{1,12}(?:\.[0-9]{1,6})?`;
const TERM = String.raw`[\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*`;
const INSIDE = new RegExp(
  String.raw`^\s*(?:(?:(${FIGURE}|n[0-9]+)|@([^\s{}|]+))(?:\s+|$|(?=\|)))?(?:(:)?(${TERM})\s*)?(?:\|(.*))?$`,
  "su",
);
// Escapes, and what looks like another template language, are text.
const SCAN = /\\.|\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{#[^{}]*#\}|\{([^{}\n]*)\}|(\{)/gsu;
export const LINK_TARGET = /(?<!\\)\]\(([^()\s]*)\)/gu;

/** A brace that is no token. */
export class MarkupError extends Error {}

/** The text as runs of plain text and tokens. Throws MarkupError. */
export function parse(/** @type {string} */ text) {
  /** @type {(string | Token)[]} */
  const parts = [];
  let start = 0;
  for (const match of text.matchAll(SCAN)) {
    const index = match.index ?? 0;
    if (match[2]) throw new MarkupError(`a brace is not closed in “${text.slice(index, index + 30)}”`);
    if (match[1] === undefined) continue;
    const [, figure = "", reference = "", icon, term = "", typed] = INSIDE.exec(match[1]) ?? [];
    const shown = `“${match[0].slice(0, 40)}”`;
    if (!(figure || term || reference)) throw new MarkupError(`${shown} is not an amount, a figure or a term`);
    const forms = typed === undefined ? [] : typed.split("|").map((form) => form.trim());
    if (forms.includes("")) throw new MarkupError(`${shown} has no word after its |`);
    parts.push(text.slice(start, index), { figure, term, iconOnly: Boolean(icon), forms, reference });
    start = index + match[0].length;
  }
  return [...parts, text.slice(start)];
}

/** @type {(text: string) => Token[]} */
export const tokensOf = (text) => parse(text).flatMap((part) => (typeof part === "string" ? [] : part));
/** @type {(token: Token) => boolean} */
export const showsIcon = (token) => Boolean(token.term && (token.iconOnly || token.figure || token.reference));
/** @type {(token: Token) => string} */
export const bare = (token) => spelled({ ...token, forms: [] });

export function spelled(/** @type {Token} */ token) {
  const figure = token.reference ? `@${token.reference}` : token.figure;
  return `{${[`${figure} ${token.iconOnly ? ":" : ""}${token.term}`.trim(), ...token.forms].join("|")}}`;
}
