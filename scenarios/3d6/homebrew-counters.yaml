# Everyone has 30 Stamina and 12 Body, and hits on 13 for 3 Stamina. `hit` scores 4 and deals 7 Stamina and 2 Body.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &blow {attack: [3, 3, 3], damage: [3, 4]}
  - &hit {type: hit, actor: ilse, target: gorm, dice: {ilse: *blow}}
  - &quaff {type: use, action: quaff, actor: ilse}
  - &start {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
rules:
  homebrew:
    counters:
      edge: {max: 20}
      potions: {max: 3, start: 0}
      fury: {max: 3, start: 0, refills: encounter_end}
      ward: {max: 20, start: 0, refills: short_rest}
      tricks: {max: 1, refills: turn_start}
      prayers: {max: 2, refills: long_rest}
    feats:
      wearing: {effects: [{trigger: action, when: ["with:weapon"], do: [{add: {edge: 1}}]}]}
      hothead:
        effects:
          - {trigger: damaged, do: [{gain: {fury: 2}}]}
          - {trigger: roll, when: ["roll:attack", "has:3_fury"], do: [{bonus: 1, per: fury}]}
      warded: {effects: [{trigger: take_damage, do: [{absorb: ward}]}]}
      pious: {effects: [{trigger: roll, when: ["roll:attack"], pay: {prayers: 1}, levels: 3, do: [{bonus: 2}]}]}
      recharging: {effects: [{trigger: turn_start, chance: {dice: 1d6, at_least: 5}, do: [{gain: {potions: 1}}]}]}
    actions:
      quaff: {cost: {potions: 1}, effects: [{trigger: result, do: [{heal: {body: 2}}]}]}
state:
  combatants: [{<<: *sheet, id: ilse, side: party}, {<<: *sheet, id: gorm, side: raiders}]
scenarios:
  - name: a counter is paid as a cost until it runs out
    set: {ilse: {body: 1, counters: {potions: 2}}}
    steps:
      - do: *quaff
        expect: {combatants: {ilse: {body: 3, counters: {potions: 1}}}, cites: [counter.potions]}
      - do: *quaff
        expect: {combatants: {ilse: {body: 5}}, derived: {ilse: {counters: {potions: 0}}}}
      - do: *quaff
        expect: {refused: cannot_pay}
  - name: an effect adds a counter to the cost of a Hit, and that cannot be overdrawn
    set: {ilse: {feats: [wearing], counters: {edge: 1}}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {stamina: 27, counters: {edge: 0}}}}
      - do: *hit
        expect: {refused: cannot_pay}
      - do: {type: hit, actor: ilse, target: gorm, with: unarmed}
        expect: {refused: null}
  - name: an option pays a counter for each level
    set: {ilse: {feats: [pious]}}
    steps:
      - do: {<<: *hit, using: {pious: 3}}
        expect: {refused: cannot_pay}
      - do: {<<: *hit, using: {pious: 2}}
        expect: {outcome: {target: 17}, combatants: {ilse: {counters: {prayers: 0}}}}
  - name: a gain comes once for damage to both pools and stops at the max, and a counter is tested and multiplies
    set: {ilse: {feats: [hothead]}}
    steps:
      - do: &hurt {type: damage, target: ilse, amount: {stamina: 1, body: 1}}
        expect: {combatants: {ilse: {counters: {fury: 2}}}}
      - do: *hit
        expect: {outcome: {target: 13}}
      - do: *hurt
        expect: {combatants: {ilse: {counters: {fury: 3}}}}
      - do: *hit
        expect: {outcome: {target: 16}}
  - name: a ward takes damage, Stamina first, as far as it lasts
    set: {gorm: {feats: [warded], counters: {ward: 13}}}
    steps:
      - do: *hit
        expect: {combatants: {gorm: {stamina: 30, body: 12, counters: {ward: 4}}}, cites: [counter.ward]}
      - do: *hit
        expect: {combatants: {gorm: {stamina: 27, body: 10}}, derived: {gorm: {counters: {ward: 0}}}}
  - name: the GM adjusts a counter within its bounds
    steps:
      - do: {type: adjust, target: ilse, by: {counters: {potions: 9, edge: -99}}}
        expect: {combatants: {ilse: {counters: {potions: 3, edge: 0}}}}
  - name: each counter goes back to its start at its own moment, and a long rest is a day
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {counters: {edge: 1, fury: 2, ward: 2, tricks: 0, prayers: 0}}}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {counters: {fury: 2, ward: 2, prayers: 0}}}, cites: [counter.tricks]}
      - do: {type: end_encounter}
        expect: {combatants: {gorm: {counters: {ward: 2, prayers: 0}}}, cites: [counter.fury]}
      - do: {type: rest, actor: gorm, days: 0}
        expect: {combatants: {gorm: {counters: {prayers: 0}}}, cites: [counter.ward]}
      - do: {type: rest, actor: gorm, days: 1}
        expect: {combatants: {gorm: {counters: {edge: 1}}}, cites: [counter.prayers]}
  - name: a recharge comes on a 5 and not on a 4
    set: {gorm: {feats: [recharging]}}
    steps:
      - do: *start
      - do: {type: end_turn, dice: {gorm: {recharging_dice: [4]}}}
        expect: {derived: {gorm: {counters: {potions: 0}}}}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {gorm: {recharging_dice: [5]}}}
        expect: {combatants: {gorm: {counters: {potions: 1}}}}
