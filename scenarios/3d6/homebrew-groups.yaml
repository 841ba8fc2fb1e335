# Everyone has 12 Body. Ada and Gorm are next to Ilse, Tove is two squares from her, and Bo is three.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &field
    - {<<: *sheet, id: ilse, side: party, at: [0, 0]}
    - {<<: *sheet, id: ada, side: party, at: [-1, 0]}
    - {<<: *sheet, id: bo, side: party, at: [-3, 0]}
    - {<<: *sheet, id: gorm, side: raiders, at: [1, 0]}
    - {<<: *sheet, id: tove, side: raiders, at: [0, 2]}
  - &no_map
    combatants:
      - {<<: *sheet, id: ilse, side: party}
      - {<<: *sheet, id: ada, side: party}
      - {<<: *sheet, id: gorm, side: raiders}
      - {<<: *sheet, id: tove, side: raiders}
  - &end {type: end_turn, actor: ilse}
  - &blow {attack: [3, 3, 3], damage: [3, 4]}
  - &felled {type: hit, actor: gorm, target: ilse, dice: {gorm: *blow, ilse: {volatile_dice: [3]}}}
rules:
  homebrew:
    feats:
      baleful: {effects: [{trigger: turn_end, do: [{damage: {body: 1}, to: {foes: 2}}]}]}
      kindly: {effects: [{trigger: turn_end, do: [{heal: {body: 1}, to: {allies: 2}}]}]}
      volatile: {effects: [{trigger: down, do: [{damage: {body: 1d4}, to: {everyone: 1}}]}]}
state: {map: {grid: square}, combatants: *field}
scenarios:
  - name: a group is one side within so many squares, and never the bearer
    set: {ilse: {feats: [baleful, kindly], body: 2}, ada: {body: 2}, bo: {body: 2}}
    steps:
      - do: *end
        expect: {combatants: {ilse: {body: 2}, ada: {body: 3}, bo: {body: 2}, gorm: {body: 11}, tove: {body: 11}}}
  - name: a wall shields someone from it
    state: {map: {grid: square, walls: [[[0, 0], [1, 0]]]}, combatants: *field}
    set: {ilse: {feats: [baleful]}}
    steps:
      - do: *end
        expect: {combatants: {gorm: {body: 12}, tove: {body: 11}}}
  - name: a burst on going down is rolled once, and not again when the body is struck
    set: {ilse: {feats: [volatile], body: 1}}
    steps:
      - do: *felled
        expect: {combatants: {ilse: {body: -1}, ada: {body: 9}, gorm: {body: 9}, tove: {body: 12}}}
      - do: {<<: *felled, dice: {gorm: *blow}}
        expect: {combatants: {ilse: {body: -3}, ada: {body: 9}, gorm: {body: 9}}}
  - name: with no map the command lists who is near
    state: *no_map
    set: {ilse: {feats: [baleful]}}
    steps:
      - do: {<<: *end, affected: [ada, tove]}
        expect: {combatants: {ada: {body: 12}, gorm: {body: 12}, tove: {body: 11}}}
  - name: with no list a group is all allies, or else only the other party
    state: *no_map
    set: {ilse: {feats: [kindly, volatile], body: 1}, ada: {body: 2}}
    steps:
      - do: *end
        expect: {combatants: {ada: {body: 3}}, cites: [effect.areas]}
      - do: *felled
        expect: {combatants: {ada: {body: 3}, gorm: {body: 9}, tove: {body: 12}}, cites: [effect.areas]}
