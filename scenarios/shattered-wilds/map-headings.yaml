# Moves by name, safe paths and elevation, on squares. Everyone has Movement 3 and 4 AP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &row {grid: square, bounds: {columns: [0, 11], rows: [0, 0]}}
  - &mara {id: mara, side: party, at: A1}
  - &brock {id: brock, side: raiders, at: F1}
  - &strike {type: strike, actor: mara, target: brock}
state: {map: *row, combatants: [*mara, *brock]}
scenarios:
  - name: toward goes as far as is of use
    steps:
      - do: {type: stride, actor: mara, toward: brock}
        expect: {combatants: {mara: {at: [3, 0], ap: 3}}}
      - do: {type: stride, actor: mara, toward: brock}
        expect: {combatants: {mara: {at: [4, 0], ap: 2}}}
  - name: toward takes a cell that is too far for one move
    steps:
      - do: {type: run, actor: brock, toward: L1}
        expect: {combatants: {brock: {at: [11, 0]}}}
      - do: {type: side_step, actor: mara, toward: [9, 0]}
        expect: {combatants: {mara: {at: [1, 0]}}}
  - name: away_from ends as far off as it can
    steps:
      - do: {type: stride, actor: brock, away_from: mara}
        expect: {combatants: {brock: {at: [8, 0]}}, cites: [map.heading]}
      - do: {type: stride, actor: mara, away_from: brock}
        expect: {refusal: {code: out_of_range, rule: map.heading}}
  - name: a move says where in one way, and on the map
    steps:
      - do: {type: stride, actor: mara, toward: brock, to: B1}
        expect: {refused: invalid}
      - do: {type: stride, actor: mara, toward: nobody}
        expect: {refused: invalid}
      - do: {type: stride, actor: mara, to: A2}
        expect: {refused: invalid}
  - name: a longer path is taken if it is safe and costs the same AP
    # Brock threatens row 3 from B to D. The straight way is 4, and the way by row 2 is 5 for its mud.
    state:
      map: {grid: square, bounds: {columns: [0, 4], rows: [1, 3]}, terrain: {difficult: [[2, 1]]}}
      combatants: [{<<: *mara, at: [0, 2], movement: 5}, {<<: *brock, at: [2, 3]}]
    steps:
      - do: &past {type: stride, actor: mara, to: [4, 2], choices: {brock: {opportunity_attack: strike}}}
        expect: {combatants: {mara: {at: [4, 2], ap: 3}, brock: {ap: 4}}}
      - do: {type: edit, target: mara, set: {at: [0, 2], movement: 4}}
      - do: *past
        expect: {combatants: {brock: {ap: 2}}}
  - name: melee reaches one level up
    set: {brock: {at: B1, elevation: 2}}
    steps:
      - do: *strike
        expect: {refusal: {code: out_of_range, rule: map.melee}}
      - do: {type: place, actor: brock, at: B1, elevation: 1}
      - do: *strike
        expect: {refused: null}
  - name: a flyer blocks and threatens nothing beneath it
    set: {brock: {at: B1, elevation: 20}}
    steps:
      - do: {type: stride, actor: mara, to: B1}
        expect: {combatants: {mara: {at: [1, 0]}}}
      - do: {type: place, actor: brock, at: B1, elevation: 0}
        expect: {refusal: {code: not_allowed, rule: table.place}}
      - do: {type: stride, actor: mara, to: E1, choices: {brock: {opportunity_attack: strike}}}
        expect: {combatants: {mara: {at: [4, 0]}, brock: {ap: 4}}}
  - name: a flyer crosses water and difficult ground at no cost
    state:
      map: {<<: *row, terrain: {water: [[1, 0]], difficult: [[2, 0]]}}
      combatants: [{<<: *mara, elevation: 2}]
    steps:
      - do: {type: stride, actor: mara, to: D1}
        expect: {combatants: {mara: {at: [3, 0], elevation: 2}}, cites: [map.elevation]}
  - name: a flyer gives no cover, and shooting up at one is at -1 for every 2 levels
    editions: [2026-02]
    state:
      map: *row
      combatants: [{<<: *mara, equipment: [bow]}, *brock, {id: imp, side: raiders, at: C1, elevation: 6}]
    steps:
      # 4 and 5, 1 for the stat and 4 for the bow.
      - do: {<<: *strike, dice: &dice {mara: {attack: [4, 5]}}}
        expect: {outcome: {total: 14}}
      - do: {<<: *strike, target: imp, dice: *dice}
        expect: {outcome: {total: 11}, cites: [attack.height]}
  - name: a burst, a pull and a trap do not reach a flyer that is farther up than they go
    rules:
      homebrew:
        zones: {spikes: {effects: [{trigger: enter, do: [{damage: {vp: 1}}]}]}}
        actions:
          nova: {area: {shape: burst, size: 3}, effects: [{trigger: result, do: [{damage: {vp: 1}, to: target}]}]}
          tug: {range: 3, effects: [{trigger: result, do: [{pull: 1, to: target}]}]}
    state:
      map: {<<: *row, zones: [{id: pit, kind: spikes, cells: [[3, 0]]}]}
      combatants: [*mara, {<<: *brock, at: C1, elevation: 4}, {id: imp, side: raiders, at: B1, elevation: 3}]
    steps:
      - do: {type: use, action: nova, actor: mara}
        expect: {combatants: {imp: {vp: 4}, brock: {vp: 5}}}
      - do: {type: use, action: tug, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: map.elevation}}
      - do: {type: stride, actor: brock, to: D1}
        expect: {combatants: {brock: {vp: 5}}}
      - do: {type: place, actor: brock, at: E1, elevation: 0}
      - do: {type: stride, actor: brock, to: D1}
        expect: {combatants: {brock: {vp: 4}}}
      - do: {type: use, action: tug, actor: mara, target: brock}
        expect: {combatants: {brock: {at: [2, 0]}}}
  - name: a flyer shoots over a low obstacle
    editions: [2026-02]
    state:
      map: {<<: *row, terrain: {low: [[2, 0]]}}
      combatants: [{<<: *mara, equipment: [bow]}, *brock]
    steps:
      - do: {<<: *strike, dice: *dice}
        expect: {outcome: {total: 13}}
      - do: {type: place, actor: mara, at: A1, elevation: 2}
      - do: {<<: *strike, dice: *dice}
        expect: {outcome: {total: 15}}
  - name: gas and an aura stay below a flyer
    rules:
      homebrew:
        conditions: {rallied: {effects: [{trigger: roll, do: [{bonus: 1}]}]}}
        feats: {banner: {aura: {within: 2, on: allies, gives: rallied}}}
    state:
      map: {<<: *row, zones: [{id: cloud, kind: noxious_gas, cells: [[0, 0]]}]}
      combatants: [{<<: *mara, elevation: 3}, {id: ally, side: party, at: B1, feats: [banner]}]
    steps:
      - do: &breath {type: end_turn, actor: mara, dice: {mara: {check@mara.noxious_gas: [2, 3]}}}
        expect: {combatants: {mara: {vp: 5}}, derived: {mara: {conditions: []}}, unused_dice: [{who: mara}]}
      - do: {type: place, actor: mara, at: A1, elevation: 0}
        expect: {derived: {mara: {conditions: [rallied]}}}
      - do: *breath
        expect: {combatants: {mara: {vp: 4}}}
