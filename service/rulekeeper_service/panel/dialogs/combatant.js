/** A combatant's sheet: new, copied, read from a share string, or edited. */

import { Members, withKey } from "../common/forms/fields.js";
import { without } from "../common/schema.js";
import { withEdits } from "../fight/sheet-patch.js";
import { addCombatant, copyOf, editCombatant } from "../fight/sheets.js";
import { countersHint, damageTypeHint } from "../forms/hints.js";
import { combatantSchema } from "../forms/schema.js";
import { SheetFeats } from "../forms/sheet-feats.js";
import { Reactions, Tactic } from "../forms/sheet-play.js";
import { useShareString } from "../forms/sheet-share.js";
import { HomebrewGear } from "../homebrew/gear.js";
import { select } from "../state/selection.js";
import { partyAndFoes } from "../state/sides.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { promptSettingsFor } from "../widgets/prompt-settings.js";
import { html, useRef, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields, Hints} from "../state/types.js" */

const LEAD = [
  ...["name", "side", "player", "hidden", "withheld", "tactic", "level", "primary", "size"],
  ...["max_stamina", "max_body", "armor", "stats", "skills", "weapon", "off_hand", "shield"],
  ...["dropped", "equipment", "rolls"],
];
const OWN_CONTROLS = { feats: SheetFeats, reactions: Reactions };
const NOT_ON_THE_SHEET = ["id", "meta", "tracking", "conditions", "at", "footprint", "template"];

/** @param {import("../common/forms/inputs.js").Props} props */
const LeadingTactic = ({ hint, value, onChange }) =>
  html`<${Tactic} sheet=${hint.sheet} value=${value} onChange=${onChange} />`;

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
    tactic: { control: LeadingTactic, sheet },
  };
}

/** @param {{sheet: Fields, onChange: (sheet: Fields) => void, joining?: boolean}} props */
function Sheet({ sheet, onChange, joining }) {
  const hidden = [...NOT_ON_THE_SHEET, ...(sheet.dropped ? [] : ["dropped"])];
  // A foe's style is among the first things that a GM looks for. Without one, the field comes last.
  const [last] = useState(() => withKey(OWN_CONTROLS, "tactic", sheet.tactic ? undefined : Tactic));
  const schema = without(combatantSchema(), ...hidden, ...Object.keys(last));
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
  ${Object.entries(last).map(
    ([key, control]) =>
      html`<${control}
        value=${sheet[key]}
        sheet=${sheet}
        onChange=${(/** @type {unknown} */ value) => onChange(withKey(sheet, key, value))}
      />`,
  )}`;
}

/** @param {boolean} player The numbers of whoever the GM plays are kept from the players. */
const usualFor = (player) => ({ ...promptSettingsFor(player), hidden: !player });

/** @param {{like?: Combatant}} props */
export function AddDialog({ like }) {
  const [blank] = useState(() => usualFor(false));
  const [sheet, setSheet] = useState(/** @returns {Fields} */ () => (like ? copyOf(like) : blank));
  // These follow whether it is a player's, until the GM says otherwise for this combatant.
  const chosen = useRef(/** @type {Fields} */ ({})).current;
  const usual = (/** @type {boolean} */ player) => ({ ...usualFor(player), ...chosen });
  const { party } = partyAndFoes(app.fight.state);
  const change = (/** @type {Fields} */ next) => {
    for (const key in blank) if (next[key] !== sheet[key]) chosen[key] = next[key];
    if (next.player === sheet.player || like) setSheet(next);
    else setSheet({ ...(next.player && { side: party }), ...next, ...usual(next.player) });
  };
  const pasted = useRef(/** @type {{read: Fields, typedBefore: Fields} | null} */ (null));
  const take = (/** @type {Fields} */ character) =>
    setSheet((old) => {
      const read = { ...character, side: party, player: true, ...promptSettingsFor(true) };
      const last = pasted.current;
      pasted.current = { read, typedBefore: last?.typedBefore ?? old };
      // Edits to one character outlast a second reading of it, but do not pass to another.
      return last && last.read.name === character.name
        ? withEdits(last.read, old, read)
        : withEdits(blank, { ...pasted.current.typedBefore, ...withKey({}, "side", old.side) }, read);
    });
  const share = useShareString(take);
  const save = async () => {
    share.check();
    const id = await addCombatant(sheet);
    if (!app.fight.state.encounter) select(id);
  };
  const importable = !like && `/v1/${app.fight.system}/import` in app.contract.paths;
  return html`<${FormDialog} title="Add a combatant" verb="Add to the fight" save=${save} draft=${sheet} wide>
    ${importable && share.field}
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
