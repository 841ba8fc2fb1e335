# Two rooms, each two squares wide, with a door in row 2. Everyone has Movement 3 and 4 AP.
#     A B C D
#   1 . .|. .
#   2 . .+. .
#   3 . .|. .
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &oak {id: oak, sides: [[[1, 1], [2, 1]]]}
  - &rooms
    grid: square
    bounds: {columns: [0, 3], rows: [0, 2]}
    walls: [[[1, 0], [2, 0]], [[1, 2], [2, 2]]]
    doors: [*oak]
  - &mara {id: mara, side: party, at: B2, equipment: [bow]}
  - &brock {id: brock, side: raiders, at: D2}
  - &shot {type: strike, actor: mara, target: brock}
state: {map: *rooms, combatants: [*mara, *brock]}
scenarios:
  - name: a shut door stops sight and movement, and 1 AP opens it
    steps:
      - do: *shot
        expect: {refusal: {code: out_of_range, rule: map.sight}}
      - do: {type: stride, actor: mara, to: C2}
        expect: {refusal: {code: out_of_range, rule: map.doors}}
      - do: {type: door, actor: mara}
        expect:
          combatants: {mara: {ap: 3}}
          changes: [{field: ap}, {field: map.doors, after: [{index: 0, member: {open: true}}]}]
          cites: [action.door, map.doors]
      - do: {type: door, actor: mara, open: true}
        expect: {refusal: {code: not_allowed, rule: map.doors}}
      - do: {type: stride, actor: mara, to: c2}
        expect: {combatants: {mara: {at: [2, 1], ap: 2}}}
      - do: {type: door, actor: mara, id: oak, open: false}
        expect: {combatants: {mara: {ap: 1}}}
      - do: {type: stride, actor: mara, to: B2}
        expect: {refused: out_of_range}
  - name: a door is reached from the squares at its ends, and no farther
    steps:
      - do: {type: door, actor: brock, id: oak}
        expect: {refusal: {code: out_of_range, rule: map.doors}}
      - do: {type: door, actor: brock}
        expect: {refused: out_of_range}
      - do: {type: place, actor: brock, at: C1}
      - do: {type: paint, add: {walls: [[[2, 0], [2, 1]]]}}
      - do: {type: door, actor: brock}
        expect: {refused: out_of_range}
      - do: {type: place, actor: brock, at: C3}
      - do: {type: door, actor: brock}
        expect: {combatants: {brock: {ap: 3}}}
  - name: only the GM locks a door, and opens a locked one
    steps:
      - do: {type: door, actor: mara, locked: true}
        expect: {refused: invalid}
      - do: {type: door, id: oak, locked: true}
        expect: {changes: [{field: map.doors, after: [{member: {open: false, locked: true}}]}]}
      - do: {type: door, actor: mara}
        expect: {refusal: {code: not_allowed, rule: map.doors}}
      - do: {type: door, id: oak}
        expect: {changes: [{field: map.doors, after: [{member: {open: true, locked: true}}]}]}
  - name: a door does not shut on a creature, nor tell of a withheld one
    state:
      map: {<<: *rooms, doors: [{<<: *oak, open: true}]}
      combatants: [{<<: *mara, at: B1}, {<<: *brock, at: B2, footprint: [[0, 0], [1, 0]]}]
    steps:
      - do: &shut {type: door, actor: mara, open: false}
        expect: {refusal: {code: not_allowed, rule: map.doors}}
      - do: {type: adjust, target: brock, set: {withheld: true}}
      - do: *shut
        expect: {outcome: {success: false}, combatants: {mara: {ap: 3}}}
  - name: shutting a door ends a grapple through it
    state:
      map: {<<: *rooms, doors: [{<<: *oak, open: true}]}
      combatants: [{<<: *mara, conditions: [{name: immobilized, source: brock}]}, {<<: *brock, at: C2}]
    steps:
      - do: {type: door, id: oak, open: false}
        expect: {combatants: {mara: {conditions: []}}, cites: [map.grapple]}
  - name: a move toward someone ends at the door in the way
    set: {mara: {at: A1}}
    steps:
      - do: &toward {type: stride, actor: mara, toward: brock}
        expect: {combatants: {mara: {at: [1, 1]}}, cites: [map.heading]}
      - do: *toward
        expect: {refusal: {code: out_of_range, rule: map.doors}}
      - do: {type: door, id: oak}
      - do: *toward
        expect: {combatants: {mara: {at: [2, 1]}}}
      - do: *toward
        expect: {refusal: {code: out_of_range, rule: map.heading}}
  - name: a window stops only movement
    state:
      map: {<<: *rooms, doors: [], windows: [[[1, 1], [2, 1]]]}
      combatants: [*mara, *brock]
    steps:
      - do: {type: stride, actor: mara, to: C2}
        expect: {refusal: {code: out_of_range, rule: map.terrain}}
      - do: *shot
        expect: {refused: null}
  - name: a curtain stops only sight
    state:
      map: {<<: *rooms, doors: [], curtains: [[[1, 1], [2, 1]]]}
      combatants: [*mara, *brock]
    steps:
      - do: *shot
        expect: {refusal: {code: out_of_range, rule: map.sight}}
      - do: {type: stride, actor: mara, to: C2}
        expect: {combatants: {mara: {at: [2, 1]}}}
  - name: sight passes one terrain wall, and not two
    state:
      map: {<<: *rooms, doors: [], terrain_walls: [[[1, 1], [2, 1]]]}
      combatants: [*mara, *brock]
    steps:
      - do: *shot
        expect: {refused: null}
      - do: {type: paint, add: {terrain_walls: [[[2, 1], [3, 1]]]}}
      - do: *shot
        expect: {refusal: {code: out_of_range, rule: map.sight}}
  - name: a grapple reaches through a window, but nobody is dragged through one
    state:
      map: {grid: square, bounds: {columns: [0, 3], rows: [0, 0]}, windows: [[[1, 0], [2, 0]]]}
      combatants: [{id: mara, side: party, at: B1}, {id: brock, side: raiders, at: C1}]
    steps:
      - do: {type: grapple, actor: brock, target: mara, dice: {brock: {attack: [9, 10]}, mara: {defense: [2, 3]}}}
        expect: {derived: {mara: {conditions: [immobilized]}}}
      - do: {type: drag_grappler, actor: mara, to: A1, dice: {mara: {check: [9, 10]}, brock: {defense: [2, 3]}}}
        expect: {combatants: {mara: {at: [0, 0], conditions: []}, brock: {at: [2, 0]}}}
