/** Healing, and other adjustments to points. */

import { Members } from "../common/forms/fields.js";
import { Checkbox } from "../common/forms/inputs.js";
import { plain, without } from "../common/schema.js";
import { label } from "../common/words.js";
import { perform } from "../fight/play.js";
import { countersHint } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields} from "../state/types.js" */

/** @param {{who: Combatant}} props */
export function AdjustDialog({ who }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({}));
  const [force, setForce] = useState(false);
  const { by, set } = commandSchema("adjust").properties;
  const group = (/** @type {Fields} */ schema) => ({
    ...without(plain(schema), ...(app.derived[who.id]?.counters ? [] : ["counters"])),
    nullable: false,
  });
  const schema = { properties: { by: group(by), set: group(set) } };
  const now = find(app.fight.state, who.id) ?? who;
  const { properties } = without(plain(by), "counters");
  const fixed = Object.keys(properties).map((key) => [key, now[key]]);
  const counters = Object.entries(app.derived[who.id]?.counters ?? {});
  const points = [...fixed, ...counters].map(([key, amount]) => `${label(key)} ${amount}`);
  const hints = { counters: countersHint() };
  const save = () =>
    perform("Adjust", { type: "adjust", target: who.id, ...fields, force: force || undefined });
  return html`<${FormDialog} title="Heal or adjust ${nameOf(who)}" verb="Apply" save=${save} draft=${fields}>
    <p class="help">Now: ${points.join(", ")}</p>
    <${Members} schema=${schema} lead=${["by"]} showsSet hints=${hints} value=${fields} onChange=${setFields} />
    ${who.dead && html`<${Checkbox} text="GM override" checked=${force} onChange=${setForce} />`}
  <//>`;
}
