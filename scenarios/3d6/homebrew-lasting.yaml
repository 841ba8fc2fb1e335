# What ends a condition at the latest. A long rest is one of a day or more.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
rules:
  homebrew:
    conditions:
      dazzled: {lasts: encounter_end}
      bruised: {lasts: short_rest}
      cursed: {lasts: long_rest}
      petrified: {lasts: removed}
      glum: {summary: It says nothing of how long it lasts.}
state:
  combatants: [{<<: *sheet, id: ilse}, {<<: *sheet, id: gorm}]
scenarios:
  - name: each condition ends at its own moment, and one that names none outlasts any rest
    steps:
      - do: &afflict {type: conditions, target: ilse, add: [bruised, cursed, dazzled, glum, petrified]}
      - do: {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
      - do: {type: end_encounter}
        expect: {derived: {ilse: {conditions: [bruised, cursed, glum, petrified]}}}
      - do: {type: rest, actor: ilse, days: 0}
        expect: {derived: {ilse: {conditions: [cursed, glum, petrified]}}}
      - do: {type: rest, actor: ilse, days: 1}
        expect: {derived: {ilse: {conditions: [glum, petrified]}}}
  - name: a long rest ends what any earlier moment does
    steps:
      - do: *afflict
      - do: {type: rest, actor: ilse, days: 1}
        expect: {derived: {ilse: {conditions: [glum, petrified]}}}
