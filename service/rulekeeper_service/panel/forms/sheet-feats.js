/** The feats on a sheet. */

import { AddListed, Remove } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { app } from "../state/store.js";
import { html } from "../widgets/ui.js";
import { listedFeat, spelledOut } from "./feats.js";

/** @import {Fields} from "../state/types.js" */

/** @param {{value?: (string | Fields)[], onChange: (feats: unknown[] | undefined) => void}} props */
export function SheetFeats({ value = [], onChange }) {
  const { feats = [], spells = [], stats } = app.catalogue;
  if (!feats.length) return null;
  const change = (/** @type {unknown[]} */ next) => onChange(next.length ? next : undefined);
  const suggestions = [...spells.map(({ label }) => label), ...Object.keys(stats)];
  const row = (/** @type {string | Fields} */ feat, /** @type {number} */ at) => {
    const { name, parameter } = spelledOut(feat);
    const { label = name, summary = "" } = listedFeat(name) ?? {};
    const choose = (/** @type {string | undefined} */ chosen) =>
      change(value.with(at, chosen ? { name, parameter: chosen } : name));
    return html`<div class="row">
      <details class="item">
        <summary>${label}${parameter && ` (${parameter})`}</summary>
        <p class="help">${summary}</p>
        <${Single}
          label="Chosen with ${label}"
          schema=${{ type: "string" }}
          hint=${{ suggestions, blank: "A skill or a spell, if it takes one" }}
          value=${parameter}
          onChange=${choose}
        />
      </details>
      <${Remove} what=${label} onClick=${() => change(value.toSpliced(at, 1))} />
    </div>`;
  };
  const choices = feats.map(({ name, label }) => [name, label]);
  return html`<fieldset class="sheet-feats">
    <legend>Feats</legend>
    <div class="fields">${value.map(row)}</div>
    <${AddListed}
      what="Feats"
      choices=${choices.sort(([, one], [, other]) => one.localeCompare(other))}
      onAdd=${(/** @type {string} */ name) => change([...value, name])}
    />
  </fieldset>`;
}
