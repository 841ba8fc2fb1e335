# Falling, getting back up, and the Coup de Grace. Brock has 7 VP, Body 3, FOW 8 and 2 Heroism; Mara attacks at +8.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - {id: brock, side: raiders, level: 2, stats: {body: 3, fow: 8}}
definitions:
  - &down [immobilized, incapacitated, prone, unconscious]
scenarios:
  - name: Incapacitated begins at 0, implies Prone, Immobilized and Unconscious, and is never stored
    steps:
      - do: {type: damage, target: brock, amount: 6}
        expect: {derived: {brock: {conditions: [], down: false}}}
      - do: {type: damage, target: brock, amount: 1}
        expect: {derived: {brock: {conditions: *down, down: true}}, combatants: {brock: {conditions: [], dead: false}}}
  - name: no FP or no SP Incapacitates as no VP does
    steps:
      - do: {type: damage, target: brock, amount: 5, pool: fp}
      - do: {type: damage, target: mara, amount: 5, pool: sp}
        expect: {derived: {brock: {conditions: *down}, mara: {conditions: *down}}}
  - name: Incapacitated can be neither added nor removed
    steps:
      - do: {type: conditions, target: brock, add: [incapacitated]}
        expect: {refused: not_allowed}
      - do: {type: damage, target: brock, amount: 7}
      - do: {type: conditions, target: brock, remove: [incapacitated]}
        expect: {refused: not_allowed}
  - name: the Incapacitated cannot act, and an attack on them imposes no Consequence
    set: {brock: {vp: 0}}
    steps:
      - do: {type: get_up, actor: brock}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.incapacitated}}
      - do: {type: strike, actor: mara, target: brock, dice: &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect:
          cites: [attack.incapacitated]
          outcome: {success: true, against: 13}
          changes: [{combatant: mara, field: ap}]
  - name: healing ends it only when no pool is empty, and leaves 1 Exhaustion and Prone
    set: {brock: {vp: 0, fp: 0}}
    steps:
      - do: &heal {type: adjust, target: brock, by: {vp: 2}}
        expect: {combatants: {brock: {exhaustion: 0}}, derived: {brock: {down: true}}}
      - do: {type: adjust, target: brock, by: {fp: 1}}
        expect: {combatants: {brock: {exhaustion: 1}}, derived: {brock: {conditions: [prone], down: false}}}
  - name: "house rule: whoever comes round is on their feet"
    rules: {prone_after_incapacitated: false}
    set: {brock: {vp: 0}}
    steps:
      - do: *heal
        expect: {combatants: {brock: {exhaustion: 1}}, derived: {brock: {conditions: []}}}
  - name: Heroic Relentlessness costs 4 AP and 1 Heroism, and brings each empty pool to 1
    set: {brock: {vp: 0, fp: 3, sp: 0}}
    steps:
      - do: {type: heroic_relentlessness, actor: brock, dice: {brock: {check: [8, 10]}}}
        expect:
          outcome: {success: true, total: 26}
          combatants: {brock: {vp: 1, fp: 3, sp: 1, ap: 0, heroism: 1, exhaustion: 1, conditions: [{name: prone}]}}
  - name: a failed Heroic Relentlessness is paid for, and the next needs a new turn and more Heroism
    set: {brock: {vp: 0, heroism: 1}}
    steps:
      - do: {type: heroic_relentlessness, actor: brock, dice: {brock: {check: [2, 3]}}}
        expect: {combatants: {brock: {vp: 0, ap: 0, heroism: 0, exhaustion: 0}}}
      - do: {type: end_turn, actor: brock}
      - do: &relentless {type: heroic_relentlessness, actor: brock}
        expect: {refused: cannot_pay}
  - name: only the Incapacitated are Relentless, or open to a Coup de Grace
    steps:
      - do: *relentless
        expect: {refused: not_allowed}
      - do: {type: coup_de_grace, actor: mara, target: brock}
        expect: {refused: not_allowed}
  - name: a Coup de Grace that beats Body defence kills, and costs nothing
    set: {brock: {vp: 0}}
    steps:
      - do: &coup {type: coup_de_grace, actor: mara, target: brock, dice: *tens}
        expect: {outcome: {success: true, total: 18, against: 13}, combatants: {mara: {ap: 4}, brock: {dead: true}}}
  - name: armour can turn a Coup de Grace, and the injury is the GM's to pick
    set: {brock: {vp: 0, equipment: [heavy_armor]}}
    steps:
      - do: *coup
        expect: {outcome: {success: false, against: 18}, changes: []}
  - name: there is no Coup de Grace during an encounter
    set: {brock: {vp: 0}}
    steps:
      - do: {type: start_encounter, dice: {mara: {initiative: [12, 12]}, brock: {initiative: [2, 3]}}}
      - do: {type: coup_de_grace, actor: mara, target: brock}
        expect: {refused: not_allowed}
  - name: a Coup de Grace by a spell is against Body, too
    set: {brock: {vp: 0}}
    steps:
      - do: {type: coup_de_grace, actor: mara, target: brock, stat: int, against: mind}
        expect: {refused: not_allowed}
      - do: {type: coup_de_grace, actor: mara, target: brock, stat: int, dice: *tens}
        expect: {outcome: {success: false, total: 11, against: 13}}
