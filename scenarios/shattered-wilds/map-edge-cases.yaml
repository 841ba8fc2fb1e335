# Everyone has Movement 3, 5 VP, 4 AP and 1 in every stat.
system: shattered-wilds
editions: [2026-02]
definitions:
  - &mara {id: mara, side: party, at: [0, 0]}
  - &brock {id: brock, side: raiders, at: [1, 0]}
  - &pike {name: pike, traits: [polearm], attacks: [{kind: heavy_melee}]}
  - &sling {name: sling, attacks: [{kind: ranged, range: 8}]}
  - &taunted {type: strike, actor: mara, target: brock, choices: {thug: {taunt: true}}}
  - &corridor {bounds: {columns: [-9, 9], rows: [0, 0]}}
state:
  map: {}
  combatants:
    - *mara
    - *brock
    - {id: ally, side: party, at: [0, 9]}
    - {id: thug, side: raiders, at: [-2, 0]}
scenarios:
  - name: a foe two hexes off may Taunt a polearm, and not a fist
    set: {mara: {equipment: [*pike]}}
    steps:
      - do: {<<: *taunted, weapon: unarmed}
        expect: {combatants: {thug: {ap: 4}}}
      - do: *taunted
        expect: {combatants: {thug: {ap: 3}}}
  - name: a command that states no taunters overrides the map
    set: {thug: {at: [-1, 0]}}
    steps:
      - do: {<<: *taunted, taunters: []}
        expect: {combatants: {thug: {ap: 4}}}
  - name: an Opportunity Attack at two hexes is made with the weapon that reaches
    set: {brock: {at: [0, -9]}, thug: {equipment: [mace, *pike]}}
    steps:
      - name: 5 + 1 misses 8, which the mace's +5 would beat
        do:
          {type: stride, actor: mara, to: [1, 0], choices: {thug: {opportunity_attack: strike}},
           dice: {thug: {attack@thug.opportunity_attack: [2, 3]}, mara: {defense@thug.opportunity_attack: [3, 4]}}}
        expect: {combatants: {mara: {vp: 5}, thug: {ap: 2}}}
  - name: a foe's last AP is enough for an Opportunity Attack
    set: {brock: {ap: 1}}
    steps:
      - do: {type: stride, actor: mara, to: [0, -1], choices: {brock: {opportunity_attack: stun}}}
        expect: {combatants: {brock: {ap: 0}}}
  - name: Opportunity Attacks come in turn order, and end when the mover falls
    set: {mara: {vp: 1}, thug: {at: [0, 1]}}
    steps:
      - do: {type: start_encounter, initiative: {mara: 4, thug: 3, brock: 2, ally: 1}}
      - do:
          {type: stride, actor: mara, to: [0, -1], choices: {brock: &strikes {opportunity_attack: strike}, thug: *strikes},
           dice: {thug: {attack@thug.opportunity_attack: [5, 6]}, mara: {defense@thug.opportunity_attack: [3, 4]}}}
        expect: {combatants: {mara: {vp: 0}, thug: {ap: 2}, brock: {ap: 4}}}
  - name: a spell cast as a reaction provokes nobody
    set: {mara: {primary: int, feats: [arcane_casting, reactive_casting]}}
    steps:
      - do: {type: start_encounter, initiative: {thug: 4, mara: 3, brock: 2, ally: 1}}
      - do: {type: cast, actor: mara, spell: evoke_light, using: {reactive_casting: 1}, choices: {brock: *strikes}}
        expect: {combatants: {mara: {heroism: 0}, brock: {ap: 4}}}
  - name: a homebrew action reaches its whole range, and needs sight
    rules: {homebrew: {actions: {breath: {like: strike, stat: con, against: evasiveness, range: 2}}}}
    state:
      map: {terrain: {solid: [[1, 0]]}}
      combatants: [*mara, {<<: *brock, at: [-2, 0]}, {id: thug, side: raiders, at: [2, 0]}]
    steps:
      - do: {type: use, action: breath, actor: mara, target: thug}
        expect: {refusal: {rule: map.sight}}
      - do: {type: use, action: breath, actor: mara, target: brock}
        expect: {combatants: {mara: {ap: 2}}}
  - name: a Feint on the way stops only a mover who is concentrating
    set: {brock: {at: [-1, 0]}, thug: {at: [3, 0]}}
    steps:
      - do:
          {type: charge, actor: mara, target: thug, attack: focused_strike, force: true, choices: &feint {brock: {opportunity_attack: feint}},
           dice: &fooled {brock: {attack@brock.opportunity_attack: [5, 6]}, mara: {defense@brock.opportunity_attack: [3, 4]}}}
        expect: {outcome: {lost: true}, combatants: {mara: {at: [0, 0]}}}
      - do: {type: conditions, target: mara, remove: [distracted]}
      - do: {type: end_turn, actor: mara}
      - do: {type: stride, actor: mara, to: [2, 0], choices: *feint, dice: *fooled}
        expect: {combatants: {mara: {at: [2, 0], conditions: [{name: distracted}]}}}
  - name: Inspire has no penalty in plain sight, nor Demoralize for cover or height
    state:
      map: {terrain: {low: [[1, 0]]}, heights: [{level: 4, cells: [[2, 0]]}]}
      combatants: [*mara, {<<: *brock, at: [2, 0]}, {id: ally, side: party, at: [-2, 0]}]
    steps:
      - do: {type: inspire, actor: mara, target: ally, dice: {mara: {check: [6, 8]}}}
        expect: {outcome: {total: 15}}
      - do: {type: demoralize, actor: mara, target: brock, dice: {mara: {attack: [6, 8]}}}
        expect: {outcome: {total: 15}}
  - name: what a Stride leaves over lengthens the next
    steps:
      - do: {type: stride, actor: ally, to: [1, 9]}
      - do: {type: stride, actor: ally, to: [6, 9]}
        expect: {combatants: {ally: {at: [6, 9], ap: 2}}}
  - name: going down a level takes Climb
    state:
      map: {heights: [{level: 1, cells: [[0, 0]]}]}
      combatants: [*mara]
    steps:
      - do: {type: stride, actor: mara, to: [1, 0]}
        expect: {refused: out_of_range}
      - do: {type: climb, actor: mara, to: [1, 0]}
        expect: {combatants: {mara: {at: [1, 0]}}}
  - name: dragging a grappler two hexes is 2 AP, and does not cross an ally
    set: {mara: {conditions: [{name: immobilized, source: brock}]}, ally: {at: [0, 1]}}
    steps:
      - do: {type: drag_grappler, actor: mara, path: [[0, 1], [0, 2]]}
        expect: {refused: out_of_range}
      - do: {type: drag_grappler, actor: mara, to: [0, -2], modifier: 40, dice: {mara: {check: [6, 8]}}}
        expect: {combatants: {mara: {at: [0, -2], ap: 2}, brock: {at: [0, -1]}}}
  - name: Stumble Through starts next to the foe, and crosses no wall
    state:
      map: {walls: [[[1, 0], [2, 0]]]}
      combatants: [*mara, *brock, {id: thug, side: raiders, at: [-2, 0]}]
    steps:
      - do: {type: stumble_through, actor: mara, target: thug}
        expect: {refusal: {rule: map.stumble_through}}
      - do: {type: stumble_through, actor: mara, target: brock, to: [2, 0]}
        expect: {refusal: {rule: map.stumble_through}}
  - name: a Charge ends as soon as its weapon reaches, and on nobody
    state:
      map: *corridor
      combatants:
        - {<<: *mara, max_ap: 8, equipment: [*pike]}
        - {<<: *brock, at: [4, 0]}
        - {id: ally, side: party, at: [7, 0]}
        - {id: thug, side: party, at: [5, 0]}
    steps:
      - do: {type: charge, actor: mara, target: brock}
        expect: {combatants: {mara: {at: [2, 0]}}}
      - do: {type: charge, actor: ally, target: brock}
        expect: {refusal: {rule: map.charge}}
  - name: a Charge at a foe who is not on the map leaves the token where it is
    set: {thug: {at: null}}
    steps:
      - do: {type: charge, actor: ally, target: thug}
        expect: {combatants: {ally: {at: [0, 9]}}}
  - name: water does not stop a push
    state:
      map: {terrain: {water: [[2, 0]]}}
      combatants: [*mara, *brock]
    steps:
      - do: {type: shove, actor: mara, target: brock, dice: {mara: {attack: [6, 8]}, brock: {defense: [4, 6]}}}
        expect: {combatants: {brock: {at: [2, 0]}}}
  - name: a grappler who walks off lets go, and one who is not on the map holds on
    set:
      thug: {at: null}
      mara: {conditions: [{name: immobilized, source: thug}]}
    steps:
      - do: {type: grapple, actor: brock, target: mara, dice: {brock: {attack: [6, 8]}, mara: {defense: [4, 6]}}}
      - do: {type: stride, actor: brock, to: [3, 0]}
        expect: {combatants: {mara: {conditions: [{name: immobilized, source: thug}]}}, cites: [map.grapple]}
  - name: a source of fear who is not on the map bars no step
    set: {thug: {at: null}, ally: {conditions: [{name: frightened, rank: 2, source: thug}]}}
    steps:
      - do: {type: stride, actor: ally, to: [0, 7]}
        expect: {combatants: {ally: {at: [0, 7]}}}
  - name: in a simulation a slinger shoots from a tower that nobody can climb
    state:
      map: {<<: *corridor, heights: [{level: 4, cells: [[0, 0]]}]}
      combatants: [{<<: *mara, equipment: [*sling]}, {<<: *brock, at: [5, 0]}]
    steps:
      - simulate: {fights: 2, max_rounds: 60}
        expect: {win_rate: {party: {value: 1}}}
