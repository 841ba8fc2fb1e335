# Everyone has +1 in every stat, and 5 of each pool. `strike` is 15 against 11, for 1 VP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &quaff {type: use, action: quaff, actor: wren}
  - &start {type: start_encounter, initiative: {wren: 20, osk: 10}}
rules:
  homebrew:
    counters:
      arrows: {max: 20}
      potions: {max: 3, start: 0}
      fury: {max: 3, start: 0, refills: encounter_end}
      ward: {max: 5, start: 0, refills: short_rest}
      tricks: {max: 1, refills: turn_start}
      prayers: {max: 2, refills: long_rest}
    feats:
      quiver: {effects: [{trigger: action, when: ["weapon:ranged"], do: [{add: {arrows: 1}}]}]}
      hothead:
        effects:
          - {trigger: damaged, do: [{gain: {fury: 2}}]}
          - {trigger: roll, when: ["roll:attack", "has:3_fury"], do: [{bonus: 1, per: fury}]}
      warded: {effects: [{trigger: take_damage, do: [{absorb: ward}]}]}
      pious: {effects: [{trigger: roll, when: ["roll:attack"], pay: {prayers: 1}, levels: 3, do: [{bonus: 2}]}]}
      soothing: {effects: [{trigger: result, when: ["action:strike", "target_has:fury"], do: [{gain: {fury: -5}, to: target}]}]}
      serene: {effects: [{trigger: roll, when: ["roll:attack", "full:prayers"], do: [{bonus: 1}]}]}
      recharging: {effects: [{trigger: turn_start, chance: {dice: 1d6, at_least: 5}, do: [{gain: {potions: 1}}]}]}
    actions:
      quaff: {cost: {ap: 1, potions: 1}, effects: [{trigger: result, do: [{heal: {vp: 2}}]}]}
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: raiders}
scenarios:
  - name: a counter is paid as a cost until it runs out, and a sheet lists only what differs from its start
    set: {wren: {vp: 1, counters: {potions: 2}}}
    steps:
      - do: *quaff
        expect: {combatants: {wren: {ap: 3, vp: 3, counters: {potions: 1}}}, cites: [counter.potions]}
      - do: *quaff
        expect: {combatants: {wren: {vp: 5}}, derived: {wren: {counters: {potions: 0}}}}
      - do: *quaff
        expect: {refused: cannot_pay}
  - name: an effect adds a counter to the cost of another action
    set: {wren: {feats: [quiver], equipment: [bow], counters: {arrows: 1}}}
    steps:
      - do: *strike
        expect: {combatants: {wren: {ap: 2, counters: {arrows: 0}}}}
      - do: *strike
        expect: {refused: cannot_pay}
      - do: {<<: *strike, weapon: unarmed}
        expect: {outcome: {total: 15}}
  - name: an option pays a counter for each level
    set: {wren: {feats: [pious]}}
    steps:
      - do: {<<: *strike, using: {pious: 3}}
        expect: {refused: cannot_pay}
      - do: {<<: *strike, using: {pious: 2}}
        expect: {outcome: {total: 19}, combatants: {wren: {counters: {prayers: 0}}}}
  - name: a gain stops at the max, and a counter is tested and multiplies
    set: {wren: {feats: [hothead]}}
    steps:
      - do: {type: damage, target: wren, amount: 1}
        expect: {combatants: {wren: {counters: {fury: 2}}}}
      - do: *strike
        expect: {outcome: {total: 15}}
      - do: {type: damage, target: wren, amount: 1}
        expect: {combatants: {wren: {counters: {fury: 3}}}}
      - do: *strike
        expect: {outcome: {total: 18}}
  - name: a gain with a minus stops at 0
    set: {wren: {feats: [soothing]}, osk: {counters: {fury: 2}}}
    steps:
      - do: *strike
        expect: {changes: [{field: ap}, {combatant: osk, field: counters, before: {fury: 2}, after: {}}, {field: vp}]}
  - name: a counter is full only at its max
    set: {wren: {feats: [serene]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 16}}
      - do: {type: adjust, target: wren, by: {counters: {prayers: -1}}}
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: a ward takes damage as far as it lasts
    set: {osk: {feats: [warded], counters: {ward: 4}}}
    steps:
      - do: {type: damage, target: osk, amount: 3}
        expect: {combatants: {osk: {vp: 5, counters: {ward: 1}}}, cites: [counter.ward]}
      - do: {type: damage, target: osk, amount: 3}
        expect: {combatants: {osk: {vp: 3}}, derived: {osk: {counters: {ward: 0}}}}
  - name: the GM adjusts a counter within its bounds, and can undo it
    steps:
      - do: {type: adjust, target: wren, by: {counters: {potions: 9}}, set: {counters: {arrows: 4}}}
        expect: {combatants: {wren: {counters: {potions: 3, arrows: 4}}}}
      - do: {type: adjust, target: wren, by: {counters: {arrows: -9}}}
        expect: {combatants: {wren: {counters: {arrows: 0}}}}
      - do: {type: undo, changes: [{combatant: wren, field: counters, before: {arrows: 4, potions: 3}, after: {arrows: 0, potions: 3}}]}
        expect: {combatants: {wren: {counters: {potions: 3, arrows: 4}}}}
      - do: {type: adjust, target: wren, by: {counters: {arows: 1}}}
        expect: {refused: invalid}
  - name: each counter goes back to its start at its own moment
    steps:
      - do: *start
      - do: {type: adjust, target: osk, set: {counters: {arrows: 1, fury: 2, ward: 2, tricks: 0, prayers: 0}}}
      - do: {type: end_turn}
        expect: {combatants: {osk: {counters: {fury: 2, ward: 2, prayers: 0}}}, cites: [counter.tricks]}
      - do: {type: end_encounter}
        expect: {combatants: {osk: {counters: {ward: 2, prayers: 0}}}, cites: [counter.fury]}
      - do: {type: rest, actor: osk, kind: short}
        expect: {combatants: {osk: {counters: {prayers: 0}}}, cites: [counter.ward]}
      - do: {type: rest, actor: osk, kind: long}
        expect: {combatants: {osk: {counters: {arrows: 1}}}, cites: [counter.prayers]}
  - name: a long rest refills what any earlier moment does
    set: {osk: {counters: {fury: 2, ward: 2, tricks: 0}}}
    steps:
      - do: {type: rest, actor: osk, kind: long}
        expect: {cites: [counter.fury, counter.ward, counter.tricks]}
  - name: a recharge comes on a 5 and not on a 4
    set: {osk: {feats: [recharging]}}
    steps:
      - do: *start
      - do: {type: end_turn, dice: {osk: {recharging_dice: [4]}}}
        expect: {derived: {osk: {counters: {potions: 0}}}}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {osk: {recharging_dice: [5]}}}
        expect: {combatants: {osk: {counters: {potions: 1}}}}
