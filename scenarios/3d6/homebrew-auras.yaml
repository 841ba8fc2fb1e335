# Ada is two squares from Ilse, and hits on 13 by herself.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &hit {type: hit, actor: ada, target: gorm, dice: {ada: {attack: [6, 6, 6]}}}
  - &rally {within: 2, on: allies, gives: rallied}
  - &rallied {conditions: [rallied]}
  - &plain {conditions: []}
rules:
  homebrew:
    conditions:
      rallied: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 1}]}]}
      scorched: {effects: [{trigger: turn_end, do: [{damage: {body: 1}}]}]}
      ablaze: {aura: {within: 2, on: foes, gives: scorched}}
    feats:
      banner: {aura: *rally}
    items:
      blazon: {shield: {resilience: 1}, aura: *rally}
state:
  map: {grid: square}
  combatants:
    - {<<: *sheet, id: ilse, side: party, at: [0, 0], feats: [banner]}
    - {<<: *sheet, id: ada, side: party, at: [2, 0]}
    - {<<: *sheet, id: gorm, side: raiders, at: [2, -1]}
    - {<<: *sheet, id: bo, side: party, at: [5, 0]}
scenarios:
  - name: an aura gives its condition to allies in range, and it is never stored
    steps:
      - do: *hit
        expect:
          outcome: {target: 14}
          derived: {ada: *rallied, ilse: *plain, gorm: *plain, bo: *plain}
          combatants: {ada: *plain}
  - name: it comes and goes as either of them is placed, and a wall stops it
    steps:
      - do: {type: place, actor: bo, at: [2, 2]}
        expect: {derived: {bo: *rallied}, cites: [effect.auras]}
      - do: {type: place, actor: ilse, at: [0, -1]}
        expect: {derived: {bo: *plain, ada: *rallied}}
      - do: {type: paint, add: {terrain: {solid: [[1, -1], [1, 0]]}}}
        expect: {derived: {ada: *plain}}
  - name: it holds while its bearer is Stunned, and not while she is Unconscious
    steps:
      - do: {type: adjust, target: ilse, set: {stamina: -1}}
        expect: {derived: {ada: *rallied}}
      - do: {type: adjust, target: ilse, set: {body: -1}}
        expect: {derived: {ada: *plain}}
      - do: {type: adjust, target: ilse, set: {body: 0}}
        expect: {derived: {ada: *rallied}}
  - name: two that give one condition do not stack, and an item gives one
    set: {bo: {shield: blazon, at: [3, 0]}}
    steps:
      - do: *hit
        expect: {outcome: {target: 14}}
      - do: {type: leave, actor: ilse}
        expect: {derived: {ada: *rallied}}
      - do: {type: place, actor: bo, at: [5, 0]}
        expect: {derived: {ada: *plain}}
      - do: {type: place, actor: bo, at: [4, 0]}
        expect: {derived: {ada: *rallied}, cites: [item.blazon]}
  - name: a condition gives one to foes, whose effects tick
    steps:
      - do: {type: conditions, target: gorm, add: [ablaze]}
      - do: {type: end_turn, actor: ada}
        expect: {combatants: {ada: {body: 11}}}
      - do: {type: end_turn, actor: bo}
        expect: {combatants: {bo: {body: 12}}}
  - name: with no map everyone is in range
    state:
      combatants:
        - {<<: *sheet, id: ilse, side: party, feats: [banner]}
        - {<<: *sheet, id: ada, side: party}
        - {<<: *sheet, id: gorm, side: raiders}
    steps:
      - do: *hit
        expect: {outcome: {target: 14}, derived: {gorm: *plain}}
