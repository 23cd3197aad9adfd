// What the page shows, which its address holds, and the requests and links that follow from that.

import { make } from "../../../web/static/dom.js";
import { isUnreachable, request } from "../server.js";

export const view = new URLSearchParams(location.search);
const game = () => view.get("game") ?? "";

export function remember(/** @type {Record<string, string>} */ settings) {
  for (const [name, value] of Object.entries(settings)) value ? view.set(name, value) : view.delete(name);
  history.replaceState(null, "", `?${view}`);
}

/** @type {(action: string, body: object) => Promise<any>} */
export async function post(action, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" } };
  return (await request(`/changes-since/${action}`, { ...options, body: JSON.stringify({ game: game(), ...body }) })).json();
}

/** @type {(path: string, query?: Record<string, string>) => string} */
export const addressOf = (path, query) => `${path}?${new URLSearchParams({ game: game(), ...query })}`;

/** @type {(error: any) => string} */
export const wordsOf = (error) => (isUnreachable(error) ? "Rulepress does not answer. Is it still running?" : error.message);

export function problemItem(/** @type {import("./types.js").Problem} */ problem) {
  const about = [problem.about, problem.language].filter(Boolean).join(", ");
  return make(
    "li",
    { className: problem.level },
    make("code", {}, problem.place),
    " ",
    make("span", { className: "aside" }, about),
    make("span", { className: "message" }, problem.message),
    make("span", { className: "hint" }, problem.hint),
  );
}
