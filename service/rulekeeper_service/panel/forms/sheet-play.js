/** How a combatant is played. `reactions` and `tactic` are each a name, or an object that refines one. */

import { withKey } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { TacticField } from "../common/forms/tactic.js";
import { plain } from "../common/schema.js";
import { titleCase } from "../common/words.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { html } from "../widgets/ui.js";
import { combatantSchema } from "./schema.js";

/** @import {Fields} from "../state/types.js" */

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

/** @param {{value?: string | Fields, sheet: Fields, onChange: (value: unknown) => void}} props */
export function Tactic({ value, sheet, onChange }) {
  const others = app.fight.state.combatants.filter(({ id }) => id !== sheet.id);
  const choices = (/** @type {boolean} */ allied) =>
    others
      .filter(({ side }) => Boolean(side && side === sheet.side) === allied)
      .map((one) => [one.id, nameOf(one)]);
  return html`<${TacticField}
    schema=${plain(combatantSchema().properties.tactic)}
    tactics=${app.catalogue.tactics}
    pools=${app.catalogue.pools}
    allies=${choices(true)}
    foes=${choices(false)}
    value=${value}
    onChange=${onChange}
  />`;
}
