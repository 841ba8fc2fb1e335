/** The house rules, with those that rest on an assumption marked. */

import { Field, withKey } from "../common/forms/fields.js";
import { helpOf } from "../common/forms/inputs.js";
import { changeRules } from "../fight/house-rules.js";
import { DamageTables } from "../forms/damage-tables.js";
import { moveTable } from "../forms/moves.js";
import { rulesSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, OriginTag, useState } from "../widgets/ui.js";

/** @returns {import("../state/types.js").Hints} */
function ruleHints() {
  const { actions, tables } = app.catalogue;
  return {
    actions: { choices: actions.map(({ name, label }) => [name, label]) },
    moves: { suggestions: moveTable().map(([name]) => name), presets: tables.moves },
  };
}

export function RulesDialog() {
  const [opened] = useState(app.fight.rules);
  const [rules, setDraft] = useState(opened);
  const [resets, setResets] = useState(0);
  const { properties } = rulesSchema();
  // Homebrew has a dialog of its own.
  const listed = app.catalogue.house_rules.filter(({ key }) => key !== "homebrew");
  const hints = ruleHints();
  const reset = () => {
    setDraft({ homebrew: opened.homebrew, edition: rules.edition });
    setResets(resets + 1);
  };
  return html`<${FormDialog}
    title="House rules"
    verb="Save"
    save=${() => changeRules(opened, rules)}
    draft=${rules}
    buttons=${html`<button type="button" onClick=${reset}>Reset all</button>`}
    wide
  >
    <p>
      Where the book is silent, Rulekeeper has to assume something. Those rules are marked${" "}
      <${OriginTag} origin="assumed" />: they are not official, so set them as your table plays.
    </p>
    <ul class="settings" key=${resets}>
      ${listed.map(
        ({ key, assumed }) =>
          html`<li>
            <${key === "damage_tables" ? DamageTables : Field}
              name=${key}
              schema=${{ ...properties[key], description: "" }}
              hints=${hints}
              value=${rules[key]}
              onChange=${(/** @type {unknown} */ value) => setDraft(withKey(rules, key, value))}
            />
            <p class="help">
              ${helpOf(properties[key])} ${assumed && html`<${OriginTag} origin="assumed" />`}
              ${key !== "edition" && rules[key] !== undefined && html`<${OriginTag} origin="house" />`}
            </p>
          </li>`,
      )}
    </ul>
  <//>`;
}
