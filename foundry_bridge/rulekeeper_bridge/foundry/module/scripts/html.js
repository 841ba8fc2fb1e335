// Elements are built from nodes, never from markup, so that users' text stays text.

const CAPITALS = /\b(vp|fp|sp|ap|dc|id|iq|str|dex|con|int|wis|cha|div|fow|lck)\b/g;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * `max_vp` reads as `Max VP`.
 * @param {string} name
 */
export function titled(name) {
  return name
    .replaceAll("_", " ")
    .replace(CAPITALS, (word) => word.toUpperCase())
    .replace(/(^| )[a-z]/g, (start) => start.toUpperCase());
}

/** @param {Record<string, number>} cost */
export function costText(cost) {
  const parts = Object.entries(cost).map(([pool, amount]) => `${amount} ${titled(pool)}`);
  return parts.length ? ` (${parts.join(", ")})` : "";
}

/**
 * Text for chat. Foundry turns `[[1d6]]`, `@UUID[…]` and addresses within one text node into
 * rolls and links, escaped or not; so the characters that start them get nodes of their own.
 * @param {string} text
 */
export function inert(text) {
  return text
    .split(/([[@:&])/)
    .map((part, index) => (index % 2 ? element("span", {}, part) : part));
}
