// One user's Foundry client, of generation 13 or 14. It loads the module as its manifest says.

import { ChatMessage, Die, Roll } from "./chat.js";
import { Combat, Combatant } from "./combat.js";
import {
  Actor,
  Collection,
  FIRST_LEVEL,
  Folder,
  Macro,
  Region,
  Scene,
  TokenDocument,
  Wall,
  copy,
  fromUuidSync,
  lastView,
  randomID,
  server,
  view,
} from "./documents.js";
import { DialogV2, escapeHTML, notifications } from "./interface.js";
import { testCollision } from "./walls.js";

const { generation, system, users: people, officialStatuses } = copy(server.world);
const userId = location.search.slice(1);
const manifest = await (await fetch("/modules/rulekeeper/module.json")).json();

/** Foundry loads the language only after `init`. It would show a missing key, where this throws. */
const i18n = {
  translations: null,
  format(key, values) {
    const text = key.split(".").reduce((part, name) => part?.[name], this.translations);
    if (typeof text !== "string") throw new Error(`there is no translation of ${key}`);
    return text.replace(/\{([^}]+)\}/g, (_, name) => {
      if (!(name in values)) throw new Error(`${key} needs a ${name}`);
      return values[name];
    });
  },
};
const language = manifest.languages.find(({ lang }) => lang === "en");
const translations = await (await fetch(`/modules/${manifest.id}/${language.path}`)).json();

const hooks = [];
const Hooks = {
  on: (name, run) => hooks.push([name, run]),
  once: (name, run) => hooks.push([name, run]),
  /** It stops at the first that gives false, and awaits none. */
  call: (name, ...given) => hooks.every(([hook, run]) => hook !== name || run(...given) !== false),
  callAll: (name, ...given) =>
    hooks.filter(([hook]) => hook === name).map(([, run]) => run(...given)),
};

const everyone = Object.entries(people).map(([id, isGM]) => ({
  id,
  isGM,
  name: id,
  isSelf: id === userId,
  character: null,
  targets: new Set(),
  get active() {
    return [...server.clients].some((client) => client.userId === id);
  },
  get isActiveGM() {
    return this === users.activeGM;
  },
}));
const users = Object.defineProperty(new Collection(() => everyone), "activeGM", {
  get: () => everyone.find((user) => user.isGM && user.active) ?? null,
});

const [modeKey, publicMode] =
  generation < 14 ? ["rollMode", "publicroll"] : ["messageMode", "public"];
const registered = new Map([[`core.${modeKey}`, { scope: "client", default: publicMode }]]);
const ownSettings = new Map();
function setting(name) {
  const config = registered.get(name);
  if (!config) throw new Error(`"${name}" is not a registered game setting`);
  return [config, config.scope === "world" ? server.settings : ownSettings];
}
const settings = {
  register: (scope, key, config) => registered.set(`${scope}.${key}`, config),
  get(scope, key) {
    const [config, store] = setting(`${scope}.${key}`);
    return store.get(`${scope}.${key}`) ?? config.default;
  },
  async set(scope, key, value) {
    const name = `${scope}.${key}`;
    const [config, store] = setting(name);
    if (value === settings.get(scope, key)) return;
    if (store === ownSettings) {
      store.set(name, value);
      return config.onChange?.(value);
    }
    if (!game.user.isGM) throw new Error("only a GM sets a world setting");
    await server.commit(
      () => store.set(name, value),
      (client) => client.settingChanged(name),
    );
  },
};

