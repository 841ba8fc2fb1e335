# Damage from any source, and Shrug Off. Brock has 7 VP, 5 FP, 5 SP and Toughness 6.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - {id: brock, side: raiders, stats: {body: 3, toughness: 6}, equipment: [light_armor]}
scenarios:
  - name: damage comes off the pool that it names, past any armour, and stops at 0
    steps:
      - do: {type: damage, target: brock, amount: 3}
        expect: {combatants: {brock: {vp: 4, fp: 5, sp: 5}}}
      - do: {type: damage, target: brock, amount: 9, pool: sp}
        expect: {outcome: {damage: {vp: 0, fp: 0, sp: 9}}, combatants: {brock: {vp: 4, sp: 0}}}
  - name: Shrug Off costs 1 AP, and Toughness above 20 takes 1 off
    steps:
      - do: {type: damage, target: brock, amount: 3, choices: &shrugs {brock: {shrug_off: true}}, dice: {brock: {shrug_off: [7, 8]}}}
        expect: {outcome: {damage: {vp: 2}}, combatants: {brock: {vp: 5, ap: 3}}}
  - name: each Shift takes 1 more off, down to nothing
    steps:
      - do: {type: damage, target: brock, amount: 3, choices: *shrugs, dice: {brock: {shrug_off: [9, 11]}}}
        expect: {outcome: {damage: {vp: 1}}}
      - do: {type: damage, target: brock, amount: 2, choices: *shrugs, dice: {brock: {shrug_off: [12, 12]}}}
        expect: {outcome: {damage: {vp: 0}}, combatants: {brock: {vp: 6}}}
  - name: a failed Shrug Off is still paid for
    steps:
      - do: &nineteen {type: damage, target: brock, amount: 3, choices: *shrugs, dice: {brock: {shrug_off: [6, 7]}}}
        expect: {combatants: {brock: {vp: 4, ap: 3}}}
  - name: Shrug Off is not offered for 1 VP, for other pools, or with no AP
    steps:
      - do: {type: damage, target: brock, amount: 1, choices: *shrugs}
        expect: {unused_choices: &ignored [{who: brock, key: shrug_off}]}
      - do: {type: damage, target: brock, amount: 3, pool: fp, choices: *shrugs}
        expect: {unused_choices: *ignored, combatants: {brock: {fp: 2, ap: 4}}}
      - do: {type: adjust, target: brock, set: {ap: 0}}
      - do: {type: damage, target: brock, amount: 3, choices: *shrugs}
        expect: {unused_choices: *ignored, combatants: {brock: {vp: 3}}}
  - name: Shrug Off comes before the fall, and after a Dodge that failed
    set: {brock: {vp: 2}}
    steps:
      - do:
          {type: strike, actor: mara, target: brock, choices: {brock: {defense: dodge, shrug_off: true}},
           dice: {mara: {attack: [7, 8]}, brock: {defense: [4, 6], shrug_off: [7, 8]}}}
        expect:
          outcome: {total: 23, against: 17, shifts: 1, damage: {vp: 1}}
          combatants: {brock: {vp: 1, ap: 2, exhaustion: 0}}
  - name: "house rule: Shrug Off is at DC 15"
    rules: {actions: {shrug_off: {dc: 15}}}
    steps:
      - do: *nineteen
        expect: {combatants: {brock: {vp: 5}}}
