/** The form of what must hold for an effect or an action. The catalogue lists what can be tested. */

import { Remove } from "../common/forms/fields.js";
import { Checkbox, Single } from "../common/forms/inputs.js";
import { squeezed } from "../common/words.js";
import { html } from "../widgets/ui.js";
import { Rows, wordFor } from "./controls.js";
import { Faults } from "./faults.js";

/** @import {Part} from "./controls.js" */
/** @import {Fault} from "./faults.js" */

/** @param {Part & {label: string}} props `value` is written `kind:name`. */
function Tag({ label, value, onChange, scope }) {
  const { vocabulary, trigger } = scope;
  const [written, ...rest] = value.split(":");
  const name = rest.join(":");
  const known = vocabulary.tags.find(({ kind }) => squeezed(kind) === squeezed(written));
  const kinds = vocabulary.tags.filter((one) => one === known || (trigger?.tags.includes(one.kind) ?? true));
  /** @type {string[] | null | undefined} */
  const values = known?.values;
  // A summary says more than the label only where it explains the values.
  const explains = values?.some((one) => known?.summary.includes(`\`${one}\``));
  const inWords = (/** @type {string} */ quoted) => `“${wordFor(scope, quoted.slice(1, -1))}”`;
  const help = known?.summary.replace(/`\w+`/g, inWords);
  return html`<${Single}
      label=${label}
      required
      schema=${{}}
      hint=${{ choices: kinds.map((one) => [one.kind, one.label]) }}
      value=${known?.kind}
      onChange=${(kind = "") => onChange(`${kind}:`)}
    />
    ${
      known &&
      html`<${Single}
        label="Which"
        required
        schema=${{ type: "string", description: explains ? help : undefined }}
        hint=${{ open: true, choices: values?.map((one) => [one, wordFor(scope, one)]) }}
        value=${name || undefined}
        onChange=${(chosen = "") => onChange(`${known.kind}:${chosen}`)}
      />`
    }`;
}

/** @param {Part & {faults: Fault[]}} props One tag or any of several, perhaps negated. */
function Test({ value, onChange, faults, scope }) {
  const negated = value.not !== undefined;
  const held = negated ? value.not : value;
  /** @type {string[]} */
  const tags = held.any ?? [held];
  const change = (/** @type {string[]} */ any, not = negated) => {
    const next = any.length > 1 ? { any } : any[0];
    onChange(not ? { not: next } : next);
  };
  const first = negated ? "Unless" : "Only if";
  // The form itself points at what is not yet chosen.
  const shown = tags.every((tag) => /:./.test(tag)) ? faults : [];
  return html`${tags.map(
    (tag, at) =>
      html`<div class="fields test">
        <${Tag} label=${at ? "Or" : first} scope=${scope} value=${tag} onChange=${(next = "") => change(tags.with(at, next))} />
        ${
          at
            ? html`<${Remove} what="alternative ${at}" onClick=${() => change(tags.toSpliced(at, 1))} />`
            : html`<${Checkbox} text="Reversed" checked=${negated} onChange=${(on = false) => change(tags, on)} />
                <button type="button" onClick=${() => change([...tags, ""])}>Or…</button>`
        }
      </div>`,
  )}
    <${Faults} faults=${shown.map(({ detail }) => ({ path: [], detail }))} />`;
}

/** @param {Part & {faults: Fault[]}} props */
export function Tests({ scope, value = [], onChange, faults }) {
  const draw = (/** @type {object} */ row) => html`<${Test} ...${row} scope=${scope} />`;
  const change = (/** @type {unknown[]} */ tests) => onChange(tests.length ? tests : undefined);
  return html`<${Rows} what="test" value=${value} onChange=${change} faults=${faults} draw=${draw} />
    <button type="button" onClick=${() => onChange([...value, ""])}>Only if…</button>`;
}
