// Finds the tokens and links in a text, to display them and to offer them as buttons. It validates nothing.

/**
 * `name` is the token without its forms and extra spaces, as Python spells it: `{n1 stone}`.
 * @typedef {{name: string, figure: string, reference: string, iconOnly: boolean, term: string, forms: string[]}} Token
 */

// The translation of a text that is left out in this language.
export const LEFT_OUT = "{}";
export const LINK_TARGET = /(?<!\\)\]\([^()\s]*\)/gu;
// Escapes, {{…}}, {%…%} and {#…#} are plain text.
const BRACES = /\\.|\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{#[^{}]*#\}|\{([^{}\n]*)\}/gsu;
const NAME = /^(?:(?:([-+−]?[0-9.]+|n[0-9]+)|@(\S+))(?: |$))?(:)?(.*)$/u;

/** The text as runs of plain text and tokens. Empty or unclosed braces stay plain text. */
export function parse(/** @type {string} */ text) {
  /** @type {(string | Token)[]} */
  const parts = [];
  let start = 0;
  for (const { 0: typed, 1: inside = "", index = 0 } of text.matchAll(BRACES)) {
    const [name, ...forms] = inside.split("|").map((part) => part.trim().replace(/\s+/g, " "));
    if (!name) continue;
    const [, figure = "", reference = "", icon, term] = NAME.exec(name) ?? [];
    parts.push(text.slice(start, index), { name: `{${name}}`, figure, reference, iconOnly: Boolean(icon), term, forms });
    start = index + typed.length;
  }
  return [...parts, text.slice(start)];
}

/** @type {(text: string) => Token[]} */
export const tokensOf = (text) => parse(text).flatMap((part) => (typeof part === "string" ? [] : part));
/** @type {(text: string) => string[]} each token's name, then each link's target, such as `](#setup)` */
export const namesIn = (text) => [...tokensOf(text).map((token) => token.name), ...(text.match(LINK_TARGET) ?? [])];

/** The text's characters, without the forms in its tokens. Python counts an entry's room in the same way. */
export function typedLength(/** @type {string} */ text) {
  return [...parse(text.trim()).map((part) => (typeof part === "string" ? part : part.name)).join("")].length;
}

/** The names that the text lacks. A name that is wanted twice must occur twice. */
export function missingFrom(/** @type {string} */ text, /** @type {string[]} */ wanted) {
  const found = namesIn(text);
  return wanted.filter((name) => {
    const index = found.indexOf(name);
    if (index >= 0) found.splice(index, 1);
    return index < 0;
  });
}
