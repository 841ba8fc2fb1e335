/** The 3d6 game's moves, each with what it does under the house rules in force. */

import { withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { label } from "../common/words.js";
import { app } from "../state/store.js";
import { spelling } from "../state/words.js";
import { html } from "../widgets/ui.js";

/** @import {Fields} from "../state/types.js" */

/** @returns {[string, Fields][]} */
export function moveTable() {
  /** @type {Map<string, Fields>} */
  const moves = new Map(Object.entries(app.catalogue.tables.moves ?? {}));
  for (const [written, changed] of Object.entries(app.fight.rules.moves ?? {})) {
    const name = [...moves.keys()].find((one) => spelling(one) === spelling(written)) ?? written;
    moves.set(name, { ...moves.get(name), ...changed });
  }
  return [...moves];
}

/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** @param {Fields} move */
function effectOf({ levels, to_hit, damage_class, needs, ignore_armor, throws_weapon }) {
  const each = levels > 1 ? " a level" : "";
  const effects = [
    to_hit && `${signed(to_hit)} to hit${each}`,
    damage_class && `${signed(damage_class)} damage class${each}`,
    ignore_armor && "ignores armour",
    needs === "shield" && "strikes with the shield",
    needs === "weapon" && "needs a weapon",
    throws_weapon && "the weapon leaves the hand",
  ];
  return effects.filter(Boolean).join(", ");
}

/** @param {{value?: Fields, onChange: (levels: Fields | undefined) => void}} props */
export function Moves({ value = {}, onChange }) {
  const set = (/** @type {string} */ name, /** @type {number | undefined} */ level) => {
    const next = withKey(value, name, level);
    onChange(Object.keys(next).length ? next : undefined);
  };
  const control = (/** @type {string} */ name, /** @type {number} */ levels) =>
    levels > 1
      ? html`<${Single}
          label=${label(name)}
          schema=${{}}
          hint=${{
            blank: "Not used",
            choices: Array.from({ length: levels }, (_, at) => [at + 1, `Level ${at + 1}`]),
          }}
          value=${value[name]}
          onChange=${(/** @type {number | undefined} */ level) => set(name, level)}
        />`
      : html`<${Checkbox}
          text=${label(name)}
          checked=${Object.hasOwn(value, name)}
          onChange=${(/** @type {boolean} */ on) => set(name, on ? 1 : undefined)}
        />`;
  const used = Object.entries(value).map(
    ([name, level]) => label(name) + (level > 1 ? ` ${level}` : ""),
  );
  return html`<details class="several">
    <summary><b>Moves</b>${used.length > 0 && `: ${used.join(", ")}`}</summary>
    <ul class="settings">
      ${moveTable().map(
        ([name, move]) =>
          html`<li>${control(name, move.levels)}<p class="help">${effectOf(move)}</p></li>`,
      )}
    </ul>
  </details>`;
}