const listeners = [];
const client = {
  userId,
  isFrozen: false,
  viewed: "Scene.map",
  level: FIRST_LEVEL,
  remember: (uuid) => view(uuid).source,
  /** How often this user has heard dice. */
  sounds: 0,
  /** How many of its requests the service has yet to answer. */
  requests: 0,
  changed: (verb, uuid, ...update) => lastView(uuid).onChange(verb, ...update),
  settingChanged: (name) => registered.get(name)?.onChange?.(),
  /** Every socket message that has reached it. */
  received: [],
  receive(channel, text, senderId) {
    client.received.push(text);
    if (client.isFrozen) return;
    for (const [name, run] of listeners) if (name === channel) run(JSON.parse(text), senderId);
  },
};
const realFetch = window.fetch;
/** The service would draw a seed at random. Counted, they give a test the same dice on every run. */
function seeded(url, request) {
  const body = /\/(play|check)$/.test(url) && request?.body && JSON.parse(request.body);
  if (!body || body.seed || body.pending) return request;
  server.world.drawn = (server.world.drawn ?? 0) + 1;
  return { ...request, body: JSON.stringify({ ...body, seed: `drawn ${server.world.drawn}` }) };
}
/** Counts a request until its body is read, so that a test can wait for work that a hook began. */
window.fetch = async (url, request) => {
  client.requests++;
  try {
    const response = await realFetch(url, seeded(url, request));
    const text = await response.text();
    return Object.assign(response, { text: async () => text });
  } finally {
    client.requests--;
  }
};
const socket = {
  on: (channel, run) => listeners.push([channel, run]),
  emit(channel, message, { recipients } = {}) {
    if (!manifest.socket || channel !== `module.${manifest.id}`) throw new Error("no such socket");
    server.emit(client, channel, JSON.stringify(message), recipients);
  },
};

// Some systems for 14 make this a plain object, which has no array methods.
const statuses = ["dead", "prone", ...(system === "shattered-wilds" ? officialStatuses : [])].map(
  (id) => ({ id }),
);
const statusEffects =
  generation < 14 ? statuses : Object.fromEntries(statuses.map((one) => [one.id, one]));
const classes = [
  ...[Actor, ChatMessage, Combat, Combatant, Folder, Macro],
  ...[Region, Scene, TokenDocument, Wall],
];

Object.assign(window, {
  ...Object.fromEntries(classes.map((documentClass) => [documentClass.name, documentClass])),
  client,
  Hooks,
  Roll,
  fromUuidSync,
  ui: { notifications },
  CONFIG: {
    ...Object.fromEntries(
      classes.map((documentClass) => [documentClass.documentName, { documentClass }]),
    ),
    statusEffects,
    Canvas: { polygonBackends: { sight: { testCollision }, move: { testCollision } } },
  },
  CONST: {
    DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
    REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
    TOKEN_DISPLAY_MODES: { NONE: 0, OWNER: 40 },
    TOKEN_DISPOSITIONS: { HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  },
  foundry: {
    applications: { api: { DialogV2 } },
    dice: { terms: { Die } },
    utils: { escapeHTML, randomID },
  },
  canvas: {
    ready: true,
    get scene() {
      return view(client.viewed);
    },
    tokens: {
      controlled: [],
      get placeables() {
        return canvas.scene.tokens.contents.map((token) => token.object);
      },
    },
  },
  game: {
    release: { generation },
    system: { id: system },
    modules: new Map([[manifest.id, { ...manifest, active: true }]]),
    user: users.get(userId),
    users,
    documentTypes: { Actor: ["base", "character", "npc"] },
    i18n,
    settings,
    socket,
    scenes: Object.defineProperty(Collection.of("Scene"), "active", {
      get: () => view("Scene.map"),
    }),
    actors: Collection.of("Actor"),
    combats: Collection.of("Combat"),
    folders: Collection.of("Folder"),
    macros: Collection.of("Macro"),
    messages: Collection.of("ChatMessage"),
    get paused() {
      return server.paused;
    },
    get combat() {
      return this.combats.contents.at(-1) ?? null;
    },
  },
});
// A Foundry server on plain http is no secure context.
Object.defineProperty(crypto, "randomUUID", { value: undefined });

for (const path of manifest.styles) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: `/modules/${manifest.id}/${path}`,
  });
  await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
}
for (const path of manifest.esmodules) await import(`/modules/${manifest.id}/${path}`);
Hooks.callAll("init");
i18n.translations = translations;
for (const { config, name, hint = name } of registered.values()) {
  if (config) for (const key of [name, hint]) i18n.format(key, {});
}
server.clients.add(client);
for (const message of game.messages) message.onChange("create");
await Promise.all(Hooks.callAll("ready"));
window.api = game.modules.get(manifest.id).api;
frameElement.ready();
