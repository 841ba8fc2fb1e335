# What the bestiary's elites and bosses can do. Their numbers are a matter of balance, so the dice
# settle each roll by a wide margin, and amounts are expected only as ranges.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &wren {id: wren, side: party, max_vp: 90, at: [0, 0]}
  - &tam {id: tam, side: party, max_vp: 90, at: [-1, 1]}
  - &hurt {vp: {max: 89}}
  - &start {type: start_encounter, initiative: {wren: 20, foe: 10}}
  - &map {grid: hex}
scenarios:
  - name: an assassin's blow leaves a poison that ticks, while there are doses
    state: {map: *map, combatants: [*wren, {id: foe, side: foes, template: assassin, at: [1, 0], counters: {venom_doses: 1}}]}
    steps:
      - do: &stab {type: strike, actor: foe, target: wren, dice: {foe: {attack: [9, 10]}, wren: {defense: [2, 3]}}}
        expect: {combatants: {foe: {counters: {venom_doses: 0}}}, derived: {wren: {conditions: [envenomed]}}}
      - do: {type: adjust, target: wren, set: {vp: 90}}
      - do: {type: end_turn, actor: wren}
        expect: {combatants: {wren: *hurt}, cites: [condition.envenomed]}
      - do: {type: rest, actor: wren, kind: short}
      - do: *stab
        expect: {outcome: {success: true}, derived: {wren: {conditions: []}}}
  - name: an ogre sweeps the foes beside it away, and spares its friend
    state:
      map: *map
      combatants: [*wren, *tam, {id: foe, side: foes, template: ogre, at: [0, 1]}, {id: pal, side: foes, at: [1, 1]}]
    steps:
      - do: {type: use, action: ogre_sweep, actor: wren}
        expect: {refused: not_allowed}
      - do: {type: use, action: ogre_sweep, actor: foe, dice: {foe: {attack: [9, 10]}, wren: {defense: [2, 3]}, tam: {defense: [2, 3]}}}
        expect: {combatants: {wren: *hurt, tam: *hurt, pal: {vp: 5, at: [1, 1]}}, cites: [map.push]}
  - name: a knight emboldens an ally, and drinks while there are draughts
    state:
      map: *map
      combatants:
        - *wren
        - {id: foe, side: foes, template: knight, at: [2, 0], vp: 1, counters: {healing_draughts: 1}}
        - {id: pal, side: foes, at: [1, 0]}
    steps:
      - do: {type: strike, actor: pal, target: wren, dice: {pal: {attack: [6, 8]}, wren: {defense: [4, 6]}}}
        expect: {outcome: {total: {min: 16}}, derived: {pal: {conditions: [emboldened]}, wren: {conditions: []}}}
      - do: {type: use, action: healing_draught, actor: foe}
        expect: {combatants: {foe: {vp: {min: 2}, counters: {healing_draughts: 0}}}}
      - do: {type: use, action: healing_draught, actor: foe}
        expect: {refused: cannot_pay}
      - do: {type: place, actor: foe, at: [30, 0]}
        expect: {derived: {pal: {conditions: []}}}
      - do: {type: place, actor: foe, at: [2, 0]}
        expect: {derived: {pal: {conditions: [emboldened]}}, cites: [feat.knight_banner]}
  - name: a troll regenerates, except on its turn after fire
    state: {map: *map, combatants: [*wren, {id: foe, side: foes, template: troll, at: [1, 0]}]}
    steps:
      - do: *start
      - do: {type: damage, target: foe, amount: 1, damage_type: fire}
        expect: {derived: {foe: {conditions: [cauterized]}}}
      - do: {type: adjust, target: foe, set: {vp: 5}}
      - do: {type: end_turn}
        expect: {combatants: {foe: {vp: 5, conditions: []}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {foe: {vp: {min: 6}}}, cites: [feat.troll_regeneration]}
  - name: a dragon is immune to fire, and breathes it again once it has recharged
    state: {map: *map, combatants: [*wren, {id: foe, side: foes, template: dragon, at: [2, 0], counters: {dragon_fire: 1}}]}
    steps:
      - do: {type: damage, target: foe, amount: 9, damage_type: fire}
        expect: {changes: [], cites: [feat.dragon_blood]}
      - do: &breath {type: use, action: dragon_breath, actor: foe, toward: wren}
        expect: {combatants: {wren: *hurt, foe: {counters: {dragon_fire: 0}}}}
      - do: *start
      - do: {type: end_turn, dice: {foe: {dragon_blood_dice: [1]}}}
      - do: *breath
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {foe: {dragon_blood_dice: [6]}}}
      - do: *breath
        expect: {refused: null}
  - name: a dragon swipes at a foe whose turn has ended
    state: {map: *map, combatants: [*wren, {id: foe, side: foes, template: dragon, at: [1, 0], counters: {tail_swipes: 1}}]}
    steps:
      - do:
          type: end_turn
          actor: wren
          choices: {foe: {dragon_tail: true}}
          dice: {foe: {attack@foe.dragon_tail: [9, 10]}, wren: {defense@foe.dragon_tail: [2, 3]}}
        expect: {combatants: {wren: *hurt, foe: {counters: {tail_swipes: 0}}}, cites: [action.tail_swipe, map.push]}
