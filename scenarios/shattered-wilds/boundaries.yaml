# Where a rule stops. Mara has STR 5 and DEX 2, and Brock has 1 in everything.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - id: mara
      stats: {str: 5, dex: 2}
      equipment: [dagger, {id: spare, name: mace}, small_shield]
    - {id: brock, max_vp: 50, equipment: [small_shield]}
scenarios:
  - name: a Shield Bash reaches 1 hex, and so does a fist
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: shield_bash, distance: 2}
        expect: {refused: out_of_range}
      - do: {type: strike, actor: mara, target: brock, weapon: unarmed, distance: 2}
        expect: {refused: out_of_range}
  - name: "`ranged` picks a dagger's throw, which is STR + 2"
    steps:
      - do: {type: strike, actor: mara, target: brock, ranged: true, dice: &ten {mara: {attack: [4, 6]}}}
        expect: {outcome: {total: 17}}
  - name: an item is found by its id as well as by its name
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: spare, dice: *ten}
        expect: {outcome: {total: 20}}
  - name: Shield Block stacks with one other defence, not with two
    editions: [2025-07]
    steps:
      - do: {type: strike, actor: mara, target: brock, thrown: true, cover: lesser, choices: {brock: {defense: [dodge, shield_block, take_cover]}}}
        expect: {refused: not_allowed}
  - name: a flanker with no side is taken on the caller's word
    state:
      combatants: [{id: mara, side: party}, {id: brock, side: raiders}, {id: stranger}]
    steps:
      - do: {type: strike, actor: mara, target: brock, flankers: [stranger], choices: {stranger: {flank: true}}}
        expect: {combatants: {stranger: {ap: 3}}}
  - name: "house rule: a drag ends at the first hex that fails"
    rules: {drag_checks: each_hex}
    set: {brock: {conditions: [{name: immobilized, source: mara}]}}
    steps:
      # 5 + Muscles 1 - 3 against 10 + Stance 5.
      - do:
          type: drag_grappler
          actor: brock
          hexes: 2
          dice: {brock: {check: [2, 3], check@brock.hex_2: [12, 12]}, mara: {defense: [4, 6]}}
        expect:
          outcome: {success: false, total: 3, against: 15}
          unused_dice: [{who: brock, key: check@brock.hex_2}]
  - name: a passive check against a DC is still rolled as `check`
    steps:
      - do: {type: check, actor: brock, stat: resolve, passive: true, dc: 11, dice: {brock: {check: [4, 6]}}}
        expect: {outcome: {total: 11, success: true}, unused_dice: []}
  - name: the defence of the Unconscious cites the ruling on it
    set: {brock: {conditions: [unconscious]}}
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {cites: [unconscious.defense]}
  - name: with no item named, Sheathe passes over armour
    set: {mara: {equipment: [light_armor, dagger]}}
    steps:
      - do: {type: sheathe, actor: mara}
        expect: {combatants: {mara: {equipment: [{equipped: true}, {equipped: false}]}}}
  - name: a weapon with figures of its own keeps them, though the catalogue has its name
    set: {mara: {equipment: [{name: dagger, attacks: [{kind: light_melee, bonus: 7}]}]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, dice: *ten}
        expect: {outcome: {total: 19}}
  - name: a fight that leaves nobody standing is a draw
    set: {mara: {side: party, dead: true}, brock: {side: raiders, dead: true}}
    steps:
      - simulate: {fights: 3}
        expect: {draws: 3, unfinished: 0, wins: {party: 0, raiders: 0}}
