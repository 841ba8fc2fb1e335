/** Sends the players' screen what the service says that the players may see. */

import { openPicture } from "../fight/pictures.js";
import { gridOf } from "../map/geometry.js";
import { recall } from "../state/storage.js";
import { app, update } from "../state/store.js";
import { consult } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { sideClass } from "../widgets/side-colours.js";
import { listen, send } from "./channel.js";
import { cutPicture } from "./cut-picture.js";
import { changeShowing, showingOf } from "./showing.js";

/** @import {PlacedPicture} from "../state/map-types.js" */
/** @import {Fight} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */
/** @import {Table, View} from "./types.js" */

const ENTRIES_SHOWN = 30;

/** Each change is viewed in its turn, so that all that the party passes is remembered. */
let queue = Promise.resolve();
let lastCut = /** @type {Table["picture"]} */ (null);

/** @param {Partial<typeof app.screen>} changes */
function report(changes) {
  const screen = { ...app.screen, ...changes };
  if (JSON.stringify(screen) !== JSON.stringify(app.screen)) update({ screen });
}

/**
 * @param {Fight} fight
 * @param {View} view
 * @param {PlacedPicture | null} whole
 */
async function exploredPicture({ state }, { map, explored, memory }, whole) {
  if (!whole || !map || !explored?.length) return null;
  const key = JSON.stringify([state.map?.picture, memory]);
  if (lastCut?.key !== key) lastCut = { ...(await cutPicture(whole, gridOf(map), explored)), key };
  return lastCut;
}

/**
 * @param {Fight} fight
 * @param {Promise<PlacedPicture | null>} picture
 * @returns {Promise<Table | null>} Null while the screen is paused.
 */
async function tableOf(fight, picture) {
  const { from, memory } = showingOf(fight);
  if (from === null) return null;
  const asked = { player: { controls: [] }, fog: true, memory };
  /** @type {View} */
  const view = await consult("view", { ...asked, rules: fight.rules, state: fight.state });
  // The GM may have paused, or had the map forgotten, while the service answered.
  const isCurrent = (/** @type {{from: unknown, memory: unknown}} */ now) =>
    now.from === from && JSON.stringify(now.memory) === JSON.stringify(memory);
  const kept = changeShowing(fight, (now) => (isCurrent(now) ? { ...now, memory: view.memory } : now));
  if (kept.from === null) return null;
  const log = fight.log
    .filter((entry) => entry.number >= from && !entry.undone && entry.public?.length)
    .map((entry) => entry.public?.join(" ") ?? "");
  return {
    view,
    colours: view.combatants.map(({ side }) => sideClass(side)),
    log: log.slice(-ENTRIES_SHOWN),
    picture: await exploredPicture(fight, view, await picture),
  };
}

/** Call it after every change to the fight, or to what is shown of it. */
export function broadcast() {
  const { fight, ready, unreadable } = app;
  // Of two tabs with different games, the one that was opened last has the screen.
  if (!ready || unreadable || (recall("system") ?? fight.system) !== fight.system) return;
  report({ isPaused: showingOf(fight).from === null });
  if (!app.screen.isOpen) return;
  const picture = openPicture();
  queue = queue.then(async () => {
    if (fight.seed !== app.fight.seed) return;
    try {
      send({ type: "table", table: await tableOf(fight, picture) });
      report({ problem: null });
    } catch (error) {
      report({ problem: problemText(/** @type {Problem} */ (error)) });
    }
  });
}

export function followScreens() {
  listen(({ type }) => {
    if (type === "here" || type === "gone") report({ isOpen: type === "here" });
    if (type === "here") broadcast();
  });
  send({ type: "anyone there?" });
}
