// Status icons. They are copies: the conditions themselves are in the actor's props or flag.

import { titleCase } from "../common/words.js";
import { ID } from "../storage/settings.js";
import { call, handle } from "../transport/socket.js";
import { findActor } from "./actors.js";
import { OFFICIAL_STATUSES } from "./official.js";

const PREFIX = `${ID}-`;
const SHEET_QUESTION_MS = 2000;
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
  const status = { id, name: titleCase(name), img, hud: false };
  if (game.release.generation < 14) CONFIG.statusEffects.push(status);
  else Object.assign(CONFIG.statusEffects, { [id]: status });
}

export function registerIcons() {
  handle("isSheetOpen", async ({ actor }) => Boolean(findActor(actor)?.sheet?.rendered));
}

/**
 * On any owner's screen. A browser that does not answer is not redrawing a sheet either.
 * @param {Actor.Implementation} actor
 */
async function isSheetOpen(actor) {
  const signal = AbortSignal.timeout(SHEET_QUESTION_MS);
  const answers = game.users
    .filter((user) => user.active && actor.testUserPermission(user, "OWNER"))
    .map((user) => call(user, "isSheetOpen", { actor: actor.uuid }, signal).catch(() => null));
  return (await Promise.all(answers)).includes(true);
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
  const stale = OFFICIAL_STATUSES.filter(
    (id) => official && actor.statuses.has(id) !== official.includes(id),
  );
  if (official && stale.length && !(await isSheetOpen(actor))) {
    for (const id of stale) wanted.set(id, official.includes(id));
  }
  if (dead !== null) wanted.set("dead", dead);
  for (const [id, active] of wanted) {
    if (isRegistered(id) && actor.statuses.has(id) !== active) {
      await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
    }
  }
}
