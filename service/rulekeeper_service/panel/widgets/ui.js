/** Preact, and the small pieces that every view uses. */

import { html, useEffect, useState } from "../common/preact.js";

export * from "../common/preact.js";

/** @param {Record<string, unknown>} flags Class names, each kept if its value is truthy. */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {number} share */
export const width = (share) => `${Math.max(0, Math.min(1, share)) * 100}%`;

/**
 * A click handler that lets a double click count once.
 * @param {() => unknown} handle
 */
export const once = (handle) => (/** @type {MouseEvent} */ event) => event.detail === 2 || handle();

/**
 * The reply to the latest question. The one before stays, marked stale, until that arrives.
 * @template T
 * @param {((signal: AbortSignal) => Promise<T>) | null} ask Null while it is too early to ask.
 * @param {unknown[]} inputs A new question is asked when one of these changes.
 * @param {number} [delay] Milliseconds to wait for more typing.
 * @returns {{value?: T, error?: import("../transport/api.js").Problem, stale: boolean}}
 */
export function useReply(ask, inputs, delay = 0) {
  const [reply, setReply] = useState({ inputs: /** @type {unknown[]} */ ([]), settled: {} });
  useEffect(() => {
    if (!ask) return;
    const controller = new AbortController();
    const settle = (/** @type {object} */ settled) =>
      controller.signal.aborted || setReply({ inputs, settled });
    const timer = setTimeout(() => {
      ask(controller.signal).then(
        (value) => settle({ value }),
        (error) => settle({ error }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [...inputs, !ask]);
  return { ...reply.settled, stale: inputs.some((input, at) => input !== reply.inputs[at]) };
}

const ORIGINS = {
  book: "The game's combat chapter says so.",
  author: "From the author's other pages.",
  assumed: "The book is silent here. This is Rulekeeper's default, and House rules can change it.",
  house: "Changed by your house rules.",
};

/** @param {{origin: import("../state/types.js").Origin}} props */
export const OriginTag = ({ origin }) =>
  html`<span class="tag ${origin}" title=${ORIGINS[origin]}>${origin}</span>`;

/** @param {{items: string[]}} props */
export const Assumptions = ({ items }) =>
  html`<details class="assumptions">
    <summary>What these figures assume</summary>
    <ul>
      ${items.map((text) => html`<li>${text}</li>`)}
    </ul>
  </details>`;
