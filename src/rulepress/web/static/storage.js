// What a page keeps in the browser. A browser may refuse that, or be full.

/** @type {(name: string) => any} */
export const recall = (name) => {
  try {
    return JSON.parse(localStorage.getItem(`rulepress/${name}`) ?? "null");
  } catch {
    return null;
  }
};

/** Whether it was kept. `null` forgets it. */
export function keep(/** @type {string} */ name, /** @type {unknown} */ value) {
  try {
    if (value === null) localStorage.removeItem(`rulepress/${name}`);
    else localStorage.setItem(`rulepress/${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The rest of each kept name that starts with `start`. */
export function keptUnder(/** @type {string} */ start) {
  const prefix = `rulepress/${start}`;
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
  } catch {
    return [];
  }
}
