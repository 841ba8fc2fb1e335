# Everyone has +1 in every stat, 5 of each pool and 4 AP. A defence of [4, 6] is 11.
system: shattered-wilds
editions: [2026-02]
definitions:
  - &hit {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &strike {type: strike, actor: wren, target: osk, dice: *hit}
  - &sling {name: sling, attacks: [{kind: ranged, range: 8}]}
  - &sweep {type: use, action: sweep_attack, actor: wren}
state:
  combatants:
    - {id: wren, side: party}
    - {id: tam, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
    - {id: gil, side: raiders}
    - {id: hob, side: raiders}
scenarios:
  - name: Exert Authority orders no further order, and a foe only with force
    set: {wren: {feats: [exert_authority]}, tam: {feats: [exert_authority]}, osk: {conditions: [prone]}}
    steps:
      - do: &order {type: use, action: exert_authority, actor: wren, target: tam, command: {type: exert_authority}}
        expect: {refused: not_allowed}
      - do: {<<: *order, target: osk, command: {type: get_up}, force: true}
        expect: {combatants: {osk: {ap: 4, conditions: []}}}
  - name: Greater Cover-Up is neither for the target nor for the shooter's side
    state:
      map: {}
      combatants:
        - {id: wren, side: party, at: [0, 0], equipment: [*sling]}
        - {id: tam, side: party, at: [1, 1], feats: [greater_cover_up]}
        - {id: osk, side: raiders, at: [4, 0], feats: [greater_cover_up]}
    steps:
      - do: &shot {<<: *strike, choices: {tam: {greater_cover_up: true}, osk: {greater_cover_up: true}}}
        expect: &uncovered {outcome: {total: 15}, combatants: {tam: {ap: 4}, osk: {ap: 4}}}
      - do: {<<: *shot, coverers: [osk]}
        expect: *uncovered
  - name: Greater Cover-Up is not for a blow in melee
    set: {brock: {feats: [greater_cover_up]}}
    steps:
      - do: {<<: *strike, coverers: [brock], choices: {brock: {greater_cover_up: true}}}
        expect: {outcome: {total: 15}, combatants: {brock: {ap: 4}}}
  - name: Distributed Shifts shares out no more than the Shifts earned
    editions: [2025-07]
    set: {wren: {feats: [distributed_shifts], max_ap: 6}, osk: {max_vp: 12}}
    steps:
      - name: 29 against 11 is 3 Shifts, so nothing is left for Hob
        do:
          {<<: *strike, modifier: 14, adjacent: [gil, brock, hob],
           choices: {wren: {distributed_shifts: 2, distributed_shifts#2: 1, distributed_shifts#3: 1}},
           dice: {<<: *hit, gil: {defense@gil.distributed_shifts: [4, 6]}, brock: {defense@brock.distributed_shifts: [4, 6]}}}
        expect: {combatants: {osk: {vp: 11}, gil: {vp: 3}, brock: {vp: 4}, hob: {vp: 5}}}
      - do: {<<: *strike, modifier: 14, adjacent: [gil], choices: {wren: {distributed_shifts: 4}}}
        expect: {unused_choices: [{key: distributed_shifts}], combatants: {osk: {vp: 7}, gil: {vp: 3}}}
      - name: with no neighbour, the target takes it all
        do: {<<: *strike, modifier: 14}
        expect: {combatants: {osk: {vp: 3}}}
  - name: Fancy Footwork does not last from a foe's turn into one's own
    set: {wren: {feats: [fancy_footwork]}, osk: {stats: {agility: 30}}}
    steps:
      - do: {type: start_encounter, dice: {wren: {initiative: [12, 12]}, osk: {initiative: [12, 12]}}}
      - do: {type: opportunity_attack, actor: wren, target: osk, attack: stun, modifier: -40}
      - do: {type: end_turn, actor: osk}
      - do: {type: stride, actor: wren, threatened_by: [osk], choices: {osk: {opportunity_attack: strike}}}
        expect: {combatants: {osk: {ap: 2}}}
  - name: Refined Aiming lengthens only the first of two shots, whose total is the one reported
    set: {wren: {feats: [double_shot, take_aim], stats: {finesse: 4}, equipment: [*sling]}}
    steps:
      - do: {type: aim, actor: wren, target: osk}
      - name: 9 + 4 beats 11, and 12 + 1 - 3 for range does not
        do:
          {<<: *strike, distance: 12, using: {double_shot: 1},
           dice: {wren: {attack: [4, 5], attack@wren.attack_2: [5, 7]}, osk: {defense: [4, 6], defense@wren.attack_2: [4, 6]}}}
        expect: {outcome: {total: 13}, combatants: {osk: {vp: 4}}}
  - name: inspiration that is kept from the first of two shots does not go on the second
    set: {wren: {feats: [double_shot], equipment: [*sling], conditions: [{name: inspired, rank: 3}]}}
    steps:
      - name: 9 + 1 misses 11 twice
        do:
          {<<: *strike, using: {double_shot: 1}, choices: {wren: {inspiration: false}},
           dice: {wren: {attack: [4, 5], attack@wren.attack_2: [4, 5]}, osk: {defense: [4, 6], defense@wren.attack_2: [4, 6]}}}
        expect: {outcome: {success: false}, derived: {wren: {conditions: [inspired]}}}
  - name: a repeated attack stops once its weapon is thrown or unloaded
    rules: {homebrew: {feats: {twice: {effects: [{trigger: action, when: ["action:strike"], do: [{set: {attacks: 2}}]}]}}}}
    set: {wren: {feats: [twice], max_ap: 6, equipment: [javelin, crossbow, mace]}, osk: {max_vp: 20}}
    steps:
      - name: 30 against 11 is 2 Shifts
        do: {<<: *strike, weapon: javelin, thrown: true, modifier: 13}
        expect: {combatants: {osk: {vp: 17}}}
      - do: {<<: *strike, weapon: crossbow, modifier: 10}
        expect: {combatants: {osk: {vp: 14}}}
      - do:
          {<<: *strike, weapon: mace, modifier: 10,
           dice: {wren: {attack: [6, 8], attack@wren.attack_2: [6, 8]}, osk: {defense: [4, 6], defense@wren.attack_2: [4, 6]}}}
        expect: {combatants: {osk: {vp: 8}}}
  - name: three targets of a Sweep Attack form a chain though its ends are apart
    state:
      map: {}
      combatants:
        - {id: wren, side: party, at: [0, 0], feats: [sweep_attack]}
        - {id: osk, side: raiders, at: [1, 0]}
        - {id: brock, side: raiders, at: [1, -1]}
        - {id: gil, side: raiders, at: [0, -1]}
    steps:
      - do: {<<: *sweep, targets: [osk, gil, brock], dice: *hit}
        expect: {combatants: {osk: {vp: 4}}}
  - name: with no map, Spin Attack and Sacred Calm reach a stated distance of 1
    set: {wren: {feats: [sweep_attack, spin_attack, sacred_calm]}}
    steps:
      - do: {<<: *sweep, targets: [osk, brock, gil, hob], distance: 1, dice: *hit}
        expect: {combatants: {osk: {vp: 4}}}
      - do: {type: calm, actor: wren, target: tam, distance: 2}
        expect: {refused: out_of_range}
      - do: {type: calm, actor: wren, target: tam, distance: 1}
        expect: {combatants: {wren: {ap: 0, vp: 4}}}
  - name: Weapon Honing takes the weapon in hand, and nothing that is not a weapon
    set: {wren: {feats: [weapon_honing], equipment: [{name: dagger, equipped: false}, rapier, light_armor]}}
    steps:
      - do: {type: use, action: weapon_honing, actor: wren, item: light_armor}
        expect: {refused: needs_equipment}
      - do: {type: use, action: weapon_honing, actor: wren}
        expect: {outcome: {success: true}}
      - name: 14 + 1 DEX + 4 for the rapier + 1
        do: *strike
        expect: {outcome: {total: 20}}
