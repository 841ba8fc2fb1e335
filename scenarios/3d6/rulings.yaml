# What the GM can do: adjust, force, conditions and undo.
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
scenarios:
  - name: healing stops at the maximum, and harm has no floor and meets no armour
    set: {gorm: {stamina: -2, armor: 5}}
    steps:
      - do: {type: adjust, target: gorm, by: {stamina: 50, body: -12}}
        expect: {combatants: {gorm: {stamina: 18, body: -2}}, derived: {gorm: {conditions: [unconscious]}}}
  - name: a bank cannot be adjusted below 0
    steps:
      - do: {type: adjust, target: gorm, by: {speed_bank: -5, armor: 2}}
        expect: {combatants: {gorm: {speed_bank: 0, armor: 2}}}
  - name: force waives the turn, the condition and the missing action, and Stamina is still paid
    set: {gorm: {stamina: -1}}
    steps:
      - do: &start {type: start_encounter, dice: {ilse: {initiative: [2, 2, 2]}, gorm: {initiative: [5, 5, 5]}}}
      - do: {type: adjust, target: gorm, set: {actions: 0}}
      - do: {type: hit, actor: gorm, target: ilse, force: true, dice: {gorm: {attack: [3, 3, 3], damage: [4, 4]}}}
        expect: {encounter: {turn: ilse}, combatants: {gorm: {stamina: -3, actions: 0}, ilse: {stamina: 24}}}
  - name: force does not supply a missing shield
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {shield_bash: 1}, force: true}
        expect: {refused: needs_equipment}
  - name: a timed condition lasts to the end of its bearer's next turn
    steps:
      - do: *start
      - do: {type: conditions, target: gorm, add: [{name: Dazzled, custom: true, turns: 1}]}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {conditions: [{name: Dazzled, turns: 1}]}}}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {conditions: []}}}
  - name: the GM can talk someone out of withdrawing
    set: {gorm: {conditions: [withdrawing]}}
    steps:
      - do: {type: conditions, target: gorm, remove: [Withdrawing]}
        expect: {derived: {gorm: {conditions: []}}}
  - name: without later, an undo is stale once another blow has landed
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 6, body: 2}}
      - do: {type: damage, target: gorm, amount: {stamina: 20}}
      - do:
          type: undo
          changes:
            - {combatant: gorm, field: stamina, before: 18, after: 12}
            - {combatant: gorm, field: body, before: 10, after: 8}
        expect: {refused: stale}
  - name: undo stays within the maximum
    set: {gorm: {stamina: 12}}
    steps:
      - do: {type: undo, changes: [{combatant: gorm, field: stamina, before: 25, after: 12}]}
        expect: {combatants: {gorm: {stamina: 18}}}
  - name: undo is stale when another field has moved on
    set: {gorm: {guard: dodge}}
    steps:
      - do: {type: undo, changes: [{combatant: gorm, field: guard, before: null, after: parry}]}
        expect: {refused: stale}
      - do: {type: undo, changes: [{combatant: gorm, field: guard, before: null, after: dodge}]}
        expect: {combatants: {gorm: {guard: null}}}
  - name: a Hit that is forced out of turn spends the action that is there
    steps:
      - do: *start
      - do: {type: hit, actor: gorm, target: ilse, force: true, dice: {gorm: {attack: [6, 6, 5]}}}
        expect: {encounter: {turn: ilse}, combatants: {gorm: {actions: 0}}}
  - name: staying active does not carry over from a Stun that was undone to the next
    set: {ilse: {stamina: 1}}
    steps:
      - do: {type: damage, target: ilse, amount: {stamina: 2}}
      - do: {type: stay_active, actor: ilse, dice: {ilse: {willpower: [2, 2, 2]}}}
      - do: {type: undo, changes: [{combatant: ilse, field: stamina, before: 1, after: -1}]}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: -2}}, derived: {ilse: {conditions: [stunned]}}}
