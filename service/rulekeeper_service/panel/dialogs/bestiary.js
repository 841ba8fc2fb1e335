/** Foes from the bestiary, so many of each, with the difficulty that they would give the fight. */

import { withKey } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { performAll } from "../fight/play.js";
import { newcomers } from "../fight/sheets.js";
import { partyAndFoes } from "../state/sides.js";
import { app } from "../state/store.js";
import { sides } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { Difficulty } from "../widgets/difficulty.js";
import { promptSettingsFor } from "../widgets/prompt-settings.js";
import { html, OriginTag, useState } from "../widgets/ui.js";

/** @import {Catalogue} from "../state/types.js" */

const MOST_OF_A_KIND = 30;

export function BestiaryDialog() {
  const { bestiary, tactics } = app.catalogue;
  const { state } = app.fight;
  const [counts, setCounts] = useState(/** @type {Record<string, number>} */ ({}));
  const [usualSide] = useState(partyAndFoes(state).foes);
  const [side, setSide] = useState(/** @type {string | undefined} */ (usualSide));
  const countOf = (/** @type {string} */ name) =>
    Math.max(0, Math.min(MOST_OF_A_KIND, Math.trunc(counts[name] ?? 0)));
  const chosen = bestiary.filter(({ name }) => countOf(name));
  const shared = { side: side?.trim() || usualSide, hidden: true, ...promptSettingsFor(false) };
  const foes = newcomers(
    chosen.flatMap(({ name, label }) =>
      Array(countOf(name)).fill({ ...shared, template: name, name: label }),
    ),
  );
  const save = async () => {
    if (!foes.length) throw new Error("Say how many of at least one kind.");
    const kinds = chosen.map(({ name, label }) => `${label} × ${countOf(name)}`);
    const joins = foes.map((combatant) => ({ type: "join", combatant }));
    await performAll(`Foes join: ${kinds.join(", ")}`, joins);
  };
  const row = (/** @type {Catalogue["bestiary"][0]} */ { name, label, rank, summary, combatant }) => {
    const base = combatant.tactic?.base ?? combatant.tactic;
    const style = tactics.bases.find((one) => one.name === base);
    const set = (/** @type {number | undefined} */ count) =>
      setCounts(withKey(counts, name, count));
    const step = (/** @type {number} */ by) => () =>
      set(Math.max(0, Math.min(MOST_OF_A_KIND, countOf(name) + by)) || undefined);
    return html`<li key=${name}>
      <p>
        <b>${label}</b> <span class="tag">${rank}</span>${" "}
        ${style && html`<span class="tag" title=${style.summary}>Tactic: ${style.label}</span>`}${" "}
        <small>${summary}</small>
      </p>
      <div class="adder">
        <button type="button" aria-label="One ${label} fewer" onClick=${step(-1)}>−</button>
        <${Single}
          label=${label}
          schema=${{ type: "integer", minimum: 0, maximum: MOST_OF_A_KIND, default: 0 }}
          hint=${{}}
          value=${counts[name]}
          onChange=${set}
        />
        <button type="button" aria-label="One ${label} more" onClick=${step(1)}>+</button>
      </div>
    </li>`;
  };
  return html`<${FormDialog} title="Add foes" verb="Add to the fight" save=${save} draft=${counts} wide>
    <div class="fields">
      <${Single}
        label="Side"
        schema=${{ type: "string" }}
        hint=${{ suggestions: sides(state), blank: usualSide }}
        value=${side}
        onChange=${setSide}
      />
      <p class="help">These foes are Rulekeeper’s own, not the book’s. <${OriginTag} origin="assumed" /></p>
    </div>
    <ul class="bestiary">${bestiary.map(row)}</ul>
    ${
      !state.encounter &&
      foes.length > 0 &&
      html`<div class="with-these"><${Difficulty} state=${{ ...state, combatants: [...state.combatants, ...foes] }} /></div>`
    }
  <//>`;
}
