# Everyone has +1 in every stat, and 5 of each pool. `strike` is 15 against 11, for 1 VP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
rules:
  homebrew:
    remove: {actions: [feint, dodge], feats: [rage]}
    actions:
      stun: {cost: {ap: 2}, bonus: 3}
      stride: {cost: {ap: 2}}
    feats:
      quick_draw: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 2}]}]}
      ogre_might: {summary: It is only large.}
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: raiders}
scenarios:
  - name: a removed action or reaction is refused
    steps:
      - do: {<<: *strike, type: feint}
        expect: {refusal: {code: not_allowed, rule: action.feint}}
      - do: {<<: *strike, choices: {osk: {defense: dodge}}}
        expect: {refusal: {code: not_allowed, rule: action.dodge}}
  - name: a replacement starts as a copy, and keeps its command
    steps:
      - do: {<<: *strike, type: stun}
        expect: {outcome: {total: 18}, combatants: {wren: {ap: 2}}, derived: {osk: {conditions: [off_guard]}}}
      - do: {type: stride, actor: wren, hexes: 3}
        expect: {combatants: {wren: {ap: 0}}}
  - name: a sheet may list a removed feat, whose action goes with it
    set: {wren: {feats: [rage]}}
    steps:
      - do: {type: use, action: rage, actor: wren}
        expect: {refused: not_allowed}
  - name: a replaced feat does only what the table says
    set: {wren: {feats: [quick_draw, ogre_might], equipment: [{name: dagger, equipped: false}]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 17}}
      - do: {type: unsheathe, actor: wren, item: dagger}
        expect: {combatants: {wren: {ap: 1}}}
      - do: {type: end_turn, actor: wren}
      - do: {type: use, action: ogre_sweep, actor: wren, targets: [osk]}
        expect: {refused: not_allowed}
