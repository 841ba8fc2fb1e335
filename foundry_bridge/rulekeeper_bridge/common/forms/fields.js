/** Draws a form from a JSON Schema, so that a field added to the API appears by itself. */

import { html, useRef, useState } from "../preact.js";
import { plain, plainFor } from "../schema.js";
import { label, labelled } from "../words.js";
import { Checkbox, helpOf, Several, Single } from "./inputs.js";

/** @import {FieldProps, Fields, Hints, Schema} from "./types.js" */
/** @import {Input, Props} from "./inputs.js" */

/** An object with more fields than this shows only those that it requires, until asked. */
const MANY_FIELDS = 12;

/**
 * @param {Fields | null | undefined} object
 * @param {string} key
 * @param {unknown} value Undefined removes the key.
 */
export function withKey(object, key, value) {
  const next = { ...object, [key]: value };
  if (value === undefined) delete next[key];
  return next;
}

/** @param {Fields} object */
const unlessEmpty = (object) => (Object.keys(object).length ? object : undefined);

/**
 * @param {Schema} schema
 * @returns {unknown} What a new member starts as.
 */
function blankOf(schema) {
  if (schema.type === "array")
    return Array(schema.minItems ?? 0).fill(blankOf(plain(schema.items)));
  return { object: {}, integer: Math.max(0, schema.minimum ?? 0) }[String(schema.type)] ?? "";
}

/**
 * The fields of an object. With `lead`, the rest are folded away; with `showsSet` too, only
 * those that are empty.
 * @param {{schema: Schema, value?: Fields, onChange: (value: Fields) => void, hints: Hints,
 *   lead?: string[], showsSet?: boolean, path?: string}} props
 * @returns {object}
 */
export function Members({ schema, value, onChange, hints, lead, showsSet, path }) {
  const [unfolded, setUnfolded] = useState(false);
  const keys = Object.keys(schema.properties);
  const setKeys = () => (showsSet ? keys.filter((key) => value?.[key] !== undefined) : []);
  // Recorded when the section is collapsed, so that no field moves while it is being typed in.
  const [pinned, setPinned] = useState(setKeys);
  const required = keys.filter((key) => schema.required?.includes(key));
  const wanted = new Set(lead ? [...lead, ...required, ...pinned] : keys);
  const first = [...wanted].filter((key) => keys.includes(key));
  const isBulky = (/** @type {string} */ key) =>
    Number(["array", "object"].includes(plain(schema.properties[key]).type));
  const rest = keys.filter((key) => !first.includes(key)).sort((a, b) => isBulky(a) - isBulky(b));
  const field = (/** @type {string} */ key) =>
    html`<${Field}
      key=${key}
      name=${key}
      path=${path ? `${path}.${key}` : key}
      schema=${schema.properties[key]}
      value=${value?.[key]}
      required=${required.includes(key)}
      hints=${hints}
      onChange=${(/** @type {unknown} */ member) => onChange(withKey(value, key, member))}
    />`;
  const toggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) => {
    setUnfolded(event.currentTarget.open);
    if (!event.currentTarget.open) setPinned(setKeys());
  };
  return html`<div class="fields">${first.map(field)}</div>
    ${
      rest.length > 0 &&
      html`<details class="more" onToggle=${toggle}>
        <summary>More options</summary>
        ${unfolded && html`<div class="fields">${rest.map(field)}</div>`}
      </details>`
    }`;
}

/** @param {Props} props */
function Group({ schema, value, onChange, hints, required, ...props }) {
  const present = !schema.nullable || Boolean(value);
  const keepsEmpty = schema.nullable || required;
  const heading = schema.nullable
    ? html`<${Checkbox}
        text=${props.label}
        checked=${present}
        onChange=${(/** @type {boolean} */ on) => onChange(on ? {} : undefined)}
      />`
    : props.label;
  return html`<fieldset class=${present ? "" : "absent"} title=${helpOf(schema)}>
    <legend>${heading}</legend>
    ${
      present &&
      html`<${Members}
        schema=${schema}
        value=${value}
        hints=${hints}
        path=${props.path}
        lead=${Object.keys(schema.properties).length > MANY_FIELDS ? [] : undefined}
        onChange=${(/** @type {Fields} */ next) => onChange(keepsEmpty ? next : unlessEmpty(next))}
      />`
    }
  </fieldset>`;
}

/**
 * A pick is added at once. Arrow keys fire a change at every step, so a keyboard pick is
 * added on Enter, or on leaving the list.
 * @param {{what: string, choices: [string, string][], onAdd: (choice: string) => void}} props
 */
export function AddListed({ what, choices, onAdd }) {
  const stepping = useRef(false);
  const add = (/** @type {Input} */ { currentTarget: list }) => {
    const chosen = list.value;
    list.value = "";
    if (chosen) onAdd(chosen);
  };
  const press = (/** @type {KeyboardEvent & Input} */ event) => {
    if (event.key === "Enter" && event.currentTarget.value) {
      event.preventDefault();
      add(event);
    }
    stepping.current = true;
    setTimeout(() => (stepping.current = false));
  };
  return html`<div class="adder">
    <select
      aria-label="New in ${what}"
      onChange=${(/** @type {Input} */ event) => stepping.current || add(event)}
      onKeyDown=${press}
      onBlur=${add}
    >
      <option value="">Add…</option>
      ${choices.map(([choice, text]) => html`<option key=${choice} value=${choice}>${text}</option>`)}
    </select>
  </div>`;
}

