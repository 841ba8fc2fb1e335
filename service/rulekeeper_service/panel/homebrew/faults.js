/** The service's objections to homebrew, each shown beside the field that it points to. */

import { label } from "../common/words.js";
import { html } from "../widgets/ui.js";

/** @typedef {{path: string[], detail: string}} Fault `path` starts from what is being drawn. */

/**
 * @param {import("../transport/api.js").Problem} [problem]
 * @returns {Fault[]} With paths from the homebrew's root.
 */
export function faultsOf(problem) {
  if (!problem) return [];
  if (!problem.faults?.length) return [{ path: [], detail: problem.message }];
  return problem.faults.map(({ pointer, detail }) => ({
    detail,
    path: pointer
      .split("/")
      .slice("/rules/homebrew".split("/").length)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")),
  }));
}

/** @param {string} name The service may point to "Bully's Blow" by its own spelling of it. */
const letters = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(faults: Fault[], ...steps: (string | number)[]) => Fault[]} */
export const under = (faults, ...steps) =>
  faults
    .filter(({ path }) =>
      steps.every((step, at) => letters(path[at] ?? "") === letters(String(step))),
    )
    .map(({ path, detail }) => ({ path: path.slice(steps.length), detail }));

/** @type {(faults: Fault[], ...keys: string[]) => Fault[]} Those that no member of `keys` shows. */
export const outside = (faults, ...keys) =>
  faults.filter(({ path }) => path.length < 2 || !keys.includes(path[0]));

/** @param {Fault} fault */
const faultText = ({ path, detail }) =>
  [path.map((step) => (/^\d+$/.test(step) ? +step + 1 : label(step))).join(" › "), detail]
    .filter(Boolean)
    .join(": ");

/** @param {{faults: Fault[]}} props */
export const Faults = ({ faults }) =>
  faults.length > 0 &&
  html`<div class="failure" role="alert">${faults.map((fault) => html`<p>${faultText(fault)}</p>`)}</div>`;
