// Reads and writes tokens through Roll20's undocumented `Campaign` object.

import { UserError } from "./common/errors.js";
import { pause } from "./common/http.js";
import { quoted } from "./errors.js";
import { splitList } from "./values.js";

/**
 * @typedef {object} Token A token as it is at one moment, in plain data.
 * @property {string} id
 * @property {string} owner Whose points it shows: a linked token's character's, else its own.
 * @property {boolean} isReadable False if Roll20's page does not give access to tokens.
 * @property {string} name
 * @property {boolean} hidden Whether it is on a layer that players cannot see.
 * @property {boolean} player
 * @property {{value: string, max: string}[]} bars
 * @property {string[]} markers
 * @property {Box} box
 * @property {Attribute[] | null} attributes Null with no character.
 *
 * @typedef {{name: string, value: string, max: string, isOnABar: boolean}} Attribute
 * @typedef {{left: number, top: number, width: number, height: number}} Box Its centre and size.
 * @typedef {{cell: number[], left: number, top: number}} Move
 */

/**
 * @typedef {object} Edit
 * @property {Token} token As it was read.
 * @property {{bar: number, value: string, max: string}[]} bars Bars count from 0.
 * @property {string[]} markers All that it should have.
 * @property {Move | null} [move]
 */

const SEEN_LAYERS = ["objects", "map", "foreground"];
const TOKEN_LAYERS = ["objects", "gmlayer"];
const LONGEST_NAME = 200;
const LOADING_MILLISECONDS = 5000;
// Roll20 reports no refused write: the old value just comes back.
const REVERT_MILLISECONDS = 400;

function graphics() {
  return unsafeWindow.Campaign?.activePage?.()?.thegraphics;
}

/**
 * @param {Roll20Model | undefined} model
 * @param {string} key
 */
function textOf(model, key) {
  return String(model?.get(key) ?? "").trim();
}

/** @param {Roll20Model | undefined} graphic */
function characterOf(graphic) {
  const id = textOf(graphic, "represents");
  return id ? unsafeWindow.Campaign?.characters?.get(id) : undefined;
}

/**
 * @param {Roll20Model | undefined} graphic
 * @param {number} bar
 */
function barLink(graphic, bar) {
  const id = textOf(graphic, `bar${bar + 1}_link`);
  return { id, attribute: id ? characterOf(graphic)?.attribs.get(id) : undefined };
}

/** @param {string} id */
export const isOnPage = (id) => Boolean(graphics()?.get(id));

export function tokenIdsOnPage() {
  return graphics()?.models.map(({ id }) => id) ?? [];
}

/** @param {Roll20Model | undefined} graphic */
function nameOf(graphic) {
  return asName(textOf(graphic, "name") || textOf(characterOf(graphic), "name"));
}

/** @param {string} text */
export const asName = (text) => text.slice(0, LONGEST_NAME).toWellFormed();

/** @param {Roll20Model | undefined} graphic */
const isHidden = (graphic) => Boolean(graphic) && !SEEN_LAYERS.includes(textOf(graphic, "layer"));

/** @param {Roll20Model | undefined} graphic */
const controllersOf = (graphic) =>
  [graphic, characterOf(graphic)].flatMap((model) => splitList(textOf(model, "controlledby")));

/**
 * No player controls a token that they cannot see, or the table would be told of it.
 * @type {(id: string, player?: string) => boolean}
 */
export function isControlledBy(id, player) {
  const graphic = graphics()?.get(id);
  const isListed = controllersOf(graphic).some((one) => one === player || one === "all");
  return Boolean(player) && isListed && !isHidden(graphic);
}

/** The tokens of the GM's page that have a name or a player. */
export function pageTokens() {
  return (graphics()?.models ?? [])
    .filter((graphic) => TOKEN_LAYERS.includes(textOf(graphic, "layer")))
    .filter((graphic) => nameOf(graphic) || controllersOf(graphic).length)
    .map((graphic) => ({ id: graphic.id, name: nameOf(graphic), hidden: isHidden(graphic) }));
}

/**
 * Roll20 fetches a character's attributes only when its sheet is first opened.
 * @param {string} id
 */
