# Defences in Take Hit. Gorm parries on 8 + 3 = 11, and dodges on 8 + 2 - 2 = 8. His shield has Resilience 4.
system: 3d6
state:
  combatants:
    - id: gorm
      stats: {strength: 9, agility: 8}
      skills: {shield: 3, unarmed: 2}
      max_stamina: 18
      max_body: 10
      shield: {resilience: 4}
scenarios:
  - name: a dodge rolled at the table cancels a lower hit score
    steps:
      - do: &dodged {type: damage, target: gorm, amount: {stamina: 9, body: 5}, hit_score: 2, dodge_score: 3}
        expect: {outcome: {success: false, defense_score: 3, effective_score: -1}, combatants: {gorm: {stamina: 18}}}
  - name: an equal dodge leaves a graze, and never brings the shield in
    steps:
      - do: {<<: *dodged, dodge_score: 2}
        expect: {outcome: {graze: true, shield_used: false, damage: {stamina: 4, body: 2}}}
  - name: a failed dodge takes nothing off
    steps:
      - do: {<<: *dodged, hit_score: 0, dodge_score: -1}
        expect: {outcome: {effective_score: 0, graze: false, shield_used: false, damage: {stamina: 9, body: 5}}}
  - name: "house rule: any successful dodge cancels the hit"
    rules: {dodge_effect: cancel}
    steps:
      - do: {<<: *dodged, dodge_score: 0}
        expect: {outcome: {success: false}}
  - name: a raised parry is rolled against the hit score, and brings the shield in
    set: {gorm: {guard: parry}}
    steps:
      - do: &blow {type: damage, target: gorm, amount: {stamina: 9, body: 5}, hit_score: 3, dice: {gorm: {defense: [3, 3, 4]}}}
        expect:
          outcome: {defense_score: 1, effective_score: 2, shield_used: true, damage: {stamina: 7, body: 3}}
          combatants: {gorm: {guard: parry}}
          cites: [guard.take_hit]
  - name: a raised dodge is at -2 unless the attacker is said to be unarmed
    set: {gorm: {guard: dodge}}
    steps:
      - do: *blow
        expect: {outcome: {defense_score: -2, success: true}}
      - do: {<<: *blow, dodge: {armed_opponent: false, surprise_move: 3}, defense_modifier: 1}
        expect: {outcome: {defense_score: 4, success: false}}
  - name: effects count in the guard's roll
    rules: {homebrew: {feats: {fencer: {effects: [{trigger: roll, when: ["action:parry"], do: [{bonus: 3}]}]}}}}
    set: {gorm: {guard: parry, feats: [fencer]}}
    steps:
      - do: *blow
        expect: {outcome: {defense_score: 4, success: false}}
  - name: a score from the table stands for the guard's roll
    rules: {guard_lasts: one_attack}
    set: {gorm: {guard: dodge}}
    steps:
      - do: *dodged
        expect: {outcome: {defense_score: 3}, combatants: {gorm: {guard: null}}, cites: [guard.take_hit]}
  - name: a dodge from the table leaves a raised parry unused
    rules: {guard_lasts: one_attack}
    set: {gorm: {guard: parry}}
    steps:
      - do: *dodged
        expect: {outcome: {defense_score: 3}, combatants: {gorm: {guard: parry}}, cites: [guard.raised]}
  - name: damage with no hit score meets no guard
    set: {gorm: {guard: parry}}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 9, body: 5}}
        expect: {outcome: {defense_score: null, damage: {stamina: 9, body: 5}}, cites: [guard.raised]}
  - name: the guard of someone Stunned does not answer
    set: {gorm: {guard: parry, stamina: -1}}
    steps:
      - do: &unmet {type: damage, target: gorm, amount: {stamina: 9, body: 5}, hit_score: 3}
        expect: {outcome: {defense_score: null, damage: {stamina: 9, body: 5}}, cites: [defense.helpless]}
  - name: a raised dodge needs room on a map, and no tactic raises another guard
    set: {gorm: {guard: dodge, reactions: auto}}
    steps:
      - do: {type: set_map, map: {grid: square, bounds: {columns: [0, 0], rows: [0, 0]}}}
      - do: {type: place, actor: gorm, at: [0, 0]}
      - do: *unmet
        expect: {outcome: {defense_score: null}, cites: [map.room, guard.raised]}
  - name: with no guard up, nobody is asked
    set: {gorm: {reactions: ask}}
    steps:
      - do: *unmet
        expect: {outcome: {defense_score: null, damage: {stamina: 9, body: 5}}}
  - name: a guard that is named is raised on the spot, at its usual cost
    steps:
      - do: {type: edit, target: gorm, set: {stats: {speed: 0}}}
      - do: {type: start_encounter, initiative: {gorm: 1}}
      - do: {<<: *blow, choices: {gorm: {defense: parry}}}
        expect: {outcome: {defense_score: 1}, combatants: {gorm: {guard: parry, actions: 0}}}
  - name: a parry on 11 beats a hit score of 3 with a roll of 7 or less, 35 times in 216
    set: {gorm: {guard: parry}}
    steps:
      - odds: *unmet
        expect: {success: {exact: 181/216}}
