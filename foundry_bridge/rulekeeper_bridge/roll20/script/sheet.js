// A combatant's standing figures, from its character's attributes and from the macro.

import { UserError } from "./common/errors.js";
import { quoted } from "./errors.js";
import { adjustedTactic } from "./tactic.js";
import { emptyObject, normalizeName, parseScalar, parseField } from "./values.js";

const COMMON_FIELDS = [
  ...["name", "side", "reactions", "rolls"],
  ...["hidden", "feats", "tactic", "template"],
];
const SKILL_PREFIX = "skill_";
const TACTIC_PREFIX = "tactic_";

/**
 * The field, and the key inside it, that a name fills; null if it means nothing to the game.
 * @param {import("./games.js").Game} game
 * @param {Catalogue} catalogue
 * @param {string} name
 * @returns {[string] | [string, string] | null}
 */
function fieldPath(game, catalogue, name) {
  if (Object.hasOwn(catalogue.stats, name)) return ["stats", name];
  if ([...COMMON_FIELDS, ...game.fields, ...game.counters].includes(name)) return [name];
  for (const [field, parts] of Object.entries(game.parts)) {
    const part = parts.find((candidate) => name === `${field}_${candidate}`);
    if (part) return [field, part];
  }
  if (name.startsWith(TACTIC_PREFIX)) return ["tactic", name.slice(TACTIC_PREFIX.length)];
  const isSkill = game.id === "3d6" && name.startsWith(SKILL_PREFIX);
  return isSkill ? ["skills", name.slice(SKILL_PREFIX.length)] : null;
}

/**
 * The attributes that the game has a use for. Current points are left out: they are on the bars,
 * so that several tokens can share one character.
 * @param {import("./games.js").Game} game
 * @param {Catalogue} catalogue
 * @param {import("./tokens.js").Token} token
 */
function attributesInUse(game, catalogue, token) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const attribute of token.attributes ?? []) {
    const written = normalizeName(attribute.name);
    const isPool = catalogue.pools.includes(written);
    const [name, text] = isPool ? [`max_${written}`, attribute.max] : [written, attribute.value];
    // A bar's own attribute is read as that bar: its maximum may be one that the script wrote.
    if (isPool && attribute.isOnABar) continue;
    if (!text || name === "name" || !fieldPath(game, catalogue, name)) continue;
    if (texts.has(name) && texts.get(name) !== text) {
      throw new UserError(
        "invalid",
        `Two attributes of ${token.name} disagree on ${name}. Keep one.`,
      );
    }
    texts.set(name, text);
  }
  return texts;
}

/**
 * @param {import("./games.js").Game} game
 * @param {Catalogue} catalogue
 * @param {import("./tokens.js").Token} token
 * @param {Map<string, string>} fromMacro
 * @returns {Fields}
 */
export function sheetOf(game, catalogue, token, fromMacro) {
  if (token.attributes?.length === 0 && !fromMacro.size) {
    throw new UserError(
      "invalid",
      `The character of ${token.name} has no attributes, or Roll20 has not loaded them. ` +
        "The GM can open its sheet once, or add its attributes; then try again.",
    );
  }
  const [sheet, adjustments] = [emptyObject(), emptyObject()];
  for (const [name, text] of [...attributesInUse(game, catalogue, token), ...fromMacro]) {
    const place = fieldPath(game, catalogue, name);
    if (!place) throw new UserError("invalid", `${quoted(name)} is not a stat of this game.`);
    const [field, key] = place;
    if (key === undefined) sheet[field] = parseField(field, text);
    else if (field === "tactic") adjustments[key] = text;
    else
      (sheet[field] ??= emptyObject())[key] =
        field === "skills" ? parseScalar(text) : parseField(key, text);
  }
  if (Object.keys(adjustments).length)
    sheet.tactic = adjustedTactic(catalogue, sheet, adjustments);
  return sheet;
}
