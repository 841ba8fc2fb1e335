/** One token. The players' screen draws with it too: no store. */

import { classes, html } from "../widgets/ui.js";
import { middleOf } from "./geometry.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Grid} from "./geometry.js" */

const LETTERS = new Intl.Segmenter();

/** @param {string} name "Raider 2" is R2, and "Wren" is Wr. */
function initials(name) {
  const words = name.trim().split(/\s+/);
  const letters = (/** @type {string} */ word) =>
    Array.from(LETTERS.segment(word), (one) => one.segment);
  const last = words[words.length - 1];
  if (words.length === 1) return letters(last).slice(0, 2).join("");
  return letters(words[0])[0] + (/^\d{1,2}$/.test(last) ? last : letters(last)[0]);
}

/**
 * Drawn at a hundred times its size and scaled down, since browsers round very small type.
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.name
 * @param {string} props.colour The class of its side.
 * @param {Grid} props.grid
 * @param {Cell[]} props.cells
 * @param {number} [props.left] The share of its points that it has left.
 * @param {number} [props.elevation]
 * @param {Record<string, unknown>} [props.flags] Classes, such as `acting`, `down` and `above`.
 */
export function Token({ id, name, colour, grid, cells, left = 1, elevation = 0, flags = {} }) {
  const [x, y] = middleOf(cells.map(grid.centre));
  // A flyer is drawn smaller and aside, so that whoever is beneath can be seen and picked.
  const aside = flags.above ? "translate(20 -20) scale(.62)" : "";
  const radius = 40 * Math.sqrt(cells.length);
  return html`<g class="token ${colour} ${classes(flags)}">
    <title>${name}</title>
    ${cells.length > 1 && html`<path class="footprint" d=${grid.outline(cells)} />`}
    <g transform="translate(${x} ${y}) scale(.01) ${aside}">
      <circle class="base" r=${radius + 7} />
      <circle class="ring" r=${radius + 7} />
      <circle class="disc" data-token=${id} r=${radius} />
      <text>${initials(name)}</text>
      ${left < 1 && html`<path class="lost" d="M-22 24h44" /><path class="left" d="M-22 24h${44 * left}" />`}
      ${elevation > 0 && html`<text class="elevation" x=${0.6 * radius} y=${-0.8 * radius}>↑${elevation}</text>`}
    </g>
  </g>`;
}
