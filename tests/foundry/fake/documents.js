// Foundry's documents, as views of the fake server's records. What is not here does not exist.

import { Grid } from "./grid.js";
import { move } from "./movement.js";

export const { server } = parent;
export const copy = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
export const randomID = () =>
  Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join("");

const BARS = ["bar1", "bar2"];
export const FIRST_LEVEL = "defaultLevel0000";
const hasLevels = () => game.release.generation >= 14;
const views = new Map();

export function view(uuid) {
  const synthetic = /^(Scene\.\w+\.Token\.\w+)\.Actor\.\w+$/.exec(uuid);
  if (!server.records.has(synthetic?.[1] ?? uuid)) return null;
  if (!views.has(uuid)) views.set(uuid, new CONFIG[uuid.split(".").at(-2)].documentClass(uuid));
  return views.get(uuid);
}

/** A UUID that leads through a linked token is an error, and not just a miss. */
export function fromUuidSync(uuid) {
  const [, tokenUuid, id] = /^(Scene\.\w+\.Token\.\w+)\.Actor\.(\w+)$/.exec(uuid) ?? [];
  const token = tokenUuid && view(tokenUuid);
  if (!token) return view(uuid);
  if (token.actorLink) throw new Error("Actor is not a valid embedded Document within the Token");
  return token.actorId === id ? token.actor : null;
}

export class Collection {
  constructor(list) {
    this.list = list;
  }
  static of(prefix) {
    const isMember = (uuid) => uuid.slice(0, uuid.lastIndexOf(".")) === prefix;
    return new Collection(() => [...server.records.keys()].filter(isMember).map(view));
  }
  get contents() {
    return this.list();
  }
  [Symbol.iterator]() {
    return this.list().values();
  }
  get size() {
    return this.list().length;
  }
  get(id) {
    return this.find((member) => member.id === id);
  }
  has(id) {
    return Boolean(this.get(id));
  }
  find(test) {
    return this.list().find(test);
  }
  filter(test) {
    return this.list().filter(test);
  }
  some(test) {
    return this.list().some(test);
  }
}

export class Document {
  constructor(uuid) {
    this.uuid = uuid;
    const parts = uuid.split(".");
    [this.documentName, this.id] = parts.slice(-2);
    this.parent = parts.length > 2 ? view(parts.slice(0, -2).join(".")) : null;
  }
  /** A deleted document keeps its last data. */
  get source() {
    return (this.last = server.records.get(this.uuid) ?? this.last);
  }
  get name() {
    return this.source.name;
  }
  get flags() {
    return copy(this.source.flags ?? {});
  }
  get system() {
    return copy(this.source.system ?? {});
  }
  get isOwner() {
    return game.user.isGM;
  }

  static async create(data, parent) {
    return (await this.createDocuments([data], { parent }))[0];
  }

  static async createDocuments(list, { parent } = {}) {
    const prefix = `${parent ? `${parent.uuid}.` : ""}${this.documentName}`;
    const made = list.map((data) => [`${prefix}.${data._id ?? randomID()}`, this.validated(data)]);
    for (const [uuid, data] of made) {
      await server.commit(
        () => server.records.set(uuid, copy(data)),
        (client) => client.changed("create", uuid),
      );
    }
    return made.map(([uuid]) => view(uuid));
  }

  static validated(data) {
    if (!game.user.isGM) throw new Error(`${game.user.name} may not create a ${this.documentName}`);
    return data;
  }

  async update(changes, options = {}) {
    if (!this.isOwner) throw new Error(`${game.user.name} may not update ${this.uuid}`);
    const mishap = server.mishaps[this.uuid]?.shift();
    if (mishap === "throw") throw new Error("the database is locked");
    if (mishap === "veto") return undefined;
    const data = copy(changes);
    await server.commit(
      () => this.write(data),
      (client) => client.changed("update", this.uuid, data, copy(options)),
    );
    if (mishap?.followedBy) await this.update(mishap.followedBy);
    return this;
  }

  write(changes) {
    if (!server.records.has(this.uuid)) throw new Error(`${this.uuid} does not exist`);
    server.merge(this.source, changes);
  }

  async delete() {
    if (!this.isOwner) throw new Error(`${game.user.name} may not delete ${this.uuid}`);
    for (const client of server.clients) client.remember(this.uuid);
    await server.commit(
      () => server.records.delete(this.uuid),
      (client) => client.changed("delete", this.uuid),
    );
    return this;
  }