/** @param {{what: string, suggestions?: string[], onAdd: (name: string) => void}} props */
export function AddNamed({ what, suggestions, onAdd }) {
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (name?.trim()) onAdd(name.trim());
    setName(undefined);
  };
  const addOnEnter = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && add(event);
  return html`<div class="adder" onKeyDown=${addOnEnter} onfocusout=${add}>
    <${Single}
      label="New in ${what}"
      schema=${{ type: "string" }}
      hint=${{ suggestions, blank: "Name" }}
      value=${name}
      onChange=${setName}
    />
    <button type="button" aria-label="Add to ${what}" onClick=${add}>Add</button>
  </div>`;
}

/** @param {{what: string, onClick: () => void}} props */
export const Remove = ({ what, onClick }) =>
  html`<button type="button" class="quiet" aria-label="Remove ${what}" onClick=${onClick}>×</button>`;

/** @param {Props} props A map from names to values of one shape. */
function Table({ schema, value, onChange, hints, hint, ...props }) {
  const member = plain(schema.additionalProperties);
  const simple = member.type !== "object";
  // A number that is being retyped is empty for a moment, and must not lose its row.
  const [rows, setRows] = useState(() => Object.keys(value ?? {}));
  const keys = [...new Set([...(hint.shown ?? []), ...rows, ...Object.keys(value ?? {})])];
  const set = (/** @type {string} */ key, /** @type {unknown} */ next) =>
    onChange(unlessEmpty(withKey(value, key, next)));
  const add = (/** @type {string} */ key) => {
    if (keys.includes(key)) return;
    setRows([...rows, key]);
    if (!simple) set(key, hint.presets?.[key] ?? {});
  };
  const remove = (/** @type {string} */ key) => {
    setRows(rows.filter((row) => row !== key));
    set(key, undefined);
  };
  /** @type {[string, string][] | undefined} */
  const allowed =
    hint.choices ?? (schema.propertyNames.enum && labelled(schema.propertyNames.enum));
  const unused = allowed?.filter(([key]) => !keys.includes(key));
  return html`<fieldset>
    <legend>${props.label}</legend>
    <p class="help">${helpOf(schema)}</p>
    <div class="fields">
      ${keys.map(
        (key) =>
          html`<div key=${key} class=${simple ? "cell" : "row"}>
            <${Field}
              name=""
              path="${props.path}.${key}"
              label=${label(key)}
              schema=${schema.additionalProperties}
              value=${Object.hasOwn(value ?? {}, key) ? value[key] : undefined}
              required=${!simple || !hint.shown?.includes(key)}
              hints=${hints}
              onChange=${(/** @type {unknown} */ next) => set(key, next)}
            />
            ${
              !hint.shown?.includes(key) &&
              html`<${Remove} what=${label(key)} onClick=${() => remove(key)} />`
            }
          </div>`,
      )}
    </div>
    ${
      unused
        ? unused.length > 0 &&
          html`<${AddListed} what=${props.label} choices=${unused} onAdd=${add} />`
        : !hint.shown &&
          html`<${AddNamed} what=${props.label} suggestions=${hint.suggestions} onAdd=${add} />`
    }
  </fieldset>`;
}

/** @param {Props} props */
function List({ schema, value, onChange, hints, hint, ...props }) {
  const member = plain(schema.items);
  /** @type {any[]} */
  const items = value ?? [];
  const { presets } = hint;
  const fixed = schema.minItems === schema.maxItems;
  const row = (/** @type {any} */ item, /** @type {number} */ at) => {
    const numbered = `${props.label?.replace(/s$/, "")} ${at + 1}`;
    const what = item?.name ? label(item.name) : (hint.shown?.[at] ?? numbered);
    const field = html`<${Field}
      name="${props.name}.item"
      path="${props.path}.${at}"
      label=${what}
      schema=${member}
      value=${item}
      required
      hints=${hints}
      onChange=${(/** @type {unknown} */ next) => onChange(items.with(at, next))}
    />`;
    return html`<div class=${fixed ? "cell" : "row"}>
      ${presets ? html`<details class="item"><summary>${what}</summary>${field}</details>` : field}
      ${!fixed && html`<${Remove} what=${what} onClick=${() => onChange(items.toSpliced(at, 1))} />`}
    </div>`;
  };
  const append = (/** @type {unknown} */ item) => onChange([...items, item]);
  const adder = presets
    ? html`<${AddListed}
        what=${props.label}
        choices=${labelled(Object.keys(presets))}
        onAdd=${(/** @type {string} */ name) => append(presets[name])}
      />`
    : html`<button
        type="button"
        aria-label="Add to ${props.label}"
        onClick=${() => append(blankOf(member))}
      >
        Add
      </button>`;
  return html`<fieldset title=${helpOf(schema)}>
    <legend>${props.label}</legend>
    <div class="fields">${items.map(row)}</div>
    ${!fixed && adder}
  </fieldset>`;
}

/**
 * @param {FieldProps} given
 * @returns {object}
 */
export function Field(given) {
  const hint = given.hints[given.name] ?? {};
  // A field that is being retyped is empty for a moment, and must not change its control.
  const held = useRef(/** @type {unknown} */ (undefined));
  held.current = given.value ?? held.current;
  const schema = hint.control ? plain(given.schema) : plainFor(given.schema, held.current);
  const title = given.label ?? hint.label ?? schema.title ?? label(given.name);
  const props = { ...given, schema, hint, label: title };
  if (hint.control) return html`<${hint.control} ...${props} />`;
  if (schema.type === "object") return html`<${schema.properties ? Group : Table} ...${props} />`;
  if (schema.type !== "array") return html`<${Single} ...${props} />`;
  const listed = plain(schema.items).enum;
  const choices = hint.choices ?? (listed && labelled(listed));
  return html`<${choices ? Several : List} ...${props} choices=${choices} />`;
}
