/** The map in play: moving by the rules, and choosing a target. */

import { perform } from "../fight/play.js";
import { actor, aim, clickCard } from "../state/selection.js";
import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { attempt, problemText } from "../transport/problems.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { html, useState } from "../widgets/ui.js";
import { layingArea } from "./area-tool.js";
import { DoorButtons, doorsBy, swing } from "./doors.js";
import { takesArea, takesRoute, useOpenForm } from "./form-link.js";
import { cellName, sameCell } from "./geometry.js";
import { carriedTo, place } from "./place-tool.js";
import { readout, tokenNotes } from "./readout.js";
import { useRehearsal } from "./rehearsal.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Gesture, OpenForm, Table, Tool} from "./types.js" */

/** Each game's plain move. */
const WALKS = ["stride", "move"];

/** Before Initiative the GM is setting the table. */
const areMovesRuled = () => Boolean(app.fight.state.encounter);

/**
 * The move that a drag makes: the chosen action if it is one, and otherwise the plain one.
 * @param {OpenForm} form
 */
function moveOf({ option, offers, command }) {
  if (takesRoute(command)) return { ...option, command, isChosen: true };
  const walk = areMovesRuled() && offers.options.find(({ type }) => WALKS.includes(type));
  return walk ? { ...walk, isChosen: false } : null;
}

/**
 * The cell that the GM has picked, or a remark. Either lapses when its subject changes.
 * @param {unknown[]} subject
 */
function usePick(subject) {
  const nothing = {
    key: JSON.stringify(subject),
    picked: /** @type {Cell | null} */ (null),
    remark: "",
  };
  const [held, hold] = useState(nothing);
  const pick = (/** @type {Cell | null} */ picked, remark = "") =>
    hold({ ...nothing, picked, remark });
  return { ...(held.key === nothing.key ? held : nothing), pick };
}

/** @param {Combatant} token */
const notActing = (token) =>
  `${nameOf(token)} is not acting. To move a token outside the rules, use Place.`;

/**
 * @param {Table} table
 * @param {boolean} isActive
 * @returns {Tool & {busy: boolean}}
 */
export function usePlayTool(table, isActive) {
  const { map, gesture, pointed } = table;
  const { state } = app.fight;
  const who = actor();
  const open = useOpenForm();
  const form = isActive && who?.at && open?.offers.actor === who.id ? open : null;
  const move = form && moveOf(form);
  const isFree = !move && !areMovesRuled();
  const laysArea = form && takesArea(form.command);
  const { picked, remark, pick } = usePick([
    who?.id,
    state.step,
    form?.option.label,
    form?.command.target,
  ]);

  const carried = gesture && gesture.cells.length > 1 ? gesture.token : undefined;
  const dragged = laysArea && carried !== who ? undefined : carried;
  const dropAt = gesture && dragged && carriedTo(gesture);
  const reachable = ((dragged ? dragged === who : !laysArea) && move?.cells) || [];
  const destinationAt = (/** @type {Cell | null | undefined} */ cell) =>
    reachable.find(({ at }) => sameCell(at, cell));
  /** @type {Cell | undefined} */
  const staged = move?.isChosen ? move.command.to : picked;
  const to = move && (dragged ? dragged === who && dropAt : (staged ?? destinationAt(pointed)?.at));
  const destination = to ? destinationAt(to) : undefined;
  const target = find(state, form?.command.target);
  const isAimed = form && !dragged && (form.command.area || (target?.at && target !== who));
  // What the actor cannot pay for, or must wait for, has a range and cover all the same.
  const attack = isAimed ? { ...form.command, force: true } : null;
  const {
    supplied = [],
    path,
    refusal,
    busy,
  } = useRehearsal(to ? { ...move.command, to } : attack);

  /** @type {(token: Combatant, cell: Cell) => Promise<unknown>} */
  async function send(token, cell) {
    if (isFree || !token.at) return place(token, cell);
    if (token !== who) return pick(null, notActing(token));
    return move && perform(move.label, { ...move.command, to: cell });
  }

  /** @param {Cell} cell The first press shows the move, and the second makes it. */
  function pressGround(cell) {
    if (who && (!who.at || sameCell(cell, picked))) return attempt(() => send(who, cell));
    if (move?.isChosen) form?.change({ ...form.command, to: cell });
    pick(cell);
  }

  /** @param {Gesture} done */
  function finish(done) {
    const { token, cells } = done;
    const cell = carriedTo(done);
    const door = done.points.length === 1 && map.doors?.find(({ id }) => id === done.door);
    if (door) {
      if (!app.busy) attempt(() => swing(door, form?.offers));
    } else if (cells.length > 1) {
      if (token && cell && !sameCell(cell, token.at)) attempt(() => send(token, cell));
    } else if (!token || destinationAt(cells[0])) {
      pressGround(cells[0]);
    } else {
      pick(null);
      if (!who || token.id === who.id) return;
      if (token.side && token.side === who.side) clickCard(token.id);
      else aim(who.id, token.id);
    }
  }

  function sentence() {
    if (dragged && isFree) return `${nameOf(dragged)} is placed at no cost.`;
    if (dragged && dragged !== who) return notActing(dragged);
    if (!who) return "Add a combatant, and place it here.";
    if (!who.at) return `${nameOf(who)} is not on the map. Pick a cell to put them on.`;
    if (remark && !to) return remark;
    if (refusal?.code === "out_of_range" && !to) {
      return `${problemText(refusal)}. Drag ${nameOf(who)} to move, or pick another foe.`;
    }
    if (refusal) return problemText(refusal);
    if (to) return readout(`${move.label} to ${cellName(map, to)}`, supplied, destination);
    if (form && supplied.length) return readout(form.option.label, supplied);
    return isFree
      ? "Drag a token to place it, at no cost."
      : "Drag the token to move it, or pick a foe to target.";
  }

  const [ghost, ghostAt] = dragged ? [dragged, dropAt] : [who, to || picked];
  const refused = Boolean(refusal);
  const canConfirm = who && picked && !dragged && !(to && refused);
  /** @type {Tool & {busy: boolean}} */
  const tool = {
    busy: busy || Boolean(isActive && who?.at && !form),
    finish,
    cancel: () => pick(null),
    marks: {
      reachable,
      notes: tokenNotes(supplied, form?.command.target, destination),
      path: who && path?.length ? [who.at, ...path] : undefined,
      ghost:
        ghost && ghostAt ? { who: ghost, at: ghostAt, refused: refused && Boolean(to) } : undefined,
      aim: who && target?.at && attack && !to ? { from: who, to: target, refused } : undefined,
      inReach: form?.option.targets ?? undefined,
      target: form?.command.target,
    },
    panel: html`<p role="status">${sentence()}</p>
      ${
        canConfirm &&
        html`<button class="primary" onClick=${onClickAttempt(() => send(who, picked))}>
          ${move ? `${move.label} here` : `Put ${nameOf(who)} here`}
        </button>`
      }
      ${doorsBy(map, picked).map((door) => html`<${DoorButtons} key=${door.id} door=${door} />`)}`,
  };
  return laysArea ? layingArea(tool, form, table) : tool;
}
