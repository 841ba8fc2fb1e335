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
  - name: Exert Authority has an ally take a 1 AP action out of turn, for no AP
    set: {tam: {feats: [exert_authority]}, wren: {ap: 0}}
    steps:
      - do: {type: start_encounter, initiative: {tam: 99}, surprised: [wren]}
      - do: &order {type: use, action: exert_authority, actor: tam, target: wren, command: {type: trip, target: osk}, dice: *hit}
        expect: {combatants: {tam: {ap: 3, sp: 4}, wren: {ap: 0}}, derived: {osk: {conditions: [prone]}}, cites: [feat.exert_authority]}
      - do: {<<: *order, command: {type: strike, target: osk}}
        expect: {refused: not_allowed}
      - do: {<<: *order, target: tam}
        expect: {refused: not_allowed}
      - do: {<<: *order, target: brock}
        expect: {refused: not_allowed}
      - name: it takes one target
        do: {<<: *order, targets: [tam], command: {type: stride}, dice: {}}
        expect: {refused: not_allowed}
      - name: the action provokes as usual
        do: {<<: *order, command: {type: stride, threatened_by: [brock]}, choices: {brock: {opportunity_attack: stun}}, dice: {}}
        expect: {combatants: {brock: {ap: 3}}}
      - do: {type: conditions, target: tam, add: [silenced]}
      - do: *order
        expect: {refused: blocked_by_condition}
  - name: whoever is ordered pays the action's other points
    set: {tam: {feats: [exert_authority]}, wren: {feats: [rage]}}
    steps:
      - do: {type: use, action: exert_authority, actor: tam, target: wren, command: {type: rage}}
        expect: {combatants: {wren: {ap: 4, sp: 4, fp: 1}}}
  - name: Inspiring Performance adds 1 to an ally's action, once, and not to a reaction or one's own
    set: {tam: {feats: [inspiring_performance]}, osk: {max_vp: 20}}
    steps:
      - do: &sung {<<: *strike, choices: {tam: {inspiring_performance: true}}}
        expect: {outcome: {total: 16}, combatants: {tam: {ap: 3, sp: 4}}, cites: [feat.inspiring_performance]}
      - do: {<<: *sung, type: opportunity_attack}
        expect: {outcome: {total: 15}, combatants: {tam: {ap: 3}}}
      - do: {<<: *sung, actor: tam, dice: {tam: {attack: [6, 8]}}}
        expect: {outcome: {total: 15}}
      - do: {type: check, actor: wren, stat: lift, choices: {tam: {inspiring_performance: true}}, dice: {wren: {check: [4, 6]}}}
        expect: {outcome: {total: 12}}
  - name: Sacred Calm calms an ally within touch, and 1 FP adds 6
    editions: [2026-02]
    set: {wren: {feats: [sacred_calm]}, tam: {sp: 2, conditions: [distraught]}}
    steps:
      - do: {type: calm, actor: tam, target: wren}
        expect: {refusal: {rule: feat.sacred_calm}}
      - do: {type: calm, actor: wren, target: tam, distance: 2}
        expect: {refused: out_of_range}
      - do: {type: calm, actor: wren, target: tam, using: {sacred_calm: 1}, dice: {wren: {check: [6, 8]}}}
        expect: {outcome: {total: 21}, combatants: {wren: {ap: 3, vp: 4, fp: 4}, tam: {sp: 3, conditions: []}}}
  - name: Divine Inspiration adds 3 for 1 FP
    set: {wren: {feats: [divine_inspiration]}}
    steps:
      - do: {type: inspire, actor: wren, target: tam, using: {divine_inspiration: 1}, dice: {wren: {check: [6, 8]}}}
        expect: {outcome: {total: 18}, combatants: {wren: {fp: 4}}}
  - name: Divine Inspiration rolls Devotion for Empathy
    editions: [2026-02]
    set: {wren: {feats: [divine_inspiration], stats: {devotion: 5}}}
    steps:
      - do: {type: inspire, actor: wren, target: tam, dice: {wren: {check: [6, 8]}}}
        expect: {outcome: {total: 19}, combatants: {wren: {fp: 5}}}
  - name: Beginner's Luck pays SP for the Luck die on an untrained skill
    set: {wren: {feats: [Beginner's Luck], trained: [agility]}}
    steps:
      - do: &lucky {type: check, actor: wren, stat: lift, luck: true, using: {beginners_luck: 1}}
        expect: {combatants: {wren: {heroism: 1, sp: 4}}}
      - do: {<<: *lucky, stat: agility}
        expect: {refused: not_allowed}
      - do: {type: strike, actor: wren, target: osk, luck: true, using: {beginners_luck: 1}}
        expect: {refused: not_allowed}
      - do: {type: hide, actor: wren, luck: true, using: {beginners_luck: 1}}
        expect: {combatants: {wren: {heroism: 1, sp: 3}}}
  - name: Bountiful Luck pays SP for the Luck die, but not for the Extra die
    set: {wren: {feats: [bountiful_luck]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, luck: true, extra: str, using: {bountiful_luck: 1}}
        expect: {combatants: {wren: {heroism: 0, sp: 4}}}
  - name: Bountiful Luck pays for Write History and Karmic Resistance, one for one
    editions: [2026-02]
    set: {osk: {feats: [bountiful_luck], heroism: 0}}
    steps:
      - do: {type: write_history, actor: osk, dc: 20, points: 2, using: {bountiful_luck: 1}}
        expect: {combatants: {osk: {sp: 3}}}
      - do: {<<: *strike, choices: {osk: {karmic_resistance: true}}, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6], karmic_resistance: [9, 10]}}}
        expect: {combatants: {osk: {sp: 2, vp: 5}}}
  - name: Favorable Movement ignores difficult terrain for 1 FP
    set: {wren: {feats: [favorable_movement]}, tam: {feats: [favorable_movement], conditions: [{name: immobilized, source: osk}]}}
    steps:
      - do: {type: stride, actor: wren, hexes: 3, difficult_hexes: 2}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: wren, hexes: 3, difficult_hexes: 2, using: {favorable_movement: 1}}
        expect: {combatants: {wren: {ap: 3, fp: 4}}}
      - do: {type: drag_grappler, actor: tam, hexes: 2, difficult_hexes: 2, using: {favorable_movement: 1}}
        expect: {combatants: {tam: {ap: 2, fp: 4}}}
