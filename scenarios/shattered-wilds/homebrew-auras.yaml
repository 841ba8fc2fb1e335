# Everyone has +1 in every stat. Tam is two hexes from Wren, and her Strike on Osk comes to 15 by itself.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &strike {type: strike, actor: tam, target: osk, dice: {tam: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &rally {within: 2, on: allies, gives: rallied}
  - &field
    - {id: wren, side: party, at: [0, 0], feats: [banner]}
    - {id: tam, side: party, at: [2, 0]}
    - {id: osk, side: raiders, at: [2, -1]}
    - {id: mira, side: party, at: [5, 0]}
  - &rallied {conditions: [rallied]}
  - &plain {conditions: []}
rules:
  homebrew:
    conditions:
      rallied: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 1}]}]}
      scorched: {effects: [{trigger: turn_end, do: [{damage: {vp: 1}}]}]}
      ablaze: {aura: {within: 2, on: foes, gives: scorched}}
    feats:
      banner: {aura: *rally}
      loner: {effects: [{trigger: always, do: [{prevent: rallied}]}]}
    items:
      standard: {aura: *rally}
state: {map: {grid: hex}, combatants: *field}
scenarios:
  - name: an aura gives its condition to allies in range, and it is never stored
    steps:
      - do: *strike
        expect:
          outcome: {total: 16}
          derived: {tam: *rallied, wren: *plain, osk: *plain, mira: *plain}
          combatants: {tam: *plain}
  - name: it comes and goes as either of them moves
    steps:
      - do: {type: stride, actor: mira, to: [2, 1]}
        expect: {derived: {mira: *plain}}
      - do: {type: stride, actor: mira, to: [1, 1]}
        expect: {derived: {mira: *rallied}, cites: [effect.auras]}
      - do: {type: stride, actor: wren, to: [-1, 0]}
        expect: {derived: {mira: *plain, tam: *plain}}
  - name: it ends while its bearer is down
    steps:
      - do: {type: damage, target: wren, amount: 5}
        expect: {derived: {tam: *plain}}
      - do: {type: adjust, target: wren, by: {vp: 1}}
        expect: {derived: {tam: *rallied}}
  - name: a wall stops it
    steps:
      - do: {type: paint, add: {walls: [[[0, 0], [1, 0]]]}}
        expect: {derived: {tam: *plain}}
  - name: two that give one condition do not stack
    set: {mira: {feats: [banner], at: [3, 0]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 16}}
  - name: someone who is withheld gives none
    set: {wren: {withheld: true}}
    steps:
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: what prevents the condition keeps the aura off
    set: {tam: {feats: [loner]}}
    steps:
      - do: {type: conditions, target: tam, add: [rallied]}
        expect: {derived: {tam: *plain}, cites: [feat.loner]}
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: an item gives one while it is equipped
    set: {wren: {feats: []}}
    steps:
      - do: {type: edit, target: wren, set: {equipment: [standard]}}
        expect: {derived: {tam: *rallied}, cites: [item.standard]}
      - do: {type: edit, target: wren, set: {equipment: [{name: standard, equipped: false}]}}
        expect: {derived: {tam: *plain}}
  - name: a condition gives one to foes, whose effects tick
    steps:
      - do: {type: conditions, target: osk, add: [ablaze]}
      - do: {type: end_turn, actor: tam}
        expect: {combatants: {tam: {vp: 4}}}
      - do: {type: end_turn, actor: mira}
        expect: {combatants: {mira: {vp: 5}}}
  - name: with no map everyone is in range
    state: {combatants: [{id: wren, side: party, feats: [banner]}, {id: tam, side: party}, {id: osk, side: raiders}]}
    steps:
      - do: *strike
        expect: {outcome: {total: 16}, derived: {osk: *plain}}
  - name: an aura that an effect has just given holds for the next effect
    rules:
      homebrew:
        conditions:
          lit: {}
          lamp: {aura: {within: 2, on: foes, gives: lit}}
        actions:
          flare:
            effects:
              - {trigger: result, do: [{inflict: lamp}]}
              - {trigger: result, when: ["target:lit"], do: [{damage: {vp: 1}, to: target}]}
    state: {combatants: [{id: wren}, {id: osk, max_vp: 5}]}
    steps:
      - do: {type: use, action: flare, actor: wren, target: osk}
        expect: {combatants: {osk: {vp: 4}}}
