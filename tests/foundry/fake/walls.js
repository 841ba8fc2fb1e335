// Foundry's test of a ray against the walls of the viewed scene and level.

const [NONE, LIMITED, PROXIMITY, DISTANCE] = [0, 10, 30, 40];
const OPEN = 1;

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

function pixelsTo(point, a, b) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(a.x + share * x - point.x, a.y + share * y - point.y);
}

/** A wall at the ray's start is ignored, and one at its end counts. */
function shareOfRay(from, to, a, b) {
  const [start, end] = [cross(a, b, from), cross(a, b, to)];
  const isMet = start && start * end <= 0 && cross(from, to, a) * cross(from, to, b) <= 0;
  return isMet ? start / (start - end) : null;
}

/** The default mode gives an array, truthy even if empty. */
export function testCollision(origin, destination, config) {
  const { type, mode = "all", useThreshold = false, level = window.client.level } = config;
  if (!type) throw new Error("testCollision needs a type");
  const [from, to] = [origin, destination].map(rounded);
  const { size, distance } = canvas.scene.grid;
  const met = canvas.scene.walls.contents.flatMap((wall) => {
    const [a, b] = [0, 2].map((index) => ({ x: wall.c[index], y: wall.c[index + 1] }));
    const [kind, limit] = [wall[type], (wall.threshold[type] * size) / distance];
    if (kind === NONE || (wall.door && wall.ds === OPEN)) return [];
    if (wall.includedInLevel && !wall.includedInLevel(level)) return [];
    const isNear = pixelsTo(from, a, b) < limit;
    if (useThreshold && limit && kind === (isNear ? PROXIMITY : DISTANCE)) return [];
    const share = shareOfRay(from, to, a, b);
    return share === null ? [] : [{ share, isLimited: kind === LIMITED }];
  });
  // Two walls that meet on the ray are one crossing, and sight passes the first limited one.
  const crossings = [...Map.groupBy(met, ({ share }) => share.toFixed(6))]
    .sort(([one], [other]) => one - other)
    .map(([, walls]) => walls);
  if (crossings[0]?.every(({ isLimited }) => isLimited)) crossings.shift();
  return mode === "any" ? crossings.length > 0 : crossings;
}
