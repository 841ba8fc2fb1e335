// Where each game's fields live in Roll20. These are names only: every rule is the service's.

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string[]} bars What bars 1, 2 and so on show, until the GM chooses otherwise.
 * @property {string[]} counters The fields that a bar can show.
 * @property {string[]} fields Attributes that fill the combatant's field of the same name.
 * @property {Fields} placeholder The least that the service accepts of a combatant.
 * @property {Record<string, string[]>} parts `weapon_skill` fills `skill` of the field `weapon`.
 */

const WEAPON_PARTS = [
  ...["name", "skill", "required_strength"],
  ...["damage_class", "damage_type", "initiative", "range"],
];

/** @type {Game[]} */
export const GAMES = [
  {
    id: "shattered-wilds",
    bars: ["vp", "fp", "sp"],
    counters: ["vp", "fp", "sp", "ap", "heroism", "exhaustion", "poisoned"],
    fields: [
      ...["level", "size", "equipment", "share_string", "max_vp", "max_fp", "max_sp"],
      ...["primary", "trained"],
    ],
    placeholder: {},
    parts: {},
  },
  {
    id: "3d6",
    bars: ["stamina", "body"],
    counters: ["stamina", "body", "armor"],
    fields: ["max_stamina", "max_body", "armor", "ambidextrous"],
    placeholder: { max_stamina: 1, max_body: 1 },
    parts: {
      weapon: WEAPON_PARTS,
      off_hand: WEAPON_PARTS,
      shield: ["resilience", "skill", "bash_class"],
    },
  },
];

/**
 * Whether a name stands for current points, which play moves, and not for a standing figure.
 * @param {Game} game
 * @param {string} name
 */
export function isPoints(game, name) {
  return game.counters.includes(name) && !game.fields.includes(name);
}

/** The status marker of each condition, from Roll20's default set. */
export const MARKERS = new Map([
  ["blessed", "angel-outfit"],
  ["blinded", "bleeding-eye"],
  ["dead", "dead"],
  ["distracted", "half-haze"],
  ["distraught", "broken-heart"],
  ["frightened", "screaming"],
  ["immobilized", "fishing-net"],
  ["incapacitated", "skull"],
  ["inspired", "trophy"],
  ["off_guard", "broken-shield"],
  ["prone", "back-pain"],
  ["silenced", "interdiction"],
  ["staying_active", "strong"],
  ["stunned", "pummeled"],
  ["unconscious", "sleepy"],
  ["withdrawing", "flying-flag"],
]);
