/** The difference between two sheets, as the `set` of an `edit` command. */

/** @import {Fields} from "../state/types.js" */

/** `edit` merges other objects by key, but replaces these whole. */
const REPLACED_WHOLE = ["meta", "reactions"];

/** @param {unknown} value */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(one: any, other: any) => boolean} Null is the same as left out. */
export const same = (one, other) =>
  one && other && typeof one === "object" && typeof other === "object"
    ? Array.isArray(one) === Array.isArray(other) &&
      Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
    : (one ?? null) === (other ?? null);

/**
 * @param {string} stem
 * @param {string} joiner
 * @param {(candidate: string) => unknown} isTaken
 */
export function unused(stem, joiner, isTaken) {
  let candidate = stem;
  for (let number = 2; isTaken(candidate); number++) candidate = `${stem}${joiner}${number}`;
  return candidate;
}

/**
 * @param {Fields[]} items
 * @param {Fields[]} [held] The items before the edit, whose ids a new one must not take.
 * @returns {Fields}
 */
function byId(items, held = []) {
  const taken = new Set([...items, ...held].map(({ id }) => id));
  return Object.fromEntries(
    items.map(({ id, ...item }) => {
      id ??= unused(item.name, "_", (candidate) => taken.has(candidate));
      taken.add(id);
      return [id, item];
    }),
  );
}

/** @param {Fields} sheet A tactic's name stands for an object, and is merged as one. */
const withWholeTactic = (sheet) =>
  typeof sheet.tactic === "string" ? { ...sheet, tactic: { base: sheet.tactic } } : sheet;

/** @type {(before: Fields, after: Fields) => Fields} */
function mergePatch(before, after) {
  const own = (/** @type {Fields} */ from, /** @type {string} */ key) =>
    Object.hasOwn(from, key) ? from[key] : null;
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).flatMap((key) => {
      const [old, next] = [own(before, key), own(after, key)];
      if (same(old, next)) return [];
      const merged = isObject(old) && isObject(next) && !REPLACED_WHOLE.includes(key);
      return [[key, merged ? mergePatch(old, next) : (next ?? null)]];
    }),
  );
}

/**
 * Only what changed is named, so that undoing an earlier edit is not overwritten by this one.
 * @param {Fields} old
 * @param {Fields} typed
 */
export function sheetPatch(old, typed) {
  const [before, after] = [old, typed].map(withWholeTactic);
  return before.equipment
    ? mergePatch(
        { ...before, equipment: byId(before.equipment) },
        { ...after, equipment: byId(after.equipment ?? [], before.equipment) },
      )
    : mergePatch(before, after);
}

/** @param {any[]} members Each is known by its id, or else by its value and how often that came. */
function byIdentity(members) {
  /** @type {Fields} */
  const known = {};
  for (const one of members) {
    known[unused(`#${one.id ?? JSON.stringify(one)}`, " ", (key) => key in known)] = one;
  }
  return known;
}

/**
 * `next`, with the edits that were made to `base`.
 * @type {(base: any, edited: any, next: any) => any}
 */
export function withEdits(base, edited, next) {
  if (same(base, edited)) return next;
  if ([edited, next].every(Array.isArray)) {
    return Object.values(withEdits(byIdentity(base ?? []), byIdentity(edited), byIdentity(next)));
  }
  if (![edited, next].every(isObject)) return edited;
  return Object.fromEntries(
    Object.keys({ ...edited, ...next })
      .map((key) => [key, withEdits(base?.[key], edited[key], next[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/**
 * @param {import("../state/types.js").Combatant[]} combatants
 * @param {(combatant: import("../state/types.js").Combatant) => Fields} fieldsOf
 * @returns {import("../state/types.js").Command[]} An `edit` for each combatant whose fields change.
 */
export const editsOf = (combatants, fieldsOf) =>
  combatants
    .map((one) => ({
      type: "edit",
      target: one.id,
      set: sheetPatch(one, { ...one, ...fieldsOf(one) }),
    }))
    .filter(({ set }) => Object.keys(set).length);
