// Elements are built from nodes, never from markup, so that users' text stays text.

import { costText } from "../common/words.js";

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

/** @param {Record<string, number>} cost */
export const costSuffix = (cost) => (Object.keys(cost).length ? ` (${costText(cost)})` : "");

/**
 * Text for chat. Foundry turns `[[1d6]]`, `@UUID[…]` and addresses within one text node into
 * rolls and links, escaped or not; so the characters that start them get nodes of their own.
 * @param {string} text
 */
export function chatText(text) {
  return text
    .split(/([[@:&])/)
    .map((part, index) => (index % 2 ? element("span", {}, part) : part));
}
