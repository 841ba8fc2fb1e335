// Foundry's grids and its test of sight. An offset's i is the row, and j the column.

const ROOT_3 = Math.sqrt(3);
/** How many hexes a token covers, by its width. */
const HEXES_COVERED = { 1: 1, 2: 3, 3: 7 };

/** Types: 0 none, 1 square, 2 odd rows, 3 even rows, 4 odd columns, 5 even columns. */
export class Grid {
  constructor({ type = 0, size = 100, distance = 1 } = {}) {
    Object.assign(this, { type, size, distance });
    Object.assign(this, { isGridless: type === 0, isSquare: type === 1, isHexagonal: type > 1 });
    if (!this.isHexagonal) return;
    const [columns, even] = [type > 3, type % 2 === 1];
    const half = (line) => (even ? Math.ceil : Math.floor)(line / 2);
    Object.assign(this, { columns, even });
    this.getCube = ({ i, j }) => {
      const [q, r] = columns ? [j, i - half(j)] : [j - half(i), i];
      return { q, r, s: -q - r };
    };
    this.cubeToOffset = ({ q, r }) =>
      columns ? { i: r + half(q), j: q } : { i: r, j: q + half(r) };
  }

  getCenterPoint({ i, j }) {
    const { size } = this;
    if (this.isSquare) return { x: (j + 0.5) * size, y: (i + 0.5) * size };
    const [line, place] = this.columns ? [j, i] : [i, j];
    const isNamed = Math.abs(line % 2) === (this.even ? 0 : 1);
    const along = (place + (isNamed ? 0.5 : 0)) * size;
    const across = size / ROOT_3 + (line * size * ROOT_3) / 2;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  /** The fake's own: the spaces nearest to the middle of a token, row by row. */
  covered({ x, y, width }) {
    if (this.isGridless) return [];
    const middle = { x: x + (width * this.size) / 2, y: y + (width * this.size) / 2 };
    const [row, column] = [middle.y, middle.x].map((pixels) => Math.floor(pixels / this.size));
    const near = [];
    for (let i = row - 12; i <= row + 12; i++) {
      for (let j = column - 12; j <= column + 12; j++) {
        const centre = this.getCenterPoint({ i, j });
        near.push({ i, j, pixels: Math.hypot(centre.x - middle.x, centre.y - middle.y) });
      }
    }
    const wide = Math.ceil(width);
    return near
      .sort((a, b) => a.pixels - b.pixels)
      .slice(0, this.isSquare ? wide ** 2 : HEXES_COVERED[wide])
      .sort((a, b) => a.i - b.i || a.j - b.j)
      .map(({ i, j }) => ({ i, j, k: 0 }));
  }
}

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** Only the viewed scene's walls count. The default mode gives an array, truthy even if empty. */
export function testCollision(from, to, { type, mode = "all" }) {
  if (!type) throw new Error("testCollision needs a type");
  const met = canvas.scene.walls.filter(({ source: { c, open, passes = [] } }) => {
    const [a, b] = [0, 2].map((index) => ({ x: c[index], y: c[index + 1] }));
    const crosses = side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
    return crosses && !open && !passes.includes(type);
  });
  return mode === "any" ? met.length > 0 : met;
}
