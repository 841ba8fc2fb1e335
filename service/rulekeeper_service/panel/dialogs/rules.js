/** The house rules, with those that rest on an assumption marked. */

import { Field, withKey } from "../forms/fields.js";
import { moveNames } from "../forms/hints.js";
import { rulesSchema } from "../forms/schema.js";
import { setRules } from "../play.js";
import { app } from "../store.js";
import { html, OriginTag, useState } from "../ui.js";
import { prose } from "../words.js";
import { FormDialog } from "./dialog.js";

/** @returns {import("../types.js").Hints} */
function ruleHints() {
  const { actions, tables } = app.catalogue;
  return {
    actions: { choices: actions.map(({ name, label }) => [name, label]) },
    moves: { suggestions: moveNames(), presets: tables.moves },
    damage_tables: { presets: tables.damage_tables },
    "rows.item": { shown: ["Stamina", "Body"] },
  };
}

export function RulesDialog() {
  const [rules, setDraft] = useState(app.fight.rules);
  const [resets, setResets] = useState(0);
  const { properties } = rulesSchema();
  const hints = ruleHints();
  const reset = () => {
    setDraft({});
    setResets(resets + 1);
  };
  return html`<${FormDialog}
    title="House rules"
    verb="Save"
    save=${() => setRules(rules)}
    buttons=${html`<button type="button" onClick=${reset}>Reset all</button>`}
    wide
  >
    <p>
      Where the book is silent, Rulekeeper has to assume something. Those rules are marked${" "}
      <${OriginTag} origin="assumed" />: they are not official, so set them as your table plays.
    </p>
    <ul class="settings" key=${resets}>
      ${app.catalogue.house_rules.map(
        ({ key, description, assumed }) =>
          html`<li>
            <${Field}
              name=${key}
              schema=${{ ...properties[key], description: "" }}
              hints=${hints}
              value=${rules[key]}
              onChange=${(/** @type {unknown} */ value) => setDraft(withKey(rules, key, value))}
            />
            <p class="help">
              ${prose(description)} ${assumed && html`<${OriginTag} origin="assumed" />`}
              ${key in rules && html`<${OriginTag} origin="house" />`}
            </p>
          </li>`,
      )}
    </ul>
  <//>`;
}
