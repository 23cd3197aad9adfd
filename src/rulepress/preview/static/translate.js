// The translation page in `rulepress serve`, where a save goes to the catalog.

import { start } from "../../web/static/translate/page.js";
import { follower, getJson, postJson } from "./server.js";

let game = new URLSearchParams(location.search).get("game") ?? "";

/** @type {(path: string, query?: Record<string, string>) => Promise<any>} */
const get = (path, query) => getJson(path, { game, ...query });
/** @type {(path: string, body: object) => Promise<any>} */
const post = (path, body) => postJson(path, { game, ...body });

start({
  back: `/?${new URLSearchParams({ game })}`,
  async game() {
    const found = await get("/translate/game");
    game = found.name;
    return found;
  },
  catalog: (lang) => get("/translate/catalog", { lang }),
  spot: (lang, key, on) => get("/translate/spot", { lang, key, on }),
  server: {
    addLanguage: (language) => post("/translate/language", { language }),
    verdict: (language, key, forms) => post("/translate/verdict", { language, key, forms }),
    save: (language, key, draft) => post("/translate/entry", { language, key, ...draft }),
    problems: (lang) => get("/problems", { lang }),
    follower: (update, onLost) =>
      follower(async (get) => {
        const { version } = await get("/changes");
        await update();
        return version;
      }, onLost),
  },
});
