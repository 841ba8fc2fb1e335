# Reach, sight, cover, Flank and Taunt from positions alone. Every stat is 1 unless it is given.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &bow {name: bow, attacks: [{kind: ranged, range: 6}]}
  - &pike {name: pike, traits: [polearm], attacks: [{kind: heavy_melee}]}
  - &dice {mara: {attack: [6, 5]}, brock: {defense: [2, 3]}}
  - &strike {type: strike, actor: mara, target: brock, dice: *dice}
  - &mara {id: mara, side: party, at: [0, 0]}
  - &archer {<<: *mara, equipment: [*bow]}
  - &brock {id: brock, side: raiders, at: [4, 0]}
state:
  map: {grid: hex}
  combatants:
    - *mara
    - {id: brock, side: raiders, at: [1, 0]}
    - {id: ally, side: party, at: [-4, 0], reactions: auto}
    - {id: thug, side: raiders, at: [-4, 4]}
scenarios:
  - name: a fist reaches one hex, unless the command states the distance
    set: {brock: {at: [2, 0]}}
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: attack.range}}
      - do: {<<: *strike, distance: 1}
        expect: {outcome: {success: true}}
  - name: a polearm reaches two
    set: {mara: {equipment: [*pike]}, brock: {at: [2, 0]}}
    steps:
      - do: *strike
        expect: {outcome: {success: true}, cites: [map.distance]}
  - name: a Huge creature is reached at its nearest hex
    set: {brock: {at: [-2, 0], size: huge}}
    steps:
      - do: *strike
        expect: {outcome: {success: true}}
  - name: someone who is not on the map is always in reach
    set: {brock: {at: null}}
    steps:
      - do: *strike
        expect: {outcome: {success: true}}
  - name: melee does not pass a wall
    state:
      map: {walls: [[[0, 0], [1, 0]]]}
      combatants: [*mara, {<<: *brock, at: [1, 0]}]
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: map.sight}}
  - name: melee crosses one level, but not two
    state:
      map: {heights: [{level: 2, cells: [[1, 0]]}, {level: 1, cells: [[0, 1]]}]}
      combatants: [*mara, {<<: *brock, at: [1, 0]}]
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: map.melee}}
      - do: {type: place, actor: brock, at: [0, 1]}
      - do: *strike
        expect: {outcome: {success: true}}
  - name: range 6 at 10 hexes is two half ranges over
    set: {mara: {equipment: [*bow]}, brock: {at: [10, 0]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 6}}
  - name: or one whole range, as the author's code has it
    rules: {range_increment: whole}
    set: {mara: {equipment: [*bow]}, brock: {at: [10, 0]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 9}}
  - name: a solid hex on the line leaves no sight, unless the command states the cover
    state: {map: {terrain: {solid: [[2, 0]]}}, combatants: [*archer, *brock]}
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {refusal: {code: out_of_range, rule: map.sight}}
      - do: {<<: *strike, cover: none}
        expect: {outcome: {total: 12, against: 6}}
  - name: a creature in the way is lesser cover, until it is Prone
    editions: [2025-07]
    set: {mara: {equipment: [*bow]}, brock: {at: [4, 0]}, ally: {at: [2, 0]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 12, against: 7}, cites: [map.cover]}
      - do: {type: conditions, target: ally, add: [prone]}
      - do: *strike
        expect: {outcome: {total: 12, against: 6}}
  - name: so is a low obstacle
    editions: [2026-02]
    state: {map: {terrain: {low: [[2, 0]]}}, combatants: [*archer, *brock]}
    steps:
      - do: *strike
        expect: {outcome: {total: 11, against: 6}, cites: [map.cover]}
  - name: five blocked rays are greater cover
    editions: [2026-02]
    state: {map: {terrain: {solid: [[1, 1]]}}, combatants: [*archer, {<<: *brock, at: [3, 1]}]}
    steps:
      - do: *strike
        expect: {outcome: {total: 6}}
  - name: a wall behind the target is lesser cover
    editions: [2026-02]
    state: &backed {map: {walls: [[[4, 0], [5, 0]]]}, combatants: [*archer, *brock]}
    steps:
      - do: *strike
        expect: {outcome: {total: 11}}
  - name: unless the table drops that
    rules: {wall_cover: false}
    state: *backed
    steps:
      - do: *strike
        expect: {outcome: {total: 12, against: 6}}
  - name: shooting down five levels is +2
    editions: [2026-02]
    state: &tower {map: {heights: [{level: 5, cells: [[0, 0]]}]}, combatants: [*archer, *brock]}
    steps:
      - do: *strike
        expect: {outcome: {total: 14}, cites: [attack.height]}
      - do: {<<: *strike, height: 3}
        expect: {outcome: {total: 11}}
  - name: or +15, as the author's code has it
    editions: [2026-02]
    rules: {height: code}
    state: *tower
    steps:
      - do: *strike
        expect: {outcome: {total: 27}}
  - name: the chapter has no rule for height
    editions: [2025-07]
    state: *tower
    steps:
      - do: *strike
        expect: {outcome: {total: 12}}
  - name: an ally opposite Flanks, unless the command says that nobody does
    set: {ally: {at: [2, 0]}}
    steps:
      - do: {<<: *strike, flankers: []}
        expect: {outcome: {total: 12}}
      - do: *strike
        expect: {outcome: {total: 15}, combatants: {ally: {ap: 3}}, cites: [map.flank]}
  - name: 120 degrees round is not enough
    set: {ally: {at: [2, -1]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 12}}
  - name: unless the table flanks wide
    rules: {flank_geometry: wide}
    set: {ally: {at: [2, -1]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: or from anywhere
    rules: {flank_geometry: any}
    set: {ally: {at: [1, -1]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: on squares a flanker is opposite, and a diagonal is one step
    state:
      map: {grid: square}
      combatants: [*mara, {<<: *brock, at: [1, 1]}, {id: ally, side: party, at: [2, 1], reactions: auto}]
    steps:
      - do: *strike
        expect: {outcome: {total: 12}}
      - do: {type: place, actor: ally, at: [2, 2]}
      - do: *strike
        expect: {outcome: {total: 15}}
  - name: a foe within the attacker's reach is asked whether to Taunt
    set: {thug: {at: [0, 1], reactions: ask}}
    steps:
      - do: {type: strike, actor: mara, target: brock}
        expect: {prompt: {who: thug, decision: taunt}, cites: [map.taunt]}
  - name: concentrating beside a foe provokes them, and a foe farther off can only watch
    set: {brock: {reactions: ask}}
    steps:
      - do: {type: focused_strike, actor: mara, target: brock}
        expect: {prompt: {who: brock, decision: opportunity_attack}, cites: [map.threat]}
  - name: a foe who only has a line of sight cannot Distract, unless the command says so
    editions: [2025-07]
    set: {thug: {reactions: ask}}
    steps:
      - do: {type: focused_strike, actor: mara, target: brock, distracters: [thug]}
        expect: {prompt: {who: thug, decision: distract}}
      - do: {type: focused_strike, actor: mara, target: brock}
        expect: {outcome: {lost: false}, combatants: {thug: {ap: 4}}}
  - name: a foe who threatens can Distract, even with too few AP for an Opportunity Attack
    editions: [2025-07]
    rules: {actions: {stun: {ap: 2}}}
    set: {brock: {reactions: ask, ap: 1}}
    steps:
      - do: {type: focused_strike, actor: mara, target: brock}
        expect: {prompt: {who: brock, decision: distract}, cites: [map.threat]}
  - name: Inspire is at -3 for an ally behind a wall
    state:
      map: {terrain: {solid: [[1, 0]]}}
      combatants: [*mara, {id: ally, side: party, at: [2, 0]}]
    steps:
      - do: {type: inspire, actor: mara, target: ally, dice: {mara: {check: [6, 5]}}}
        expect: {outcome: {total: 9}, cites: [map.sight]}
  - name: a Shove moves the target straight on, and ends their grapple
    set: {mara: {conditions: [{name: immobilized, source: brock}]}}
    steps:
      - do: {<<: *strike, type: shove}
        expect: {combatants: {brock: {at: [2, 0]}, mara: {at: [0, 0], conditions: []}}, cites: [map.push, map.grapple]}
  - name: a creature behind the target stops the push
    set: {thug: {at: [2, 0]}}
    steps:
      - do: {<<: *strike, type: shove}
        expect: {outcome: {success: true}, combatants: {brock: {at: [1, 0]}}}
  - name: of two directions that tie, the attacker picks, and the default is the earlier
    set: {mara: {equipment: [*pike]}, brock: {at: [1, 1]}}
    steps:
      - do: {<<: *strike, type: shove}
        expect: {combatants: {brock: {at: [2, 1]}}}
      - do: {type: place, actor: brock, at: [1, 1]}
      - do: {<<: *strike, type: shove, push_to: [1, 2]}
        expect: {combatants: {brock: {at: [1, 2]}}}
  - name: the odds count the flanker that the map finds
    set: {ally: {at: [2, 0]}}
    steps:
      - odds: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [2, 3]}, brock: {defense: [3, 4]}}}
        expect: {success: {exact: 1/1}}
      - odds: {type: strike, actor: mara, target: brock, flankers: [], dice: {mara: {attack: [2, 3]}, brock: {defense: [3, 4]}}}
        expect: {success: {exact: 0/1}}
