// A token's move, as on the mover's client. It is cut into legs where it enters a region.

import { testCollision } from "./walls.js";

const { server } = parent;
const STEP_PIXELS = 5;

function middleOf(token, { x, y }) {
  const half = (token._source.width * token.parent.grid.size) / 2;
  return { x: x + half, y: y + half };
}

/** Each is `{end, region}`. The action `displace` meets no region. */
function legsOf(token, waypoints) {
  const regions = token.parent.regions.filter(({ source }) => source.behavior);
  const regionAt = (point) => regions.find((region) => region.testPoint(middleOf(token, point)));
  const legs = [];
  let from = token._source;
  for (const to of waypoints) {
    const pixels = to.action === "displace" ? 0 : Math.hypot(to.x - from.x, to.y - from.y);
    for (let gone = 0, inside = regionAt(from); gone < pixels;) {
      gone = Math.min(gone + STEP_PIXELS, pixels);
      const along = (key) => Math.round(from[key] + ((to[key] - from[key]) * gone) / pixels);
      const end = { x: along("x"), y: along("y") };
      const region = regionAt(end);
      if (region && region !== inside) legs.push({ end, region });
      inside = region;
    }
    from = to;
  }
  const { x, y, elevation, level } = from;
  return [...legs, { end: { x, y, elevation, level } }];
}

/** A region's `behavior` is `stop`, as a Teleport does, `pause`, as stairs do, or `note`. */
async function goOn(token, movement, [{ region }, ...rest]) {
  if (region) server.entered.push(region.id);
  else movement.state = "completed";
  if (region?.source.behavior === "stop") movement.state = "stopped";
  if (region?.source.behavior === "pause") {
    movement.state = "paused";
    await new Promise((resume) => (movement.resume = resume));
    if (movement.state === "paused") movement.state = "pending";
  }
  if (movement.state !== "pending") return movement.state === "completed";
  // The next leg waits for the animation of this one.
  await server.commit(() => new Promise((done) => setTimeout(done, 20)));
  await token.update(rest[0].end);
  return goOn(token, movement, rest);
}

/** 13 answers after the first leg, and 14 at the end, with false if the move was stopped. */
export async function move(token, given, { method = "api", constrainOptions = {} } = {}) {
  const { x, y, level } = token._source;
  const waypoints = [given].flat().map((point) => ({ explicit: true, ...point }));
  const middles = [{ x, y }, ...waypoints].map((point) => middleOf(token, point));
  const isWalled = ({ action }, index) =>
    action !== "displace" &&
    testCollision(middles[index], middles[index + 1], { type: "move", mode: "any", level });
  if (!constrainOptions.ignoreWalls && waypoints.some(isWalled)) return false;
  const planned = {
    method,
    origin: { x, y },
    passed: { waypoints: waypoints.slice(0, 1) },
    pending: { waypoints: waypoints.slice(1) },
  };
  if (!Hooks.call("preMoveToken", token, planned, {})) return false;
  const legs = legsOf(token, waypoints);
  if (!(await token.update(legs[0].end))) return false;
  token.movement = { state: "pending", user: game.user };
  const arrived = goOn(token, token.movement, legs);
  return game.release.generation < 14 || arrived;
}
