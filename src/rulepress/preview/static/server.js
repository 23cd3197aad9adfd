// Talking to `rulepress serve`.

import { pause } from "../../web/static/dom.js";

const RETRY_MS = 1000;

/** @type {(error: any) => boolean} */
export const isUnreachable = (error) => error instanceof TypeError;

/** The response, or an Error with the server's words. */
export async function request(/** @type {string} */ url, /** @type {RequestInit} */ options = {}) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {(path: string, query: Record<string, string>) => Promise<any>} */
export const getJson = async (path, query) => (await request(`${path}?${new URLSearchParams(query)}`)).json();

/** @type {(path: string, body: object) => Promise<any>} */
export const postJson = async (path, body) =>
  (await request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();

/**
 * Calls `update` now and after each save of a source. Returns a function that starts or restarts this.
 * @param {(get: (url: string) => Promise<any>) => Promise<number>} update gives the version that it drew
 * @param {(error: any) => void} onLost
 */
export function follower(update, onLost) {
  let following = new AbortController();

  async function follow() {
    following.abort();
    following = new AbortController();
    const { signal } = following;
    const get = async (/** @type {string} */ url) => (await request(url, { signal })).json();
    while (!signal.aborted) {
      try {
        const version = await update(get);
        // A browser allows few connections to one server, so a hidden tab stops polling.
        if (document.hidden) return;
        while ((await get(`/changes?since=${version}`)).version === version);
      } catch (error) {
        if (signal.aborted) return;
        onLost(error);
        await pause(RETRY_MS);
      }
    }
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? following.abort() : follow()));
  return follow;
}
