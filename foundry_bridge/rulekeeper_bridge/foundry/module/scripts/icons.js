// Status icons. They are copies: the conditions themselves are in the actor's props or flag.

import { titled } from "./html.js";
import { OFFICIAL_STATUSES } from "./official.js";
import { ID } from "./settings.js";

const PREFIX = `${ID}-`;
/** Foundry's own pictures, in icons/svg. */
const PICTURES = new Map(
  Object.entries({
    blessed: "angel",
    blinded: "blind",
    distracted: "daze",
    distraught: "degen",
    frightened: "terror",
    immobilized: "net",
    incapacitated: "paralysis",
    inspired: "upgrade",
    off_guard: "downgrade",
    prone: "falling",
    silenced: "silenced",
    staying_active: "regen",
    stunned: "daze",
    unconscious: "unconscious",
    withdrawing: "terror",
  }),
);

/** @param {string} id */
const isRegistered = (id) => Object.values(CONFIG.statusEffects).some((status) => status.id === id);

/**
 * Only the client that toggles a status needs it registered, and a custom one may have any name.
 * @param {string} id
 */
function register(id) {
  if (isRegistered(id)) return;
  const name = id.slice(PREFIX.length);
  const img = `icons/svg/${PICTURES.get(name) ?? "aura"}.svg`;
  const status = { id, name: titled(name), img, hud: false };
  if (game.release.generation < 14) CONFIG.statusEffects.push(status);
  else Object.assign(CONFIG.statusEffects, { [id]: status });
}

/**
 * @param {Actor.Implementation} actor
 * @param {Rulekeeper.Icons} icons
 */
export async function showIcons(actor, { own, official, dead }) {
  /** @type {Map<string, boolean>} */
  const wanted = new Map();
  for (const id of actor.statuses) if (id.startsWith(PREFIX)) wanted.set(id, false);
  for (const name of own) wanted.set(PREFIX + name, true);
  for (const id of wanted.keys()) register(id);
  // An open official sheet makes the same changes as it redraws, and would double them.
  if (official && !actor.sheet?.rendered) {
    for (const id of OFFICIAL_STATUSES) wanted.set(id, official.includes(id));
  }
  if (dead !== null) wanted.set("dead", dead);
  for (const [id, active] of wanted) {
    if (isRegistered(id) && actor.statuses.has(id) !== active) {
      await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
    }
  }
}
