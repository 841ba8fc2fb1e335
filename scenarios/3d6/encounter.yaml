# Turns, joining and leaving. The opening dice give the order Ilse (Rank 2), Gorm (-1), Nyx (-4).
system: 3d6
state:
  combatants:
    - id: ilse
      side: party
      player: true
      stats: {strength: 14, agility: 9, constitution: 10, willpower: 11, initiative: 11, speed: 4}
      skills: {axe: 4, knife: 2, unarmed: 1}
      max_stamina: 30
      max_body: 12
      weapon: {name: Axe, skill: axe, required_strength: 13, damage_class: 2, damage_type: impact}
    - id: gorm
      side: raiders
      stats: {strength: 9, agility: 8, constitution: 9, willpower: 8, initiative: 9, speed: 2}
      skills: {pike: 2, shield: 3, unarmed: 2}
      max_stamina: 18
      max_body: 10
      weapon: {name: Pike, skill: pike, required_strength: 8, damage_class: 2, damage_type: piercing}
      shield: {resilience: 4}
    - id: nyx
      side: raiders
      stats: {strength: 3, agility: 10, constitution: 8, willpower: 10, initiative: 8, speed: 1}
      max_stamina: 10
      max_body: 6
scenarios:
  - name: each has one action a round, on their own turn
    steps:
      - do: &start
          type: start_encounter
          dice:
            ilse: {initiative: [3, 3, 3], speed: [2]}
            gorm: {initiative: [3, 3, 4], speed: [3]}
            nyx: {initiative: [4, 4, 4], speed: [1]}
      - do: {type: other, actor: gorm}
        expect: {refused: not_your_turn}
      - do: {type: other, actor: ilse, description: Bars the door}
        expect: {combatants: {ilse: {actions: 0}}}
      - do: {type: recovery, actor: ilse}
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: nyx}, combatants: {ilse: {actions: 0}}}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: ilse}, combatants: {ilse: {actions: 1}, gorm: {actions: 1}}}
  - name: an action left unspent cannot be taken after one's turn
    steps:
      - do: *start
      - do: {type: end_turn}
      - do: {type: other, actor: ilse}
        expect: {refused: not_your_turn}
  - name: with no encounter nobody counts actions
    steps:
      - do: {type: other, actor: nyx}
      - do: {type: other, actor: nyx}
      - do: {type: hit, actor: nyx, target: ilse, dice: {nyx: {attack: [6, 6, 5]}}}
        expect: {encounter: null, combatants: {nyx: {stamina: 9}}}
  - name: a check needs no turn and no action
    steps:
      - do: *start
      - do: {type: check, actor: nyx, stat: agility, dice: {nyx: {check: [3, 3, 3]}}}
        expect: {outcome: {score: 1}, combatants: {nyx: {actions: 1}}}
  - name: the Unconscious are skipped, and the Stunned are not
    steps:
      - do: *start
      - do: {type: damage, target: gorm, amount: {body: 11}}
      - do: {type: damage, target: nyx, amount: {stamina: 11}}
      - do: {type: end_turn}
        expect: {encounter: {order: [ilse, gorm, nyx], turn: nyx}}
  - name: a round still begins when its first combatant is Unconscious
    steps:
      - do: *start
      - do: {type: end_turn}
      - do: {type: damage, target: ilse, amount: {body: 13}}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {gorm: {speed: [1]}}}
        expect: {encounter: {round: 2, turn: gorm}, combatants: {ilse: {speed_bank: 6}, gorm: {speed_bank: 8}}}
  - name: someone woken before their turn can act in it
    steps:
      - do: *start
      - do: {type: damage, target: gorm, amount: {body: 11}}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: adjust, target: gorm, set: {body: 1}}
      - do: {type: end_turn}
      - do: {type: other, actor: gorm}
        expect: {encounter: {round: 2, turn: gorm}, combatants: {gorm: {actions: 0}}}
  - name: a second start is refused, and so is a second click on the end of a turn
    steps:
      - do: *start
      - do: {type: start_encounter}
        expect: {refused: not_allowed}
      - do: {type: end_turn, actor: ilse}
      - do: {type: end_turn, actor: ilse}
        expect: {refused: not_your_turn, encounter: {turn: gorm}}
  - name: a newcomer rolls Initiative, and can act when its turn comes
    steps:
      - do: *start
      - do:
          type: join
          combatant: {id: wolf, stats: {initiative: 10, speed: 5}, max_stamina: 8, max_body: 5}
          dice: {wolf: {initiative: [3, 3, 4]}}
        expect: {encounter: {order: [ilse, wolf, gorm, nyx], turn: ilse}, combatants: {wolf: {initiative: 0}}}
      - do: {type: end_turn}
      - do: {type: other, actor: wolf}
        expect: {encounter: {turn: wolf}}
  - name: a newcomer with a higher Rank waits for the next round
    steps:
      - do: *start
      - do: {type: join, combatant: {id: wolf, initiative: 9, stats: {initiative: 10, speed: 5}, max_stamina: 8, max_body: 5}}
        expect: {encounter: {order: [wolf, ilse, gorm, nyx], turn: ilse}}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: wolf}}
  - name: leaving on one's own turn passes it on, and skips nobody
    steps:
      - do: *start
      - do: {type: leave, actor: ilse}
        expect: {encounter: {round: 1, order: [gorm, nyx], turn: gorm}, combatants: {gorm: {speed_bank: 5}}}
  - name: leaving out of turn does not move the turn
    steps:
      - do: *start
      - do: {type: end_turn}
      - do: {type: leave, actor: ilse}
        expect: {encounter: {round: 1, order: [gorm, nyx], turn: gorm}}
  - name: the last in the order leaves, and one new round begins
    steps:
      - do: *start
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: leave, actor: nyx, dice: {ilse: {speed: [1]}, gorm: {speed: [1]}}}
        expect: {encounter: {round: 2, turn: ilse}, combatants: {ilse: {speed_bank: 11}, gorm: {speed_bank: 8}}}
  - name: the end of an encounter clears its bookkeeping, and leaves wounds and conditions
    steps:
      - do: *start
      - do: {type: parry, actor: ilse}
      - do: {type: adjust, target: ilse, set: {extra_actions: 1, stamina: 4, body: 2}}
      - do: {type: conditions, target: gorm, add: [{name: Soaked, custom: true}]}
      - do: {type: end_encounter}
        expect:
          encounter: null
          combatants: {ilse: {initiative: null, speed_bank: 0, extra_actions: 0, guard: null, stamina: 4, body: 2}}
          derived: {gorm: {conditions: [Soaked]}}
  - name: refusals come in order, turn, then condition, then equipment, then cost, then the rest
    steps:
      - do: *start
      - do: {type: adjust, target: nyx, set: {stamina: -1, actions: 0}}
      - do: &hopeless {type: hit, actor: nyx, target: ilse, with: weapon, extra_strength: 9}
        expect: {refused: not_your_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: *hopeless
        expect: {refused: blocked_by_condition}
      - do: {type: adjust, target: nyx, set: {stamina: 5}}
      - do: *hopeless
        expect: {refused: needs_equipment}
      - do: &overreach {type: hit, actor: nyx, target: ilse, extra_strength: 9}
        expect: {refused: cannot_pay}
      - do: {type: adjust, target: nyx, set: {actions: 1}}
      - do: *overreach
        expect: {refused: not_allowed}
