# Moving along one row of squares. Everyone has Speed 2, and so moves 5 cells.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &row {grid: square, bounds: {columns: [0, 19], rows: [0, 0]}}
  - &ilse {<<: *sheet, id: ilse, side: party, at: A1, initiative: 2}
  - &gorm {<<: *sheet, id: gorm, side: raiders, at: M1, initiative: 1}
  - &turn {round: 1, order: [ilse, gorm], turn: ilse}
  - &toward {type: move, actor: ilse, toward: gorm}
state: {map: *row, encounter: *turn, combatants: [*ilse, *gorm]}
scenarios:
  - name: a turn's first move is free and may be taken in parts, and an action buys another
    steps:
      - do: {type: move, actor: ilse, to: L1}
        expect: {refusal: {code: out_of_range, rule: movement.allowance}}
      - do: {type: move, actor: ilse, to: C1}
        expect: {combatants: {ilse: {at: [2, 0], actions: 1}}, cites: [action.move, map.path]}
      - do: *toward
        expect: {combatants: {ilse: {at: [5, 0], actions: 1}}, cites: [map.heading]}
      - do: *toward
        expect: {combatants: {ilse: {at: [10, 0], actions: 0}}}
      - do: *toward
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: *toward
        expect: {refused: not_your_turn}
      - do: {type: move, actor: gorm, away_from: ilse}
        expect: {combatants: {gorm: {at: [17, 0], actions: 1}}}
      - do: {type: end_turn}
      - do: *toward
        expect: {combatants: {ilse: {at: [15, 0], actions: 1}}}
  - name: a move has to say where to
    steps:
      - do: {type: move, actor: ilse}
        expect: {refused: invalid}
  - name: house rules set how far a move goes, and can make each take an action
    rules: {move_cells: 2, move_adds_speed: false, free_move: false}
    steps:
      - do: *toward
        expect: {combatants: {ilse: {at: [2, 0], actions: 0}}}
  - name: water and difficult ground count double, and a step climbs one level
    state:
      map: {<<: *row, terrain: {water: [[1, 0]], difficult: [[2, 0]]}, heights: [{level: 1, cells: [[3, 0]]}, {level: 3, cells: [[4, 0]]}]}
      encounter: *turn
      combatants: [*ilse, *gorm]
    steps:
      - do: *toward
        expect: {refusal: {code: out_of_range, rule: map.heading}}
      - do: {type: move, actor: ilse, to: D1}
        expect: {combatants: {ilse: {actions: 1, tracking: {moved: 5}}}, cites: [map.terrain]}
      - do: {type: move, actor: ilse, to: E1}
        expect: {refusal: {code: out_of_range, rule: map.terrain}}
  - name: a move crosses the Unconscious, but no foe who is up, and ends on nobody
    set: {gorm: {at: B1}}
    steps:
      - do: &past {type: move, actor: ilse, to: C1}
        expect: {refusal: {code: out_of_range, rule: map.occupied}}
      - do: {type: adjust, target: gorm, set: {body: -1}}
      - do: {type: move, actor: ilse, to: B1}
        expect: {refusal: {code: out_of_range, rule: map.occupied}}
      - do: *past
        expect: {combatants: {ilse: {at: [2, 0]}}}
  - name: the Stunned do not move
    set: {ilse: {stamina: -1}}
    steps:
      - do: *toward
        expect: {refused: blocked_by_condition}
  - name: a move stops short of a withheld creature
    set: {gorm: {at: D1, withheld: true}}
    steps:
      - do: {type: move, actor: ilse, to: F1}
        expect: {combatants: {ilse: {at: [2, 0]}}, cites: [map.withheld]}
  - name: a snare stops whoever walks into it
    rules:
      homebrew:
        conditions: {snared: {effects: [{trigger: always, do: [{block: move}]}]}}
        zones: {snare: {effects: [{trigger: enter, do: [{inflict: snared}]}]}}
    steps:
      - do: {type: zones, add: [{id: wire, kind: snare, cells: [[2, 0]]}]}
      - do: *toward
        expect: {combatants: {ilse: {at: [2, 0]}}, cites: [map.stopped]}
      - do: *toward
        expect: {refused: blocked_by_condition}
  - name: opening a door takes an action
    steps:
      - do: {type: paint, add: {doors: [{id: gate, sides: [[[2, 0], [3, 0]]]}]}}
      - do: {type: move, actor: ilse, toward: gate}
        expect: {combatants: {ilse: {at: [2, 0]}}}
      - do: {type: door, actor: ilse}
        expect: {combatants: {ilse: {actions: 0}}, cites: [action.door, map.doors]}
      - do: *toward
        expect: {combatants: {ilse: {at: [5, 0]}}}
  - name: a Hit goes as far up as it goes across, and a flyer is passed beneath
    set: {gorm: {at: B1, elevation: 2}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refused: out_of_range}
      - do: {type: move, actor: ilse, to: B1}
        expect: {combatants: {ilse: {at: [1, 0]}}}
      - do: {type: end_turn}
      - do: {type: move, actor: gorm, to: C1}
        expect: {cites: [map.elevation]}
  - name: a simulation walks, and a wall keeps the sides apart
    steps:
      - simulate: {fights: 5, max_rounds: 100}
        expect: {unfinished: 0}
      - do: {type: paint, add: {walls: [[[2, 0], [3, 0]]]}}
      - simulate: {fights: 2, max_rounds: 5}
        expect: {unfinished: 2}
