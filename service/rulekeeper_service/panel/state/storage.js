/** Browser storage, which may be full or forbidden. The panel plays on without it. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

const PREFIX = "rulekeeper.panel.";

/**
 * @param {string} name
 * @param {Place} [place]
 */
export function recall(name, place = "localStorage") {
  try {
    return window[place].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @param {Place} [place]
 * @returns {boolean} Whether it worked.
 */
export function keep(name, text, place = "localStorage") {
  try {
    if (text === null) window[place].removeItem(PREFIX + name);
    else window[place].setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
