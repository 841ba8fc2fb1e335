/** The service's objections to homebrew, each shown beside the field that it points to. */

import { plain } from "../common/schema.js";
import { label } from "../common/words.js";
import { inPlainWords } from "../transport/problems.js";
import { html } from "../widgets/ui.js";

/** @import {Schema} from "../state/types.js" */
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
      .replace(/^\/rules(\/homebrew\b)?/, "")
      .split("/")
      .slice(1)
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

/** @type {[RegExp, string][]} What a form that is not yet filled in is told. */
const UNFINISHED = [
  [/^\w+ is required\..*/, "Fill this in."],
  [/^Expected 1 to \d+ (items|keys), not 0\.$/, "Add at least one."],
  [/^An operation does one thing: one of.*/, "Fill this in."],
];

/**
 * Names the place as the form does.
 * @param {Fault} fault
 * @param {Schema | undefined} schema Of what the path starts from.
 */
function faultText({ path, detail }, schema) {
  const place = path.map((step) => {
    const member = schema?.properties?.[step];
    schema = member && plain(member);
    return member?.title ?? (/^\d+$/.test(step) ? +step + 1 : label(step));
  });
  const text = UNFINISHED.find(([pattern]) => pattern.test(detail))?.[1] ?? inPlainWords(detail);
  return [place.join(" › "), text].filter(Boolean).join(": ");
}

/** @param {Fault} fault Whoever mends a text needs its fields by their own names. */
const textAsWritten = ({ path, detail }) => [path.join(" › "), detail].filter(Boolean).join(": ");

/** @param {{faults: Fault[], schema?: Schema, asWritten?: boolean}} props */
export const Faults = ({ faults, schema, asWritten }) =>
  faults.length > 0 &&
  html`<div class="failure" role="alert">
    ${faults.map((fault) => html`<p>${asWritten ? textAsWritten(fault) : faultText(fault, schema)}</p>`)}
  </div>`;
