# What the GM can do, and the order of refusals. It is Mara's turn. Brock has 7 VP, and strikes at +8.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, initiative: 2}
    - {id: brock, side: raiders, initiative: 1, stats: {body: 3}, equipment: [mace]}
  encounter: {round: 1, order: [mara, brock], turn: mara}
scenarios:
  - name: refusals come in order, turn, condition, equipment, range, cost, and then the rest
    set: {brock: {ap: 0, conditions: [prone]}}
    steps:
      - do: &hopeless {type: charge, actor: brock, target: brock, weapon: rapier, hexes: 9}
        expect: {refused: not_your_turn}
      - do: {type: end_turn}
      - do: *hopeless
        expect: {refused: blocked_by_condition}
      - do: {type: conditions, target: brock, remove: [prone]}
      - do: *hopeless
        expect: {refused: needs_equipment}
      - do: {type: charge, actor: brock, target: brock, hexes: 9}
        expect: {refused: out_of_range}
      - do: &on_himself {type: charge, actor: brock, target: brock, hexes: 2}
        expect: {refused: cannot_pay}
      - do: {type: adjust, target: brock, set: {ap: 4}}
      - do: *on_himself
        expect: {refused: not_allowed}
  - name: force waives the turn, the condition and the cost, and takes what AP there is
    set: {brock: {ap: 1, conditions: [distracted]}}
    steps:
      - do: {type: focused_strike, actor: brock, target: mara, force: true, dice: {brock: {attack: [2, 3]}, mara: {defense: [4, 6]}}}
        expect:
          cites: [table.force]
          outcome: {total: 16, against: 11}
          combatants: {brock: {ap: 0, fp: 4}}
          encounter: {turn: mara}
  - name: force supplies neither a weapon nor reach
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: mace, force: true}
        expect: {refused: needs_equipment}
      - do: {type: strike, actor: mara, target: brock, distance: 3, force: true}
        expect: {refused: out_of_range}
  - name: an adjustment stays within bounds, and offers no Shrug Off
    set: {brock: {fp: 1, reactions: ask}}
    steps:
      - do: {type: adjust, target: brock, by: {vp: -3, fp: 50, ap: 2, heroism: -9}}
        expect: {combatants: {brock: {vp: 4, fp: 5, ap: 4, heroism: 0}}}
  - name: without later, entries are undone newest first, and the fallen are not stood up
    steps:
      - do: {type: damage, target: brock, amount: 2}
        expect: {changes: &two_lost [{combatant: brock, field: vp, before: 7, after: 5}]}
      - do: {type: damage, target: brock, amount: 9}
      - do: {type: undo, changes: *two_lost}
        expect: {refused: stale}
      - do: {type: undo, changes: [{combatant: brock, field: vp, before: 5, after: 0}]}
      - do: {type: undo, changes: *two_lost}
        expect: {combatants: {brock: {vp: 7}}}
  - name: undoing a fall adds no Exhaustion and no Prone
    steps:
      - do: {type: damage, target: brock, amount: 7}
      - do: {type: undo, changes: [{combatant: brock, field: vp, before: 7, after: 0}]}
        expect: {combatants: {brock: {vp: 7, exhaustion: 0}}, derived: {brock: {conditions: []}}}
  - name: undo reverses a death
    set: {brock: {dead: true}}
    steps:
      - do: {type: undo, changes: [{combatant: brock, field: dead, before: false, after: true}]}
        expect: {combatants: {brock: {dead: false}}}
  - name: undo is stale when the field has moved on
    steps:
      - do: {type: undo, changes: [{combatant: brock, field: initiative, before: 9, after: 5}]}
        expect: {refused: stale}
