# Wren's neighbours, going round: [1,0], [1,-1], [0,-1], [-1,0], [-1,1], [0,1]. Everyone has Movement 3.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hit {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &strike {type: strike, actor: wren, target: osk, dice: *hit}
  - &sweep {type: use, action: sweep_attack, actor: wren}
  - &sling {name: sling, attacks: [{kind: ranged, range: 8}]}
state:
  map:
    grid: hex
    terrain: {vegetation: [[1, 10], [2, 10], [3, 10]], difficult: [[-1, 10], [-2, 10], [-3, 10]], solid: [[0, 5]]}
  combatants:
    - {id: wren, side: party, at: [0, 0]}
    - {id: tam, side: party, at: [0, 10]}
    - {id: osk, side: raiders, at: [1, 0]}
    - {id: brock, side: raiders, at: [1, -1]}
    - {id: gil, side: raiders, at: [-1, 1]}
    - {id: hob, side: raiders, at: [2, -1]}
scenarios:
  - name: the targets of a Sweep Attack form a chain, and each is in reach
    set: {wren: {feats: [sweep_attack]}}
    steps:
      - do: {<<: *sweep, targets: [osk, gil]}
        expect: {refused: not_allowed}
      - do: {<<: *sweep, targets: [osk, hob]}
        expect: {refused: out_of_range}
      - do: {<<: *sweep, targets: [osk, brock], dice: *hit}
        expect: {combatants: {osk: {vp: 4}}}
  - name: Spin Attack needs no chain, but not at a polearm's length
    set: {wren: {feats: [sweep_attack, spin_attack], equipment: [spear]}}
    steps:
      - do: {<<: *sweep, targets: [hob, gil]}
        expect: {refusal: {rule: feat.spin_attack}}
      - do: {<<: *sweep, targets: [osk, gil]}
        expect: {cites: [feat.spin_attack]}
  - name: the map says which target of a Sweep Attack is flanked
    set: {wren: {feats: [sweep_attack]}, tam: {at: [2, 0], equipment: [mace]}}
    steps:
      - do:
          {<<: *sweep, targets: [brock, osk], choices: {tam: {flank: true}},
           dice: {wren: {attack: [6, 8]}, osk: {defense: [7, 8]}, brock: {defense: [7, 8]}}}
        expect: {combatants: {osk: {vp: 4}, brock: {vp: 5}}}
  - name: Distributed Shifts is offered for each foe next to the attacker
    set: {wren: {feats: [distributed_shifts]}}
    steps:
      - do:
          {<<: *strike, modifier: 3, choices: {wren: {distributed_shifts: false, distributed_shifts#2: 1}},
           dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}, gil: {defense@gil.distributed_shifts: [4, 6]}}}
        expect: {combatants: {osk: {vp: 4}, brock: {vp: 5}, gil: {vp: 4}, hob: {vp: 5}}}
  - name: Greater Cover-Up steps one hex onto the line, and no further
    set:
      wren: {equipment: [*sling], at: [0, 20]}
      osk: {at: [6, 20]}
      brock: {feats: [greater_cover_up], at: [3, 22]}
      gil: {feats: [greater_cover_up], at: [0, 21]}
    steps:
      - do: {<<: *strike, modifier: -3, choices: {brock: {greater_cover_up: true}, gil: {greater_cover_up: true}}}
        expect: {combatants: {brock: {ap: 4}, gil: {at: [1, 20], ap: 3, vp: 4}, osk: {vp: 5}}}
  - name: a holder of Greater Cover-Up who cannot move covers only from where it stands
    set:
      wren: {equipment: [*sling], at: [0, 20]}
      osk: {at: [6, 20]}
      brock: {feats: [greater_cover_up], at: [2, 21], conditions: [immobilized]}
      gil: {feats: [greater_cover_up], at: [3, 21], conditions: [prone]}
      hob: {feats: [greater_cover_up], at: [5, 20], conditions: [immobilized]}
    steps:
      - do: {<<: *strike, choices: {brock: &covers {greater_cover_up: true}, gil: *covers, hob: *covers}}
        expect: {combatants: {brock: {at: [2, 21], ap: 4}, gil: {at: [3, 21], ap: 4}, hob: {at: [5, 20], ap: 3}}}
  - name: the step of Greater Cover-Up ends a grapple that it stretches
    set:
      wren: {equipment: [*sling], at: [0, 20]}
      osk: {at: [6, 20]}
      brock: {feats: [greater_cover_up], at: [3, 21]}
      tam: {at: [3, 22], conditions: [{name: immobilized, source: brock}]}
    steps:
      - do: {<<: *strike, choices: {brock: *covers}}
        expect: {combatants: {brock: {ap: 3}, tam: {conditions: []}}, cites: [map.grapple]}
  - name: Disregard Cover does not shoot through what blocks the line
    set: {wren: {feats: [disregard_cover], equipment: [*sling], at: [0, 4]}, osk: {at: [0, 6]}, brock: {at: [2, 4]}, gil: {at: [4, 4]}}
    steps:
      - do: *strike
        expect: {refused: out_of_range}
      - name: a creature in the way is lesser cover, and so none
        do: {<<: *strike, target: gil, dice: {wren: {attack: [6, 8]}, gil: {defense: [4, 6]}}}
        expect: {outcome: {total: 15, against: 11}}
  - name: Fancy Footwork walks away from the target unharmed
    set: {wren: {feats: [fancy_footwork], at: [0, 20]}, osk: {at: [1, 20], equipment: [mace], reactions: ask}}
    steps:
      - do: {<<: *strike, choices: {osk: {defense: none, karmic_resistance: false}}}
      - do: {type: stride, actor: wren, to: [-3, 20]}
        expect: {combatants: {wren: {at: [-3, 20]}, osk: {ap: 4}}}
  - name: Light Feet crosses vegetation at full pace, and nothing else
    set: {tam: {feats: [light_feet]}}
    steps:
      - do: {type: stride, actor: tam, to: [-3, 10]}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: tam, to: [3, 10]}
        expect: {combatants: {tam: {at: [3, 10]}}, cites: [feat.light_feet]}
  - name: Favorable Movement crosses any difficult terrain
    set: {tam: {feats: [favorable_movement]}}
    steps:
      - do: {type: stride, actor: tam, to: [-3, 10], using: {favorable_movement: 1}}
        expect: {combatants: {tam: {at: [-3, 10], fp: 4}}}
  - name: Blind Sense ends at 6 hexes
    set: {tam: {feats: [blind_sense]}, osk: {at: [6, 10]}, brock: {at: [-7, 10]}}
    steps:
      - do: {type: use, action: blind_sense, actor: tam}
      - do: {type: hide, actor: osk, observers: [tam], dice: {tam: {defense: [4, 6]}}}
        expect: {outcome: {rolls: {tam: {against: 17}}}}
      - do: {type: hide, actor: brock, observers: [tam], dice: {tam: {defense: [4, 6]}}}
        expect: {outcome: {rolls: {tam: {against: 11}}}}
  - name: Exert Authority needs a line of sight, and moves the token
    set: {wren: {feats: [exert_authority], at: [0, 4]}, tam: {at: [0, 6]}}
    steps:
      - do: &order {type: use, action: exert_authority, actor: wren, target: tam, command: {type: stride, to: [2, 6]}}
        expect: {refused: out_of_range}
      - do: {type: place, actor: wren, at: [0, 8]}
      - do: *order
        expect: {combatants: {tam: {at: [2, 6], ap: 4}}}
  - name: Sacred Calm needs touch, and Refined Aiming the map's distance
    editions: [2026-02]
    set: {wren: {feats: [sacred_calm, take_aim], stats: {finesse: 4}, equipment: [*sling], at: [0, 20]}, osk: {at: [12, 20]}}
    steps:
      - do: {type: calm, actor: wren, target: tam}
        expect: {refused: out_of_range}
      - do: {type: aim, actor: wren, target: osk}
      - do: *strike
        expect: {outcome: {total: 18}, cites: [feat.take_aim]}
      - do: {type: place, actor: tam, at: [0, 21]}
      - do: {type: calm, actor: wren, target: tam}
        expect: {cites: [feat.sacred_calm]}
