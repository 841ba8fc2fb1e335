/** The forms of `cast`, `channel` and `use`, each of which serves many different actions. */

import { label, labelled } from "../common/words.js";
import { app } from "../state/store.js";
import { featsOf, homebrewNamed } from "./feats.js";
import { commandSchema } from "./schema.js";

/** @import {Combatant, Command, Fields, Hints} from "../state/types.js" */

/** The fields that the action's button has already set. */
export const NAMING_FIELDS = ["spell", "action"];

const COMPONENTS_WITH_NO_ITEM = ["basic_chanting", "basic_gesturing"];
/** The fields of a `use` action that is not based on another command. */
const PLAIN_FIELDS = [
  ...["target", "targets", "item", "dc", "modifier", "defense_modifier", "extra", "luck"],
  ...["distance", "threatened_by", "distracters", "using"],
];

/** @param {Command} command Its spell or its action, as the catalogue lists it. */
export function listingOf({ type, spell, action }) {
  const { spells, actions } = app.catalogue;
  return type === "cast"
    ? spells?.find(({ name }) => name === (spell ?? "fundamental"))
    : actions.find(({ name }) => name === (type === "use" ? action : type));
}

/** @param {Command} command */
export const hasArea = (command) => Boolean(/** @type {Fields} */ (listingOf(command))?.area);

/**
 * The command whose fields a `use` takes, if it is like one.
 * @param {Command} command
 * @returns {string | undefined}
 */
export function likeOf(command) {
  const commands = app.catalogue.actions.filter((one) => one.command);
  const { like } = homebrewNamed("actions", command.action) ?? {};
  const { kind } = /** @type {Fields} */ (listingOf(command) ?? {});
  const alike = commands.find(({ name }) => name === like);
  return (alike ?? (kind === "attack" ? commands.find((one) => one.kind === kind) : undefined))
    ?.name;
}

/**
 * @param {Command} command
 * @param {Fields} [alike] The fields that apply to the command that it is like.
 * @returns {Fields} Each field of `use`, with whether it applies.
 */
export function fieldsOfUse(command, alike) {
  const applies = (/** @type {string} */ key) =>
    key in command ||
    (alike ? key in alike || (key === "targets" && "target" in alike) : PLAIN_FIELDS.includes(key));
  return Object.fromEntries(
    Object.keys(commandSchema("use").properties).map((key) => [key, applies(key)]),
  );
}

/**
 * @param {Command} command
 * @param {Combatant} [actor]
 * @returns {Fields} The fields of `cast` that depend on others, with whether each applies.
 */
export function fieldsOfCast({ ritual }, actor) {
  return {
    ritual: !app.fight.state.encounter,
    ap: !ritual || Boolean(app.fight.state.encounter),
    acquainted: featsOf(actor ?? {}).some(({ name }) => name === "innate_empathy"),
    needs_sight: false,
  };
}

/**
 * @param {Command} command
 * @returns {string[] | undefined} The fields that are shown without asking.
 */
export function leadOf(command) {
  const { per_hex, radius, name } = /** @type {Fields} */ (listingOf(command) ?? {});
  const aim = "target" in command ? ["target"] : [];
  const item = name === "weapon_honing" ? ["item"] : [];
  if (command.type === "channel") return ["wish", "target", "dc", "modifier", "heal"];
  if (command.type === "use")
    return likeOf(command)
      ? ["target", "weapon", "with", "hexes", "modifier", "targets"]
      : [...aim, ...item, ...(hasArea(command) ? ["targets"] : [])];
  if (command.type !== "cast") return undefined;
  const area = typeof per_hex === "number" ? ["area"] : [];
  const caught = radius ? ["targets", "warned"] : [];
  return [...aim, "ap", "fp", ...area, "modifier", ...caught, "push_hexes", "knock_prone"];
}

/**
 * @param {Command} command
 * @param {Combatant | undefined} actor
 * @param {Hints} usual
 * @returns {Hints}
 */
export function magicHints({ type }, actor, usual) {
  const targets = { ...usual.targets, label: "Further targets" };
  if (type === "use") return { targets };
  if (type === "channel") {
    const conditions = app.catalogue.conditions.filter(({ derived }) => !derived);
    /** @type {[string, string][]} */
    const choices = conditions.map((one) => [one.name, one.label]);
    return {
      targets,
      wish: { blank: "What is asked for" },
      dc: { blank: "None" },
      against: { label: "Resisted with", blank: "Nothing" },
      heal: { label: "On a success, heals" },
      damage: { label: "On a success, harms" },
      add: { label: "On a success, gives", choices },
      remove: { label: "On a success, ends", choices },
    };
  }
  if (type !== "cast") return {};
  const items = /** @type {Fields[]} */ (actor?.equipment ?? []).filter((item) => item.component);
  return {
    targets,
    spell: { choices: app.catalogue.spells?.map((one) => [one.name, one.label]) },
    ap: { label: "Casting time, AP" },
    fp: { label: "FP put in" },
    area: { label: "Area in hexes", blank: "1" },
    push_hexes: { label: "Shifts spent on pushing" },
    knock_prone: { label: "Spend a Shift on Prone" },
    unseen: { label: "Target is unseen" },
    willing: { choices: usual.target.choices },
    warned: usual.targets,
    components: {
      label: "Components, if not the best",
      choices: [
        ...labelled(COMPONENTS_WITH_NO_ITEM),
        ...items.map(({ id, name }) => /** @type {[string, string]} */ ([id, label(name)])),
      ],
    },
  };
}
