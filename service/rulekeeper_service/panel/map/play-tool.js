/** The map in play: moving by the rules, and choosing a target. */

import { perform } from "../fight/play.js";
import { hasArea } from "../forms/magic-and-feats.js";
import { actor, aim, clickCard } from "../state/selection.js";
import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { problemText } from "../transport/problems.js";
import { html, once, useState } from "../widgets/ui.js";
import { beingLaid, isForArea, isOnePick, laidBy } from "./area-tool.js";
import { DoorButtons, doorsBy, swing } from "./doors.js";
import { takesAim, takesArea, takesRoute, useOpenForm } from "./form-link.js";
import { cellName, sameCell } from "./geometry.js";
import { carriedTo, place } from "./place-tool.js";
import { areaText, readout, tokenNotes } from "./readout.js";
import { measured, useRehearsal } from "./rehearsal.js";
import { traceOf } from "./trace.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Gesture, OpenForm, Table, Tool, Trace} from "./types.js" */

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
  const { map, grid, gesture, pointed, later, waiting } = table;
  const { state } = app.fight;
  const who = actor();
  const open = useOpenForm();
  const form = isActive && who?.at && open?.offers.actor === who.id ? open : null;
  const move = form && moveOf(form);
  const isFree = !move && !areMovesRuled();
  const laysArea = form && (takesArea(form.command) || takesAim(form.command));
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
  const trace = to && gesture && dragged ? traceOf(grid, gesture, dragged.at) : undefined;
  const command = laysArea ? beingLaid(form, table) : form?.command;
  const target = find(state, command?.target);
  const isAimed =
    command && !dragged && (command.area || hasArea(command) || (target?.at && target !== who));
  // What the actor cannot pay for, or must wait for, has a range and cover all the same.
  const attack = isAimed ? { ...command, force: true } : null;
  const rehearsal = useRehearsal(to ? { ...move.command, to } : attack, trace);
  const { supplied, route, area, barred, problem: refusal } = rehearsal;
  const destination = to ? (route ?? destinationAt(to)) : undefined;

  /** @type {(token: Combatant, cell: Cell, way?: Trace) => void} */
  function send(token, cell, way) {
    const cells = [cell];
    if (isFree || !token.at) return later({ play: () => place(token, cell), cells });
    if (token !== who) return pick(null, notActing(token));
    // A second press on a slow link is not a second move.
    if (!move || waiting.some((job) => sameCell(job.cells?.[0], cell))) return;
    const plain = { ...move.command, to: cell };
    const play = async () => {
      const found = way ? await measured(plain, way) : { command: plain, barred: "" };
      if (!found.barred) return perform(move.label, found.command);
      if (move.isChosen) form?.change(plain);
      pick(cell, found.barred);
    };
    later({ play, cells });
  }

  /** @param {Cell} cell The first press shows the move, and the second makes it. */
  function pressGround(cell) {
    if (who && (!who.at || sameCell(cell, picked))) return send(who, cell);
    if (move?.isChosen) form?.change({ ...form.command, to: cell });
    pick(cell);
  }

  /** @param {Combatant} token */
  function pressToken(token) {
    pick(null);
    if (!who) return;
    const isFriend = (/** @type {Combatant | undefined} */ one) =>
      one === who || Boolean(one?.side && one.side === who.side);
    const suggested = form?.offers.target && form.option.command.target;
    const isForFriend = suggested !== form?.offers.target && isFriend(find(state, suggested));
    if (!isFriend(token)) aim(who.id, token.id);
    else if (isForFriend) form?.change({ ...form.command, target: token.id });
    else if (token !== who) clickCard(token.id);
  }

  /** @param {Gesture} done */
  function finish(done) {
    const { token, cells } = done;
    const cell = carriedTo(done);
    const door = done.points.length === 1 && map.doors?.find(({ id }) => id === done.door);
    if (door) {
      const isSwinging = waiting.some(({ walls }) => String(walls) === String(door.sides));
      if (!isSwinging) later({ play: () => swing(door), walls: door.sides });
    } else if (laysArea && isForArea(form.command, done)) {
      form.change(laidBy(form, table, done));
    } else if (cells.length > 1) {
      if (token && cell && !sameCell(cell, token.at))
        send(token, cell, traceOf(grid, done, token.at));
    } else if (!token || destinationAt(cells[0])) pressGround(cells[0]);
    else pressToken(token);
  }

  function sentence() {
    if (dragged && isFree) return `${nameOf(dragged)} is placed at no cost.`;
    if (dragged && dragged !== who) return notActing(dragged);
    if (!who) return "Add a combatant, and place it here.";
    if (!who.at) return `${nameOf(who)} is not on the map. Pick a cell to put them on.`;
    if (remark && !to) return remark;
    if (refusal?.code === "out_of_range" && !to && !laysArea && !area) {
      return `${problemText(refusal)}. Drag ${nameOf(who)} to move, or pick another foe.`;
    }
    if (refusal) return problemText(refusal);
    if (to) {
      const why = barred || (!dragged && remark);
      const title = why ? `${why}. The best way` : move.label;
      return readout(`${title} to ${cellName(map, to)}`, supplied, destination);
    }
    if (form && area) return `${form.option.label} ${areaText(area)}`;
    if (form && supplied.length) return readout(form.option.label, supplied);
    if (laysArea) return `Pick where ${form.option.label} falls.`;
    return isFree
      ? "Drag a token to place it, at no cost."
      : "Drag the token to move it, or pick a foe to target.";
  }

  const [ghost, ghostAt] = dragged ? [dragged, dropAt] : [who, to || picked || route?.path.at(-1)];
  const refused = Boolean(refusal);
  const canConfirm = who && picked && !dragged && !(to && refused);
  const button = form && !canConfirm && form.button;
  return {
    paints: Boolean(laysArea && !isOnePick(form.command)),
    busy: rehearsal.busy || Boolean(isActive && who?.at && !form),
    finish,
    cancel: () => pick(null),
    marks: {
      reachable,
      notes: tokenNotes(supplied, command?.target, destination, area),
      path: who && route ? [who.at, ...route.path] : undefined,
      ghost:
        ghost && ghostAt ? { who: ghost, at: ghostAt, refused: refused && Boolean(to) } : undefined,
      aim:
        who && target?.at && attack && !to && !area
          ? { from: who, to: target, refused, end: route?.path.at(-1) }
          : undefined,
      area,
      cells: Array.isArray(command?.area) ? command.area : [],
      inReach: form?.option.targets ?? undefined,
      target: area ? null : command?.target,
    },
    panel: html`<p role="status">${sentence()}</p>
      ${
        canConfirm &&
        html`<button class="primary" onClick=${once(() => send(who, picked))}>
          ${move ? `${move.label} here` : `Put ${nameOf(who)} here`}
        </button>`
      }
      ${
        button &&
        html`<button class="primary act" disabled=${button.blocked} onClick=${once(button.press)}>${button.text}</button>`
      }
      ${doorsBy(map, picked).map((door) => html`<${DoorButtons} key=${door.id} door=${door} />`)}`,
  };
}
