# The Speed Bank and extra actions. The opening dice give the order Ilse, Gorm, Nyx, and banks of 6, 5 and 2.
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
  - name: each round, the first included, adds 1d6 and Speed to a bank that carries over
    steps:
      - do: &start
          type: start_encounter
          dice:
            ilse: {initiative: [3, 3, 3], speed: [2]}
            gorm: {initiative: [3, 3, 4], speed: [3]}
            nyx: {initiative: [4, 4, 4], speed: [1]}
        expect: {combatants: {ilse: {speed_bank: 6}, gorm: {speed_bank: 5}, nyx: {speed_bank: 2}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {ilse: {speed_bank: 6}}}
      - do: {type: end_turn, dice: {ilse: {speed: [6]}, gorm: {speed: [2]}, nyx: {speed: [4]}}}
        expect: {encounter: {round: 2}, combatants: {ilse: {speed_bank: 16}, gorm: {speed_bank: 9}, nyx: {speed_bank: 7}}}
  - name: the Stunned and the Unconscious bank nothing, unless staying active
    set: {ilse: {stamina: -1, conditions: [staying_active]}, gorm: {stamina: -1}, nyx: {body: -1}}
    steps:
      - do: {type: start_encounter, dice: {ilse: {speed: [3]}}}
        expect: {combatants: {ilse: {speed_bank: 7}, gorm: {speed_bank: 0}, nyx: {speed_bank: 0}}}
  - name: "house rule: all the Stunned bank Speed"
    rules: {stunned_roll_speed: true}
    set: {gorm: {stamina: -1}, nyx: {body: -1}}
    steps:
      - do: {type: start_encounter, dice: {gorm: {speed: [3]}}}
        expect: {combatants: {gorm: {speed_bank: 5}, nyx: {speed_bank: 0}}}
  - name: an extra action needs a full 10
    steps:
      - do: *start
      - do: {type: adjust, target: ilse, set: {speed_bank: 9}}
      - do: {type: extra_action, actor: ilse}
        expect: {refused: cannot_pay}
      - do: {type: adjust, target: ilse, by: {speed_bank: 1}}
      - do: {type: extra_action, actor: ilse}
        expect: {combatants: {ilse: {speed_bank: 0, actions: 1, extra_actions: 1}}}
  - name: the round's own action is spent before an extra one
    steps:
      - do: *start
      - do: {type: adjust, target: ilse, set: {extra_actions: 1}}
      - do: {type: other, actor: ilse}
        expect: {combatants: {ilse: {actions: 0, extra_actions: 1}}}
      - do: {type: other, actor: ilse}
        expect: {combatants: {ilse: {actions: 0, extra_actions: 0}}}
      - do: {type: other, actor: ilse}
        expect: {refused: cannot_pay}
  - name: extra actions are bought as often as the bank allows, and used out of turn
    steps:
      - do: *start
      - do: &rich {type: adjust, target: gorm, set: {speed_bank: 23}}
      - do: &buy {type: extra_action, actor: gorm}
      - do: *buy
        expect: {combatants: {gorm: {speed_bank: 3, extra_actions: 2}}}
      - do: {type: hit, actor: gorm, target: ilse, dice: {gorm: {attack: [6, 6, 5]}}}
        expect: {encounter: {turn: ilse}, combatants: {gorm: {actions: 1, extra_actions: 1}}}
  - name: "house rule: one extra action a round"
    rules: {extra_actions_per_round: 1}
    steps:
      - do: *start
      - do: *rich
      - do: *buy
      - do: *buy
        expect: {refused: not_allowed}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {gorm: {speed: [1]}}}
      - do: *buy
        expect: {combatants: {gorm: {speed_bank: 6, extra_actions: 1}}}
  - name: "house rule: an extra action waits for one's own turn"
    rules: {extra_action_timing: own_turn}
    steps:
      - do: *start
      - do: {type: adjust, target: gorm, set: {extra_actions: 1}}
      - do: {type: other, actor: gorm}
        expect: {refused: not_your_turn}
      - do: {type: end_turn}
      - do: {type: other, actor: gorm}
      - do: {type: other, actor: gorm}
        expect: {combatants: {gorm: {actions: 0, extra_actions: 0}}}
  - name: an unused extra action outlasts its owner's turn, but not the round
    steps:
      - do: *start
      - do: *rich
      - do: *buy
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {extra_actions: 1}}}
      - do: {type: end_turn, dice: {gorm: {speed: [1]}}}
        expect: {combatants: {gorm: {actions: 1, extra_actions: 0, speed_bank: 16}}}
  - name: "house rule: unused extra actions are kept"
    rules: {extra_actions_expire: false}
    steps:
      - do: *start
      - do: *rich
      - do: *buy
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 2}, combatants: {gorm: {extra_actions: 1}}}
