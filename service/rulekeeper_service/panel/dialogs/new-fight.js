/** Replaces the open fight with a new one, to which the party and the house rules can come along. */

import { Checkbox } from "../common/forms/inputs.js";
import { counted } from "../common/words.js";
import { openExample, openNext } from "../fight/opening.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { Dialog, useWork } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Combatant} from "../state/types.js" */

export function NewFightDialog() {
  const { error, run } = useWork();
  const { system, state, rules } = app.fight;
  const living = state.combatants.filter(({ dead }) => !dead);
  const groups = [...new Set(living.map(({ side }) => side))];
  const [kept, setKept] = useState(() =>
    living.filter(({ player }) => player).map(({ side }) => side),
  );
  const [healed, setHealed] = useState(false);
  const [withRules, setWithRules] = useState(true);
  const keeps = (/** @type {Combatant} */ { side, dead }) => !dead && kept.includes(side);
  const ruleCount = Object.keys(rules).length;
  const group = (/** @type {string | null} */ side) => {
    const names = living.filter((one) => one.side === side).map(nameOf);
    return html`<${Checkbox}
      text="${side ?? "No side"}: ${names.join(", ")}"
      checked=${kept.includes(side)}
      onChange=${(/** @type {boolean} */ on) => setKept(on ? [...kept, side] : kept.filter((one) => one !== side))}
    />`;
  };
  const button = (/** @type {string} */ text, /** @type {() => Promise<void>} */ open) =>
    html`<button type="button" onClick=${() => run(open)}>${text}</button>`;
  return html`<${Dialog}
    title="New ${app.catalogue.name} fight"
    error=${error}
    onSubmit=${() => run(() => openNext({ keeps, healed, withRules }))}
    buttons=${html`<button class="primary">Start with these</button>
      ${button("Start empty", () => openNext({ keeps: () => false }))}
      ${button("Open the example", () => openExample(system))}`}
  >
    <p>This replaces the current fight and its log. To keep those, cancel and use Export first.</p>
    <fieldset>
      <legend>Bring along</legend>
      ${groups.map(group)}
      ${
        ruleCount > 0 &&
        html`<${Checkbox} text=${counted(ruleCount, "house rule")} checked=${withRules} onChange=${setWithRules} />`
      }
    </fieldset>
    ${
      kept.length > 0 &&
      html`<${Checkbox} text="Clear their wounds and conditions" checked=${healed} onChange=${setHealed} />`
    }
  <//>`;
}
