# Mara grapples at +3, with Muscles 5 and Stance 2. Brock has Evasiveness 1 and Muscles 7.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3, muscles: 5, stance: 2}}
    - {id: brock, side: raiders, stats: {body: 3, evasiveness: 1, muscles: 7}, equipment: [light_armor]}
scenarios:
  - name: a Grapple meets Evasiveness, deals nothing, and leaves Immobilized by the attacker
    steps:
      - do: &grapple {type: grapple, actor: mara, target: brock, dice: {mara: {attack: [6, 8]}, brock: {defense: [4, 6]}}}
        expect:
          outcome: {total: 17, against: 11, shifts: 1, damage: {vp: 0, fp: 0}}
          combatants: {mara: {ap: 3}, brock: {conditions: [{name: immobilized, source: mara}]}}
  - name: the Immobilized cannot Stride, and attack at -3
    steps:
      - do: *grapple
      - do: {type: stride, actor: brock}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.immobilized}}
      - do: {type: strike, actor: brock, target: mara, dice: {brock: {attack: [4, 6]}}}
        expect: {outcome: {total: 10}}
  - name: Escape is Evasiveness against the grappler's Muscles, for 1 AP
    steps:
      - do: *grapple
      - do: {type: escape, actor: brock, dice: {brock: {check: [6, 8]}, mara: {defense: [4, 6]}}}
        expect: {outcome: {success: false, total: 15, against: 15}, derived: {brock: {conditions: [immobilized]}}}
      - do: &escape {type: escape, actor: brock, dice: {brock: {check: [7, 8]}, mara: {defense: [4, 6]}}}
        expect: {combatants: {brock: {ap: 2, conditions: []}}}
      - do: {type: escape, actor: brock}
        expect: {refused: not_allowed}
  - name: the Prone can Escape
    set: {brock: {conditions: [prone]}}
    steps:
      - do: *grapple
      - do: *escape
        expect: {derived: {brock: {conditions: [prone]}}}
  - name: a net is escaped against the GM's DC
    set: {brock: {conditions: [immobilized]}}
    steps:
      - do: {type: escape, actor: brock, dc: 10, dice: {brock: {check: [4, 6]}}}
        expect: {outcome: {total: 11, against: 10}, derived: {brock: {conditions: []}}}
  - name: Drag Grappler is one check of Muscles - 3 against Stance, at 1 AP a hex, and the grapple holds
    steps:
      - do: *grapple
      - do: {type: drag_grappler, actor: brock, hexes: 5}
        expect: {refused: cannot_pay}
      - do: {type: drag_grappler, actor: brock, hexes: 3, dice: {brock: {check: [4, 6]}, mara: {defense: [4, 6]}}}
        expect:
          outcome: {success: true, total: 14, against: 12}
          combatants: {brock: {ap: 1, conditions: [{name: immobilized}]}}
  - name: "house rule: each hex of a drag has its own check"
    rules: {drag_checks: each_hex}
    steps:
      - do: *grapple
      - do:
          type: drag_grappler
          actor: brock
          hexes: 2
          dice: {brock: {check: [4, 6], check@brock.hex_2: [2, 3]}, mara: {defense: [4, 6], defense@brock.hex_2: [4, 6]}}
        expect: {outcome: {success: false, total: 9}}
  - name: a grapple ends when the grappler falls
    steps:
      - do: *grapple
      - do: &fall {type: damage, target: mara, amount: 5}
        expect: {derived: {brock: {conditions: []}}}
  - name: a grapple ends when the grappler leaves
    steps:
      - do: *grapple
      - do: {type: leave, actor: mara}
        expect: {derived: {brock: {conditions: []}}}
  - name: "house rule: a grapple outlasts the grappler"
    rules: {grapple_ends_with_source: false}
    steps:
      - do: *grapple
      - do: *fall
        expect: {derived: {brock: {conditions: [immobilized]}}}
