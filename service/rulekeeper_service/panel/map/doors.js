/** Opening, shutting and locking doors. */

import { perform } from "../fight/play.js";
import { actor } from "../state/selection.js";
import { app } from "../state/store.js";
import { consult } from "../transport/api.js";
import { onClickPerform } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";
import { hasCell } from "./geometry.js";

/** @import {Cell, Door, GameMap} from "../state/map-types.js" */
/** @import {OptionsReply} from "../state/types.js" */

/** @type {(map: GameMap, cell: Cell | null) => Door[]} */
export const doorsBy = ({ doors = [] }, cell) =>
  doors.filter(({ sides }) => sides.some((side) => hasCell(side, cell)));

/** @param {Door} door */
const swingText = ({ id, open }) => `${open ? "Shut" : "Open"} ${id}`;

/**
 * In an encounter it is the actor's action, if the service offers them that door. Otherwise it is
 * the GM's.
 * @param {Door} door
 */
export async function swing(door) {
  const { id, open } = door;
  const who = app.fight.state.encounter && actor();
  /** @type {OptionsReply | undefined} */
  const offers = who?.at && (await consult("options", { actor: who.id }));
  const offer = offers?.options.find(({ type, command }) => type === "door" && command.id === id);
  return perform(swingText(door), offer?.command ?? { type: "door", id, open: !open });
}

/** @param {{door: Door}} props */
export function DoorButtons({ door }) {
  const { id, open, locked } = door;
  const button = (/** @type {string} */ text, /** @type {object} */ change) =>
    html`<button title="As the GM, at no cost" onClick=${onClickPerform(text, { type: "door", id, ...change })}>
      ${text}
    </button>`;
  return html`${button(swingText(door), { open: !open })}
  ${button(`${locked ? "Unlock" : "Lock"} ${id}`, { locked: !locked })}`;
}
