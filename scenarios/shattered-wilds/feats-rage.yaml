# Everyone has +1 in every stat, 5 of each pool, 4 AP and 1 Heroism. A defence of [4, 6] is 11.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hit {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &strike {type: strike, actor: wren, target: osk, dice: *hit}
state:
  combatants:
    - {id: wren, side: party}
    - {id: tam, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
    - {id: gil, side: raiders}
    - {id: hob, side: raiders}
scenarios:
  - name: Rage drops FP to 1, and its +6 shrinks with every attack, hit or miss
    set: {wren: {feats: [rage]}, osk: {max_vp: 20}}
    steps:
      - do: &rage {type: use, action: rage, actor: wren}
        expect: {combatants: {wren: {ap: 3, sp: 4, fp: 1, conditions: [{name: enraged, rank: 6}]}}, cites: [feat.rage.ruling]}
      - do: *rage
        expect: {refused: not_allowed}
      - do: *strike
        expect: {outcome: {total: 21}, cites: [feat.rage]}
      - do: {type: trip, actor: wren, target: osk, dice: {wren: {attack: [1, 2]}, osk: {defense: [9, 10]}}}
        expect: {outcome: {total: 9, success: false}, combatants: {wren: {conditions: [{rank: 4}]}}}
  - name: the Enraged do not concentrate, and keep their last FP
    set: {wren: {feats: [rage, sweep_attack]}}
    steps:
      - do: *rage
      - do: {type: hide, actor: wren}
        expect: {refusal: {rule: condition.enraged}}
      - do: {type: use, action: sweep_attack, actor: wren, target: osk}
        expect: {refused: cannot_pay}
      - do: {type: damage, target: wren, pool: fp, amount: 3}
        expect: {combatants: {wren: {fp: 1}}}
  - name: Rage ends at +0
    set: {wren: {conditions: [{name: enraged, rank: 1}]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 16}, combatants: {wren: {conditions: []}}}
  - name: Rage ends with a turn that has no Basic Attack, and one before it began counts
    set: {wren: {feats: [rage]}}
    steps:
      - do: *strike
      - do: *rage
      - do: {type: end_turn, actor: wren}
        expect: {derived: {wren: {conditions: [enraged]}}}
      - do: {<<: *strike, type: shove}
      - do: {type: end_turn, actor: wren}
        expect: {combatants: {wren: {conditions: [], fp: 1}}}
  - name: an attack in another's turn uses the bonus, and does not keep Rage up
    set: {wren: {feats: [rage], conditions: [{name: enraged, rank: 6}]}, osk: {stats: {agility: 30}}}
    steps:
      - do: {type: start_encounter, dice: {wren: {initiative: [12, 12]}, osk: {initiative: [12, 12]}}}
      - do: {type: opportunity_attack, actor: wren, target: osk}
        expect: {combatants: {wren: {conditions: [{name: enraged, rank: 5}]}}}
      - do: {type: end_turn, actor: osk}
      - do: {type: end_turn, actor: wren}
        expect: {combatants: {wren: {conditions: []}}}
  - name: falling ends Rage, and so does the end of the encounter
    set: {wren: {conditions: [{name: enraged, rank: 6}]}, tam: {conditions: [{name: enraged, rank: 6}]}}
    steps:
      - do: {type: start_encounter}
      - do: {type: damage, target: wren, amount: 5}
        expect: {combatants: {wren: {conditions: []}}}
      - do: {type: end_encounter}
        expect: {combatants: {tam: {conditions: []}}}
  - name: Controlled Rage keeps FP to spend, and a Sweep Attack uses the bonus once
    set: {wren: {feats: [rage, controlled_rage, sweep_attack]}, tam: {feats: [rage, controlled_rage], fp: 2}}
    steps:
      - do: {<<: *rage, using: {controlled_rage: 2}}
        expect: {combatants: {wren: {sp: 2, fp: 3}}}
      - do: {type: use, action: sweep_attack, actor: wren, targets: [osk, brock]}
        expect: {combatants: {wren: {fp: 2, conditions: [{rank: 5}]}}}
      - name: it never raises FP
        do: {<<: *rage, actor: tam, using: {controlled_rage: 3}}
        expect: {combatants: {tam: {sp: 1, fp: 2}}}
