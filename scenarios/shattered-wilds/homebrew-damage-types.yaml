# Everyone has +1 in every stat, and Osk has 20 VP. `hard` is 20 against 11 before any weapon, for 2 VP.
# Mira casts at +6 and rolls 19, which earns one Shift with each of these spells.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hard {type: strike, actor: wren, target: osk, dice: {wren: {attack: [8, 11]}, osk: {defense: [4, 6]}}}
  - &fire {type: damage, target: osk, amount: 7, damage_type: fire}
  - &cast {type: cast, actor: mira, target: osk, dice: {mira: {cast: [9, 10]}, osk: {defense: [4, 6]}}}
rules:
  homebrew:
    damage_types: [silver]
    counters: {ward: {max: 5, start: 0}}
    feats:
      fireproof: {effects: [{trigger: always, do: [{immune: fire}]}]}
      half_fire: {effects: [{trigger: always, do: [{resist: fire}]}]}
      less_fire: {effects: [{trigger: always, do: [{resist: fire, by: 2}]}]}
      dry: {effects: [{trigger: always, do: [{weak: fire}]}]}
      oily: {effects: [{trigger: always, do: [{weak: fire, by: 3}]}]}
      lycanthrope: {effects: [{trigger: always, do: [{weak: silver, by: 2}]}]}
      frail: {effects: [{trigger: take_damage, do: [{add: {damage: 1}}]}]}
      warded: {effects: [{trigger: take_damage, do: [{absorb: ward}]}]}
      ghostly: {effects: [{trigger: always, do: [{immune: impact}, {immune: force}]}]}
      mindless: {effects: [{trigger: always, do: [{immune: psychic}]}]}
      airy: {effects: [{trigger: take_damage, when: ["against:melee"], do: [{halve: damage}]}]}
      kindling: {effects: [{trigger: damaged, when: ["damage:fire"], do: [{inflict: off_guard}]}]}
    items:
      silver_knife: {attacks: [{kind: light_melee, bonus: 0, damage_type: silver}]}
      brand:
        attacks: [{kind: light_melee, bonus: 0, damage_type: fire}]
        effects: [{trigger: result, when: ["action:strike", "result:success"], do: [{damage: {vp: 3}, damage_type: fire, to: target}]}]
    actions:
      flame_strike: {like: strike, damage_type: fire}
    spells:
      moonbeam: {school: evocation, against: body, pool: vp, damage_type: silver}
state:
  combatants:
    - {id: wren, side: party}
    - {id: mira, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: osk, side: raiders, max_vp: 20}
