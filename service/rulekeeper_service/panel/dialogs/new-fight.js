/** Replaces the open fight with a new one, to which the party and the house rules can come along. */

import { withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { counted } from "../common/words.js";
import { houseRuleCount } from "../fight/house-rules.js";
import { openExample, openNext } from "../fight/opening.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { Dialog, useWork } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields} from "../state/types.js" */

/** @param {Fields} rules Empty if the table has none of its own. */
function ownRulesText(rules) {
  const count = houseRuleCount(rules);
  const house = count ? counted(count, "house rule") : "";
  if (!rules.homebrew) return house;
  return house ? `${house} and the homebrew` : "The homebrew";
}

export function NewFightDialog() {
  const { error, run } = useWork();
  const { system, state, rules } = app.fight;
  const living = state.combatants.filter(({ dead }) => !dead);
  const groups = [...new Set(living.map(({ side }) => side))];
  const [kept, setKept] = useState(() =>
    living.filter(({ player }) => player).map(({ side }) => side),
  );
  const [healed, setHealed] = useState(false);
  const ownRules = ownRulesText(rules);
  const [withRules, setWithRules] = useState(Boolean(ownRules));
  const [chosenEdition, setEdition] = useState(/** @type {string | undefined} */ (undefined));
  // Editions are named by year and month.
  const editions = app.catalogue.editions.toSorted();
  const edition = chosenEdition ?? (withRules ? app.catalogue.edition : editions.at(-1));
  const brought = withKey(withRules ? rules : {}, "edition", undefined);
  const nextRules = withKey(brought, "edition", edition ?? undefined);
  const keeps = (/** @type {Combatant} */ { side, dead }) => !dead && kept.includes(side);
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
    onSubmit=${() => run(() => openNext({ keeps, healed, rules: nextRules }))}
    buttons=${html`<button class="primary">Start with these</button>
      ${button("Start empty", () => openNext({ keeps: () => false, rules: nextRules }))}
      ${button("Open the example", () => openExample(system, withKey(brought, "edition", chosenEdition)))}`}
  >
    <p>This replaces the current fight and its log. To keep those, cancel and use Export first.</p>
    <fieldset>
      <legend>Bring along</legend>
      ${groups.map(group)}
      ${ownRules && html`<${Checkbox} text=${ownRules} checked=${withRules} onChange=${setWithRules} />`}
    </fieldset>
    ${
      kept.length > 0 &&
      html`<${Checkbox} text="Clear their wounds and conditions" checked=${healed} onChange=${setHealed} />`
    }
    ${
      editions.length > 1 &&
      html`<div class="fields">
        <${Single}
          label="Edition"
          required
          schema=${{}}
          hint=${{ choices: editions.map((one) => [one, one]) }}
          value=${edition}
          onChange=${setEdition}
        />
      </div>`
    }
  <//>`;
}
