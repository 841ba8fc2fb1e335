/** A combatant's sheet: new, copied, read from a share string, or edited. */

import { Field, Members, withKey } from "../common/forms/fields.js";
import { without } from "../common/schema.js";
import { changeRules } from "../fight/house-rules.js";
import { addCombatant, copyOf, editCombatant } from "../fight/sheets.js";
import { countersHint, damageTypeHint } from "../forms/hints.js";
import { combatantSchema } from "../forms/schema.js";
import { SheetFeats } from "../forms/sheet-feats.js";
import { Reactions, Tactic } from "../forms/sheet-play.js";
import { HomebrewGear } from "../homebrew/gear.js";
import { select } from "../state/selection.js";
import { partyAndFoes } from "../state/sides.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";
import { request } from "../transport/api.js";
import { inPlainWords } from "../transport/problems.js";
import { Failure, FormDialog, useWork } from "../widgets/dialog.js";
import { promptSettingsFor } from "../widgets/prompt-settings.js";
import { html, useRef, useReply, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields, Hints} from "../state/types.js" */

const LEAD = [
  ...["name", "side", "player", "withheld", "level", "primary", "size", "max_stamina", "max_body"],
  ...["armor", "stats", "skills", "weapon", "off_hand", "shield", "dropped", "equipment", "rolls"],
];
const OWN_CONTROLS = { feats: SheetFeats, reactions: Reactions, tactic: Tactic };
const NOT_ON_THE_SHEET = ["id", "meta", "tracking", "conditions", "at", "footprint", "template"];

/**
 * @param {Fields} sheet
 * @returns {Hints}
 */
function sheetHints(sheet) {
  const { stats, equipment } = app.catalogue;
  const isNearRoot = (/** @type {string} */ stat) => !stats[stats[stat] ?? ""];
  const items = Object.fromEntries(equipment.map((item) => [item.name, item]));
  return {
    side: { suggestions: sides(app.fight.state), blank: "Such as party" },
    stats: { shown: Object.keys(stats).filter(isNearRoot) },
    skills: { suggestions: ["unarmed", "shield", sheet.weapon?.skill].filter(Boolean) },
    skill: { suggestions: Object.keys(sheet.skills ?? {}) },
    equipment: { presets: { ...items, something_else: { name: "New item" } } },
    damage_type: damageTypeHint(),
    counters: countersHint(),
  };
}

/**
 * Points that are full are left out, so that they stay full whatever becomes of their maximum.
 * @param {{combatant: Fields, derived: Fields}} imported
 */
const sheetOf = ({ combatant, derived }) =>
  Object.fromEntries(
    Object.entries(combatant).filter(([key, value]) => value !== derived[`max_${key}`]),
  );

/** @param {{onRead: (combatant: Fields) => void}} props */
function ShareString({ onRead }) {
  const [text, setText] = useState(/** @type {string | undefined} */ (undefined));
  const read = async (/** @type {AbortSignal} */ signal) => {
    if (!text?.trim()) return [];
    const { system, rules } = app.fight;
    const reply = await request(`v1/${system}/import`, { rules, share_string: text }, signal);
    onRead(sheetOf(reply));
    return [`Read ${nameOf(reply.combatant)}.`, ...reply.warnings.map(inPlainWords)];
  };
  const { rules } = app.fight;
  const { value: warnings = [], error, stale } = useReply(read, [text, rules]);
  const work = useWork();
  const edition = app.catalogue.editions.find(
    (one) => one !== app.catalogue.edition && warnings.slice(1).some((line) => line.includes(one)),
  );
  const switchEdition = () => work.run(() => changeRules(rules, { ...rules, edition }));
  return html`<div class="share" aria-busy=${stale}>
    <${Field}
      name="share_string"
      schema=${{ type: "string" }}
      hints=${{ share_string: { blank: "Paste one from the character builder, or fill in the sheet" } }}
      value=${text}
      onChange=${setText}
    />
    <${Failure} error=${error ?? work.error} />
    <div role="status">${warnings.map((warning) => html`<p class="help">${warning}</p>`)}</div>
    ${edition && html`<button type="button" onClick=${switchEdition}>Play by edition ${edition}</button>`}
  </div>`;
}

/** @param {{sheet: Fields, onChange: (sheet: Fields) => void, joining?: boolean}} props */
function Sheet({ sheet, onChange, joining }) {
  const hidden = [...NOT_ON_THE_SHEET, ...(sheet.dropped ? [] : ["dropped"])];
  const schema = without(combatantSchema(), ...hidden, ...Object.keys(OWN_CONTROLS));
  // Only a newcomer's Initiative decides a place in the order.
  const shown = joining && app.fight.state.encounter ? schema : without(schema, "initiative");
  return html`<${Members}
    schema=${{ ...shown, required: [...schema.required, ...(joining ? ["name"] : [])] }}
    lead=${LEAD}
    hints=${sheetHints(sheet)}
    value=${sheet}
    onChange=${onChange}
  />
  ${!("equipment" in schema.properties) && html`<${HomebrewGear} sheet=${sheet} onChange=${onChange} />`}
  ${Object.entries(OWN_CONTROLS).map(
    ([key, control]) =>
      html`<${control}
        value=${sheet[key]}
        sheet=${sheet}
        onChange=${(/** @type {unknown} */ value) => onChange(withKey(sheet, key, value))}
      />`,
  )}`;
}

const partySide = () => partyAndFoes(app.fight.state).party;

/** @param {{like?: Combatant}} props */
export function AddDialog({ like }) {
  const [sheet, setSheet] = useState(
    /** @returns {Fields} */ () => (like ? copyOf(like) : promptSettingsFor(false)),
  );
  // Who is asked follows the table's settings, until the GM says otherwise for this combatant.
  const chosen = useRef(/** @type {Fields} */ ({})).current;
  const asked = (/** @type {boolean} */ player) => ({ ...promptSettingsFor(player), ...chosen });
  const change = (/** @type {Fields} */ next) => {
    for (const key of ["reactions", "rolls"]) if (next[key] !== sheet[key]) chosen[key] = next[key];
    setSheet(next.player === sheet.player || like ? next : { ...next, ...asked(next.player) });
  };
  const take = (/** @type {Fields} */ read) =>
    setSheet((old) => ({ ...read, side: old.side ?? partySide(), player: true, ...asked(true) }));
  const save = async () => {
    const id = await addCombatant(sheet);
    if (!app.fight.state.encounter) select(id);
  };
  const importable = !like && `/v1/${app.fight.system}/import` in app.contract.paths;
  return html`<${FormDialog} title="Add a combatant" verb="Add to the fight" save=${save} draft=${sheet} wide>
    ${importable && html`<${ShareString} onRead=${take} />`}
    <${Sheet} sheet=${sheet} onChange=${change} joining />
  <//>`;
}

/** @param {{who: Combatant}} props */
export function EditDialog({ who }) {
  const [sheet, setSheet] = useState(/** @type {Fields} */ (who));
  const save = () => editCombatant(who, sheet);
  return html`<${FormDialog} title="Edit ${nameOf(who)}" verb="Save" save=${save} draft=${sheet} wide>
    <${Sheet} sheet=${sheet} onChange=${setSheet} />
  <//>`;
}