  /** Runs on every client. */
  onChange(verb, changes, options = {}) {
    Hooks.callAll(verb + this.documentName, this, changes, options);
  }
}

export const lastView = (uuid) => view(uuid) ?? views.get(uuid);

export class Actor extends Document {
  static documentName = "Actor";
  sheet = { rendered: false };

  get token() {
    return this.parent;
  }
  get isToken() {
    return Boolean(this.parent);
  }
  /** An unlinked token's actor is its base actor, under the token's own changes. It shares the id. */
  get source() {
    if (!this.token) return super.source;
    return server.merge(
      copy(server.records.get(`Actor.${this.id}`)),
      this.token.source.delta ?? {},
    );
  }
  write(changes) {
    const props = Object.values(changes.flags?.["shattered-wilds"]?.props ?? {});
    if (props.some((value) => typeof value !== "string")) throw new Error("a prop must be text");
    if (this.token) this.token.write({ delta: changes });
    else super.write(changes);
  }
  get prototypeToken() {
    return { disposition: -1, displayBars: 0, ...this.source.prototypeToken };
  }
  get statuses() {
    return new Set(this.source.effects ?? []);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return Boolean(this.source.owners?.length);
  }
  testUserPermission(user, level) {
    if (level !== "OWNER") throw new Error(`the fake has no level ${level}`);
    return user.isGM || Boolean(this.source.owners?.includes(user.id));
  }
  getActiveTokens(linked = false, document = false) {
    const own = (token) => token.actorId === this.id && (token.actorLink || !linked);
    const tokens = this.token ? [this.token] : canvas.scene.tokens.filter(own);
    return tokens.map((token) => (document ? token : token.object));
  }
  async toggleStatusEffect(id, { active }) {
    if (typeof active !== "boolean") throw new Error("without `active` a status flips");
    if (!Object.values(CONFIG.statusEffects).some((status) => status.id === id)) {
      throw new Error(`Invalid status ID "${id}"`);
    }
    const others = [...this.statuses].filter((held) => held !== id);
    await this.update({ effects: active ? [...others, id] : others });
  }
}

export class Scene extends Document {
  static documentName = "Scene";
  tokens = Collection.of(`${this.uuid}.Token`);
  walls = Collection.of(`${this.uuid}.Wall`);
  regions = Collection.of(`${this.uuid}.Region`);
  get grid() {
    return new Grid(this.source.grid);
  }
  /** With the padding. */
  get dimensions() {
    const { width = 3000, height = 3000 } = this.source;
    const [down, across] = this.grid.steps;
    return { width, height, rows: Math.ceil(height / down), columns: Math.ceil(width / across) };
  }
  get levels() {
    const upper = Object.entries(this.source.upperLevels ?? {});
    const all = [[FIRST_LEVEL, 0], ...upper].map(([id, base]) => ({ id, elevation: { base } }));
    return hasLevels() ? new Collection(() => all) : undefined;
  }
  createEmbeddedDocuments(name, list) {
    return CONFIG[name].documentClass.createDocuments(list, { parent: this });
  }
  async deleteEmbeddedDocuments(name, ids) {
    for (const id of ids) await view(`${this.uuid}.${name}.${id}`).delete();
  }
}

const WALL = { c: null, move: 20, sight: 20, door: 0, ds: 0, threshold: { sight: null } };

export class Wall extends Document {
  static documentName = "Wall";
  static {
    for (const [key, initial] of Object.entries(WALL)) {
      Object.defineProperty(this.prototype, key, {
        get() {
          return this.source[key] ?? initial;
        },
      });
    }
  }
  get _source() {
    return { ...WALL, ...copy(this.source) };
  }
  /** A wall that lists no level is on all of them. */
  get includedInLevel() {
    const { levels = [] } = this.source;
    return hasLevels() ? (level) => !levels.length || levels.includes(level) : undefined;
  }
}

