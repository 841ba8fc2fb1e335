# Attacks on a skill. Mara attacks at +8. Brock's Tenacity is 2, Stance 4, Muscles 5 and Finesse 7 less 1 for armour.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - id: brock
      side: raiders
      stats: {body: 3, tenacity: 2, stance: 4, muscles: 5, finesse: 7}
      equipment: [rapier, medium_armor, small_shield]
scenarios:
  - name: a Feint meets Tenacity, leaves Distracted, and deals 1 FP for a Shift
    steps:
      - do: {type: feint, actor: mara, target: brock, dice: &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect:
          outcome: {total: 18, against: 12, damage: {vp: 0, fp: 1}}
          combatants: {mara: {ap: 3}, brock: {fp: 4, conditions: [{name: distracted}]}}
  - name: a Trip meets Stance, leaves Prone, and deals 1 VP only for a Shift
    steps:
      - do: &trip {type: trip, actor: mara, target: brock, dice: *tens}
        expect:
          outcome: {success: true, against: 14, damage: {vp: 0}}
          combatants: {mara: {ap: 3}, brock: {conditions: [{name: prone}]}}
      - do: {type: trip, actor: mara, target: brock, modifier: 2, dice: *tens}
        expect: {combatants: {brock: {vp: 6}}}
  - name: a Shove meets Stance, and its Shifts deal nothing
    steps:
      - do: {type: shove, actor: mara, target: brock, modifier: 2, dice: *tens}
        expect:
          outcome: {success: true, against: 14, shifts: 1, damage: {vp: 0, fp: 0, sp: 0}}
          changes: [{combatant: mara, field: ap, before: 4, after: 3}]
  - name: a Disarm meets the better of Muscles and Finesse, and fails short of a Shift
    steps:
      - do: {type: disarm, actor: mara, target: brock, modifier: 3, dice: *tens}
        expect:
          outcome: {success: false, total: 21, against: 16}
          changes: [{combatant: mara, field: ap, before: 4, after: 2}]
  - name: a Disarm with a Shift unequips the weapon, and deals nothing
    steps:
      - do: &disarm {type: disarm, actor: mara, target: brock, modifier: 4, dice: *tens}
        expect:
          outcome: {success: true, damage: {vp: 0, fp: 0}}
          combatants: {brock: {equipment: [{name: rapier, equipped: false}, {equipped: true}, {equipped: true}]}}
      - do: {type: strike, actor: brock, target: mara, weapon: rapier}
        expect: {refused: needs_equipment}
  - name: "house rule: only Muscles resists a Disarm"
    rules: {disarm_against: muscles}
    steps:
      - do: *disarm
        expect: {outcome: {against: 15}}
  - name: "house rule: the GM decides what becomes of a disarmed weapon"
    rules: {disarm_unequips: false}
    steps:
      - do: *disarm
        expect: {outcome: {success: true}, changes: [{combatant: mara, field: ap}]}
  - name: penalties to Body defence do not reach a skill
    set: {brock: {conditions: [off_guard, blinded]}}
    steps:
      - do: *trip
        expect: {outcome: {against: 14}}
  - name: no defence reaction meets a Special Attack, and nobody is asked for one
    set: {brock: {reactions: ask, heroism: 0}}
    steps:
      - do: {type: trip, actor: mara, target: brock, choices: {brock: {defense: dodge}}}
        expect: {refused: not_allowed}
      - do: {type: feint, actor: mara, target: brock, choices: {brock: {defense: shield_block}}}
        expect: {refused: not_allowed}
      - do: *trip
        expect: {outcome: {against: 14}, combatants: {brock: {ap: 4}}}
  - name: a Feint can be ranged, and cover does not hinder it
    set: {mara: {stats: {dex: 4}, equipment: [bow]}}
    steps:
      - do: {type: feint, actor: mara, target: brock, distance: 5, cover: greater, dice: *tens}
        expect: {outcome: {total: 18, against: 12}}
  - name: Stun, Trip, Shove, Disarm and Grapple are melee only
    set: {mara: {equipment: [bow]}}
    steps:
      - do: {type: stun, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
      - do: {type: trip, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
      - do: {type: shove, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
      - do: {type: disarm, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
      - do: {type: grapple, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
  - name: a Disarm cannot take armour
    steps:
      - do: {type: disarm, actor: mara, target: brock, item: medium_armor}
        expect: {refused: not_allowed}
