/** The GM puts tokens on the map, moves them at no cost, and takes them off. */

import { Single } from "../common/forms/inputs.js";
import { perform, performAll } from "../fight/play.js";
import { app } from "../state/store.js";
import { find, nameOf } from "../state/words.js";
import { attempt } from "../transport/problems.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { html, useState } from "../widgets/ui.js";
import { sameCell } from "./geometry.js";
import { drawnPlaces } from "./import-map.js";
import { lineUp } from "./line-up.js";
import { elevationOf, shifted, tokens, unplaced } from "./tokens.js";
import { wholeMap } from "./whole-map.js";

/** @import {Cell, GameMap} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Gesture, Table, Tool} from "./types.js" */

const HELP = "Drag a token, or pick it and then a cell. It costs and provokes nothing.";

/** @type {(who: Combatant, at: Cell | null) => Promise<void>} */
export const place = (who, at) =>
  perform(at ? "Place" : "Off the map", { type: "place", actor: who.id, at });

/** @param {Gesture} gesture A large token keeps the cell by which it was taken under the pointer. */
export const carriedTo = ({ token, cells, end }) =>
  token && end && shifted(token.at, cells[0], end);

/** @param {GameMap} map */
async function lineUpTheRest(map) {
  const places = await lineUp(await wholeMap(map), unplaced(), tokens());
  if (!places.length) throw new Error("There is no room. Make the map larger under Map….");
  await performAll("Tokens placed", places);
}

/** @param {{map: GameMap}} props */
export function Unplaced({ map }) {
  const names = unplaced().map(nameOf);
  if (!names.length) return null;
  return html`<p class="note unplaced">
    Not on the map, and so in reach of everyone: ${names.join(", ")}.${" "}
    <button onClick=${onClickAttempt(() => lineUpTheRest(map))}>Line them up</button>
  </p>`;
}

/** @param {{who: Combatant}} props */
function Elevation({ who }) {
  const [elevation, setElevation] = useState(/** @type {number | undefined} */ (elevationOf(who)));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const command = { type: "place", actor: who.id, at: who.at, elevation: elevation ?? 0 };
    attempt(() => perform(`Elevation ${command.elevation}`, command));
  };
  return html`<form class="fields" onSubmit=${submit}>
    <${Single}
      label="Elevation"
      schema=${{ type: "integer", minimum: 0, default: 0 }}
      hint=${{}}
      value=${elevation}
      onChange=${setElevation}
    />
    <button disabled=${(elevation ?? 0) === elevationOf(who)}>Set</button>
  </form>`;
}

/**
 * @param {Table} table
 * @returns {Tool}
 */
export function usePlaceTool({ gesture, pointed, later }) {
  const [heldId, hold] = useState(/** @type {string | null} */ (null));
  const waiting = unplaced();
  const held = find(app.fight.state, heldId) ?? waiting.at(0);
  /** @type {(who: Combatant | undefined, at: Cell | null) => void} With nobody, the next in line. */
  function put(who, at) {
    hold(null);
    async function play() {
      const next = who ?? unplaced().at(0);
      if (next) await place(next, at);
    }
    later({ play, cells: at ? [at] : [] });
  }

  /** @param {Gesture} done */
  function finish(done) {
    const { token, cells } = done;
    if (!token) return held && cells.length === 1 && put(heldId ? held : undefined, cells[0]);
    if (cells.length === 1) return hold(token.id === heldId ? null : token.id);
    const at = carriedTo(done);
    return at && !sameCell(at, token.at) && put(token, at);
  }

  const [who, at] = gesture?.token ? [gesture.token, carriedTo(gesture)] : [held, pointed];
  const choice = (/** @type {Combatant} */ one) =>
    html`<button key=${one.id} aria-pressed=${one === held} onClick=${() => hold(one.id)}>
      Place ${nameOf(one)}
    </button>`;
  return {
    finish,
    cancel: () => hold(null),
    marks: { ghost: who && at ? { who, at } : undefined, target: held?.id, places: drawnPlaces() },
    panel: html`<p role="status">
        ${held ? `Pick a cell for ${nameOf(held)}.` : HELP}
      </p>
      ${waiting.length > 1 && waiting.map(choice)}
      ${held?.at && html`<${Elevation} key="${held.id} ${held.elevation}" who=${held} />`}
      ${held?.at && html`<button onClick=${() => put(held, null)}>Take off the map</button>`}`,
  };
}
