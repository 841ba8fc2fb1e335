/** Damage that the GM deals: Take Hit in the 3d6 game. */

import { Field, Members } from "../common/forms/fields.js";
import { readFaces } from "../common/forms/inputs.js";
import { counted, label } from "../common/words.js";
import { perform } from "../fight/play.js";
import { applicableSchema, withoutInapplicable } from "../forms/applicable.js";
import { commandHints } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields} from "../state/types.js" */

/** Whether this game's damage is rolled, which its chapter calls Take Hit. */
const rollsDamage = () => "damage_class" in commandSchema("damage").properties;

export const damageName = () => (rollsDamage() ? "Take Hit" : "Damage");

/** @param {{who?: Combatant}} props */
const RaisedGuard = ({ who }) =>
  who?.guard &&
  html`<p class="note">
    ${nameOf(who)}’s guard is up: ${label(who.guard)}. Give the hit score, and the guard is rolled
    against it. If the table has rolled it, give that score too.
  </p>`;

/** @param {{who: Combatant}} props */
export function DamageDialog({ who }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({ target: who.id }));
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const command = withoutInapplicable({ type: "damage", ...fields });
  const schema = applicableSchema(command);
  const rolled = "damage_class" in schema.properties;
  const required = [...schema.required, ...(rolled ? ["damage_class", "damage_type"] : [])];
  if ((fields.parry_score ?? fields.dodge_score) !== undefined) required.push("hit_score");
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
  const lead = ["target", "hit_score", "parry_score", "dodge_score"];
  const rest = ["damage_class", "damage_type", "ignore_shield", "ignore_armor", "amount", "pool"];
  return html`<${FormDialog} title=${damageName()} verb="Apply" save=${save} draft=${[fields, typed]}>
    <${RaisedGuard} who=${find(app.fight.state, fields.target)} />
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
