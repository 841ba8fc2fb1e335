// `window.Campaign`, with only the parts that the bridge may rely on.

import { game, publish, violations } from "./game.js";

const MARKERS = `red blue green brown purple pink yellow dead skull sleepy half-heart half-haze
  interdiction snail lightning-helix spanner chained-heart chemical-bolt death-zone drink-me
  edge-crack ninja-mask stopwatch fishing-net overdrive strong fist padlock three-leaves fluffy-wing
  pummeled tread arrowed aura back-pain black-flag bleeding-eye bolt-shield broken-heart cobweb
  broken-shield flying-flag radioactive trophy broken-skull frozen-orb rolling-bomb white-tower grab
  screaming grenade sentry-gun all-for-one angel-outfit archery-target`.split(/\s+/);

const KEYS = {
  graphic:
    /^(name|layer|represents|controlledby|statusmarkers|left|top|width|height|bar[1-4]_(value|max|link))$/,
  character: /^(name|controlledby)$/,
  player: /^displayname$/,
  attribute: /^(name|current|max)$/,
};
const WRITABLE = /^(statusmarkers|bar[1-4]_(value|max)|current|max|left|top)$/;
const PIXELS = /^(left|top)$/;
const PAGE_KEYS = /^(grid_type|snapping_increment|showgrid|grid_offset_[xy])$/;

function model(kind, path) {
  const record = path.reduce((part, step) => part[step], game);
  return {
    id: path.at(-1),
    get(key) {
      if (!KEYS[kind].test(key)) violations.push(`A ${kind} has no ${key}`);
      return record[key] ?? "";
    },
    save(values) {
      for (const [key, value] of Object.entries(values)) {
        const type = PIXELS.test(key) ? "number" : "string";
        const isSound = KEYS[kind].test(key) && WRITABLE.test(key) && typeof value === type;
        if (!isSound || /undefined|null|NaN/.test(value)) violations.push(`Saved ${key}=${value}`);
      }
      const tags = (values.statusmarkers ?? "").split(",").map((marker) => marker.split("@")[0]);
      for (const tag of tags.filter((one) => one && !MARKERS.includes(one))) {
        if (!record.statusmarkers?.includes(tag)) violations.push(`No marker ${tag}`);
      }
      if (record.writes === "throw") throw new Error("Permission denied");
      const before = Object.fromEntries(Object.keys(values).map((key) => [key, record[key]]));
      publish({ path, values });
      if (record.writes === "revert") setTimeout(() => publish({ path, values: before }));
    },
  };
}

function collection(ids, modelOf) {
  return {
    get models() {
      return ids().map(modelOf);
    },
    get: (id) => (ids().includes(id) ? modelOf(id) : undefined),
  };
}

const attributeCollections = new Map();

function character(id) {
  if (!attributeCollections.has(id)) {
    const attribs = collection(
      () => (attribs.hasArrived ? Object.keys(game.characters[id].attribs) : []),
      (attribute) => model("attribute", ["characters", id, "attribs", attribute]),
    );
    attributeCollections.set(id, attribs);
  }
  return {
    ...model("character", ["characters", id]),
    attribs: attributeCollections.get(id),
    /** Saving an attribute moves no bar; this does. */
    updateTokensByName(name, attributeId) {
      const attribute = game.characters[id].attribs[attributeId];
      if (attribute?.name !== name) violations.push(`No attribute ${name} at ${attributeId}`);
      for (const [token, graphic] of Object.entries(game.graphics)) {
        for (const bar of ["bar1", "bar2", "bar3", "bar4"]) {
          if (graphic.represents !== id || graphic[`${bar}_link`] !== attributeId) continue;
          const values = { [`${bar}_value`]: attribute.current, [`${bar}_max`]: attribute.max };
          publish({ path: ["graphics", token], values });
        }
      }
    },
  };
}

/** A character's attributes are empty until one of these has fetched them. */
export class BackboneFirebase {
  /** While this is a list, fetches wait in it. */
  static held = null;

  constructor(attribs) {
    const fetching = (arrive) => BackboneFirebase.held?.push(arrive) ?? setTimeout(arrive, 5);
    const arrival = new Promise(fetching).then(() => {
      attribs.hasArrived = true;
    });
    this.reference = { once: () => arrival };
  }
}

let unsaved = {};

export const Campaign = {
  get(key) {
    if (!["turnorder", "release"].includes(key)) violations.push(`The campaign has no ${key}`);
    return unsaved[key] ?? game.campaign?.[key] ?? "";
  },
  set(key, text) {
    const isSound = (row) => "pr" in row && (row.id === "-1" || row._pageid);
    if (key !== "turnorder" || !JSON.parse(text).every(isSound))
      violations.push(`Set ${key}=${text}`);
    unsaved[key] = text;
  },
  save() {
    publish({ path: ["campaign"], values: unsaved });
    unsaved = {};
  },
  activePage: () => ({
    id: "-page",
    /** Until a test lays a grid, the page has none. */
    get(key) {
      if (!PAGE_KEYS.test(key)) violations.push(`A page has no ${key}`);
      return { grid_type: "square", snapping_increment: 1, showgrid: false, ...game.page }[key];
    },
    thegraphics: collection(
      () => Object.keys(game.graphics).filter((id) => !game.graphics[id].isElsewhere),
      (id) => model("graphic", ["graphics", id]),
    ),
  }),
  characters: collection(() => Object.keys(game.characters), character),
  players: collection(
    () => Object.keys(game.players),
    (id) => model("player", ["players", id]),
  ),
};
