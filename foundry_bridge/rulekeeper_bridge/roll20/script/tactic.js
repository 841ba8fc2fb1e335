// A combatant's tactic: from its attributes, and in words for the GM.

import { UserError } from "./common/errors.js";
import { label, prose, squeezed, titleCase } from "./common/words.js";
import { quoted } from "./errors.js";
import { pageTokens } from "./tokens.js";
import { normalizeName, parseScalar, splitList } from "./values.js";

/**
 * @param {string | Fields | undefined} tactic
 * @returns {Fields}
 */
const spelledOut = (tactic) => (typeof tactic === "object" ? tactic : { base: tactic });

/** @param {string} name One that fits no token, or several, is left for `checkSide` to report. */
function tokenIdOf(name) {
  const found = pageTokens().filter((one) => normalizeName(one.name) === normalizeName(name));
  return found.length === 1 ? found[0].id : name;
}

/**
 * The sheet's tactic, or else its template's, with the `tactic_` attributes laid over it.
 * @param {Catalogue} catalogue
 * @param {Fields} sheet
 * @param {Record<string, string>} texts By key, such as `flee_below`.
 * @returns {Fields}
 */
export function adjustedTactic({ bestiary, tactics }, sheet, texts) {
  const foe = bestiary.find(({ name }) => squeezed(name) === squeezed(sheet.template));
  const keys = Object.entries(texts).map(([key, text]) => {
    if (Object.hasOwn(tactics.names, key)) return [key, splitList(text)];
    return [key, key === "protect" ? tokenIdOf(text) : parseScalar(text)];
  });
  return { ...spelledOut(sheet.tactic ?? foe?.combatant.tactic), ...Object.fromEntries(keys) };
}

/**
 * Reports a missing side or ward. The service would play on, hiding a slip in the attributes.
 * @param {string} actor
 * @param {Fields[]} combatants
 */
export function checkSide(actor, combatants) {
  const { name, side, tactic } = combatants.find(({ id }) => id === actor) ?? {};
  if (!side) {
    throw new UserError(
      "invalid",
      `${name} has no side, and would attack its friends too. Give them all one side attribute.`,
    );
  }
  const ward = tactic?.protect;
  if (!ward || combatants.some((one) => one.id === ward && one.side === side)) return;
  const written = pageTokens().find(({ id }) => id === ward)?.name ?? ward;
  throw new UserError(
    "invalid",
    `${name} is to protect ${quoted(written)}, which is not the name of one ally in this ` +
      "encounter. Change or clear its tactic_protect.",
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {Fields} combatant As the service gave it.
 * @returns {string[]} Empty if it has no tactic.
 */
export function tacticInWords({ tactics }, { tactic }) {
  if (!tactic) return [];
  const { base, ...own } = spelledOut(tactic);
  const style = tactics.bases.find(({ name, refuses }) =>
    base ? name === base : !refuses.some((key) => key in own),
  );
  const named = (/** @type {unknown} */ value) =>
    pageTokens().find(({ id }) => id === value)?.name ?? titleCase(String(value));
  const keys = Object.entries(own).map(([key, value]) => {
    const values = value.constructor === Object ? Object.entries(value).flat() : [value].flat();
    return `${label(key)}: ${values.map(named).join(", ") || "none"}.`;
  });
  return [[`${style?.label}.`, prose(style?.summary ?? ""), ...keys].join(" ")];
}
