/** Damage that the GM deals: Take Hit in the 3d6 game. */

import { counted } from "../common/words.js";
import { perform } from "../fight/play.js";
import { Field, Members } from "../common/forms/fields.js";
import { applicableSchema, withoutInapplicable } from "../forms/applicable.js";
import { commandHints } from "../forms/hints.js";
import { readFaces } from "../common/forms/inputs.js";
import { commandSchema } from "../forms/schema.js";
import { app } from "../store.js";
import { html, useState } from "../ui.js";
import { FormDialog } from "./dialog.js";

/** @import {Combatant, Fields} from "../types.js" */

/** Whether this game's damage is rolled, which its chapter calls Take Hit. */
const rollsDamage = () => "damage_class" in commandSchema("damage").properties;

export const damageName = () => (rollsDamage() ? "Take Hit" : "Damage");

/** @param {{who: Combatant}} props */
export function DamageDialog({ who }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({ target: who.id }));
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const command = withoutInapplicable({ type: "damage", ...fields });
  const schema = applicableSchema(command);
  const rolled = "damage_class" in schema.properties;
  const required = [...schema.required, "damage_class", "damage_type"];
  if (fields.parry_score !== undefined) required.push("hit_score");
  const save = async () => {
    const damage = readFaces((rolled && typed) || "", app.catalogue.die_sides);
    if (damage.length && damage.length !== fields.damage_class) {
      const dice = `Damage class ${fields.damage_class} rolls ${counted(fields.damage_class, "face")}`;
      throw new Error(`${dice}, and you typed ${damage.length}.`);
    }
    const dice = damage.length ? { [fields.target]: { damage } } : undefined;
    await perform(damageName(), { ...command, dice });
  };
  const hints = {
    ...commandHints(),
    amount: rollsDamage() ? { label: "A fixed amount, in place of dice" } : {},
    faces: { label: "Damage dice, if you rolled them", blank: "Such as 3 5 6" },
  };
  const lead = ["target", "hit_score", "parry_score", "damage_class", "damage_type"];
  const rest = ["ignore_shield", "ignore_armor", "amount", "pool"];
  return html`<${FormDialog} title=${damageName()} verb="Apply" save=${save} draft=${[fields, typed]}>
    <${Members}
      schema=${{ ...schema, required }}
      lead=${[...lead, ...rest]}
      hints=${hints}
      value=${fields}
      onChange=${setFields}
    />
    ${
      rolled &&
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
