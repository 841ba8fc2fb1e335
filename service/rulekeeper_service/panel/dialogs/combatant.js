/** A combatant's sheet: new, copied, read from a share string, or edited. */

import { request } from "../api.js";
import { Field, Members } from "../forms/fields.js";
import { sides } from "../forms/hints.js";
import { combatantSchema, without } from "../forms/schema.js";
import { editCombatant, perform } from "../play.js";
import { app, update } from "../store.js";
import { html, useReply, useState } from "../ui.js";
import { habitsFor } from "../views/habits.js";
import { find, nameOf, slug } from "../words.js";
import { Failure, FormDialog } from "./dialog.js";

/** @import {Combatant, Fields, Hints} from "../types.js" */

const LEAD = [
  ...["name", "side", "player", "level", "size", "max_stamina", "max_body", "armor"],
  ...["stats", "skills", "weapon", "off_hand", "shield", "equipment", "reactions", "rolls"],
];
/** What has happened to a combatant, as against who it is. A copy starts without these. */
const HISTORY = [
  ...["id", "initiative", "conditions", "tracking", "ap", "heroism", "exhaustion", "poisoned"],
  ...["dead", "speed_bank", "actions", "extra_actions", "guard"],
];

/**
 * @param {Fields} sheet
 * @returns {Hints}
 */
function sheetHints(sheet) {
  const { stats, equipment } = app.catalogue;
  const isNearRoot = (/** @type {string} */ stat) => !stats[stats[stat] ?? ""];
  const items = Object.fromEntries(equipment.map((item) => [item.name, item]));
  return {
    side: { suggestions: sides(), blank: "Such as party" },
    stats: { shown: Object.keys(stats).filter(isNearRoot) },
    skills: { suggestions: ["unarmed", "shield", sheet.weapon?.skill].filter(Boolean) },
    skill: { suggestions: Object.keys(sheet.skills ?? {}) },
    equipment: { presets: { ...items, something_else: { name: "New item" } } },
    reactions: {
      choices: [
        ["ask", "Ask"],
        ["auto", "Automatic"],
        ["never", "Never"],
      ],
    },
    rolls: {
      label: "Dice",
      choices: [
        ["auto", "Rolled for it"],
        ["ask", "Real dice"],
      ],
    },
  };
}

/**
 * @param {string} stem
 * @param {string} joiner
 * @param {(candidate: string) => unknown} isTaken
 */
function unused(stem, joiner, isTaken) {
  let candidate = stem;
  for (let number = 2; isTaken(candidate); number++) candidate = `${stem}${joiner}${number}`;
  return candidate;
}

/** @param {Combatant} original */
function copyOf(original) {
  const left = [...HISTORY, ...app.catalogue.pools];
  const names = app.fight.state.combatants.map(nameOf);
  const stem = nameOf(original).replace(/ \d+$/, "");
  return {
    ...Object.fromEntries(Object.entries(original).filter(([key]) => !left.includes(key))),
    name: unused(stem, " ", (name) => name === stem || names.includes(name)),
  };
}

/** @param {{onRead: (combatant: Fields) => void}} props */
function ShareString({ onRead }) {
  const [text, setText] = useState(/** @type {string | undefined} */ (undefined));
  const read = async (/** @type {AbortSignal} */ signal) => {
    if (!text?.trim()) return [];
    const { system, rules } = app.fight;
    const reply = await request(`v1/${system}/import`, { rules, share_string: text }, signal);
    onRead(reply.combatant);
    return [`Read ${nameOf(reply.combatant)}.`, ...reply.warnings];
  };
  const { value: warnings = [], error } = useReply(read, [text]);
  return html`<div class="share">
    <${Field}
      name="share_string"
      schema=${{ type: "string" }}
      hints=${{ share_string: { blank: "Paste one from the character builder, or fill in the sheet" } }}
      value=${text}
      onChange=${setText}
    />
    <${Failure} error=${error} />
    <div role="status">${warnings.map((warning) => html`<p class="help">${warning}</p>`)}</div>
  </div>`;
}

/** @param {{sheet: Fields, onChange: (sheet: Fields) => void, joining?: boolean}} props */
function Sheet({ sheet, onChange, joining }) {
  const schema = without(combatantSchema(), "id", "meta", "tracking", "conditions");
  // Only a newcomer's Initiative decides a place in the order.
  const shown = joining && app.fight.state.encounter ? schema : without(schema, "initiative");
  return html`<${Members}
    schema=${{ ...shown, required: [...schema.required, ...(joining ? ["name"] : [])] }}
    lead=${LEAD}
    hints=${sheetHints(sheet)}
    value=${sheet}
    onChange=${onChange}
  />`;
}

/** @param {{like?: Combatant}} props */
export function AddDialog({ like }) {
  const [sheet, setSheet] = useState(
    /** @returns {Fields} */ () => (like ? copyOf(like) : habitsFor(false)),
  );
  const change = (/** @type {Fields} */ next) =>
    setSheet(next.player === sheet.player ? next : { ...next, ...habitsFor(next.player) });
  const take = (/** @type {Fields} */ read) =>
    setSheet((old) => ({ ...read, side: old.side, player: true, ...habitsFor(true) }));
  const save = async () => {
    const id = unused(slug(sheet.name) || "combatant", "-", (one) => find(app.fight.state, one));
    await perform(`${sheet.name} joins`, { type: "join", combatant: { ...sheet, id } });
    if (!app.fight.state.encounter) update({ selected: id });
  };
  const importable = !like && `/v1/${app.fight.system}/import` in app.contract.paths;
  return html`<${FormDialog} title="Add a combatant" verb="Add to the fight" save=${save} wide>
    ${importable && html`<${ShareString} onRead=${take} />`}
    <${Sheet} sheet=${sheet} onChange=${change} joining />
  <//>`;
}

/** @param {{who: Combatant}} props */
export function EditDialog({ who }) {
  const [sheet, setSheet] = useState(/** @type {Fields} */ (who));
  const save = () => editCombatant(who, sheet);
  return html`<${FormDialog} title="Edit ${nameOf(who)}" verb="Save" save=${save} wide>
    <${Sheet} sheet=${sheet} onChange=${setSheet} />
  <//>`;
}
