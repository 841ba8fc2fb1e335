# Aim, in edition 2026-02. Pip has DEX 1 and Finesse 6, and a bow of +4 with a range of 8.
system: shattered-wilds
editions: [2026-02]
state:
  combatants:
    - {id: pip, side: party, stats: {finesse: 6}, equipment: [bow, rapier]}
    - {id: brock, side: raiders}
    - {id: skiv, side: raiders}
definitions:
  - &aim {type: aim, actor: pip, target: brock}
  - &shot {type: strike, actor: pip, target: brock, dice: {pip: {attack: [4, 6]}}}
scenarios:
  - name: within range, Aim gives Finesse and no bonus
    steps:
      - do: *aim
      - {do: *shot, expect: {outcome: {total: 20}}}
  - name: Finesse is not forced on someone with a better DEX
    set: {pip: {stats: {dex: 3, finesse: 0}}}
    steps:
      - do: *aim
      - {do: {<<: *shot, distance: 9}, expect: {outcome: {total: 17}}}
  - name: Aim does nothing for a shot at someone else
    steps:
      - do: *aim
      - {do: {<<: *shot, target: skiv}, expect: {outcome: {total: 15}}}
  - name: Aim does nothing in melee
    steps:
      - do: *aim
      - {do: {<<: *shot, weapon: rapier}, expect: {outcome: {total: 15}}}
  - name: another action in between loses the Aim
    steps:
      - do: *aim
      - do: {type: side_step, actor: pip}
      - {do: *shot, expect: {outcome: {total: 15}}}
  - name: the end of the turn loses the Aim
    steps:
      - do: *aim
      - do: {type: end_turn, actor: pip}
      - {do: *shot, expect: {outcome: {total: 15}}}
  - name: Aim is a Concentrate action
    set: {pip: {conditions: [distracted]}}
    steps:
      - {do: *aim, expect: {refused: blocked_by_condition}}
  - name: an Aim taken before an encounter does not last into it
    steps:
      - do: *aim
      - do: {type: start_encounter, dice: {pip: {initiative: [12, 12]}, brock: {initiative: [2, 3]}, skiv: {initiative: [2, 3]}}}
      - {do: *shot, expect: {outcome: {total: 15}}}
