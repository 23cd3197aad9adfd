// Wraps localStorage, which a browser may block, and which may be full.

/** @type {(name: string) => any} */
export const recall = (name) => {
  try {
    return JSON.parse(localStorage.getItem(`rulepress/${name}`) ?? "null");
  } catch {
    return null;
  }
};

/** Stores a value, or removes it if it is `null`. Returns whether that worked. */
export function keep(/** @type {string} */ name, /** @type {unknown} */ value) {
  try {
    if (value === null) localStorage.removeItem(`rulepress/${name}`);
    else localStorage.setItem(`rulepress/${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The stored names that begin with `start`, without that prefix. */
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
