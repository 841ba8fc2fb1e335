# A map gives the 3d6 game reach and room to Dodge.
system: 3d6
definitions:
  fighter: &fighter
    stats: {strength: 12, agility: 9, constitution: 10, willpower: 10, initiative: 10, speed: 3}
    skills: {axe: 4}
    max_stamina: 30
    max_body: 12
    weapon: &axe {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
state:
  map: {grid: square, bounds: {columns: [0, 9], rows: [0, 9]}}
  combatants:
    - {<<: *fighter, id: ilse, side: party, at: [2, 2]}
    - {<<: *fighter, id: gorm, side: raiders, at: [0, 0]}
scenarios:
  - name: the GM can place tokens and mark the ground
    steps:
      - do: {type: place, actor: ilse, at: [1, 1]}
        expect: {combatants: {ilse: {at: [1, 1]}}}
      - do: {type: zones, add: [{id: mud, kind: difficult, cells: [[4, 4]]}]}
        expect: {changes: [{field: map.zones.mud, before: null}]}
  - name: a Hit reaches one cell, unless the distance is stated or the weapon is thrown
    steps:
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refusal: {code: out_of_range, rule: map.reach}}
      - do: {type: hit, actor: ilse, target: gorm, distance: 1}
        expect: {refused: null}
      - do: {type: hit, actor: ilse, target: gorm, moves: {throw: 1}}
        expect: {cites: [map.reach]}
  - name: a weapon's range is its reach
    set: {ilse: {weapon: {<<: *axe, range: 2}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refused: null}
      - do: {type: place, actor: ilse, at: [3, 0]}
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refused: out_of_range}
  - name: someone in a dead end has no room to Dodge, unless the command says so
    state:
      map: {grid: square, bounds: {columns: [0, 9], rows: [0, 0]}}
      combatants:
        - {<<: *fighter, id: ilse, side: party, at: [1, 0]}
        - {<<: *fighter, id: gorm, side: raiders, at: [0, 0]}
    steps:
      - do: &dodged {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [2, 2, 3]}}, choices: {gorm: {defense: dodge}}}
        expect: {refusal: {code: not_allowed, rule: action.dodge}}
      - do: {<<: *dodged, dodge: {no_room: false}}
        expect: {refused: null}
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {cites: [map.room]}
