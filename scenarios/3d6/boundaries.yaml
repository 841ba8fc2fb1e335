# Scores and points that fall exactly on a line, and what a house rule does not waive.
system: 3d6
state:
  combatants:
    - id: ilse
      stats: {strength: 12, agility: 9}
      skills: {axe: 4}
      max_stamina: 30
      max_body: 12
      weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
    - {id: gorm, stats: {strength: 8, agility: 8}, max_stamina: 18, max_body: 10}
scenarios:
  - name: a parry with a score of 0 succeeds, and so turns a hit score of 0 into a graze
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 7, body: 2}, hit_score: 0, parry_score: 0}
        expect: {outcome: {graze: true, damage: {stamina: 3, body: 1}}}
      - do: {type: damage, target: gorm, amount: {stamina: 7, body: 2}, hit_score: 0, parry_score: -1}
        expect: {outcome: {graze: false, damage: {stamina: 7, body: 2}}}
  - name: at exactly 0 Stamina and Body nobody is Stunned or Unconscious, whatever else they bear
    set: {gorm: {conditions: [withdrawing]}}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 18, body: 10}}
        expect: {derived: {gorm: {conditions: [withdrawing]}}}
      - do: {type: damage, target: gorm, amount: {stamina: 1}}
        expect: {derived: {gorm: {conditions: [stunned, withdrawing]}}}
  - name: "house rule: a free guard is still beyond the Stunned and the Unconscious"
    rules: {defense_cost: free}
    set: {ilse: {stamina: -1}, gorm: {body: -1}}
    steps:
      - do: {type: dodge, actor: ilse}
        expect: {refused: blocked_by_condition}
      - do: {type: dodge, actor: gorm}
        expect: {refused: blocked_by_condition}
  - name: "house rule: a move that throws the weapon needs one, though it does not say so"
    rules: {moves: {hurl: {throws_weapon: true}}}
    steps:
      - do: {type: hit, actor: gorm, target: ilse, moves: {hurl: 1}}
        expect: {refused: needs_equipment}
      - do: {type: hit, actor: ilse, target: gorm, moves: {hurl: 1, throw: 1}}
        expect: {combatants: {ilse: {weapon: null}}}
