/** The form of one condition, feat, item or other piece of homebrew, and the way to add one. */

import { Single } from "../common/forms/inputs.js";
import { plain, without } from "../common/schema.js";
import { label } from "../common/words.js";
import { Failure, useWork } from "../widgets/dialog.js";
import { html, useLayoutEffect, useRef, useState } from "../widgets/ui.js";
import { Shape } from "./controls.js";
import { Effects, partOf } from "./effects.js";
import { Faults, outside } from "./faults.js";
import { Tests } from "./tests.js";

/** @import {Schema} from "../state/types.js" */

/** A piece with more fields than this shows only `LEAD`, and those that are filled, until asked. */
const MANY_FIELDS = 6;
const LEAD = [
  ...["summary", "like", "school", "modifier", "against", "pool"],
  ...["cost", "area", "attacks", "armor", "shield"],
];

/** @param {string} kind */
export const kindName = (kind) =>
  kind === "everyone" ? "Rule for everyone" : label(kind.replace(/s$/, ""));

/** @param {import("./effects.js").Part & {title: string, schema: Schema, isNew: boolean}} props */
export function Piece({ title, schema, isNew, ...piece }) {
  const { faults } = piece;
  const element = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (element.current && (isNew || faults.length)) element.current.open = true;
  }, [faults.length > 0]);
  const { effects, when } = schema.properties;
  const own = without(schema, "effects", "when");
  return html`<details class="item" ref=${element}>
    <summary>${title}</summary>
    <div class="part">
      <${Shape}
        ...${piece}
        schema=${own}
        lead=${Object.keys(own.properties).length > MANY_FIELDS ? LEAD : undefined}
      />
      <${Faults} faults=${outside(faults, "effects", "when")} schema=${schema} />
      ${when && html`<${Tests} ...${partOf(piece, "when")} />`}
      ${effects && html`<${Effects} ...${partOf(piece, "effects")} schema=${plain(effects.items)} />`}
    </div>
  </details>`;
}

/**
 * @param {{kinds: string[], name: string, onName: (name?: string) => void,
 *   onAdd: (kind: string, name: string) => void}} props
 */
export function NewPiece({ kinds, name, onName, onAdd }) {
  const [kind, setKind] = useState("feats");
  const { error, run } = useWork();
  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => {
      if (!name.trim()) throw new Error("Type its name first.");
      onAdd(kind, name.trim());
      onName();
    });
  };
  const addOnEnter = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && event.target instanceof HTMLInputElement && add(event);
  return html`<div class="fields" onKeyDown=${addOnEnter}>
      <${Single}
        label="New"
        required
        schema=${{}}
        hint=${{ choices: kinds.map((one) => [one, kindName(one)]) }}
        value=${kind}
        onChange=${setKind}
      />
      <${Single} label="Its name" schema=${{ type: "string" }} hint=${{}} value=${name} onChange=${onName} />
      <button type="button" onClick=${add}>Add it</button>
    </div>
    <${Failure} error=${error} />`;
}
