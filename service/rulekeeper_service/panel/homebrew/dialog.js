/** The table's own conditions, feats, items, actions and spells. The service checks them as they are typed. */

import { Members, Remove, withKey } from "../common/forms/fields.js";
import { Single } from "../common/forms/inputs.js";
import { plain, without } from "../common/schema.js";
import { label } from "../common/words.js";
import { changeRules } from "../fight/house-rules.js";
import { only } from "../forms/applicable.js";
import { damageTypeHint } from "../forms/hints.js";
import { rulesSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { spelling } from "../state/words.js";
import { catalogueOf } from "../transport/api.js";
import { Failure, FormDialog, useWork } from "../widgets/dialog.js";
import { html, useLayoutEffect, useRef, useReply, useState } from "../widgets/ui.js";
import { Effects, Predicates } from "./effects.js";
import { Faults, faultsOf, outside, under } from "./faults.js";
import { withPasted } from "./pasted.js";

/** @import {Fields, Hints, Schema} from "../state/types.js" */
/** @import {Part} from "./effects.js" */

const TYPING_MS = 500;
/** The keys of homebrew that hold only names, and no pieces. */
const NAME_LISTS = ["damage_types", "remove"];
const LEAD = [
  "summary",
  "like",
  "cost",
  "attacks",
  "weapon",
  "shield",
  "armor",
  "school",
  "modifier",
  "against",
  "pool",
];

/** @param {string} kind */
const kindName = (kind) =>
  kind === "everyone" ? "Rule for everyone" : label(kind.replace(/s$/, ""));

/** @returns {Hints} */
function pieceHints() {
  const { actions, pools } = app.catalogue;
  const commands = actions.filter(({ command }) => command);
  return {
    like: { choices: commands.map(({ name, label }) => [name, label]), blank: "No other action" },
    cost: { suggestions: pools },
    damage_type: damageTypeHint(),
    summary: { blank: "What it does, in your words" },
  };
}

/** @param {Part & {title: string, schema: Schema, conditions: string[], isNew: boolean}} props */
function Piece({ title, schema, conditions, isNew, value, onChange, faults }) {
  const element = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (element.current && (isNew || faults.length)) element.current.open = true;
  }, [faults.length > 0]);
  const part = (/** @type {string} */ key) => ({
    value: value[key],
    onChange: (/** @type {unknown} */ next) => onChange(withKey(value, key, next)),
    faults: under(faults, key),
  });
  const { effects, when } = schema.properties;
  return html`<details class="item" ref=${element}>
    <summary>${title}</summary>
    <div class="part">
      <${Members}
        schema=${without(schema, "effects", "when")}
        lead=${LEAD}
        showsSet
        hints=${pieceHints()}
        value=${value}
        onChange=${onChange}
      />
      <${Faults} faults=${outside(faults, "effects", "when")} />
      ${when && html`<${Predicates} ...${part("when")} />`}
      ${effects && html`<${Effects} ...${part("effects")} schema=${plain(effects.items)} conditions=${conditions} />`}
    </div>
  </details>`;
}

