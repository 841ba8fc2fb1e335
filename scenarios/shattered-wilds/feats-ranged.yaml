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
  - name: Refined Aiming adds Finesse to the range
    description: The range of 4 becomes 8. At 20 hexes that is 2 increments, not 4, and Aim takes one off.
    editions: [2026-02]
    rules: {range_increment: whole}
    set: {wren: {feats: [Refined Aiming], stats: {finesse: 4}, equipment: [&sling {name: sling, attacks: [{kind: ranged, range: 4}]}]}}
    steps:
      - do: {type: aim, actor: wren, target: osk}
      - do: {<<: *strike, distance: 20}
        expect: {outcome: {total: 15}, cites: [feat.take_aim]}
      - do: {type: end_turn, actor: wren}
      - name: with no Aim, the range is 4
        do: {<<: *strike, distance: 8}
        expect: {outcome: {total: 12}}
  - name: Rapid Fire shoots out of turn, with no concentration
    set: {wren: {feats: [rapid_fire], equipment: [bow], conditions: [distracted]}}
    steps:
      - do: {type: start_encounter, initiative: {osk: 99}}
      - do: *strike
        expect: {refused: not_your_turn}
      - do: {<<: *strike, using: {rapid_fire: 1}}
        expect: {outcome: {total: 19}, combatants: {wren: {ap: 2, sp: 3}}}
  - name: Second-Nature Shot needs no concentration
    set: {wren: {feats: [second_nature_shot], equipment: [{name: Longbow, traits: [concentrate], attacks: [{kind: ranged, bonus: 4, range: 8}]}, *sling], conditions: [distracted]}}
    steps:
      - do: *strike
        expect: {refused: blocked_by_condition}
      - do: {<<: *strike, weapon: sling, using: {second_nature_shot: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, using: {second_nature_shot: 1}}
        expect: {combatants: {wren: {ap: 2, sp: 4}}}
  - name: Pinning Shot stuns at range
    set: {wren: {feats: [pinning_shot], equipment: [*sling]}, tam: {equipment: [*sling]}}
    steps:
      - do: {type: stun, actor: tam, target: osk, ranged: true}
        expect: {refused: not_allowed}
      - do: {<<: *strike, type: stun, distance: 4}
        expect: {derived: {osk: {conditions: [off_guard]}}, cites: [feat.pinning_shot]}
  - name: Quick Draw draws a light weapon for 1 FP
    set: {wren: {feats: [quick_draw], equipment: [{name: mace, equipped: false}, {name: dagger, equipped: false}]}}
    steps:
      - do: {type: unsheathe, actor: wren, item: mace, using: {quick_draw: 1}}
        expect: {refused: not_allowed}
      - do: {type: unsheathe, actor: wren, item: dagger, using: {quick_draw: 1}}
        expect: {combatants: {wren: {ap: 4, fp: 4, equipment: [{equipped: false}, {equipped: true}]}}}
  - name: Double Shot is two contests for one Strike, and not with a crossbow
    set: {wren: {feats: [double_shot], equipment: [*sling, crossbow]}}
    steps:
      - do: {<<: *strike, weapon: crossbow, using: {double_shot: 1}}
        expect: {refused: not_allowed}
      - name: 15 and then 18 meet 11, for 1 and 2
        do:
          {<<: *strike, using: {double_shot: 1},
           dice: {wren: {attack: [6, 8], attack@wren.attack_2: [8, 9]}, osk: {defense: [4, 6], defense@wren.attack_2: [4, 6]}}}
        expect: {outcome: {success: true, damage: {vp: 3}}, combatants: {wren: {ap: 2, sp: 2}, osk: {vp: 2}}}
  - name: Aim helps only the first of two shots
    editions: [2026-02]
    set: {wren: {feats: [double_shot], stats: {finesse: 4}, equipment: [*sling]}}
    steps:
      - do: {type: aim, actor: wren, target: osk}
      - name: 9 + 4 beats 11, and 9 + 1 does not
        do:
          {<<: *strike, using: {double_shot: 1},
           dice: {wren: {attack: [4, 5], attack@wren.attack_2: [4, 5]}, osk: {defense: [4, 6], defense@wren.attack_2: [4, 6]}}}
        expect: {combatants: {osk: {vp: 4}}}
  - name: Disregard Cover makes lesser cover none
    set: {wren: {feats: [disregard_cover], equipment: [*sling]}}
    steps:
      - do: {<<: *strike, cover: lesser, choices: {osk: {defense: take_cover}}}
        expect: {refusal: {rule: action.take_cover}}
      - do: {<<: *strike, cover: lesser}
        expect: {outcome: {total: 15, against: 11}, cites: [feat.disregard_cover]}
  - name: Disregard Cover makes greater cover standard, +2 to the defence
    editions: [2025-07]
    set: {wren: {feats: [disregard_cover], equipment: [*sling]}}
    steps:
      - do: {<<: *strike, cover: greater}
        expect: {outcome: {total: 15, against: 13}}
  - name: Disregard Cover makes greater cover standard, -3 to the attack
    editions: [2026-02]
    set: {wren: {feats: [disregard_cover], equipment: [*sling]}}
    steps:
      - do: {<<: *strike, cover: greater}
        expect: {outcome: {total: 12, against: 11}}
  - name: Greater Cover-Up turns a near miss on the holder
    description: Greater cover is worth 4 or 6, by the edition, so 12 against 11 misses by 3 or 5.
    set: {wren: {equipment: [*sling], max_ap: 8}, brock: {feats: [greater_cover_up]}}
    steps:
      - do: &covered {<<: *strike, modifier: -3, coverers: [brock], choices: {brock: {greater_cover_up: true}}}
        expect: {outcome: {target_id: brock, shifts: 0}, combatants: {osk: {vp: 5}, brock: {vp: 4, ap: 3}}, cites: [feat.greater_cover_up]}
      - name: a miss by 7 or 9 hits nobody
        do: {<<: *covered, modifier: -7}
        expect: {outcome: {success: false}, combatants: {osk: {vp: 5}, brock: {vp: 4, ap: 2}}}
      - name: a hit is still a hit
        do: {<<: *covered, modifier: 3}
        expect: {combatants: {osk: {vp: 4}, brock: {vp: 4, ap: 1}}}
      - name: two 1s hit nobody
        do: {<<: *covered, modifier: 3, dice: {wren: {attack: [1, 1]}, osk: {defense: [4, 6]}}}
        expect: {outcome: {success: false}, combatants: {brock: {vp: 4}}}
