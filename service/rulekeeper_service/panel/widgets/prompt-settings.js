/** Who is asked for reactions and for real dice: one setting for the whole table. */

import { Single } from "../common/forms/inputs.js";
import { editEveryone } from "../fight/sheets.js";
import { app } from "../state/store.js";
import { attempt } from "../transport/problems.js";
import { html } from "./ui.js";

/** @typedef {"nobody" | "players" | "everyone"} Asked */

/** @type {Asked[]} */
const ASKED = ["nobody", "players", "everyone"];
const SETTINGS = {
  reactions: { label: "Ask for reactions", usual: /** @type {Asked} */ ("players") },
  rolls: { label: "Ask for real dice", usual: /** @type {Asked} */ ("nobody") },
};

/** @type {(asked: Asked, player: boolean) => string} */
const modeFor = (asked, player) =>
  asked === "everyone" || (asked === "players" && player) ? "ask" : "auto";

/** @param {keyof SETTINGS} field Undefined if the combatants are set one by one. */
const askedNow = (field) =>
  [SETTINGS[field].usual, ...ASKED].find((asked) =>
    app.fight.state.combatants.every((one) => one[field] === modeFor(asked, one.player)),
  );

/** @param {boolean} player A new combatant gets the table's settings. */
export const promptSettingsFor = (player) => ({
  reactions: modeFor(askedNow("reactions") ?? SETTINGS.reactions.usual, player),
  rolls: modeFor(askedNow("rolls") ?? SETTINGS.rolls.usual, player),
});

/** @param {{field: keyof SETTINGS}} props */
function PromptSetting({ field }) {
  const value = askedNow(field);
  const change = (/** @type {Asked | undefined} */ asked) =>
    asked &&
    attempt(() =>
      editEveryone(`${SETTINGS[field].label}: ${asked}`, ({ player }) => ({
        [field]: modeFor(asked, player),
      })),
    );
  return html`<${Single}
    label=${SETTINGS[field].label}
    schema=${{ enum: ASKED, default: null }}
    hint=${{ blank: "As each is set" }}
    value=${value}
    onChange=${change}
  />`;
}

export const PromptSettings = () =>
  html`<div class="fields prompt-settings"><${PromptSetting} field="reactions" /><${PromptSetting} field="rolls" /></div>`;
