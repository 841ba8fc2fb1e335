/** The controls for single values. An empty one is `undefined`, and is left out of the request. */

import { html, useId } from "../preact.js";
import { labelled, prose } from "../words.js";

/** @import {FieldProps, Hint, Schema} from "./types.js" */
/** @typedef {FieldProps & {hint: Hint}} Props */
/** @typedef {{currentTarget: HTMLInputElement}} Input */

/** @param {Schema} schema */
export const helpOf = (schema) =>
  schema.description && (schema["x-help"] ?? prose(schema.description));

/** @type {(schema: Schema) => [string, string][]} The values of an `enum`, each with its label. */
export const choicesOf = (schema) =>
  labelled(schema.enum).map(([value, text]) => [value, schema["x-labels"]?.[value] ?? text]);

/** @param {Props & {id: string}} props */
function Select({ id, path, schema, value, onChange, hint, required }) {
  /** @type {[unknown, string][]} */
  const listed =
    schema.type === "boolean"
      ? [
          [true, "Yes"],
          [false, "No"],
        ]
      : (hint.choices ?? choicesOf(schema));
  const isUnlisted = hint.open && value && !listed.some(([choice]) => choice === value);
  const choices = isUnlisted ? [...listed, ...labelled([value])] : listed;
  const shown = value ?? schema.default;
  const at = choices.findIndex(([choice]) => choice === shown);
  const pick = (/** @type {Input} */ { currentTarget }) => {
    const chosen = currentTarget.value === "" ? undefined : choices[+currentTarget.value][0];
    onChange(chosen === schema.default ? undefined : chosen);
  };
  const blank = at < 0 || (!required && schema.default === undefined);
  const blankText = required ? "Choose…" : (hint.blank ?? schema["x-blank"] ?? "Not set");
  return html`<select id=${id} name=${path} required=${required} value=${at < 0 ? "" : at} onChange=${pick}>
    ${blank && html`<option value="">${blankText}</option>`}
    ${choices.map(([, text], index) => html`<option value=${index}>${text}</option>`)}
  </select>`;
}

/** @param {Props & {id: string}} props */
function Typed({ id, path, schema, value, onChange, hint, required }) {
  const numeric = schema.type === "integer";
  const read = (/** @type {Input} */ { currentTarget: { value: text } }) => {
    if (text === "") onChange(undefined);
    else onChange(numeric ? Number(text) : text);
  };
  return html`<input
      id=${id}
      name=${path}
      type=${numeric ? "number" : "text"}
      min=${schema.minimum}
      max=${schema.maximum}
      maxlength=${schema.maxLength}
      required=${required}
      placeholder=${String(hint.blank ?? schema.default ?? "")}
      list=${hint.suggestions && `${id}-list`}
      autocomplete="off"
      value=${value ?? ""}
      onInput=${read}
    />
    ${
      hint.suggestions &&
      html`<datalist id="${id}-list">
        ${hint.suggestions.map((text) => html`<option value=${text} />`)}
      </datalist>`
    }`;
}

/** @param {{text: string, help?: string, checked: boolean, onChange: (on: boolean) => void}} props */
export const Checkbox = ({ text, help, checked, onChange }) =>
  html`<label class="check" title=${help}>
    <input
      type="checkbox"
      checked=${checked}
      onChange=${(/** @type {Input} */ event) => onChange(event.currentTarget.checked)}
    />
    <span>${text}</span>
  </label>`;

/** @param {Props} props */
export function Single(props) {
  const { schema, value, onChange, hint } = props;
  const id = useId();
  if (schema.type === "boolean" && !schema.nullable) {
    return html`<${Checkbox}
      text=${props.label}
      help=${helpOf(schema)}
      checked=${value ?? schema.default ?? false}
      onChange=${(/** @type {boolean} */ on) => onChange(on === schema.default ? undefined : on)}
    />`;
  }
  const listed = schema.enum || schema.type === "boolean" || hint.choices;
  return html`<div class="field ${listed ? "listed" : schema.type}" title=${helpOf(schema)}>
    <label for=${id}>${props.label}</label>
    <${listed ? Select : Typed} ...${props} id=${id} />
  </div>`;
}

/**
 * Some of a fixed set of values.
 * @param {Props & {choices: [string, string][]}} props
 */
export function Several({ schema, value, onChange, choices, hint, ...props }) {
  /** @type {string[]} */
  const held = value ?? [];
  const toggle = (/** @type {string} */ choice) => (/** @type {boolean} */ on) => {
    const next = on ? [...held, choice] : held.filter((one) => one !== choice);
    onChange(next.length ? next : undefined);
  };
  const ticked = choices.filter(([choice]) => held.includes(choice)).map(([, text]) => text);
  return html`<details class="several" open=${hint.unfolded}>
    <summary><b>${props.label}</b>${ticked.length > 0 && `: ${ticked.join(", ")}`}</summary>
    <p class="help">${helpOf(schema)}</p>
    ${choices.map(
      ([choice, text]) =>
        html`<${Checkbox} text=${text} checked=${held.includes(choice)} onChange=${toggle(choice)} />`,
    )}
  </details>`;
}

/**
 * Faces as people type them, such as "3 5 6" or "3, 5, 6". With dice of up to nine sides,
 * "356" will do too.
 * @param {string} text
 * @param {number} sides
 */
export function readFaces(text, sides) {
  const words = text.split(/[\s,;+.]+/).filter(Boolean);
  return (sides < 10 ? words.flatMap((word) => [...word]) : words).map((word) => {
    if (/^\d+$/.test(word) && +word >= 1 && +word <= sides) return +word;
    throw new Error(`A d${sides} shows 1 to ${sides}, not "${word}". Type each die, not the sum.`);
  });
}
