# What the bestiary's elites and bosses can do. Their numbers are a matter of balance, so the dice
# settle each roll by a wide margin, and amounts are expected only as ranges.
system: 3d6
definitions:
  - &sheet {stats: {strength: 12, agility: 10, initiative: 10, speed: 2}, max_stamina: 300, max_body: 90}
  - &ilse {<<: *sheet, id: ilse, side: party, at: [0, 0]}
  - &hurt {stamina: {max: 299}}
  - &sure {foe: {attack: [1, 1, 2]}}
  - &start {type: start_encounter, initiative: {ilse: 2, foe: 1}}
  - &map {grid: square}
scenarios:
  - name: an assassin's blow leaves a poison that ticks, while there are doses
    state: {map: *map, combatants: [*ilse, {id: foe, side: foes, template: assassin, at: [1, 0], counters: {venom_doses: 1}}]}
    steps:
      - do: &stab {type: hit, actor: foe, target: ilse, dice: *sure}
        expect: {combatants: {foe: {counters: {venom_doses: 0}}}, derived: {ilse: {conditions: [envenomed]}}}
      - do: {type: adjust, target: ilse, set: {body: 90}}
      - do: {type: end_turn, actor: ilse}
        expect: {combatants: {ilse: {body: {max: 89}}}, cites: [condition.envenomed]}
      - do: {type: rest, actor: ilse}
      - do: *stab
        expect: {outcome: {success: true}, derived: {ilse: {conditions: []}}}
  - name: an ogre hits the foes beside it, and spares its friend
    state:
      map: *map
      combatants:
        - *ilse
        - {<<: *ilse, id: ada, at: [2, 0]}
        - {id: foe, side: foes, template: ogre, at: [1, 0]}
        - {<<: *sheet, id: pal, side: foes, at: [1, 1]}
    steps:
      - do: {type: use, action: ogre_sweep, actor: ilse}
        expect: {refused: not_allowed}
      - do: {type: use, action: ogre_sweep, actor: foe, dice: *sure}
        expect: {combatants: {ilse: *hurt, ada: *hurt, pal: {stamina: 300}}}
  - name: a knight emboldens an ally, and drinks while there are draughts
    state:
      map: *map
      combatants:
        - *ilse
        - {id: foe, side: foes, template: knight, at: [2, 0], body: 1, counters: {healing_draughts: 1}}
        - {<<: *sheet, id: pal, side: foes, at: [1, 0]}
    steps:
      - do: {type: hit, actor: pal, target: ilse}
        expect: {outcome: {target: {min: 11}}, derived: {pal: {conditions: [emboldened]}, ilse: {conditions: []}}}
      - do: {type: use, action: healing_draught, actor: foe}
        expect: {combatants: {foe: {body: {min: 2}, counters: {healing_draughts: 0}}}}
      - do: {type: use, action: healing_draught, actor: foe}
        expect: {refused: cannot_pay}
      - do: {type: place, actor: foe, at: [30, 0]}
        expect: {derived: {pal: {conditions: []}}}
      - do: {type: place, actor: foe, at: [2, 0]}
        expect: {derived: {pal: {conditions: [emboldened]}}, cites: [feat.knight_banner]}
  - name: a troll regenerates, except on its turn after fire
    state: {map: *map, combatants: [*ilse, {id: foe, side: foes, template: troll, at: [1, 0]}]}
    steps:
      - do: *start
      - do: {type: damage, target: foe, amount: {stamina: 12}, damage_type: fire}
        expect: {derived: {foe: {conditions: [cauterized]}}}
      - do: {type: adjust, target: foe, set: {body: 5}}
      - do: {type: end_turn}
        expect: {combatants: {foe: {body: 5, conditions: []}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {foe: {body: {min: 6}}}, cites: [feat.troll_regeneration]}
  - name: a dragon is immune to fire, and breathes it again once it has recharged
    state: {map: *map, combatants: [*ilse, {id: foe, side: foes, template: dragon, at: [2, 0], counters: {dragon_fire: 1}}]}
    steps:
      - do: {type: damage, target: foe, amount: {stamina: 30}, damage_type: fire}
        expect: {changes: [], cites: [feat.dragon_blood]}
      - do: &breath {type: use, action: dragon_breath, actor: foe, toward: ilse, dice: *sure}
        expect: {combatants: {ilse: *hurt, foe: {counters: {dragon_fire: 0}}}}
      - do: *start
      - do: {type: end_turn, dice: {foe: {dragon_blood_dice: [1]}}}
      - do: *breath
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {foe: {dragon_blood_dice: [6]}}}
      - do: *breath
        expect: {refused: null}
  - name: a dragon swipes at a foe whose turn has ended
    state: {map: *map, combatants: [*ilse, {id: foe, side: foes, template: dragon, at: [1, 0], counters: {tail_swipes: 1}}]}
    steps:
      - do: {type: end_turn, actor: ilse, choices: {foe: {dragon_tail: true}}, dice: {foe: {attack@foe.dragon_tail: [1, 1, 2]}}}
        expect: {combatants: {ilse: *hurt, foe: {counters: {tail_swipes: 0}}}, cites: [action.tail_swipe]}
