# What an attack is made with. Mara has STR 5 and DEX 2, and every attack here rolls a plain 10.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - id: mara
      side: party
      stats: {str: 5, dex: 2}
      equipment: [light_armor, rapier, mace, longsword, hatchet, dagger, javelin, spear, small_shield]
    - {id: brock, side: raiders, max_vp: 50}
scenarios:
  - name: the default is the first equipped weapon, and a light one uses DEX
    steps:
      - do: &strike {type: strike, actor: mara, target: brock, dice: &ten {mara: {attack: [4, 6]}}}
        expect: {outcome: {total: 16}}
  - name: a heavy weapon uses STR, at +5 for a mace and +6 for a longsword
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: mace, dice: *ten}
        expect: {outcome: {total: 20}}
      - do: {type: strike, actor: mara, target: brock, weapon: Longsword, dice: *ten}
        expect: {outcome: {total: 21}}
  - name: a hatchet is +2 and DEX in the hand, and +3 and STR when thrown
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: hatchet, dice: *ten}
        expect: {outcome: {total: 14}}
      - do: {type: strike, actor: mara, target: brock, weapon: hatchet, thrown: true, dice: *ten}
        expect: {outcome: {total: 18}}
  - name: a dagger is +3 and DEX in the hand, and +2 and STR when thrown
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: dagger, dice: *ten}
        expect: {outcome: {total: 15}}
      - do: {type: strike, actor: mara, target: brock, weapon: dagger, thrown: true, dice: *ten}
        expect: {outcome: {total: 17}}
  - name: a thrown weapon is no longer equipped, and its twin still is
    set: {mara: {equipment: [javelin, javelin]}}
    steps:
      - do: &throw {type: strike, actor: mara, target: brock, thrown: true, dice: *ten}
        expect: {outcome: {total: 17}, combatants: {mara: {equipment: [{equipped: false}, {equipped: true}]}}}
      - do: *throw
        expect: {combatants: {mara: {equipment: [{equipped: false}, {equipped: false}]}}}
      - do: {type: strike, actor: mara, target: brock, thrown: true}
        expect: {refused: needs_equipment}
  - name: "house rule: a thrown weapon stays equipped"
    rules: {thrown_unequips: false}
    set: {mara: {equipment: [javelin]}}
    steps:
      - do: *throw
        expect: {combatants: {mara: {equipment: [{equipped: true}]}}}
  - name: a weapon must be carried, and have the attack that is asked of it
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
      - do: {type: strike, actor: mara, target: brock, weapon: mace, thrown: true}
        expect: {refused: needs_equipment}
  - name: a fist has no bonus, and a Shield Bash is STR + 1
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: unarmed, dice: *ten}
        expect: {outcome: {total: 15}}
      - do: {type: strike, actor: mara, target: brock, weapon: shield_bash, dice: *ten}
        expect: {outcome: {total: 16}}
      - do: {type: strike, actor: brock, target: mara, weapon: shield_bash}
        expect: {refused: needs_equipment}
  - name: melee reaches 1 hex, and a polearm 2
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: mace, distance: 2}
        expect: {refused: out_of_range}
      - do: {type: strike, actor: mara, target: brock, weapon: spear, distance: 3}
        expect: {refused: out_of_range}
      - do: {type: strike, actor: mara, target: brock, weapon: spear, distance: 2}
        expect: {combatants: {mara: {ap: 2}}}
  - name: past its range a shot has -3 for each half range begun, rounded down
    set: {mara: {equipment: [{name: Sling, attacks: [{kind: ranged, bonus: 1, range: 7}]}]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, distance: 7, dice: *ten}
        expect: {outcome: {total: 13}}
      - do: {type: strike, actor: mara, target: brock, distance: 8, dice: *ten}
        expect: {outcome: {total: 10}}
      - do: {type: end_turn, actor: mara}
      - do: {type: strike, actor: mara, target: brock, distance: 10, dice: *ten}
        expect: {outcome: {total: 10}}
      - do: {type: strike, actor: mara, target: brock, distance: 11, dice: *ten}
        expect: {outcome: {total: 7}}
  - name: a range increment is at least 1 hex
    set: {mara: {equipment: [{name: Anvil, attacks: [{kind: thrown, bonus: 0, range: 1}]}]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, distance: 4, dice: *ten}
        expect: {outcome: {total: 6}}
  - name: a crossbow is unloaded by each shot, and reloading costs 1 AP
    set: {mara: {equipment: [crossbow]}}
    steps:
      - do: {type: reload, actor: mara}
        expect: {refused: not_allowed}
      - do: *strike
        expect: {combatants: {mara: {equipment: [{loaded: false}]}}}
      - do: {type: strike, actor: mara, target: brock}
        expect: {refused: needs_equipment}
      - do: {type: reload, actor: mara}
        expect: {combatants: {mara: {ap: 1, equipment: [{loaded: true}]}}}
  - name: a bow needs no reloading
    set: {mara: {equipment: [bow]}}
    steps:
      - do: *strike
      - do: *strike
        expect: {outcome: {total: 16}}
      - do: {type: reload, actor: mara}
        expect: {refused: needs_equipment}
  - name: sheathing and unsheathing cost 1 AP each, and empty hands fight unarmed
    set: {mara: {equipment: [mace]}}
    steps:
      - do: {type: sheathe, actor: mara, item: mace}
        expect: {combatants: {mara: {ap: 3, equipment: [{equipped: false}]}}}
      - do: *strike
        expect: {outcome: {total: 15}}
      - do: {type: unsheathe, actor: mara, item: mace}
        expect: {combatants: {mara: {ap: 0, equipment: [{equipped: true}]}}}
  - name: armour cannot be sheathed, nor a drawn weapon drawn
    steps:
      - do: {type: sheathe, actor: mara, item: light_armor}
        expect: {refused: needs_equipment}
      - do: {type: unsheathe, actor: mara, item: mace}
        expect: {refused: not_allowed}