export class Region extends Document {
  static documentName = "Region";
  static validated(data) {
    if (!data.name) throw new Error("a Region needs a name");
    return super.validated(data);
  }
  /** Its shapes are convex polygons. */
  testPoint({ x, y }) {
    return this.source.shapes.some(({ points }) => {
      const turns = Array.from({ length: points.length / 2 }, (_, corner) => {
        const [ax, ay, bx, by] = [...points, ...points].slice(2 * corner);
        return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
      });
      return turns.every((turn) => turn === turns[0]);
    });
  }
  /** The fake's own: whether this user sees it while on the layer of tokens. */
  get isShown() {
    const { visibility, levels = [] } = this.source;
    const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
    if (levels.length && !levels.includes(window.client.level)) return false;
    return visibility === ALWAYS || (visibility === GAMEMASTER && game.user.isGM);
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";
  object = new Token(this);
  movement = { state: "completed", user: game.user };

  /** There is no plain `x` or `y` here, as Foundry's lag behind while a token is animated. */
  get _source() {
    const level = hasLevels() && { level: FIRST_LEVEL };
    return { x: 0, y: 0, width: 1, height: 1, elevation: 0, ...level, ...copy(this.source) };
  }
  get isOwner() {
    return game.user.isGM || this.actor.isOwner;
  }
  getOccupiedGridSpaceOffsets(position) {
    if (position?.x === undefined) throw new Error("without a position, this reads one that lags");
    return this.parent.grid.covered({ width: this._source.width, ...position });
  }
  /** Fills in a step for about every cell. */
  getCompleteMovementPath([first, ...rest]) {
    const steps = [first];
    for (const to of rest) {
      const from = steps.at(-1);
      const pixels = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      const count = Math.round(pixels / this.parent.grid.size);
      for (let step = 1; step <= count; step++) {
        const along = (key) => from[key] + ((to[key] - from[key]) * step) / count;
        steps.push({ x: along("x"), y: along("y") });
      }
    }
    return steps;
  }
  getSnappedPosition({ x, y }) {
    const { grid } = this.parent;
    const { width } = this._source;
    const centres = grid.covered({ x, y, width }).map((offset) => grid.getCenterPoint(offset));
    const corner = (key) =>
      centres.reduce((sum, one) => sum + one[key], 0) / centres.length - (width * grid.size) / 2;
    return { x: corner("x"), y: corner("y") };
  }
  move(waypoints, options) {
    return move(this, waypoints, options);
  }
  stopMovement() {
    if (this.movement.state !== "completed") this.movement.state = "stopped";
    this.movement.resume?.();
  }

  get actorId() {
    return this.source.actorId;
  }
  get actorLink() {
    return this.source.actorLink;
  }
  get hidden() {
    return this.source.hidden ?? false;
  }
  get disposition() {
    return this.source.disposition ?? -1;
  }
  get displayBars() {
    return this.source.displayBars ?? 0;
  }
  get actor() {
    return view(`${this.actorLink ? "" : `${this.uuid}.`}Actor.${this.actorId}`);
  }
  getBarAttribute(barName) {
    const resource = this.actor?.system.resources?.[{ bar1: "vp", bar2: "ap" }[barName]];
    return resource ? { type: "bar", ...resource } : null;
  }
  /** Only 14 calls this. That it passes over a bar with no attribute is the cautious guess. */
  _prepareBars() {
    for (const name of BARS) {
      this[name] = { type: null, ...(this.actor?.system.resources && this.getBarAttribute(name)) };
    }
  }
  onChange(verb, changes) {
    if (verb !== "delete") this.object.drawBars();
    super.onChange(verb, changes);
  }
}

/** A token on the canvas. Its bars are redrawn only when something asks. */
class Token {
  renderFlags = { set: ({ refreshBars }) => refreshBars && this.drawBars() };

  constructor(document) {
    this.document = document;
  }
  get actor() {
    return this.document.actor;
  }
  get name() {
    return this.document.name;
  }
  get visible() {
    return game.user.isGM || !this.document.hidden;
  }
  drawBars() {
    const { document } = this;
    const isPrepared = game.release.generation >= 14;
    if (isPrepared) document._prepareBars();
    const bars = BARS.map((name) => (isPrepared ? document[name] : document.getBarAttribute(name)));
    const drawn = (bar) => (bar?.type === "bar" ? [bar.value, bar.max] : null);
    this.bars = document.displayBars ? bars.map(drawn) : null;
  }
}

export class Folder extends Document {
  static documentName = "Folder";
  get type() {
    return this.source.type;
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  execute() {
    const { type, command, ownership } = this.source;
    if (type !== "script" || !(game.user.isGM || ownership.default)) throw new Error("may not run");
    const [token = null] = canvas.tokens.controlled;
    const AsyncFunction = (async () => {}).constructor;
    const script = new AsyncFunction("speaker", "actor", "token", "character", "scope", command);
    return script({}, token?.actor ?? null, token, game.user.character, {});
  }
}
