# Stunned, Unconscious, staying active, Recovery and rest. Ilse has Willpower 11 and Constitution 10.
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
  - name: Stunned starts below 0 Stamina, and Unconscious below 0 Body
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 18, body: 10}}
        expect: {derived: {gorm: {conditions: [], down: false}}}
      - do: {type: damage, target: gorm, amount: {stamina: 1}}
        expect: {derived: {gorm: {conditions: [stunned]}}, combatants: {gorm: {conditions: []}}}
      - do: {type: damage, target: gorm, amount: {body: 1}}
        expect: {derived: {gorm: {conditions: [stunned, unconscious], down: true}}, combatants: {gorm: {conditions: []}}}
  - name: the Stunned can only try Recovery
    set: {ilse: {stamina: -4}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refused: blocked_by_condition}
      - do: {type: parry, actor: ilse}
        expect: {refused: blocked_by_condition}
      - do: {type: dodge, actor: ilse}
        expect: {refused: blocked_by_condition}
      - do: {type: other, actor: ilse}
        expect: {refused: blocked_by_condition}
      - do: {type: recovery, actor: ilse, dice: {ilse: {recovery: [2, 3, 4]}}}
        expect: {combatants: {ilse: {stamina: -1}}, derived: {ilse: {conditions: [stunned]}}}
  - name: the Unconscious can do nothing, not even recover or stay active
    set: {ilse: {stamina: -4, body: -1}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm}
        expect: {refused: blocked_by_condition}
      - do: {type: recovery, actor: ilse}
        expect: {refused: blocked_by_condition}
      - do: {type: stay_active, actor: ilse}
        expect: {refused: blocked_by_condition}
  - name: only the Stunned roll to stay active
    steps:
      - do: {type: stay_active, actor: ilse}
        expect: {refused: not_allowed}
  - name: staying active is against Willpower, and outlasts the cost of one's own Hit
    set: {ilse: {stamina: -4}}
    steps:
      - do: {type: stay_active, actor: ilse, dice: {ilse: {willpower: [3, 4, 4]}}}
        expect: {outcome: {success: true, target: 11}, derived: {ilse: {conditions: [staying_active, stunned]}}}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: -7}}, derived: {ilse: {conditions: [staying_active, stunned]}}}
  - name: the GM may add the negative Stamina to the roll to stay active
    set: {ilse: {stamina: -4}}
    steps:
      - do: {type: stay_active, actor: ilse, stamina_penalty: true, modifier: 1, dice: {ilse: {willpower: [3, 3, 3]}}}
        expect: {outcome: {success: false, target: 8}, derived: {ilse: {conditions: [stunned]}}}
  - name: damage ends staying active, unless armour absorbs it all
    set: {ilse: {stamina: -4, armor: 2, conditions: [staying_active]}}
    steps:
      - do: {type: damage, target: ilse, amount: {stamina: 2}}
        expect: {derived: {ilse: {conditions: [staying_active, stunned]}}}
      - do: {type: damage, target: ilse, amount: {stamina: 3}}
        expect: {derived: {ilse: {conditions: [stunned]}}}
  - name: "house rule: staying active survives damage"
    rules: {damage_ends_staying_active: false}
    set: {ilse: {stamina: -4, conditions: [staying_active]}}
    steps:
      - do: {type: damage, target: ilse, amount: {stamina: 3}}
        expect: {derived: {ilse: {conditions: [staying_active, stunned]}}}
  - name: staying active ends with being Stunned
    set: {ilse: {stamina: -2, conditions: [staying_active]}}
    steps:
      - do: {type: recovery, actor: ilse, dice: {ilse: {recovery: [3, 3, 4]}}}
        expect: {combatants: {ilse: {stamina: 0, conditions: []}}, derived: {ilse: {conditions: []}}}
  - name: staying active is free, and is tried once a round
    set: {ilse: {stamina: -4}}
    steps:
      - do: &start {type: start_encounter, dice: {ilse: {initiative: [2, 2, 2]}, gorm: {initiative: [5, 5, 5]}}}
      - do: &falter {type: stay_active, actor: ilse, dice: {ilse: {willpower: [4, 4, 4]}}}
        expect: {outcome: {success: false}, combatants: {ilse: {actions: 1}}}
      - do: {type: stay_active, actor: ilse}
        expect: {refused: not_allowed}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: &rally {type: stay_active, actor: ilse, dice: {ilse: {willpower: [2, 2, 2]}}}
        expect: {outcome: {success: true}, encounter: {round: 2}}
  - name: "house rule: two tries a round to stay active"
    rules: {stay_active_tries: 2}
    set: {ilse: {stamina: -4}}
    steps:
      - do: *start
      - do: *falter
      - do: *falter
        expect: {outcome: {success: false}}
      - do: {type: stay_active, actor: ilse}
        expect: {refused: not_allowed}
  - name: "house rule: staying active takes the action"
    rules: {stay_active_costs_action: true}
    set: {ilse: {stamina: -4}}
    steps:
      - do: *start
      - do: *rally
        expect: {combatants: {ilse: {actions: 0}}}
  - name: Recovery restores 2 and its score, and never Body
    set: {ilse: {stamina: 10, body: 3}}
    steps:
      - do: &recover {type: recovery, actor: ilse, modifier: 1, dice: {ilse: {recovery: [1, 2, 3]}}}
        expect: {outcome: {target: 11, score: 5}, combatants: {ilse: {stamina: 17, body: 3}}}
  - name: a failed Recovery restores nothing, and still takes the action
    set: {ilse: {stamina: 10}}
    steps:
      - do: *start
      - do: {type: recovery, actor: ilse, dice: {ilse: {recovery: [3, 4, 4]}}}
        expect: {outcome: {success: false}, combatants: {ilse: {stamina: 10, actions: 0}}}
  - name: Recovery stops at the maximum
    set: {ilse: {stamina: 28}}
    steps:
      - do: *recover
        expect: {combatants: {ilse: {stamina: 30}}}
  - name: "house rule: Recovery restores a flat 4"
    rules: {recovery_base: 4, recovery_adds_score: false}
    set: {ilse: {stamina: 10}}
    steps:
      - do: *recover
        expect: {combatants: {ilse: {stamina: 14}}}
  - name: rest restores all Stamina, and 1 Body a day or 2 with care
    set: {ilse: {stamina: -9, body: -2}}
    steps:
      - do: {type: rest, actor: ilse, days: 1}
        expect: {combatants: {ilse: {stamina: 30, body: -1}}, derived: {ilse: {conditions: [unconscious]}}}
      - do: {type: rest, actor: ilse, days: 3, care: true}
        expect: {combatants: {ilse: {body: 5}}, derived: {ilse: {conditions: []}}}
      - do: {type: rest, actor: ilse, days: 30}
        expect: {combatants: {ilse: {body: 12}}}
  - name: "house rule: Body heals only with care, 3 a day"
    rules: {rest_body_per_day: 0, rest_body_per_day_with_care: 3}
    set: {ilse: {body: 1}}
    steps:
      - do: {type: rest, actor: ilse, days: 5}
        expect: {combatants: {ilse: {body: 1}}}
      - do: {type: rest, actor: ilse, days: 2, care: true}
        expect: {combatants: {ilse: {body: 7}}}
  - name: nobody rests during an encounter
    steps:
      - do: *start
      - do: {type: rest, actor: ilse}
        expect: {refused: not_allowed}
