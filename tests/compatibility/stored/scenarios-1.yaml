# Every key of format 1. Never edit this file: add another for a later format.
version: 1
system: shattered-wilds
description: A file that every release must run.
definitions:
  strike: &strike {type: strike, actor: a, target: b}
editions: [2025-07, 2026-02]
rules: {flanks_stack: true}
seed: kept
state:
  combatants:
    - {id: a, side: party, stats: {dex: 3}, equipment: [rapier]}
    - {id: b, side: raiders, stats: {body: 2}}
scenarios:
  - name: A Strike costs 2 AP, and each Shift adds to its damage
    description: 17 + 7 against 12 + 2 is one Shift in both editions.
    steps:
      - name: The blow
        do: {<<: *strike, dice: {a: {attack: [10, 7]}, b: {defense: [4, 8]}}}
        expect:
          outcome: {total: 24, shifts: 1, damage: {vp: 2}}
          combatants: {a: {ap: 2}, b: {vp: 4}}
          derived: {b: {conditions: []}}
          encounter: null
  - name: A Strike needs its AP
    rules: {actions: {strike: {ap: 3}}}
    set: {a: {ap: 2}}
    steps:
      - {do: *strike, expect: {refused: cannot_pay}}
  - name: Someone who asks is asked
    seed: another
    state: {combatants: [{id: a}, {id: b, reactions: ask}]}
    steps:
      - {do: *strike, expect: {prompt: {who: b, key: defense}}}
  - name: Checks, odds and simulations are steps too
    editions: [2025-07]
    steps:
      - check: {modifier: 3, dc: 20, dice: [9, 9]}
        expect: {outcome: {total: 27, shifts: 1}}
      - odds: {type: check, actor: a, stat: dex, dc: 20}
        expect: {success: {exact: 41/144}}
      - simulate: {fights: 10}
        expect: {fights: 10, total_rounds: {min: 10, max: 500}}