export async function loadAttributes(id) {
  const attributes = characterOf(graphics()?.get(id))?.attribs;
  if (attributes && !attributes.backboneFirebase && unsafeWindow.BackboneFirebase) {
    attributes.backboneFirebase = new unsafeWindow.BackboneFirebase(attributes);
  }
  if (attributes?.backboneFirebase && !attributes.models.length) {
    const arrival = attributes.backboneFirebase.reference.once("value");
    // With no attributes it would play on the game's defaults, and in the open if it is hidden.
    if (!(await Promise.race([arrival.then(() => true), pause(LOADING_MILLISECONDS)]))) {
      throw new UserError(
        "invalid",
        "Roll20 has not loaded a character's attributes yet. Try again.",
      );
    }
  }
}

/**
 * @param {string} id
 * @param {string[]} fields What each bar shows.
 * @returns {Token}
 */
export function readToken(id, fields) {
  const graphic = graphics()?.get(id);
  if (graphics() && !graphic) {
    throw new UserError(
      "invalid",
      `There is no token ${quoted(id)} on the page that the GM is viewing. ` +
        "The GM must open the token's page; then try again.",
    );
  }
  const character = characterOf(graphic);
  const links = fields.map((field, bar) => (field === "none" ? "" : barLink(graphic, bar).id));
  const [left, top, width, height] = ["left", "top", "width", "height"].map((key) =>
    Number(textOf(graphic, key)),
  );
  return {
    id,
    owner: character && links.some(Boolean) ? character.id : id,
    isReadable: Boolean(graphic),
    name: nameOf(graphic),
    hidden: isHidden(graphic),
    player: controllersOf(graphic).length > 0,
    bars: fields.map((_, bar) => {
      const { attribute } = barLink(graphic, bar);
      return {
        value: attribute ? textOf(attribute, "current") : textOf(graphic, `bar${bar + 1}_value`),
        max: attribute ? textOf(attribute, "max") : textOf(graphic, `bar${bar + 1}_max`),
      };
    }),
    markers: textOf(graphic, "statusmarkers").split(",").filter(Boolean),
    box: { left, top, width, height },
    attributes:
      character?.attribs.models.map((attribute) => ({
        name: textOf(attribute, "name"),
        value: textOf(attribute, "current"),
        max: textOf(attribute, "max"),
        isOnABar: links.includes(attribute.id),
      })) ?? null,
  };
}

/**
 * Whether the values were saved, and stayed.
 * @param {Roll20Model | undefined} model
 * @param {Record<string, string | number>} values
 */
async function saved(model, values) {
  if (!model) return false;
  const changing = Object.keys(values).filter((key) => textOf(model, key) !== String(values[key]));
  const before = changing.map((key) => textOf(model, key));
  try {
    model.save(values);
  } catch (error) {
    console.warn("Rulekeeper could not save a token.", error);
    return false;
  }
  await pause(REVERT_MILLISECONDS);
  return changing.every((key, place) => textOf(model, key) !== before[place]);
}

/**
 * Makes every write at once, and returns the part of the edit that was not saved.
 * @param {Edit} edit
 * @returns {Promise<Edit>}
 */
export async function writeToken({ token, bars, markers, move }) {
  const graphic = graphics()?.get(token.id);
  const writes = bars.map(({ bar, value, max }) => {
    const link = barLink(graphic, bar);
    const shown = saved(graphic, { [`bar${bar + 1}_value`]: value, [`bar${bar + 1}_max`]: max });
    if (!link.id) return shown;
    // A linked bar is a copy of its attribute, which Roll20 refreshes only when it is told to.
    return saved(link.attribute, { current: value, max }).then((isSaved) => {
      const name = textOf(link.attribute, "name");
      if (isSaved) characterOf(graphic)?.updateTokensByName?.(name, link.id);
      return isSaved;
    });
  });
  const statusmarkers = markers.join(",");
  const [marked, moved, ...written] = await Promise.all([
    statusmarkers === token.markers.join(",") || saved(graphic, { statusmarkers }),
    !move || saved(graphic, { left: move.left, top: move.top }),
    ...writes,
  ]);
  return {
    token,
    bars: bars.filter((_, place) => !written[place]),
    markers: marked ? token.markers : markers,
    move: moved ? null : move,
  };
}
