# The GM's commands on a map, and what a map must satisfy.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  map: {grid: hex, bounds: {columns: [-5, 5], rows: [-5, 5]}, terrain: {solid: [[0, 3]]}}
  encounter: {round: 1, order: [mara, brock], turn: mara}
  combatants:
    - {id: mara, side: party, at: [0, 0], initiative: 20}
    - {id: brock, side: raiders, at: [1, 0], reactions: auto, initiative: 10}
scenarios:
  - name: placing costs nothing, needs no turn and provokes nobody
    steps:
      - do: {type: place, actor: brock, at: [4, 0]}
        expect: {changes: [{combatant: brock, field: at, before: [1, 0], after: [4, 0]}]}
      - do: {type: undo, changes: [{combatant: brock, field: at, before: [1, 0], after: [4, 0]}]}
        expect: {combatants: {brock: {at: [1, 0]}}}
  - name: nobody is placed in a solid hex or off the edge, and on the living only by force
    steps:
      - do: {type: place, actor: mara, at: [0, 3], force: true}
        expect: {refusal: {code: not_allowed, rule: table.place}}
      - do: {type: place, actor: mara, at: [5, 2]}
        expect: {refused: not_allowed}
      - do: {type: place, actor: mara, at: [1, 0]}
        expect: {refused: not_allowed}
      - do: {type: join, combatant: {id: late, at: [1, 0]}}
        expect: {refused: not_allowed}
      - do: {type: place, actor: mara, at: [1, 0], force: true}
        expect: {combatants: {mara: {at: [1, 0]}}}
  - name: an undo does not put someone back where another now stands
    steps:
      - do: {type: place, actor: mara, at: [-1, 0]}
      - do: {type: place, actor: brock, at: [0, 0]}
      - do: {type: undo, changes: [{combatant: mara, field: at, before: [0, 0], after: [-1, 0]}]}
        expect: {refused: stale}
  - name: a Huge creature fills its hex and those to the east and south-east, which must all fit
    set: {brock: {size: huge}}
    steps:
      - do: {type: place, actor: brock, at: [0, 2]}
        expect: {refused: not_allowed}
      - do: {type: place, actor: brock, at: [2, 0]}
        expect: {derived: {brock: {cells: [[2, 0], [3, 0], [2, 1]]}}}
  - name: a zone of two turns ends as its source's second turn from now starts
    steps:
      - do: {type: zones, add: [{id: rubble, kind: difficult, cells: [[2, 2]], source: mara, turns: 2}]}
        expect: {cites: [table.zones]}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {changes: [{field: turn, after: brock}]}
      - do: {type: end_turn}
        expect: {changes: [{field: round}, {field: turn}, {field: map.zones.rubble, after: null}]}
  - name: undo takes a zone away
    steps:
      - do: {type: zones, add: [&rubble {id: rubble, kind: difficult, cells: [[2, 2]]}]}
      - do: {type: undo, changes: [{combatant: null, field: map.zones.rubble, before: null, after: *rubble}]}
        expect: {changes: [{field: map.zones.rubble, before: *rubble, after: null}]}
