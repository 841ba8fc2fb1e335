# Moving on a map. Everyone has Movement 3, 5 VP, and 1 in every stat.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &mara {id: mara, side: party, at: [0, 0]}
  - &pike {name: pike, traits: [polearm], attacks: [{kind: heavy_melee}]}
  - &hit {brock: {attack@brock.opportunity_attack: [6, 5]}, mara: {defense@brock.opportunity_attack: [4, 3]}}
  - &won {mara: {check: [10, 9]}, brock: {defense: [2, 3]}}
  - &corridor {bounds: {columns: [-9, 9], rows: [0, 0]}}
state:
  map: {grid: hex}
  combatants:
    - *mara
    - {id: brock, side: raiders, at: [-6, 0]}
    - {id: ally, side: party, at: [0, 6]}
scenarios:
  - name: a Stride goes up to Movement
    steps:
      - do: {type: stride, actor: mara, to: [4, 0]}
        expect: {refusal: {code: out_of_range, rule: movement.allowance}}
      - do: {type: stride, actor: mara, to: [3, 0]}
        expect: {combatants: {mara: {at: [3, 0], ap: 3}}, cites: [map.path]}
  - name: with only hexes, the token stays
    steps:
      - do: {type: stride, actor: mara, hexes: 2}
        expect: {combatants: {mara: {at: [0, 0], ap: 3}}}
  - name: difficult terrain, vegetation and debris count double, but not for a Side Step
    state:
      map:
        <<: *corridor
        terrain: {difficult: [[1, 0]], vegetation: [[1, 0], [-1, 0]]}
        zones: [{id: debris, kind: difficult, cells: [[-2, 0]]}]
      combatants: [*mara]
    steps:
      - do: {type: stride, actor: mara, to: [3, 0]}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: mara, to: [-2, 0]}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: mara, to: [2, 0]}
        expect: {cites: [movement.difficult]}
      - do: {type: side_step, actor: mara, to: [1, 0]}
        expect: {combatants: {mara: {at: [1, 0]}}}
  - name: the DC of a Run counts hexes, not their cost
    state: {map: {<<: *corridor, terrain: {difficult: [[1, 0], [2, 0]]}}, combatants: [*mara]}
    steps:
      - do: {type: run, actor: mara, to: [9, 0], dice: {mara: {check: [10, 9]}}}
        expect: {outcome: {against: 19}, combatants: {mara: {at: [9, 0]}}}
  - name: a move goes round a wall, and a given path may not go through it
    state: {map: {walls: [[[0, 0], [1, 0]]]}, combatants: [*mara]}
    steps:
      - do: {type: stride, actor: mara, path: [[1, 0]]}
        expect: {refusal: {code: out_of_range, rule: map.terrain}}
      - do: {type: stride, actor: mara, to: [1, 0]}
        expect: {events: [{type: action}, {facts: {path: [[1, -1], [1, 0]]}}]}
  - name: only Swim enters water, and only Climb changes height
    state:
      map: {<<: *corridor, terrain: {water: [[1, 0]]}, heights: [{level: 1, cells: [[2, 0]]}, {level: 3, cells: [[3, 0]]}]}
      combatants: [*mara]
    steps:
      - do: {type: stride, actor: mara, to: [1, 0]}
        expect: {refused: out_of_range}
      - do: {type: swim, actor: mara, to: [2, 0]}
        expect: {refused: out_of_range}
      - do: {type: swim, actor: mara, to: [1, 0]}
      - do: {type: climb, actor: mara, to: [2, 0], dc: 30, dice: {mara: {check: [2, 3]}}}
        expect: {combatants: {mara: {at: [1, 0]}}}
      - do: {type: climb, actor: mara, to: [2, 0]}
        expect: {combatants: {mara: {at: [2, 0]}}}
      - do: {type: climb, actor: mara, to: [3, 0]}
        expect: {refused: out_of_range}
  - name: an ally can be crossed but not stood on, and a foe only once Incapacitated
    state: &crowded
      map: *corridor
      combatants: [*mara, {id: ally, side: party, at: [1, 0]}, {id: brock, side: raiders, at: [3, 0]}]
    steps:
      - do: {type: stride, actor: mara, to: [1, 0]}
        expect: {refusal: {code: out_of_range, rule: map.occupied}}
      - do: {type: stride, actor: mara, to: [2, 0]}
      - do: {type: stride, actor: mara, to: [4, 0]}
        expect: {refusal: {rule: map.occupied}}
      - do: {type: adjust, target: brock, set: {vp: 0}}
      - do: {type: stride, actor: mara, to: [4, 0]}
        expect: {combatants: {mara: {at: [4, 0]}}}
  - name: a table may forbid crossing allies
    rules: {pass_allies: false}
    state: *crowded
    steps:
      - do: {type: stride, actor: mara, to: [2, 0]}
        expect: {refused: out_of_range}
  - name: a Huge creature does not fit through a gap of one hex
    state:
      map: {bounds: {columns: [-9, 9], rows: [0, 1]}, terrain: {solid: [[2, 1]]}}
      combatants: [{<<: *mara, size: huge}]
    steps:
      - do: {type: stride, actor: mara, to: [3, 0]}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: mara, to: [1, 0]}
        expect: {cites: [map.size]}
  - name: leaving a threat provokes, but moving within it and a Side Step do not
    set: {brock: {at: [1, 0], reactions: ask}}
    steps:
      - do: {type: stride, actor: mara, to: [-1, 0]}
        expect: {prompt: {who: brock, decision: opportunity_attack}, cites: [map.threat]}
      - do: {type: stride, actor: mara, to: [1, -1]}
      - do: {type: side_step, actor: mara, to: [1, -2]}
        expect: {combatants: {brock: {ap: 4}}}
  - name: an empty list of threats overrides the map
    set: {brock: {at: [1, 0], reactions: ask}}
    steps:
      - do: {type: stride, actor: mara, to: [-2, 0], threatened_by: []}
        expect: {combatants: {mara: {at: [-2, 0]}}}
  - name: a stated threat attacks from wherever it stands
    set: {brock: {reactions: auto}}
    steps:
      - do: {type: stride, actor: mara, to: [2, 0], threatened_by: [brock], dice: *hit}
        expect: {combatants: {mara: {at: [2, 0], vp: 4}}}
  - name: bare hands may be ruled to threaten nobody
    rules: {unarmed_threatens: false}
    set: {brock: {at: [1, 0], reactions: ask}}
    steps:
      - do: {type: stride, actor: mara, to: [-2, 0]}
        expect: {combatants: {mara: {at: [-2, 0]}}}
  - name: the attack comes before the step that leaves, with a weapon that reaches, and can end the move there
    set: {mara: {vp: 1}, brock: {at: [1, 0], reactions: auto, equipment: [dagger, *pike]}}
    steps:
      - do: {type: stride, actor: mara, to: [-3, 0], dice: *hit}
        expect: {outcome: {lost: true}, combatants: {mara: {at: [-1, 0], vp: 0}}, cites: [map.stopped]}
  - name: someone felled while crossing an ally falls on the last free hex
    set: {mara: {vp: 1}, ally: {at: [-1, 0]}, brock: {at: [1, 0], reactions: auto, equipment: [*pike]}}
    steps:
      - do: {type: stride, actor: mara, to: [-3, 0], dice: *hit}
        expect: {combatants: {mara: {at: [0, 0], vp: 0}}}
  - name: someone concealed provokes nothing
    set: {mara: {tracking: {concealed_from: [brock]}}, brock: {at: [1, 0], reactions: ask, heroism: 0}}
    steps:
      - do: {type: sneak, actor: mara, to: [-2, 0]}
        expect: {combatants: {mara: {at: [-2, 0]}}}
  - name: a Charge finds its own line, up to Movement + 1
    steps:
      - do: {type: charge, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: map.charge}}
      - do: {type: place, actor: brock, at: [5, 0]}
      - do: {type: charge, actor: mara, target: brock, to: [3, 0]}
        expect: {refusal: {rule: attack.range}}
      - do: {type: charge, actor: mara, target: brock, path: [[1, -1], [2, -1], [2, 0]]}
        expect: {refusal: {rule: map.charge}}
      - do: {type: charge, actor: mara, target: brock, dice: {mara: {attack: [6, 5]}, brock: {defense: [4, 3]}}}
        expect: {combatants: {mara: {at: [4, 0]}, brock: {vp: 4}}}
  - name: a Charge that states its distance is taken at its word
    steps:
      - do: {type: charge, actor: mara, target: brock, distance: 1}
        expect: {outcome: {lost: false}, combatants: {mara: {at: [0, 0]}}}
  - name: a charger who is knocked Prone on the way stops, and makes no attack
    rules:
      homebrew:
        feats: {toppler: {effects: [{trigger: result, when: [roll:attack, result:success], do: [{inflict: prone, to: target}]}]}}
    set: {brock: {at: [1, -1], reactions: auto, feats: [toppler]}, ally: {side: raiders, at: [4, 0]}}
    steps:
      - do: {type: charge, actor: mara, target: ally, dice: *hit}
        expect: {outcome: {lost: true}, combatants: {mara: {at: [1, 0], conditions: [{name: prone}]}, ally: {vp: 5}}}
  - name: Stumble Through comes out opposite, or where it is told; failure moves nobody
    set: {brock: {at: [1, 0], reactions: ask, heroism: 0}}
    steps:
      - do: {type: stumble_through, actor: mara, target: brock, dice: {mara: {check: [2, 3]}, brock: {defense: [10, 9]}}}
        expect: {combatants: {mara: {at: [0, 0]}}}
      - do: {type: stumble_through, actor: mara, target: brock, dice: *won}
        expect: {combatants: {mara: {at: [2, 0]}}, cites: [map.stumble_through]}
      - do: {type: stumble_through, actor: mara, target: brock, to: [-1, 0]}
        expect: {refused: out_of_range}
      - do: {type: stumble_through, actor: mara, target: brock, to: [1, -1], dice: *won}
        expect: {combatants: {mara: {at: [1, -1]}}}
  - name: a dragged grappler follows, and difficult terrain is 2 AP
    state:
      map: {<<: *corridor, terrain: {difficult: [[-1, 0]]}}
      combatants:
        - {<<: *mara, conditions: [{name: immobilized, source: brock}]}
        - {id: brock, side: raiders, at: [1, 0], reactions: ask, heroism: 0}
    steps:
      - do: {type: drag_grappler, actor: mara, to: [-4, 0]}
        expect: {refused: cannot_pay}
      - do: {type: drag_grappler, actor: mara, to: [-2, 0], dice: *won}
        expect:
          combatants: {mara: {at: [-2, 0], ap: 1, conditions: [{name: immobilized}]}, brock: {at: [-1, 0]}}
          cites: [map.drag]
  - name: Stride 2, Climb and the last hex are 2 AP, and any other action forfeits the rest
    editions: [2026-02]
    state: {map: {heights: [{level: 1, cells: [[3, 0], [4, 0], [5, 0], [6, 0]]}]}, combatants: [{<<: *mara, equipment: [dagger]}]}
    steps:
      - do: {type: stride, actor: mara, to: [2, 0]}
      - do: {type: climb, actor: mara, to: [3, 0]}
      - do: {type: stride, actor: mara, to: [4, 0]}
        expect: {combatants: {mara: {ap: 2}}, cites: [movement.carry]}
      - do: {type: stride, actor: mara, to: [5, 0]}
      - do: {type: sheathe, actor: mara}
      - do: {type: stride, actor: mara, to: [6, 0]}
        expect: {refused: cannot_pay}
  - name: in the chapter, unused movement is lost
    editions: [2025-07]
    steps:
      - do: {type: stride, actor: mara, to: [1, 0]}
      - do: {type: stride, actor: mara, to: [2, 0]}
        expect: {combatants: {mara: {ap: 2}}}
  - name: the Frightened step no nearer, and their fear fades only out of its source's sight
    editions: [2026-02]
    state:
      map: {terrain: {solid: [[-1, 2]]}}
      combatants:
        - {<<: *mara, conditions: [{name: frightened, rank: 2, source: brock}]}
        - {id: brock, side: raiders, at: [-2, 2]}
    steps:
      - do: {type: stride, actor: mara, path: [[-1, 1]]}
        expect: {refusal: {code: out_of_range, rule: map.fear}}
      - do: {type: end_turn, actor: mara}
        expect: {combatants: {mara: {conditions: [{rank: 2}]}}}
      - do: {type: stride, actor: mara, to: [0, 2]}
      - do: {type: end_turn, actor: mara}
        expect: {combatants: {mara: {conditions: [{rank: 1}]}}}
  - name: a dead source of fear bars no step, and the fear fades in sight of it
    editions: [2026-02]
    state:
      map: {}
      combatants:
        - {<<: *mara, conditions: [{name: frightened, rank: 2, source: brock}]}
        - {id: brock, side: raiders, at: [3, 0], dead: true}
    steps:
      - do: {type: stride, actor: mara, to: [2, 0]}
        expect: {combatants: {mara: {at: [2, 0]}}}
      - do: {type: end_turn, actor: mara}
        expect: {combatants: {mara: {conditions: [{rank: 1}]}}}
  - name: in a simulation the two sides walk, swim and climb to each other
    state:
      map: {<<: *corridor, terrain: {water: [[-2, 0], [-3, 0]]}, heights: [{level: 1, cells: [[3, 0]]}]}
      combatants: [{<<: *mara, at: [-9, 0]}, {id: brock, side: raiders, at: [9, 0]}]
    steps:
      - simulate: {fights: 5, max_rounds: 60}
        expect: {unfinished: 0}
  - name: and never meet through a wall
    state:
      map: {<<: *corridor, walls: [[[0, 0], [1, 0]]]}
      combatants: [*mara, {id: brock, side: raiders, at: [1, 0]}]
    steps:
      - simulate: {fights: 2, max_rounds: 20}
        expect: {unfinished: 2}
