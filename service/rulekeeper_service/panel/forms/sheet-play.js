/** How a combatant is played. `reactions` and `tactic` are each a name, or an object that refines one. */

import { Members, withKey } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { plain, without } from "../common/schema.js";
import { label, titleCase } from "../common/words.js";
import { app } from "../store.js";
import { html } from "../ui.js";
import { nameOf } from "../words.js";
import { combatantSchema } from "./schema.js";

/** @import {Fields} from "../types.js" */

const POLICIES = [
  ["ask", "Ask"],
  ["auto", "Automatic"],
  ["never", "Never"],
];

/**
 * @param {string | Fields | null | undefined} value
 * @param {string} key Where the object keeps the name.
 * @returns {Fields}
 */
const asObject = (value, key) => (typeof value === "string" ? { [key]: value } : (value ?? {}));

/** @type {(object: Fields, key: string) => unknown} */
const shortest = (object, key) =>
  Object.keys(object).every((one) => one === key) ? object[key] : object;

/** @param {{value: string | Fields, onChange: (value: unknown) => void}} props */
export function Reactions({ value, onChange }) {
  const policies = asObject(value, "default");
  const policy = (/** @type {string} */ key) =>
    html`<${Single}
      label=${key === "default" ? "Reactions" : titleCase(key)}
      schema=${key === "default" ? { default: "never" } : {}}
      hint=${{ choices: POLICIES, blank: "As the rest" }}
      value=${policies[key]}
      onChange=${(/** @type {unknown} */ next) => onChange(shortest(withKey(policies, key, next), "default"))}
    />`;
  const own = Object.keys(policies).filter((key) => key !== "default");
  return html`<div class="fields">
    ${policy("default")}
    <details class="several">
      <summary><b>Reactions one by one</b>${own.length > 0 && `: ${own.map(titleCase).join(", ")}`}</summary>
      <div class="fields">${[...new Set([...app.catalogue.decisions, ...own])].map(policy)}</div>
    </details>
  </div>`;
}

/** @param {{value: string | Fields | undefined, onChange: (value: unknown) => void}} props */
export function Tactic({ value, onChange }) {
  const tactic = asObject(value, "base");
  const schema = plain(combatantSchema().properties.tactic);
  const change = (/** @type {Fields} */ next) => onChange(shortest(next, "base"));
  const adjusted = Object.keys(tactic).filter((key) => key !== "base");
  const hints = {
    target: { label: "Attacks the", blank: "Usual target" },
    focus: {
      label: "Attacks first",
      choices: app.fight.state.combatants.map((one) => [one.id, nameOf(one)]),
    },
    attack: { label: "A favourite attack" },
    reserve: { label: "Leaves unspent", suggestions: app.catalogue.pools },
  };
  return html`<div class="fields">
    <${Single}
      label="Tactic"
      schema=${plain(schema.properties.base)}
      hint=${{ blank: "Not set" }}
      value=${tactic.base}
      onChange=${(/** @type {unknown} */ base) => change(withKey(tactic, "base", base))}
    />
    <details class="several">
      <summary><b>Adjust the tactic</b>${adjusted.length > 0 && `: ${adjusted.map(label).join(", ")}`}</summary>
      <${Members} schema=${without(schema, "base")} hints=${hints} value=${tactic} onChange=${change} />
    </details>
  </div>`;
}
