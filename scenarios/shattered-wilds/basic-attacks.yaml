# Strike, Focused Strike and Stun. Mara attacks at +8 with her mace. Brock has Body 3 and 7 VP.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - {id: brock, side: raiders, stats: {body: 3}}
scenarios:
  - name: a Strike costs 2 AP and deals 1 VP
    steps:
      - do: &strike {type: strike, actor: mara, target: brock, dice: {mara: {attack: [2, 4]}, brock: {defense: [4, 6]}}}
        expect:
          outcome: {success: true, total: 14, against: 13, shifts: 0, damage: {vp: 1, fp: 0, sp: 0}, target_id: brock, lost: false}
          combatants: {mara: {ap: 2}, brock: {vp: 6, ap: 4}}
  - name: a Shift deals 1 VP more
    steps:
      - do: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [5, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 19, shifts: 1, damage: {vp: 2}}, combatants: {brock: {vp: 5}}}
  - name: a tie misses, and a miss is paid for
    steps:
      - do: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [2, 3]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: false, damage: {vp: 0}}, combatants: {mara: {ap: 2}, brock: {vp: 7}}}
  - name: two 1s miss even the poorest defence
    steps:
      - do: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [1, 1]}, brock: {defense: [1, 2]}}}
        expect: {outcome: {success: false, auto_fail: true, damage: {vp: 0}}}
  - name: the GM can modify either side
    steps:
      - do:
          {type: strike, actor: mara, target: brock, modifier: -2, defense_modifier: 4,
           dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: false, total: 16, against: 17}}
  - name: four AP buy two Strikes and no third
    steps:
      - do: *strike
      - do: *strike
      - do: {type: strike, actor: mara, target: brock}
        expect: {refused: cannot_pay, combatants: {brock: {vp: 5}}}
  - name: a Focused Strike costs 3 AP and 1 FP, for +3
    steps:
      - do: &focused {type: focused_strike, actor: mara, target: brock, dice: {mara: {attack: [3, 5]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 19, damage: {vp: 2}}, combatants: {mara: {ap: 1, fp: 4}}}
  - name: a cost may take the last FP; the blow lands, and then the attacker falls
    set: {mara: {fp: 1}}
    steps:
      - do: *focused
        expect:
          outcome: {total: 19, lost: false}
          combatants: {mara: {fp: 0}, brock: {vp: 5}}
          derived: {mara: {down: true}}
  - name: "house rule: a cost cannot take the last point"
    rules: {costs_take_last_point: false}
    set: {mara: {fp: 1}}
    steps:
      - do: {type: focused_strike, actor: mara, target: brock}
        expect: {refused: cannot_pay}
  - name: a Stun costs 1 AP, meets armour, and leaves Off Guard with no damage short of a Shift
    set: {brock: {equipment: [light_armor]}}
    steps:
      - do: {type: stun, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect:
          outcome: {success: true, against: 14, damage: {vp: 0, fp: 0}}
          combatants: {mara: {ap: 3}, brock: {conditions: [{name: off_guard}]}}
  - name: a Stun that misses leaves nothing
    steps:
      - do: {type: stun, actor: mara, target: brock, dice: {mara: {attack: [2, 3]}, brock: {defense: [4, 6]}}}
        expect: {derived: {brock: {conditions: []}}}
  - name: nobody attacks themselves
    steps:
      - do: {type: strike, actor: mara, target: mara}
        expect: {refused: not_allowed}
  - name: "house rule: a Strike costs 1 AP and has +2"
    rules: {actions: {strike: {ap: 1, bonus: 2}}}
    steps:
      - do: *strike
        expect: {outcome: {total: 16}, combatants: {mara: {ap: 3}}}
