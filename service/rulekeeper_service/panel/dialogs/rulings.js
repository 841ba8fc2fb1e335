/** The GM's own commands: Take Hit, adjustments, conditions and surprise. */

import { Field, Members } from "../forms/fields.js";
import { commandHints } from "../forms/hints.js";
import { Checkbox, readFaces } from "../forms/inputs.js";
import { commandSchema, plain, without } from "../forms/schema.js";
import { perform } from "../play.js";
import { app } from "../store.js";
import { html, OriginTag, useState } from "../ui.js";
import { label, nameOf } from "../words.js";
import { FormDialog } from "./dialog.js";

/** @import {Combatant, Fields} from "../types.js" */

/** Whether this game's damage is rolled, which its chapter calls Take Hit. */
const rollsDamage = () => "damage_class" in commandSchema("damage").properties;

export const damageName = () => (rollsDamage() ? "Take Hit" : "Damage");

/** @param {{who: Combatant}} props */
export function DamageDialog({ who }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({ target: who.id }));
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const save = async () => {
    const damage = readFaces(typed ?? "", app.catalogue.die_sides);
    const dice = damage.length ? { [fields.target]: { damage } } : undefined;
    await perform(damageName(), { type: "damage", ...fields, dice });
  };
  const hints = {
    ...commandHints(),
    damage_type: { blank: "Choose…" },
    amount: rollsDamage() ? { label: "A fixed amount, in place of dice" } : {},
    faces: { label: "Damage dice, if you rolled them", blank: "Such as 3 5 6" },
  };
  const lead = ["target", "hit_score", "parry_score", "damage_class", "damage_type"];
  const rest = ["ignore_shield", "ignore_armor", "amount", "pool"];
  return html`<${FormDialog} title=${damageName()} verb="Apply" save=${save}>
    <${Members}
      schema=${commandSchema("damage")}
      lead=${[...lead, ...rest]}
      hints=${hints}
      value=${fields}
      onChange=${setFields}
    />
    ${
      rollsDamage() &&
      !fields.amount &&
      html`<${Field}
        name="faces"
        schema=${{ type: "string" }}
        hints=${hints}
        value=${typed}
        onChange=${setTyped}
      />`
    }
  <//>`;
}

/** @param {{who: Combatant}} props */
export function AdjustDialog({ who }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({}));
  const [force, setForce] = useState(false);
  const { by, set } = commandSchema("adjust").properties;
  const group = (/** @type {Fields} */ schema) => ({ ...plain(schema), nullable: false });
  const schema = { properties: { by: group(by), set: group(set) } };
  const points = Object.keys(plain(by).properties).map((key) => `${label(key)} ${who[key]}`);
  const hints = { by: { label: "Add, or take away with a minus" }, set: { label: "Set to" } };
  const save = () =>
    perform("Adjust", { type: "adjust", target: who.id, ...fields, force: force || undefined });
  return html`<${FormDialog} title="Heal or adjust ${nameOf(who)}" verb="Apply" save=${save}>
    <p class="help">Now: ${points.join(", ")}</p>
    <${Members} schema=${schema} lead=${["by"]} hints=${hints} value=${fields} onChange=${setFields} />
    ${who.dead && html`<${Checkbox} text="GM override" checked=${force} onChange=${setForce} />`}
  <//>`;
}

/** @param {{who: Combatant}} props */
export function ConditionsDialog({ who }) {
  const held = who.conditions.map(({ name }) => name);
  const [wanted, setWanted] = useState(held);
  const [terms, setTerms] = useState(/** @type {Fields} */ ({}));
  const listed = app.catalogue.conditions.filter((condition) => !condition.derived);
  const member = plain(commandSchema("conditions").properties.add.items);
  const save = async () => {
    const { name: own, ...shared } = terms;
    const add = [
      ...wanted.filter((name) => !held.includes(name)).map((name) => ({ name, ...shared })),
      ...(own ? [{ name: own, custom: true, ...shared }] : []),
    ];
    const remove = held.filter((name) => !wanted.includes(name));
    if (!add.length && !remove.length) return;
    await perform("Conditions", { type: "conditions", target: who.id, add, remove });
  };
  const box = (/** @type {string} */ name, /** @type {string} */ text) =>
    html`<${Checkbox}
      text=${text}
      checked=${wanted.includes(name)}
      onChange=${(/** @type {boolean} */ on) =>
        setWanted(on ? [...wanted, name] : wanted.filter((one) => one !== name))}
    />`;
  const hints = {
    name: { label: "A condition of your own" },
    turns: { blank: "No end" },
    source: commandHints().target,
  };
  return html`<${FormDialog} title="Conditions of ${nameOf(who)}" verb="Apply" save=${save}>
    <ul class="settings">
      ${listed.map(
        ({ name, label: text, summary, origin }) =>
          html`<li>
            ${box(name, text)}
            <p class="help">
              ${summary} ${origin === "assumed" && html`<${OriginTag} origin=${origin} />`}
            </p>
          </li>`,
      )}
      ${who.conditions.map(({ name, custom }) => custom && html`<li>${box(name, name)}</li>`)}
    </ul>
    <fieldset>
      <legend>For what you add now</legend>
      <${Members}
        schema=${{ ...without(member, "custom"), required: [] }}
        lead=${["name", "turns"]}
        hints=${hints}
        value=${terms}
        onChange=${setTerms}
      />
    </fieldset>
  <//>`;
}

export function SurpriseDialog() {
  const [fields, setFields] = useState({});
  const save = () => perform("Initiative", { type: "start_encounter", ...fields });
  return html`<${FormDialog} title="Start with surprise" verb="Roll Initiative" save=${save}>
    <${Members}
      schema=${commandSchema("start_encounter")}
      hints=${commandHints()}
      value=${fields}
      onChange=${setFields}
    />
  <//>`;
}
