/** Changes to house rules, each by itself, so that one can be made or undone among others. */

import { withKey } from "../common/forms/fields.js";
import { label } from "../common/words.js";
import { isObject, same } from "./sheet-patch.js";

/** @import {Fields} from "../state/types.js" */

/**
 * `path` leads to a rule, or to one move, action, table or piece of homebrew within it. No `value`
 * is the default.
 * @typedef {{path: string[], value: unknown}} RuleChange
 */

/** @type {(before: Fields, after: Fields, parent?: string[]) => RuleChange[]} */
export const ruleChanges = (before, after, parent = []) =>
  Object.keys({ ...before, ...after })
    .filter((key) => !same(before[key], after[key]))
    .flatMap((key) => {
      const path = [...parent, key];
      const holdsSeveral = path.length <= (path[0] === "homebrew" ? 2 : 1);
      return holdsSeveral && isObject(before[key] ?? after[key])
        ? ruleChanges(before[key] ?? {}, after[key] ?? {}, path)
        : { path, value: after[key] };
    });

/** @type {(rules: Fields | undefined, change: RuleChange) => Fields} */
function withChange(rules, { path: [key, ...path], value }) {
  if (!path.length) return withKey(rules, key, value);
  const members = withChange(rules?.[key], { path, value });
  return withKey(rules, key, Object.keys(members).length ? members : undefined);
}

/** @type {(rules: Fields, changes: RuleChange[]) => Fields} */
export const withChanges = (rules, changes) => changes.reduce(withChange, rules);

/** @type {(changes: RuleChange[], others: RuleChange[]) => RuleChange[]} */
export const notAmong = (changes, others) =>
  changes.filter(({ path }) => !others.some((other) => same(other.path, path)));

/** @type {(value: any) => string} */
function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return `(${value.map(valueText).join("; ")})`;
  if (!isObject(value)) return typeof value === "string" ? label(value) : String(value);
  if (value.rows) {
    const rows = value.rows.map((/** @type {number[]} */ row) => row.join("/")).join(", ");
    return `Stamina/Body ${rows}, by ${value.by ?? "face"}`;
  }
  const parts = Object.entries(value).map(([key, part]) => `${label(key)} ${valueText(part)}`);
  return parts.join(", ") || "unchanged";
}

/** @param {RuleChange} change */
export function ruleChangeText({ path, value }) {
  const name = path.map(label).join(" › ");
  if (path[0] === "homebrew") return `${name}: ${value ? "saved" : "removed"}.`;
  return (value ?? null) === null
    ? `${name}: back to the default.`
    : `${name}: ${valueText(value)}.`;
}
