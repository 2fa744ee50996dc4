// localStorage, or memory where the browser forbids or has filled it.

/** @type {Map<string, string>} */
const memory = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function load(name, fallback) {
  try {
    return JSON.parse(memory.get(name) ?? localStorage.getItem(`daifugo.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function save(name, value) {
  try {
    localStorage.setItem(`daifugo.${name}`, JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, JSON.stringify(value));
  }
}
