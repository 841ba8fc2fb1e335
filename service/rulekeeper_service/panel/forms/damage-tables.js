/** The 3d6 game's damage tables, laid out as a book would print them. */

import { withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { label } from "../common/words.js";
import { app } from "../state/store.js";
import { html } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */
/** @import {Fields} from "../state/types.js" */
/** @typedef {{by?: string, rows: (number | undefined)[][]}} DamageTable */

const POOLS = ["Stamina", "Body"];
const READINGS = [
  ["face", "Each die by itself, then added"],
  ["total", "Once, by the sum of the dice"],
];

/** @param {{type: string, table: DamageTable, onChange: (table: DamageTable) => void}} props */
function Table({ type, table: { by = "face", rows }, onChange }) {
  const faces = app.catalogue.die_sides;
  const setRows = (/** @type {DamageTable["rows"]} */ next) => onChange({ by, rows: next });
  const rowName = (/** @type {number} */ at) =>
    by === "face"
      ? `A die shows ${at + 1}`
      : `The dice total ${at + 1}${at === rows.length - 1 ? " or more" : ""}`;
  const cell = (/** @type {number} */ at, /** @type {number} */ pool) => {
    const enter = (/** @type {Input} */ { currentTarget: { value } }) =>
      setRows(rows.with(at, rows[at].with(pool, value === "" ? undefined : Number(value))));
    return html`<td>
      <input
        type="number"
        min="0"
        required
        aria-label="${label(type)}, ${rowName(at).toLowerCase()}: ${POOLS[pool]}"
        value=${rows[at][pool] ?? ""}
        onInput=${enter}
      />
    </td>`;
  };
  const tooMany = by === "face" && rows.length > faces;
  return html`<${Single}
      label="${label(type)} is read"
      schema=${{}}
      hint=${{ choices: READINGS }}
      required
      value=${by}
      onChange=${(/** @type {string} */ reading) => onChange({ by: reading, rows })}
    />
    <table class="damage-table">
      <tr><td></td>${POOLS.map((pool) => html`<th scope="col">${pool} damage</th>`)}</tr>
      ${rows.map((_, at) => html`<tr><th scope="row">${rowName(at)}</th>${cell(at, 0)}${cell(at, 1)}</tr>`)}
    </table>
    <div class="buttons">
      ${
        (by === "total" || rows.length < faces) &&
        html`<button type="button" onClick=${() => setRows([...rows, rows.at(-1) ?? [0, 0]])}>
          Add a row
        </button>`
      }
      ${
        (tooMany || (by === "total" && rows.length > 1)) &&
        html`<button type="button" onClick=${() => setRows(rows.slice(0, -1))}>
          Remove the last row
        </button>`
      }
    </div>`;
}

/** @param {{value?: Fields, onChange: (tables: Fields) => void}} props */
export function DamageTables({ value = {}, onChange }) {
  const set = (/** @type {string} */ type, /** @type {unknown} */ table) =>
    onChange(withKey(value, type, table));
  return html`<fieldset>
    <legend>Damage tables</legend>
    ${Object.entries(app.catalogue.tables.damage_tables).map(
      ([type, usual]) =>
        html`<${Checkbox}
            text="Your own ${type} table"
            checked=${type in value}
            onChange=${(/** @type {boolean} */ on) => set(type, on ? usual : undefined)}
          />
          ${
            type in value &&
            html`<${Table}
              type=${type}
              table=${value[type]}
              onChange=${(/** @type {DamageTable} */ table) => set(type, table)}
            />`
          }`,
    )}
  </fieldset>`;
}
