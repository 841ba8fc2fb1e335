/** Gear changes hands: given to an ally, or taken from the fallen. */

import { Members } from "../common/forms/fields.js";
import { label } from "../common/words.js";
import { perform } from "../fight/play.js";
import { only } from "../forms/applicable.js";
import { itemName } from "../forms/feats.js";
import { commandHints } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { app, openDialog } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields} from "../state/types.js" */

/** @param {{who: Combatant, type: "give" | "take"}} props */
function HandOverDialog({ who, type }) {
  const [fields, setFields] = useState(/** @type {Fields} */ ({}));
  const owner = type === "give" ? who : find(app.fight.state, fields.target);
  const held = owner?.equipment ?? [owner?.weapon, owner?.off_hand].filter(Boolean);
  const gear = [
    ...held.map((/** @type {Fields} */ item) => [item.id ?? item.name, itemName(item)]),
    ...(owner?.shield ? [["shield", "Shield"]] : []),
  ];
  const others = commandHints(who).targets;
  const schema = only(commandSchema(type), (key) => ["target", "item"].includes(key));
  const save = () => perform(label(type), { type, actor: who.id, ...fields });
  return html`<${FormDialog} title="${nameOf(who)} ${type}s an item" verb=${label(type)} save=${save} draft=${fields}>
    <${Members}
      schema=${{ ...schema, required: ["target", "item"] }}
      hints=${{ target: { ...others, label: type === "give" ? "To" : "From" }, item: { choices: gear } }}
      value=${fields}
      onChange=${setFields}
    />
  <//>`;
}

/** @param {{who: Combatant}} props */
export const HandOverButtons = ({ who }) =>
  ["give", "take"].map(
    (type) =>
      html`<button class="hand-over" onClick=${() => openDialog(html`<${HandOverDialog} who=${who} type=${type} />`)}>
        <b>${label(type)}…</b> <small>${type === "give" ? "An item, to an ally" : "An item, from the fallen"}</small>
      </button>`,
  );
