/** The service's errors in a GM's words: forms' labels in place of the API's names. */

import { label } from "../common/words.js";
import { app, update } from "../state/store.js";

/** @import {Schema} from "../state/types.js" */
/** @import {Problem} from "./api.js" */

/** The steps of a JSON Pointer that only say where a form's fields go in the request. */
const ENVELOPE =
  /^\/(state\/combatants(\/\d+)?|(pending\/rest\/)?commands\/\d+(\/combatant|\/set)?|command|answer|rules)(?=\/|$)/;

/** @type {[RegExp, string][]} Advice that only a program could follow. */
const ADVICE = [
  [/(?<=To match it), set `?rules\.edition`?/, ", change the edition under House rules"],
  [/[:;,] set `?rules\.edition`?/, ". Change the edition under House rules"],
  [/; ranges chosen with `?first_fight`?[^.]*/, ""],
  [/`force`|(?<=only undo or )force/, "GM override"],
  [/\bin rules\.homebrew[.\w]*\w/, "under Homebrew"],
  [/^Name at least one field in by or set/, "Type at least one amount"],
  [/give to, path, toward or away_from/, "pick a cell on the map"],
  [/give toward, an id or a cell/, "choose a target, or a cell on the map"],
  [/^Give either actor or side/, "Choose one combatant or a whole side"],
  [/, and the state has none/, ", and this fight has none"],
  [/(?<= is required), so it cannot be null/, ""],
];

/** @type {Map<string, Set<string>>} The titles that forms give to each field of the API. */
const fieldTitles = new Map();

function collectTitles() {
  /** @type {Schema[]} */
  const schemas = Object.values(app.contract.components?.schemas ?? {});
  for (const { properties = {}, additionalProperties } of schemas) {
    for (const key of Object.keys(properties)) {
      const titles = fieldTitles.get(key) ?? new Set();
      // Only a request refuses unknown fields, and only a request is drawn as a form.
      if (additionalProperties === false) titles.add(properties[key].title ?? label(key));
      fieldTitles.set(key, titles);
    }
  }
}

/** @param {string} word Undefined if it is no field's name. */
function titleOf(word) {
  if (!fieldTitles.size) collectTitles();
  const titles = fieldTitles.get(word);
  return titles && (titles.size === 1 ? [...titles][0] : label(word));
}

/** @param {string} word A title may be a phrase, which needs quotes among other words. */
function inASentence(word) {
  const title = titleOf(word);
  return title && title !== label(word) ? `"${title}"` : title;
}

/** @param {string} word It is the user's own text, however much it looks like a field. */
const isInAName = (word) =>
  app.fight.state?.combatants.some(({ id, name }) => (name ?? id).includes(word));

/** @param {string} detail */
export const inPlainWords = (detail) =>
  ADVICE.reduce((text, [advice, instead]) => text.replace(advice, instead), detail)
    .replace(/\b(?:equipment|conditions|tracking)\.(\w+)/g, (path, member) =>
      isInAName(path) ? path : label(member),
    )
    .replace(/`(\w+)`|\b([a-z]+(?:_[a-z]+)+|[afsv]p|dc)\b/g, (whole, quoted, bare) =>
      isInAName(whole) ? whole : (inASentence(quoted ?? bare) ?? whole),
    );

/** @param {string} pointer */
const place = (pointer) =>
  pointer
    .replace(ENVELOPE, "")
    .split("/")
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? ` ${+step + 1}` : `, ${titleOf(step) ?? label(step)}`))
    .join("")
    .slice(2);

/** @param {Problem} problem One line for each fault. The panel's own errors have no code. */
export const problemLines = ({ code, faults, message }) =>
  faults?.length
    ? faults.map(({ pointer, detail }) =>
        [place(pointer), inPlainWords(detail)].filter(Boolean).join(": "),
      )
    : [code ? inPlainWords(message) : message];

/** @param {Problem} problem */
export const problemText = (problem) => problemLines(problem).join(" ");

/**
 * Runs what a button does, and shows a failure as a notice.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  update({ notice: null });
  try {
    await work();
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    const retry = problem.passing ? work : undefined;
    update({ notice: { text: problemText(problem), failure: true, retry } });
  }
}