scenarios:
  - name: the damage command takes a type, and resistance halves only that type
    set: {osk: {feats: [half_fire]}}
    steps:
      - do: *fire
        expect: {combatants: {osk: {vp: 17}}, cites: [effect.damage_types, feat.half_fire]}
      - do: {<<: *fire, damage_type: Cold}
        expect: {combatants: {osk: {vp: 10}}}
      - do: {type: damage, target: osk, amount: 7}
        expect: {combatants: {osk: {vp: 3}}}
      - do: {<<: *fire, damage_type: frie}
        expect: {refused: invalid}
  - name: only the best resistance counts, whichever that is for this amount
    set: {osk: {feats: [half_fire, less_fire]}}
    steps:
      - do: {<<: *fire, amount: 8}
        expect: {combatants: {osk: {vp: 16}}}
      - do: {<<: *fire, amount: 2}
        expect: {combatants: {osk: {vp: 16}}}
  - name: only the worst weakness counts
    set: {osk: {feats: [dry, oily]}}
    steps:
      - do: {<<: *fire, amount: 8}
        expect: {combatants: {osk: {vp: 8}}}
      - do: {<<: *fire, amount: 2}
        expect: {combatants: {osk: {vp: 3}}}
  - name: a weakness by half rounds that half down
    set: {osk: {feats: [dry]}}
    steps:
      - do: *fire
        expect: {combatants: {osk: {vp: 10}}}
  - name: the weakness comes before the resistance
    set: {osk: {feats: [half_fire, oily]}}
    steps:
      - do: *fire
        expect: {combatants: {osk: {vp: 15}}}
  - name: immunity is final, and damage that it stops sets nothing off
    set: {osk: {feats: [oily, fireproof, frail, kindling]}}
    steps:
      - do: *fire
        expect: {combatants: {osk: {vp: 20, conditions: []}}}
  - name: damage meets its type, then the effects on take_damage, and then a ward
    set: {osk: {feats: [warded, frail, half_fire, kindling], counters: {ward: 3}}}
    steps:
      # 8 is halved to 4 and raised to 5, of which the ward takes 3.
      - do: {<<: *fire, amount: 8}
        expect: {combatants: {osk: {vp: 18}}, derived: {osk: {conditions: [off_guard]}}}
  - name: a resistance applies once to a blow and its effect together
    set: {wren: {equipment: [brand]}, osk: {feats: [less_fire]}}
    steps:
      - do: *hard
        expect: {combatants: {osk: {vp: 17}}}
  - name: so does a weakness
    set: {wren: {equipment: [brand]}, osk: {feats: [oily]}}
    steps:
      - do: *hard
        expect: {combatants: {osk: {vp: 12}}}
  - name: halving applies to their total
    set: {wren: {equipment: [brand]}, osk: {feats: [half_fire]}}
    steps:
      # 1 and 3 come to 4. Halved apart, they would deal 1.
      - do: {<<: *hard, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
        expect: {combatants: {osk: {vp: 18}}}
  - name: a weapon has the table's own type, and an action's type replaces it
    set: {wren: {equipment: [silver_knife]}, osk: {feats: [lycanthrope, fireproof]}}
    steps:
      - do: *hard
        expect: {combatants: {osk: {vp: 16}}}
      - do: {<<: *hard, type: use, action: flame_strike}
        expect: {outcome: {success: true}, combatants: {osk: {vp: 16}}}
  - name: a built-in weapon has no type, and is told by the kind of attack
    set: {osk: {feats: [ghostly, airy]}}
    steps:
      - do: *hard
        expect: {combatants: {osk: {vp: 19}}}
  - name: a homebrew spell has a type
    set: {osk: {feats: [lycanthrope]}}
    steps:
      - do: {<<: *cast, spell: moonbeam}
        expect: {outcome: {total: 25}, combatants: {osk: {vp: 16}}}
  - name: flames do not burn what is immune to fire
    set: {osk: {feats: [fireproof]}}
    steps:
      - do: {<<: *cast, spell: evoke_flames}
        expect: {outcome: {success: true}, combatants: {osk: {vp: 20}}, cites: [cast.damage_types]}
      - do: {<<: *cast, spell: control_flames}
        expect: {outcome: {success: true}, combatants: {osk: {vp: 20}}}
      - do: {type: end_turn, actor: mira}
      - do: {<<: *cast, spell: rock_smash}
        expect: {combatants: {osk: {vp: 18}}}
  - name: Rock Smash is impact, and Magic Shove and the fundamental spell against Body are force
    set: {osk: {feats: [ghostly]}}
    steps:
      - do: {<<: *cast, spell: rock_smash}
        expect: &unhurt {outcome: {success: true, shifts: 1}, combatants: {osk: {vp: 20, fp: 5, sp: 5}}}
      - do: {<<: *cast, spell: magic_shove}
        expect: *unhurt
      - do: {type: end_turn, actor: mira}
      - do: {<<: *cast, against: body}
        expect: *unhurt
      - do: {<<: *cast, against: mind}
        expect: {combatants: {osk: {fp: 3}}}
  - name: what harms the mind or the soul is psychic
    set: {osk: {feats: [mindless]}}
    steps:
      - do: {<<: *cast, spell: confuse_mind}
        expect: *unhurt
      - do: {<<: *cast, spell: erode_will}
        expect: *unhurt
      - do: {type: end_turn, actor: mira}
      - do: {<<: *cast, against: soul}
        expect: *unhurt
      - do: {<<: *cast, against: body}
        expect: {combatants: {osk: {vp: 18}}}
