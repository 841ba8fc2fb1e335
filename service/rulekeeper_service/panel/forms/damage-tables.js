/** The 3d6 game's damage tables, laid out as a book would print them. */

import { AddListed, withKey } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { label, labelled, squeezed } from "../common/words.js";
import { app } from "../state/store.js";
import { html, useRef } from "../widgets/ui.js";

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
  // A table that is unticked by mistake comes back as it was typed.
  const { current: setAside } = useRef(new Map());
  const { tables, damage_types } = app.catalogue;
  /** @type {Fields} */
  const listed = tables.damage_tables;
  const keyOf = (/** @type {string} */ type) =>
    Object.keys(value).find((written) => squeezed(written) === squeezed(type));
  const set = (/** @type {string} */ type, /** @type {unknown} */ table) => {
    setAside.set(type, table ?? value[keyOf(type) ?? type]);
    onChange(withKey(value, keyOf(type) ?? type, table));
  };
  const begin = (/** @type {string} */ type) =>
    set(type, setAside.get(type) ?? listed[type] ?? Object.values(listed)[0]);
  const types = [...new Set([...Object.keys(listed), ...setAside.keys()])];
  const row = (/** @type {string} */ type) => {
    const key = keyOf(type);
    return html`<${Checkbox}
        text="Your own ${label(type).toLowerCase()} table"
        checked=${key !== undefined}
        onChange=${(/** @type {boolean} */ on) => (on ? begin(type) : set(type, undefined))}
      />
      ${
        key !== undefined &&
        html`<${Table}
          type=${type}
          table=${value[key]}
          onChange=${(/** @type {DamageTable} */ table) => set(type, table)}
        />`
      }`;
  };
  return html`<fieldset>
    <legend>Damage tables</legend>
    ${types.map(row)}
    <${AddListed}
      what="Damage tables"
      choices=${labelled(damage_types.filter((type) => !types.includes(type)))}
      onAdd=${begin}
    />
  </fieldset>`;
}
