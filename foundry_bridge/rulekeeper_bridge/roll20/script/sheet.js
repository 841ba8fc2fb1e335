// A combatant's standing figures, from its character's attributes and from the macro.

import { Trouble, quoted } from "./trouble.js";
import { blank, folded, scalar, typed } from "./values.js";

const COMMON_FIELDS = ["name", "side", "reactions", "hidden"];
const SKILL_PREFIX = "skill_";

/**
 * The field, and the key inside it, that a name fills; null if it means nothing to the game.
 * @param {import("./games.js").Game} game
 * @param {Catalogue} catalogue
 * @param {string} name
 * @returns {[string] | [string, string] | null}
 */
function placeOf(game, catalogue, name) {
  if (Object.hasOwn(catalogue.stats, name)) return ["stats", name];
  if ([...COMMON_FIELDS, ...game.fields, ...game.counters].includes(name)) return [name];
  for (const [field, parts] of Object.entries(game.parts)) {
    const part = parts.find((candidate) => name === `${field}_${candidate}`);
    if (part) return [field, part];
  }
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
    const written = folded(attribute.name);
    const isPool = catalogue.pools.includes(written);
    const [name, text] = isPool ? [`max_${written}`, attribute.max] : [written, attribute.value];
    // A bar's own attribute is read as that bar: its maximum may be one that the script wrote.
    if (isPool && attribute.isOnABar) continue;
    if (!text || name === "name" || !placeOf(game, catalogue, name)) continue;
    if (texts.has(name) && texts.get(name) !== text) {
      throw new Trouble(`Two attributes of ${token.name} disagree on ${name}. Keep one.`);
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
    throw new Trouble(
      `The character of ${token.name} has no attributes, or Roll20 has not loaded them. ` +
        "The GM can open its sheet once, or add its attributes; then try again.",
    );
  }
  const sheet = blank();
  const attributes = attributesInUse(game, catalogue, token);
  // Anyone can send a macro, so none may unveil a character that the GM has hidden.
  const stated = [...fromMacro].filter(([name]) => name !== "hidden" || !attributes.has(name));
  for (const [name, text] of [...attributes, ...stated]) {
    const place = placeOf(game, catalogue, name);
    if (!place) throw new Trouble(`${quoted(name)} is not a stat of this game.`);
    const [field, key] = place;
    if (key === undefined) sheet[field] = typed(field, text);
    else (sheet[field] ??= blank())[key] = field === "skills" ? scalar(text) : typed(key, text);
  }
  return sheet;
}
