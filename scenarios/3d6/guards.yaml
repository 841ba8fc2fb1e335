# What a defence costs, and how long it lasts. The order is Ilse, Gorm, Nyx. Ilse hits and parries on 13.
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
  - name: a raised guard answers every attack with a fresh roll, until its owner's next turn starts
    steps:
      - do: &start
          type: start_encounter
          dice:
            ilse: {initiative: [3, 3, 3], speed: [2]}
            gorm: {initiative: [3, 3, 4], speed: [3]}
            nyx: {initiative: [4, 4, 4], speed: [1]}
      - do: {type: parry, actor: ilse}
        expect: {combatants: {ilse: {guard: parry, actions: 0}}}
      - do: {type: end_turn}
      - do: &thrust {type: hit, actor: gorm, target: ilse, dice: {gorm: {attack: [3, 3, 3]}, ilse: {defense: [3, 3, 3]}}}
        expect: {outcome: {success: false, defense_score: 4}, combatants: {ilse: {guard: parry, speed_bank: 6}}}
      - do: {type: end_turn}
      - do: {type: hit, actor: nyx, target: ilse, dice: {nyx: {attack: [3, 3, 3], damage: [4]}, ilse: {defense: [6, 6, 2]}}}
        expect: {outcome: {success: true, defense_score: -1}, combatants: {ilse: {stamina: 26}}}
      - do: {type: end_turn}
        expect: {combatants: {ilse: {guard: null, actions: 1}}}
  - name: a guard carries into the next round
    steps:
      - do: *start
      - do: {type: end_turn}
      - do: {type: dodge, actor: gorm}
        expect: {combatants: {gorm: {guard: dodge, actions: 0}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [2, 2, 3]}}}
        expect: {outcome: {success: false, defense_score: 1}, combatants: {gorm: {guard: dodge, actions: 1}}}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {guard: null}}}
  - name: "house rule: a guard answers one attack"
    rules: {guard_lasts: one_attack}
    steps:
      - do: *start
      - do: {type: parry, actor: ilse}
      - do: {type: end_turn}
      - do: *thrust
        expect: {outcome: {defense_score: 4}, combatants: {ilse: {guard: null}}}
  - name: a raised dodge does nothing where there is no room
    steps:
      - do: *start
      - do: {type: dodge, actor: ilse}
      - do: {type: end_turn}
      - do: {type: hit, actor: gorm, target: ilse, dodge: {no_room: true}, dice: {gorm: {attack: [3, 3, 3], damage: [1, 1]}}}
        expect: {outcome: {success: true, defense_score: null}}
  - name: a guard raised on the spot spends the round's action first
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {extra_actions: 1, speed_bank: 12}}
      - do: &parried
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [3, 3, 3]}}}
        expect: {combatants: {gorm: {guard: parry, actions: 0, extra_actions: 1, speed_bank: 12}}}
  - name: an action spent on a guard is not there on one's turn
    steps:
      - do: *start
      - do: *parried
      - do: {type: end_turn}
      - do: {type: hit, actor: gorm, target: ilse}
        expect: {refused: cannot_pay}
  - name: with the action gone, a guard spends an extra action
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {actions: 0, extra_actions: 1, speed_bank: 12}}
      - do: *parried
        expect: {combatants: {gorm: {extra_actions: 0, speed_bank: 12}}}
  - name: with no action of either kind, a guard spends 10 from the bank
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {actions: 0, speed_bank: 12}}
      - do: *parried
        expect: {combatants: {gorm: {guard: parry, extra_actions: 0, speed_bank: 2}}}
  - name: with nothing to spend there is no defence
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {actions: 0, speed_bank: 9}}
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}}, dice: {ilse: {attack: [4, 4, 5]}}}
        expect: {refused: cannot_pay, combatants: {ilse: {actions: 1, stamina: 30}}}
  - name: a miss costs the defender nothing
    steps:
      - do: *start
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}}, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {gorm: {guard: null, actions: 1}}}
  - name: "house rule: defending is free"
    rules: {defense_cost: free}
    steps:
      - do: *start
      - do: *parried
        expect: {outcome: {success: false}, combatants: {gorm: {actions: 1}}}
  - name: whoever falls Unconscious drops their guard
    set: {gorm: {guard: parry}}
    steps:
      - do: {type: damage, target: gorm, amount: {body: 11}}
        expect: {combatants: {gorm: {body: -1, guard: null}}, cites: [defense.helpless]}
  - name: in an encounter that the caller wrote out, the round's action starts unspent
    state:
      encounter: {round: 1, order: [ilse, nyx], turn: ilse}
      combatants:
        - {id: ilse, max_stamina: 30, max_body: 12}
        - {id: nyx, max_stamina: 10, max_body: 6}
    steps:
      - do: {type: dodge, actor: ilse}
        expect: {combatants: {ilse: {guard: dodge, actions: 0}, nyx: {actions: 1}}}
  - name: a guard that is up is not raised again, and costs nothing more
    steps:
      - do: *start
      - do: {type: adjust, target: ilse, set: {extra_actions: 2}}
      - do: {type: parry, actor: ilse}
      - do: {type: parry, actor: ilse}
        expect: {refused: not_allowed, combatants: {ilse: {guard: parry, extra_actions: 2}}}
      - do: {type: dodge, actor: ilse}
        expect: {combatants: {ilse: {guard: dodge, extra_actions: 1}}}
      - do: {type: dodge, actor: ilse, force: true}
        expect: {refused: not_allowed, combatants: {ilse: {guard: dodge, extra_actions: 1}}}