/** @param {{kinds: string[], onAdd: (kind: string, name: string) => void}} props */
function NewPiece({ kinds, onAdd }) {
  const [kind, setKind] = useState("feats");
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const { error, run } = useWork();
  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => {
      if (!name?.trim()) throw new Error("Type its name first.");
      onAdd(kind, name.trim());
      setName(undefined);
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
      <${Single} label="Its name" schema=${{ type: "string" }} hint=${{}} value=${name} onChange=${setName} />
      <button type="button" onClick=${add}>Add it</button>
    </div>
    <${Failure} error=${error} />`;
}

/** @param {{text: string, onChange: (text: string) => void, onRead: () => Promise<unknown>}} props */
function Paste({ text, onChange, onRead }) {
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
      <${Faults} faults=${faultsOf(error ?? undefined)} />
      <button type="button" onClick=${() => run(onRead)}>Read it</button>
    </div>
  </details>`;
}

/** @param {Fields} homebrew */
function unlessEmpty(homebrew) {
  const kinds = Object.entries(homebrew).filter(([, pieces]) => Object.keys(pieces ?? {}).length);
  return kinds.length ? JSON.parse(JSON.stringify(Object.fromEntries(kinds))) : undefined;
}

export function HomebrewDialog() {
  const [opened] = useState(app.fight.rules);
  const [homebrew, setHomebrew] = useState(/** @type {Fields} */ (opened.homebrew ?? {}));
  const [text, setText] = useState("");
  const [pastes, setPastes] = useState(0);
  const [added, setAdded] = useState("");
  const rulesWith = (/** @type {Fields} */ typed) =>
    withKey(opened, "homebrew", unlessEmpty(typed));
  const { error } = useReply(
    (signal) => catalogueOf(app.fight.system, rulesWith(homebrew), signal),
    [homebrew],
    TYPING_MS,
  );
  const faults = faultsOf(error);
  const schema = plain(rulesSchema().properties.homebrew);
  const { properties } = without(schema, ...NAME_LISTS);
  const conditions = [
    ...app.catalogue.conditions.map(({ name }) => name),
    ...Object.keys(homebrew.conditions ?? {}),
  ];
  /** @type {(kind: string, name: string, piece?: Fields) => void} */
  const set = (kind, name, piece) =>
    setHomebrew({ ...homebrew, [kind]: withKey(homebrew[kind], name, piece) });
  const add = (/** @type {string} */ kind, /** @type {string} */ name) => {
    if (Object.keys(homebrew[kind] ?? {}).some((one) => spelling(one) === spelling(name)))
      throw new Error(`There is already one called ${name}.`);
    setAdded(`${kind}/${name}`);
    set(kind, name, {});
  };
  const read = async () => {
    setHomebrew(await withPasted(homebrew, text));
    setPastes(pastes + 1);
    setText("");
  };
  // Pasted text that has not been parsed yet is included too.
  const save = async () =>
    changeRules(opened, rulesWith(text.trim() ? await withPasted(homebrew, text) : homebrew));
  const row = (/** @type {string} */ kind, /** @type {string} */ name) =>
    html`<li class="row" key="${pastes}/${kind}/${name}">
      <${Piece}
        title="${kindName(kind)}: ${label(name)}"
        schema=${plain(properties[kind].additionalProperties)}
        conditions=${[...new Set(conditions)]}
        isNew=${added === `${kind}/${name}`}
        value=${homebrew[kind][name]}
        faults=${under(faults, kind, name)}
        onChange=${(/** @type {Fields} */ piece) => set(kind, name, piece)}
      />
      <${Remove} what=${label(name)} onClick=${() => set(kind, name)} />
    </li>`;
  const kinds = Object.keys(properties);
  const pieces = kinds.flatMap((kind) =>
    Object.keys(homebrew[kind] ?? {}).map((name) => [kind, name]),
  );
  const isAboutNoPiece = (/** @type {import("./faults.js").Fault} */ fault) =>
    pieces.every(([kind, name]) => !under([fault], kind, name).length);
  return html`<${FormDialog} title="Homebrew" verb="Save" save=${save} draft=${[homebrew, text]} wide>
    <p>
      Once saved, a feat or an item can be put on a sheet, a condition is under Conditions, and an
      action or a spell has a button.
    </p>
    <ul class="homebrew">
      ${pieces.map(([kind, name]) => row(kind, name))}
    </ul>
    <${Members}
      key=${pastes}
      schema=${only(schema, (key) => NAME_LISTS.includes(key) && key in homebrew)}
      hints=${{ remove: { label: "Played without" } }}
      value=${homebrew}
      onChange=${setHomebrew}
    />
    <${Faults} faults=${faults.filter(isAboutNoPiece)} />
    <${NewPiece} kinds=${kinds} onAdd=${add} />
    <${Paste} text=${text} onChange=${setText} onRead=${read} />
  <//>`;
}
