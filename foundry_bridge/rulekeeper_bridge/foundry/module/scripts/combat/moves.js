// Moves the tokens and the doors as a reply has them, one command after the other.

import { UserError } from "../common/errors.js";
import { floorOfCell } from "../map/cells.js";
import { displace, positionAt, walk } from "../map/tokens.js";
import { LOCKED, OPEN, SHUT } from "../map/walls.js";
import { localize } from "../storage/language.js";
import { post } from "../transport/service.js";
import { doorsIn } from "./door-history.js";

/** @typedef {Rulekeeper.Cell} Cell */
/** @typedef {Rulekeeper.Reply} Reply */

const FORCED = ["pushed", "pulled"];

/** @param {Rulekeeper.Json} door */
const stateOf = ({ open, locked }) => (open ? OPEN : locked ? LOCKED : SHUT);

/**
 * The cells that someone walked or was pushed through. A push that ends a walk is logged before it,
 * so the legs are joined by where each starts.
 * @param {string} id
 * @param {Cell} start
 * @param {Rulekeeper.Event[]} events of one command
 * @returns {Cell[]}
 */
function pathOf(id, start, events) {
  const legs = events.filter(
    ({ who, type, facts }) => who === id && (facts.path || (FORCED.includes(type) && facts.to)),
  );
  const next = legs.find(({ facts }) => String(facts.from) === String(start));
  if (!next) return [];
  const rest = legs.filter((leg) => leg !== next);
  return [...(next.facts.path ?? [next.facts.to]), ...pathOf(id, next.facts.to, rest)];
}

/**
 * The reply as far as one of its commands, and then with the tokens where Foundry stopped them.
 * @param {Reply} reply
 * @param {number} count how many commands stand
 * @param {Rulekeeper.Json[]} places
 * @returns {Promise<Reply>}
 */
async function cutShort({ state, seed, combat, ...reply }, count, places) {
  const changes = reply.played.slice(count).flatMap((entry) => entry.changes);
  const commands = [{ type: "undo", changes }, ...places];
  /** @type {Reply} */
  const cut = await post("play", { state, seed, commands, events: true, public: {} });
  if (cut.refused) throw new UserError(cut.refused.code, cut.refused.detail);
  const played = [...reply.played.slice(0, count), ...cut.played.slice(1)];
  return {
    ...cut,
    combat,
    played,
    results: [...reply.results.slice(0, count), ...cut.results.slice(1)],
    changes: played.flatMap((entry) => entry.changes),
    refused: { code: "stopped", detail: localize("map.stopped") },
  };
}

/**
 * @param {import("./writing.js").Writer} writer
 * @param {Rulekeeper.Board} board
 * @param {Reply} planned
 * @returns {Promise<Reply>} what came of it, which is less if Foundry stopped a token
 */
export async function moveOnBoard(writer, { scene, pieces, grounds }, planned) {
  // Only the reply's moves are made. One that a region makes meanwhile stands, as if by hand.
  const shown = new Map([...pieces].map(([id, { place }]) => [id, place.at]));
  /** @type {(id: string, at?: Cell | null, levels?: number) => Promise<void>} */
  const put = async (id, at, levels) => {
    const { token, place } = pieces.get(id) ?? {};
    if (!token || !at || (String(at) === String(shown.get(id)) && levels === undefined)) return;
    const floor = floorOfCell(scene, at);
    const height =
      floor === floorOfCell(scene, shown.get(id)) ? levels : (levels ?? place?.elevation);
    const position = {
      ...positionAt(token, at),
      ...(height !== undefined && { elevation: grounds[floor] + height * scene.grid.distance }),
    };
    await writer.move(token, () => displace(token, position));
    shown.set(id, at);
  };
  /** @param {Rulekeeper.Change[]} changes */
  const swingDoors = async (changes) => {
    for (const door of doorsIn(changes, "after").values()) {
      const [wall, ds] = [scene.walls.get(door.id), stateOf(door)];
      if (wall && wall.ds !== ds) await writer.update(wall, { ds });
      else if (planned.played && door.open && door.locked) {
        throw new UserError("not_allowed", localize("map.lockOpenDoor"));
      }
    }
  };

  let reply = planned;
  /** @type {{changes: Rulekeeper.Change[]}[]} An undo has none: its tokens are only put back. */
  const played = planned.played ?? [];
  for (const [index, { changes }] of played.entries()) {
    const stopped = [];
    for (const { combatant, field, before, after } of changes) {
      const id = String(combatant);
      const token = field === "at" && pieces.get(id)?.token;
      if (!token) continue;
      const path = pathOf(id, before, planned.results[index].events);
      if (path.length) {
        await put(id, before);
        const at = await writer.move(token, () => walk(token, path));
        shown.set(id, at);
        if (String(at) !== String(path.at(-1))) {
          stopped.push({ type: "place", actor: id, at, force: true });
          continue;
        }
      }
      await put(id, after);
    }
    await swingDoors(changes);
    if (!stopped.length) continue;
    reply = await cutShort(planned, index + 1, stopped);
    break;
  }
  if (!planned.played) await swingDoors(planned.changes);
  for (const { id, at, elevation = 0 } of reply.state.combatants) {
    const isLifted = reply.changes.some((one) => one.combatant === id && one.field === "elevation");
    await put(id, at, isLifted ? elevation : undefined);
  }
  return reply;
}
