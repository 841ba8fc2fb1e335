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
  - name: Sweep Attack is one roll against the defence of each of up to three enemies
    set: {wren: {feats: [SweepAttack]}}
    steps:
      - do: {type: use, action: sweep_attack, actor: wren, targets: [osk, brock, gil, hob]}
        expect: {refused: not_allowed}
      - do: {type: use, action: sweep_attack, actor: wren, targets: [osk, tam]}
        expect: {refused: not_allowed}
      - do: {type: use, action: sweep_attack, actor: tam, targets: [osk]}
        expect: {refused: not_allowed}
      - name: 15 meets 11, 18 and 6
        do:
          {type: use, action: sweep_attack, actor: wren, targets: [osk, brock, gil],
           dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}, brock: {defense: [8, 9]}, gil: {defense: [2, 3]}}}
        expect:
          combatants: {wren: {ap: 1, fp: 4}, osk: {vp: 4}, brock: {vp: 5}, gil: {vp: 3}}
          cites: [feat.sweep_attack, feat.sweep_attack.ruling]
  - name: a Flank helps a Sweep Attack against one target, and nobody Taunts it
    set: {wren: {feats: [sweep_attack]}, gil: {reactions: ask}}
    steps:
      - name: 15 + 3 beats Osk's 16, and 15 does not beat Brock's
        do:
          {type: use, action: sweep_attack, actor: wren, targets: [osk, brock], flankers: [tam], taunters: [gil],
           choices: {tam: {flank: true}}, dice: {wren: {attack: [6, 8]}, osk: {defense: [7, 8]}, brock: {defense: [7, 8]}}}
        expect: {combatants: {tam: {ap: 3}, osk: {vp: 4}, brock: {vp: 5}}}
  - name: Spin Attack lifts the limit of three, for those next to the attacker
    set: {wren: {feats: [sweep_attack, spin_attack], equipment: [spear]}}
    steps:
      - do: {type: use, action: sweep_attack, actor: wren, targets: [osk, brock, gil, hob], distance: 2}
        expect: {refusal: {rule: feat.spin_attack}}
      - do:
          {type: use, action: sweep_attack, actor: wren, targets: [osk, brock, gil, hob], weapon: unarmed,
           dice: {wren: {attack: [6, 8]}, hob: {defense: [4, 6]}}}
        expect: {combatants: {hob: {vp: 4}}, cites: [feat.spin_attack]}
  - name: Opportunity Window takes 1 AP off an Opportunity Attack
    set: {wren: {feats: [opportunity_window]}}
    steps:
      - do: {<<: *strike, type: opportunity_attack, attack: stun, using: {opportunity_window: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, type: opportunity_attack, using: {opportunity_window: 1}}
        expect: {combatants: {wren: {ap: 3, sp: 4}, osk: {vp: 4}}}
  - name: an Opportunity Attack that only a feat can pay for is on offer, at its real cost
    set: {wren: {feats: [opportunity_window], ap: 1, reactions: ask}, tam: {feats: [flurry_of_blows], ap: 1, equipment: [mace]}}
    steps:
      - do: {type: stride, actor: osk, threatened_by: [wren], choices: {wren: {opportunity_attack: strike}},
             dice: {wren: {attack@wren.opportunity_attack: [6, 8]}, osk: {defense@wren.opportunity_attack: [4, 6]}}}
        expect: {combatants: {wren: {ap: 0, sp: 4}, osk: {vp: 4}}, cites: [feat.opportunity_window]}
      - name: with a fist, since the mace would cost 2 AP
        do: {type: stride, actor: osk, threatened_by: [tam], choices: {tam: {opportunity_attack: strike}},
             dice: {tam: {attack@tam.opportunity_attack: [6, 8]}, osk: {defense@tam.opportunity_attack: [4, 6]}}}
        expect: {combatants: {tam: {ap: 0, sp: 4}, osk: {vp: 3}}, cites: [feat.flurry_of_blows]}
  - name: an automatic Opportunity Attack does not spend the last SP
    set: {wren: {feats: [opportunity_window], ap: 1, sp: 1, reactions: auto}}
    steps:
      - do: {type: stride, actor: osk, threatened_by: [wren]}
        expect: {combatants: {wren: {ap: 1, sp: 1}}}
  - name: Improved Taunt adds 6 for 1 SP
    set: {brock: {feats: [improved_taunt]}}
    steps:
      - name: 6 + 6 beats 11
        do:
          {type: strike, actor: wren, target: osk, taunters: [brock],
           choices: {brock: {taunt: {value: true, using: {improved_taunt: 1}}}},
           dice: {brock: {check@brock.taunt: [2, 3], defense: [4, 6]}, wren: {defense@brock.taunt: [4, 6], attack: [6, 8]}}}
        expect: {combatants: {brock: {vp: 4}, osk: {vp: 5}}, cites: [feat.improved_taunt]}
  - name: Quick Bash makes a Shield Bash cost 1 AP, in an Opportunity Attack too
    set: {wren: {feats: [quick_bash], equipment: [small_shield]}}
    steps:
      - do: {<<: *strike, weapon: shield_bash}
        expect: {combatants: {wren: {ap: 3}}, cites: [feat.quick_bash]}
      - do: {<<: *strike, type: opportunity_attack, weapon: shield_bash}
        expect: {combatants: {wren: {ap: 2}}}
      - do: *strike
        expect: {combatants: {wren: {ap: 0}}}
  - name: Quick Bash takes nothing off a Charge that includes its attack
    editions: [2025-07]
    set: {wren: {feats: [quick_bash], equipment: [small_shield]}}
    steps:
      - do: {<<: *strike, type: charge, weapon: shield_bash}
        expect: {combatants: {wren: {ap: 2}}}
  - name: Quick Bash lowers the attack's part of a Charge
    editions: [2026-02]
    set: {wren: {feats: [quick_bash], equipment: [small_shield]}}
    steps:
      - do: {<<: *strike, type: charge, weapon: shield_bash}
        expect: {combatants: {wren: {ap: 1}}}
  - name: Distributed Shifts sends Shift damage to a neighbour, who defends against the same total
    set: {wren: {feats: [distributed_shifts]}}
    steps:
      - name: 18 against 11 is 1 + 1 Shift, and Brock's 6 gives no further Shifts
        do: &spread
          {type: strike, actor: wren, target: osk, adjacent: [gil, brock], choices: {wren: {distributed_shifts: false, distributed_shifts#2: 1}},
           dice: {wren: {attack: [8, 9]}, osk: {defense: [4, 6]}, brock: {defense@brock.distributed_shifts: [2, 3]}}}
        expect: {combatants: {osk: {vp: 4}, brock: {vp: 4}, gil: {vp: 5}}, cites: [feat.distributed_shifts]}
      - name: a point that is resisted is lost
        do: {<<: *spread, dice: {wren: {attack: [8, 9]}, osk: {defense: [4, 6]}, brock: {defense@brock.distributed_shifts: [9, 10]}}}
        expect: {combatants: {osk: {vp: 3}, brock: {vp: 4}}}
  - name: Opportune Retaliation answers a miss, for 1 FP and the attack's own cost
    set: {osk: {feats: [Retaliation]}}
    steps:
      - do: {<<: *strike, choices: {osk: {opportune_retaliation: strike}}}
        expect: {combatants: {osk: {vp: 4, ap: 4, fp: 5}, wren: {vp: 5}}}
      - do:
          {type: strike, actor: wren, target: osk, choices: {osk: {opportune_retaliation: strike}},
           dice: {wren: {attack: [2, 3], defense@osk.opportune_retaliation: [4, 6]},
                  osk: {defense: [4, 6], attack@osk.opportune_retaliation: [6, 8]}}}
        expect: {combatants: {osk: {ap: 2, fp: 4}, wren: {vp: 4}}, cites: [feat.opportune_retaliation]}
  - name: no Opportune Retaliation against a reaction, or someone out of reach
    set: {osk: {feats: [opportune_retaliation]}, wren: {equipment: [spear]}}
    steps:
      - do: &missed {<<: *strike, distance: 2, choices: {osk: {opportune_retaliation: strike}}, dice: {wren: {attack: [1, 1]}}}
        expect: {combatants: {osk: {ap: 4, fp: 5}}}
      - do: {<<: *missed, type: opportunity_attack, distance: 1}
        expect: {combatants: {osk: {ap: 4, fp: 5}}}
  - name: Fancy Footwork keeps the target's Opportunity Attack off until the turn ends
    set: {wren: {feats: [fancy_footwork]}}
    steps:
      - do: *strike
      - do: &away {type: stride, actor: wren, threatened_by: [osk, brock], choices: {osk: {opportunity_attack: stun}, brock: {opportunity_attack: stun}},
                   dice: {brock: {attack@brock.opportunity_attack: [1, 1]}}}
        expect: {combatants: {osk: {ap: 4}, brock: {ap: 3}}, cites: [feat.fancy_footwork]}
      - do: {type: opportunity_attack, actor: osk, target: wren}
        expect: {refusal: {rule: feat.fancy_footwork}}
      - do: {type: end_turn, actor: wren}
      - do: *away
        expect: {combatants: {osk: {ap: 3}}}
  - name: Leverage adds to Shift damage, up to the level
    description: The author's example has 2 Shifts and 2 SP deal 5. Here 31 meets 11.
    editions: [2026-02]
    set: {wren: {feats: [leverage], level: 2}, osk: {max_vp: 9}}
    steps:
      - do: {<<: *strike, modifier: 16, choices: {wren: {leverage: 2}}}
        expect: {outcome: {shifts: 2, damage: {vp: 5}}, combatants: {wren: {sp: 3}}}
  - name: Leverage needs a Shift
    set: {wren: {feats: [leverage]}}
    steps:
      - do: {<<: *strike, choices: {wren: {leverage: 1}}}
        expect: {outcome: {damage: {vp: 1}}, combatants: {wren: {sp: 5}}}
      - do: {<<: *strike, modifier: 2, choices: {wren: {leverage: 1}}}
        expect: {outcome: {damage: {vp: 3}}, combatants: {wren: {sp: 4}}}
  - name: Girth Compensation and Callous Fists roll the higher attribute
    set: {wren: {feats: [girth_compensation, callous_fists], stats: {str: 3, con: 5}, equipment: [rapier]}, osk: {max_vp: 9}}
    steps:
      - do: *strike
        expect: {outcome: {total: 21}, cites: [feat.girth_compensation]}
      - do: {<<: *strike, weapon: unarmed}
        expect: {outcome: {total: 19}, cites: [feat.callous_fists]}
  - name: Flurry of Blows and Channeling Fists are for fists, and stack
    set: {wren: {feats: [flurry_of_blows, channeling_fists], equipment: [small_shield]}}
    steps:
      - do: {<<: *strike, weapon: shield_bash, using: {flurry_of_blows: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, using: {flurry_of_blows: 1, channeling_fists: 3}}
        expect: {outcome: {total: 18}, combatants: {wren: {ap: 3, sp: 1}}}
  - name: Divine Smite adds 3 with a weapon, and is Channel
    set: {wren: {feats: [divine_smite], equipment: [mace]}}
    steps:
      - do: {<<: *strike, weapon: unarmed, using: {divine_smite: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, using: {divine_smite: 1}}
        expect: {outcome: {total: 23}, combatants: {wren: {ap: 2, sp: 3}}}
      - do: {type: conditions, target: wren, add: [distraught]}
      - do: {<<: *strike, using: {divine_smite: 1}}
        expect: {refused: blocked_by_condition}
  - name: Weapon Honing gives one weapon +1 until a long rest
    set: {wren: {feats: [weapon_honing], equipment: [mace, rapier, {name: "Bow [Honed]", attacks: [{kind: ranged}]}]}, osk: {max_vp: 20}}
    steps:
      - do: {type: use, action: weapon_honing, actor: wren, item: "Bow [Honed]"}
        expect: {refused: not_allowed}
      - do: {type: use, action: weapon_honing, actor: wren, item: rapier}
        expect: {combatants: {wren: {sp: 4, ap: 4}}}
      - do: {<<: *strike, weapon: mace}
        expect: {outcome: {total: 20}}
      - do: {type: rest, actor: wren}
      - name: 14, +1 DEX, +4 for the rapier, and +1
        do: {<<: *strike, weapon: rapier}
        expect: {outcome: {total: 20}, cites: [feat.weapon_honing]}
      - do: {type: rest, actor: wren, kind: long}
      - do: {<<: *strike, weapon: rapier}
        expect: {outcome: {total: 19}}
      - do: {type: start_encounter, initiative: {wren: 99}}
      - do: {type: use, action: weapon_honing, actor: wren}
        expect: {refused: not_allowed}
  - name: a natural weapon cannot be disarmed, thrown or sheathed
    set: {osk: {equipment: [{name: claws, traits: [natural], attacks: [{kind: light_melee}, {kind: thrown}]}]}}
    steps:
      - do: {type: disarm, actor: wren, target: osk, item: claws}
        expect: {refusal: {rule: weapon.natural}}
      - do: {<<: *strike, type: disarm, modifier: 3}
        expect: {outcome: {success: true}, combatants: {osk: {equipment: [{equipped: true}]}}}
      - do: {type: strike, actor: osk, target: wren, thrown: true}
        expect: {refused: needs_equipment}
      - do: {type: sheathe, actor: osk, item: claws}
        expect: {refused: needs_equipment}
  - name: a monster has its own AP and Movement
    set: {osk: {max_ap: 6, movement: 8}}
    steps:
      - do: {type: stride, actor: osk, hexes: 8}
        expect: {combatants: {osk: {ap: 5}}, derived: {osk: {max_ap: 6, movement: 8}}}
      - do: {type: adjust, target: osk, set: {ap: 4}}
      - do: {type: start_encounter}
        expect: {combatants: {osk: {ap: 6}}}
