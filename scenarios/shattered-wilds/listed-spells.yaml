# Mira casts at +6, and rolls 19: a total of 25 before the spell's own modifier. Everyone else has
# +1 in every stat and resists with 11, so Shifts count from 15.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &cast {type: cast, actor: mira, dice: {mira: {cast: [9, 10]}}}
  - &at_osk {type: cast, actor: mira, target: osk, dice: {mira: {cast: [9, 10]}, osk: {defense: [4, 6]}}}
  - &drop {type: drop_spell, actor: mira}
  - &mira {id: mira, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
  - &field
    map: {grid: hex}
    combatants: [{<<: *mira, at: [0, 0]}, {id: wren, side: party, at: [0, 1]}, {id: osk, side: raiders, at: [3, 0]}]
state:
  combatants: [*mira, {id: wren, side: party}, {id: osk, side: raiders}]
scenarios:
  - name: Conjure Water and Evoke Light roll, charge and report
    steps:
      - do: {<<: *cast, spell: conjure_water}
        expect: {outcome: {total: 24, success: true}, combatants: {mira: {ap: 2, fp: 4}}, cites: [spell.conjure_water]}
      - do: {<<: *cast, spell: Evoke Light}
        expect: {outcome: {total: 25, success: true}, cites: [spell.evoke_light]}
  - name: Mend Object is -12
    steps:
      - do: {<<: *cast, spell: mend_object}
        expect: {outcome: {total: 13, success: false}}
  - name: or as the table prices it
    rules: {permanent_transmutation: 12}
    steps:
      - do: {<<: *cast, spell: mend_object}
        expect: {outcome: {total: 37}}
  - name: Rock Smash is -3 against Body defence
    set: {osk: {equipment: [heavy_armor]}}
    steps:
      - do: {<<: *at_osk, spell: rock_smash}
        expect: {outcome: {total: 22, against: 16, damage: {vp: 2}}}
  - name: or against Resilience, as the text has it
    rules: {hazard_resistance: resilience}
    set: {osk: {equipment: [heavy_armor], stats: {resilience: 7}}}
    steps:
      - do: {<<: *at_osk, spell: rock_smash}
        expect: {outcome: {against: 17, damage: {vp: 1}}}
  - name: flames meet Evasiveness, with no armour and no Dodge
    set: {osk: {equipment: [light_armor], stats: {evasiveness: 7}}}
    steps:
      - do: {<<: *at_osk, spell: evoke_flames, choices: {osk: {defense: dodge}}}
        expect: {refused: not_allowed}
      - do: {<<: *at_osk, spell: evoke_flames}
        expect: {outcome: {total: 22, against: 17, damage: {vp: 1}}, cites: [spell.rulings]}
      - do: {<<: *at_osk, spell: control_flames}
        expect: {outcome: {total: 25, damage: {vp: 2}}}
  - name: Confuse Mind takes FP and leaves no condition, and Erode Will takes SP
    steps:
      - do: {<<: *at_osk, spell: confuse_mind}
        expect: {outcome: {total: 25}, combatants: {osk: {fp: 3, conditions: []}}}
      - do: {<<: *at_osk, spell: erode_will}
        expect: {outcome: {total: 23}, combatants: {osk: {sp: 3}}}
  - name: Mud Feet is Prone with a Shift, and Off Guard without
    steps:
      - do: {<<: *at_osk, spell: mud_feet}
        expect: {outcome: {total: 24}, derived: {osk: {conditions: [prone]}}}
      - do: {<<: *at_osk, spell: mud_feet, modifier: -4}
        expect: {derived: {osk: {conditions: [off_guard, prone]}}}
  - name: Magic Shove's Shift deals 1 VP, or buys Prone
    steps:
      - do: {<<: *at_osk, spell: magic_shove}
        expect: {outcome: {total: 22}, combatants: {osk: {vp: 4, conditions: []}}}
      - do: {<<: *at_osk, spell: magic_shove, knock_prone: true}
        expect: {combatants: {osk: {vp: 4, conditions: [{name: prone}]}}}
  - name: on a map it pushes a hex, and one more for the Shift
    state: *field
    steps:
      - do: {<<: *at_osk, spell: magic_shove, push_hexes: 3}
        expect: {combatants: {osk: {at: [5, 0], vp: 5}}}
      # Five hexes is the second Influence Range.
      - do: {<<: *at_osk, spell: magic_shove}
        expect: {outcome: {total: 19}, combatants: {osk: {at: [6, 0], vp: 5}}}
  - name: Blinding Light takes any number of targets, but for the warned
    steps:
      - do: {<<: *at_osk, spell: blinding_light, targets: [wren, mira], warned: [wren]}
        expect: {outcome: {total: 22}, derived: {osk: {conditions: [blinded]}, wren: {conditions: []}, mira: {conditions: []}}}
      - do: {type: end_turn, actor: osk}
        expect: {derived: {osk: {conditions: []}}}
  - name: on a map it blinds everyone within 6 hexes of the point, allies too
    state:
      map: {grid: hex}
      combatants:
        - {<<: *mira, at: [0, 0]}
        - {id: wren, side: party, at: [0, 1]}
        - {id: osk, side: raiders, at: [9, 0]}
        - {id: brock, side: raiders, at: [10, 0]}
    steps:
      - do: {<<: *cast, spell: blinding_light, area: [[3, 0]], dice: {mira: {cast: [9, 10]}, wren: {defense: [4, 6]}, osk: {defense: [4, 6]}}}
        expect: {derived: {wren: {conditions: [blinded]}, osk: {conditions: [blinded]}, brock: {conditions: []}, mira: {conditions: []}}}
  - name: a wall hides a target, unless the GM allows it at -12
    state: {<<: *field, map: {grid: hex, terrain: {solid: [[2, 0]]}}}
    steps:
      - do: {<<: *at_osk, spell: confuse_mind}
        expect: {refusal: {code: out_of_range, rule: cast.sight}}
      - do: {<<: *at_osk, spell: confuse_mind, unseen: true}
        expect: {outcome: {total: 13}}
  - name: Conjure Debris is -2 a hex, and its connected hexes count double
    state: *field
    steps:
      - do: {<<: *cast, spell: conjure_debris, area: [[1, 1], [3, -1]]}
        expect: {refusal: {rule: cast.area}}
      - do: {<<: *cast, spell: conjure_debris, area: [[1, 1], [2, 1]]}
        expect: {outcome: {total: 21}}
      - do: {type: stride, actor: wren, path: [[1, 1], [2, 1]]}
        expect: {refused: out_of_range}
  - name: cast on a target, it fills that target's cell at the price of one hex
    state: *field
    steps:
      - do: {<<: *cast, spell: conjure_debris, target: wren}
        expect:
          outcome: {total: 23}
          changes: [{field: fp}, {field: ap}, {after: {kind: difficult, cells: [[0, 1]]}}]
  - name: on a map it is refused, and not paid for, when it has no place
    state: *field
    steps:
      - {do: {<<: *cast, spell: conjure_debris}, expect: {refusal: {rule: cast.zone}}}
      - {do: {<<: *cast, spell: conjure_debris, area: 3}, expect: {refusal: {rule: cast.zone}}}
      - {do: {<<: *cast, spell: conjure_debris, area: 3, target: wren}, expect: {refusal: {rule: cast.zone}}}
  - name: Poison Cloud is -6, and -3 a hex
    steps:
      - do: &cloud {<<: *cast, spell: poison_cloud}
        expect: {outcome: {total: 16}}
      - do: {<<: *cloud, area: 2}
        expect: {outcome: {total: 13}}
  - name: or -8 for one hex and -12 for two, as in the text's example
    rules: {poison_cloud_price: text}
    steps:
      - do: *cloud
        expect: {outcome: {total: 17}}
      - do: {<<: *cloud, area: 2}
        expect: {outcome: {total: 13}}
  - name: Noxious Gas is DC 20 to end a turn in, and DC 15 to pass through
    state: *field
    steps:
      - do: {<<: *cloud, area: [[3, 0]]}
      - do: &chokes {type: end_turn, actor: osk, dice: {osk: {check@osk.noxious_gas: [8, 10]}}}
        expect: {combatants: {osk: {vp: 4}}, cites: [gas.noxious, gas.timing]}
      - do: {type: stride, actor: osk, to: [4, 0]}
      - do: {type: end_turn, actor: osk}
        expect: {dice: {}}
      - do: {type: stride, actor: osk, path: [[3, 0], [2, 0]]}
      - do: {type: end_turn, actor: osk, dice: {osk: {check@osk.noxious_gas: [6, 8]}}}
        expect: {combatants: {osk: {vp: 4}}}
      - do: {type: stride, actor: osk, path: [[3, 0], [4, 0]]}
      - do: {type: end_turn, actor: osk, dice: {osk: {check@osk.noxious_gas: [6, 7]}}}
        expect: {combatants: {osk: {vp: 3}}}
  - name: it poisons the Incapacitated, and ends as the caster's third turn from now starts
    state:
      map: {grid: hex}
      combatants: [{<<: *mira, at: [0, 0]}, {id: osk, side: raiders, at: [3, 0], fp: 0}]
      encounter: {round: 1, order: [mira, osk], turn: mira}
    steps:
      - do: {<<: *cloud, area: [[3, 0]]}
      - do: {type: end_turn}
      - do: *chokes
        expect: {combatants: {osk: {poisoned: 1}}}
      - do: {type: end_turn}
      - do: *chokes
      - do: {type: end_turn}
      - do: *chokes
        expect: {combatants: {osk: {poisoned: 3}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {dice: {}}
  - name: an ally does not resist Harden Fists, which gives +3 until it is dropped
    steps:
      - do: &fists {<<: *cast, spell: harden_fists, target: wren}
        expect: {outcome: {total: 25, against: 15}, derived: {mira: {conditions: [holding_spell]}}, cites: [cast.willing]}
      - do: &punch {type: strike, actor: wren, target: osk, dice: {wren: {attack: [2, 3]}, osk: {defense: [4, 6]}}}
        expect: {outcome: {total: 9}}
      - do: {<<: *cast, spell: evoke_light}
        expect: {refusal: {code: blocked_by_condition, rule: condition.holding_spell}}
      - do: *drop
        expect: {combatants: {mira: {ap: 2, conditions: []}}, cites: [cast.holding]}
      - do: *punch
        expect: {outcome: {total: 6}}
      - do: *drop
        expect: {refused: not_allowed}
  - name: Harden Skin gives +6 to Shrug Off, and ends when its caster is Distracted
    steps:
      - do: {<<: *cast, spell: harden_skin, target: wren}
        expect: {outcome: {total: 22}}
      - do: {type: damage, target: wren, amount: 2, choices: {wren: {shrug_off: true}}, dice: {wren: {shrug_off: [6, 8]}}}
        expect: {combatants: {wren: {vp: 4}}}
      - do: {type: feint, actor: osk, target: mira, dice: {osk: {attack: [6, 8]}, mira: {defense: [4, 6]}}}
        expect: {derived: {mira: {conditions: [distracted]}, wren: {conditions: []}}, cites: [cast.concentration]}
  - name: a held spell ends when its caster falls
    steps:
      - do: *fists
      - do: {type: damage, target: mira, amount: 9}
        expect: {combatants: {mira: {conditions: []}, wren: {conditions: []}}}
  - name: or leaves, or spends her last FP on it
    set: {wren: {primary: int, feats: [arcane_casting], fp: 1}}
    steps:
      - do: {<<: *fists, actor: wren, target: osk, willing: [osk], dice: {wren: {cast: [9, 10]}}}
        expect: {outcome: {success: true}, combatants: {osk: {conditions: []}, wren: {conditions: []}}}
      - do: *fists
      - do: {type: leave, actor: mira}
        expect: {combatants: {wren: {conditions: []}}}
  - name: Hideous Visage is -6 to Presence, and a failed Tenacity costs 1 SP and leaves Distraught
    steps:
      - do: &visage {<<: *at_osk, spell: hideous_visage, dice: {mira: {cast: [9, 10]}, osk: {defense: [4, 6], defense@mira.hideous_visage: [9, 11]}}}
        expect: {outcome: {total: 22}, combatants: {osk: {sp: 4}}, derived: {osk: {conditions: [distraught, hideous]}}}
      - do: {type: check, actor: osk, stat: presence, dice: {osk: {check: [4, 6]}}}
        expect: {outcome: {total: 5}}
      - do: *drop
        expect: {derived: {osk: {conditions: []}}}
  - name: Tenacity holds on a tie
    steps:
      - do: {<<: *visage, modifier: -1}
        expect: {combatants: {osk: {sp: 5}}, derived: {osk: {conditions: [hideous]}}}
  - name: dropping it leaves a Distraught that has another source
    set: {osk: {conditions: [distraught]}}
    steps:
      - do: *visage
      - do: *drop
        expect: {derived: {osk: {conditions: [distraught]}}}
  - name: Mage Hand and Disguise Being are held
    steps:
      - do: {<<: *cast, spell: mage_hand}
        expect: {outcome: {total: 25}, combatants: {mira: {conditions: [{name: holding_spell, parameter: mage_hand}]}}}
      - do: *drop
      - do: {<<: *cast, spell: disguise_being, target: mira}
        expect: {outcome: {total: 19}, derived: {mira: {conditions: [holding_spell]}}}
  - name: a foe resists Message Being with Resolve, and a resisted spell is not held
    set: {osk: {stats: {resolve: 12}}}
    steps:
      - do: {<<: *at_osk, spell: message_being}
        expect: {outcome: {total: 22, against: 22, resisted: true}}
      - do: {<<: *at_osk, spell: guide_animal}
        expect: {outcome: {total: 19, resisted: true}, derived: {mira: {conditions: []}}}
  - name: Command Being is -15
    steps:
      - do: {<<: *at_osk, spell: command_being, ap: 4, fp: 3}
        expect: {outcome: {total: 16, success: true}, derived: {mira: {conditions: [holding_spell]}}}
  - name: Command Being marks its target until it is dropped
    steps:
      - do: {<<: *at_osk, spell: command_being, ap: 4, fp: 3}
        expect: {combatants: {osk: {conditions: [{name: commanded, source: mira, held: true}]}}, cites: [condition.commanded]}
      - do: *drop
        expect: {combatants: {osk: {conditions: []}}}
  - name: Guide Animal marks its target until its caster is Distracted
    steps:
      - do: {<<: *at_osk, spell: guide_animal}
        expect: {outcome: {total: 19}, derived: {osk: {conditions: [guided]}}, cites: [condition.guided]}
      - do: {type: conditions, target: mira, add: [distracted]}
        expect: {combatants: {osk: {conditions: []}}}
  - name: neither marks a target when it fails
    steps:
      - do: {<<: *at_osk, spell: command_being}
        expect: {outcome: {total: 10, success: false}, combatants: {osk: {conditions: []}}}
