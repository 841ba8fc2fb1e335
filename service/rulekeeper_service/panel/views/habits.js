/** Who is asked for reactions and for real dice: one setting for the whole table. */

import { Single } from "../forms/inputs.js";
import { setForEveryone } from "../play.js";
import { app, attempt } from "../store.js";
import { html } from "../ui.js";

/** @typedef {"nobody" | "players" | "everyone"} Asked */

/** @type {Asked[]} */
const ASKED = ["nobody", "players", "everyone"];
const HABITS = {
  reactions: { label: "Ask for reactions", usual: /** @type {Asked} */ ("players") },
  rolls: { label: "Ask for real dice", usual: /** @type {Asked} */ ("nobody") },
};

/** @type {(asked: Asked, player: boolean) => string} */
const modeFor = (asked, player) =>
  asked === "everyone" || (asked === "players" && player) ? "ask" : "auto";

/** @param {keyof HABITS} field Undefined if the combatants are set one by one. */
const askedNow = (field) =>
  [HABITS[field].usual, ...ASKED].find((asked) =>
    app.fight.state.combatants.every((one) => one[field] === modeFor(asked, one.player)),
  );

/** @param {boolean} player A newcomer does as the table does. */
export const habitsFor = (player) => ({
  reactions: modeFor(askedNow("reactions") ?? HABITS.reactions.usual, player),
  rolls: modeFor(askedNow("rolls") ?? HABITS.rolls.usual, player),
});

/** @param {{field: keyof HABITS}} props */
function Habit({ field }) {
  const value = askedNow(field);
  const change = (/** @type {Asked | undefined} */ asked) =>
    asked && attempt(() => setForEveryone(({ player }) => ({ [field]: modeFor(asked, player) })));
  return html`<${Single}
    label=${HABITS[field].label}
    schema=${{ enum: ASKED, default: null }}
    hint=${{ blank: "As each is set" }}
    value=${value}
    onChange=${change}
  />`;
}

export const Habits = () =>
  html`<div class="fields habits"><${Habit} field="reactions" /><${Habit} field="rolls" /></div>`;
