# Catch Breath and Focus, where the editions agree. Mara has 6 in Stamina and in every FOW skill.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, stats: {stamina: 6, fow: 6}, vp: 2, fp: 3, conditions: [off_guard, distracted]}
scenarios:
  - name: Catch Breath pays 1 FP, and Stamina above 20 restores 1 VP however many Shifts it has
    steps:
      - do: &breathe {type: catch_breath, actor: mara, dice: {mara: {check: [12, 11]}}}
        expect: {outcome: {total: 35, against: 20}, combatants: {mara: {vp: 3, fp: 2, conditions: [{name: distracted}]}}}
  - name: a failed Catch Breath still clears Off Guard
    steps:
      - do: {type: catch_breath, actor: mara, dice: {mara: {check: [6, 7]}}}
        expect: {combatants: {mara: {vp: 2, fp: 2, conditions: [{name: distracted}]}}}
  - name: Catch Breath stops at the maximum
    set: {mara: {vp: 5}}
    steps:
      - do: *breathe
        expect: {combatants: {mara: {vp: 5}}}
  - name: the Distracted can Focus, and above 20 it restores 1 FP
    steps:
      - do: {type: focus, actor: mara, dice: {mara: {check: [7, 8]}}}
        expect: {outcome: {total: 21, against: 20}, combatants: {mara: {fp: 4, conditions: [{name: off_guard}]}}}
  - name: a failed Focus still clears Distracted
    steps:
      - do: {type: focus, actor: mara, dice: {mara: {check: [6, 7]}}}
        expect: {combatants: {mara: {fp: 3, conditions: [{name: off_guard}]}}}
  - name: "house rule: the Distracted cannot Focus"
    editions: [2025-07]
    rules: {focus_while_distracted: false}
    steps:
      - do: {type: focus, actor: mara}
        expect: {refused: blocked_by_condition}
