/** The table's own conditions, feats, items and the like. The service checks them as they are typed. */

import { Remove, withKey } from "../common/forms/fields.js";
import { plain, without } from "../common/schema.js";
import { label, squeezed } from "../common/words.js";
import { changeRules } from "../fight/house-rules.js";
import { rulesSchema } from "../forms/schema.js";
import { app, update } from "../state/store.js";
import { catalogueOf } from "../transport/api.js";
import { FormDialog, useWork } from "../widgets/dialog.js";
import { html, useReply, useState } from "../widgets/ui.js";
import { blankOf, Shape } from "./controls.js";
import { Faults, faultsOf, under } from "./faults.js";
import { withPasted } from "./pasted.js";
import { kindName, NewPiece, Piece } from "./piece.js";

/** @import {Fields, Schema} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

const TYPING_MS = 300;
/** Besides its name, what other homebrew can tell of a piece. */
const DECLARED = ["ranked", "fades", "max"];

/** @type {(schema: Schema) => [string, Schema][]} Each kind of piece, with its shape. */
const kindsIn = ({ properties }) =>
  Object.keys(properties)
    .filter((kind) => properties[kind].additionalProperties)
    .map((kind) => [kind, plain(properties[kind].additionalProperties)]);

/**
 * The homebrew with its pieces left blank, so that one that is unfinished hides no names.
 * @param {Schema} schema
 * @param {Fields} homebrew
 */
function namesOnly(schema, homebrew) {
  const kinds = kindsIn(schema).map(([kind, shape]) => {
    const pieces = Object.entries(homebrew[kind] ?? {}).map(([name, piece]) => {
      const declared = Object.entries(piece).filter(([key]) => DECLARED.includes(key));
      return [name, { ...blankOf(shape), ...Object.fromEntries(declared) }];
    });
    return [kind, Object.fromEntries(pieces)];
  });
  return { ...homebrew, ...Object.fromEntries(kinds) };
}

/**
 * What is wrong with the rules, and the words that their homebrew can be written in.
 * @param {Schema} schema
 * @param {Fields} rules
 * @param {AbortSignal} signal
 */
async function checked(schema, rules, signal) {
  const { system } = app.fight;
  try {
    return { catalogue: await catalogueOf(system, rules, signal), faults: [] };
  } catch (problem) {
    const homebrew = namesOnly(schema, rules.homebrew ?? {});
    const catalogue = await catalogueOf(system, { ...rules, homebrew }, signal).catch(() => null);
    return { catalogue, faults: faultsOf(/** @type {Problem} */ (problem)) };
  }
}

/**
 * @param {{text: string, notes: string[], onChange: (text: string) => void,
 *   onRead: () => Promise<unknown>}} props
 */
function Paste({ text, notes, onChange, onRead }) {
  const { error, working, run } = useWork();
  return html`<details class="several">
    <summary><b>Paste YAML or JSON</b></summary>
    <div class="part" aria-busy=${working}>
      <textarea
        aria-label="Pasted homebrew"
        rows="8"
        spellcheck=${false}
        value=${text}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => onChange(event.currentTarget.value)}
      ></textarea>
      <${Faults} faults=${faultsOf(error ?? undefined)} asWritten />
      <div role="status">${!error && notes.map((note) => html`<p class="help">${note}</p>`)}</div>
      <button type="button" onClick=${() => run(onRead)}>Read it</button>
    </div>
  </details>`;
}

export function HomebrewDialog() {
  const [opened] = useState(app.fight.rules);
  const [rules, setRules] = useState(opened);
  const [text, setText] = useState("");
  const [pasted, setPasted] = useState({ count: 0, notes: /** @type {string[]} */ ([]) });
  const [newName, setNewName] = useState("");
  const [added, setAdded] = useState("");
  const schema = plain(rulesSchema().properties.homebrew);
  const { value: check, stale } = useReply((signal) => checked(schema, rules, signal), [rules], TYPING_MS);
  const faults = check?.faults ?? [];
  const scope = { vocabulary: (check?.catalogue ?? app.catalogue).vocabulary };
  /** @type {Fields} */
  const homebrew = rules.homebrew ?? {};
  const setHomebrew = (/** @type {Fields} */ next) => setRules({ ...rules, homebrew: next });
  const kinds = new Map(kindsIn(schema));
  /** @type {(kind: string, name: string, piece?: Fields) => void} */
  const set = (kind, name, piece) =>
    setHomebrew({ ...homebrew, [kind]: withKey(homebrew[kind], name, piece) });
  const add = (/** @type {string} */ kind, /** @type {string} */ name) => {
    if (Object.keys(homebrew[kind] ?? {}).some((one) => squeezed(one) === squeezed(name)))
      throw new Error(`There is already one called ${name}.`);
    setAdded(`${kind}/${name}`);
    set(kind, name, blankOf(kinds.get(kind) ?? {}));
  };
  const read = async () => {
    const { rules: merged, notes } = await withPasted(rules, text);
    setRules(merged);
    setPasted({ count: pasted.count + 1, notes });
    setText("");
  };
  const save = async () => {
    if (newName.trim())
      throw new Error(`${newName.trim()} is not added yet. Press Add it, or clear its name.`);
    if (!text.trim()) return changeRules(opened, rules);
    const { rules: merged, notes } = await withPasted(rules, text);
    await changeRules(opened, merged);
    update({ notice: { text: notes.join(" ") } });
  };
  const row = (/** @type {string} */ kind, /** @type {string} */ name) =>
    html`<li class="row" key="${pasted.count}/${kind}/${name}">
      <${Piece}
        title="${kindName(kind)}: ${label(name)}"
        schema=${kinds.get(kind)}
        scope=${scope}
        isNew=${added === `${kind}/${name}`}
        value=${homebrew[kind][name]}
        faults=${under(faults, kind, name)}
        onChange=${(/** @type {Fields} */ piece) => set(kind, name, piece)}
      />
      <${Remove} what=${label(name)} onClick=${() => set(kind, name)} />
    </li>`;
  const pieces = [...kinds.keys()].flatMap((kind) =>
    Object.keys(homebrew[kind] ?? {}).map((name) => [kind, name]),
  );
  const isAboutNoPiece = (/** @type {import("./faults.js").Fault} */ fault) =>
    pieces.every(([kind, name]) => !under([fault], kind, name).length);
  const lists = without(schema, ...kinds.keys());
  const hasLists = Object.keys(lists.properties).some((key) => key in homebrew);
  return html`<${FormDialog} title="Homebrew" verb="Save" save=${save} draft=${[rules, text, newName]} wide>
    <p>
      Once saved, a feat or an item can be put on a sheet, a condition is under Conditions, and an
      action or a spell has a button. The bearer of an effect is whoever has or uses it.
    </p>
    <ul class="homebrew" aria-busy=${stale && rules !== opened}>
      ${pieces.map(([kind, name]) => row(kind, name))}
    </ul>
    <${NewPiece} kinds=${[...kinds.keys()]} name=${newName} onName=${(name = "") => setNewName(name)} onAdd=${add} />
    <details class="several" open=${hasLists || undefined}>
      <summary><b>Damage types, and what the table plays without</b></summary>
      <${Shape} schema=${lists} scope=${scope} value=${homebrew} onChange=${setHomebrew} />
    </details>
    <${Faults} faults=${faults.filter(isAboutNoPiece)} schema=${schema} />
    <${Paste} text=${text} notes=${pasted.notes} onChange=${setText} onRead=${read} />
  <//>`;
}
