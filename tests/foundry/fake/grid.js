// Foundry's grids. An offset's i is the row, and j the column.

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

  getOffset(point) {
    const [{ i, j }] = this.nearest(point, 1);
    return { i, j };
  }

  getVertices(offset) {
    const { x, y } = this.getCenterPoint(offset);
    const [count, first] = this.isSquare ? [4, 45] : [6, this.columns ? 0 : 30];
    const radius = this.size / Math.sqrt(this.isSquare ? 2 : 3);
    return Array.from({ length: count }, (_, corner) => {
      const angle = ((first + (360 * corner) / count) * Math.PI) / 180;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  /** The fake's own: the pixels from one row to the next, and from one column to the next. */
  get steps() {
    const across = this.isHexagonal ? (this.size * ROOT_3) / 2 : this.size;
    return this.columns ? [this.size, across] : [across, this.size];
  }

  /** The fake's own: the spaces around a point, nearest first. */
  nearest({ x, y }, within) {
    const [row, column] = [y, x].map((pixels, axis) => Math.floor(pixels / this.steps[axis]));
    const near = [];
    for (let i = row - within; i <= row + within; i++) {
      for (let j = column - within; j <= column + within; j++) {
        const centre = this.getCenterPoint({ i, j });
        near.push({ i, j, pixels: Math.hypot(centre.x - x, centre.y - y) });
      }
    }
    return near.sort((a, b) => a.pixels - b.pixels);
  }

  /** The fake's own: the spaces nearest to the middle of a token, row by row. */
  covered({ x, y, width }) {
    if (this.isGridless) return [];
    const middle = { x: x + (width * this.size) / 2, y: y + (width * this.size) / 2 };
    const wide = Math.ceil(width);
    return this.nearest(middle, wide + 1)
      .slice(0, this.isSquare ? wide ** 2 : HEXES_COVERED[wide])
      .sort((a, b) => a.i - b.i || a.j - b.j)
      .map(({ i, j }) => ({ i, j, k: 0 }));
  }
}
