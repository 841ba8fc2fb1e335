# Ilse hits on 13 with a class 2 impact axe, for 3 Stamina. `blow` scores 4 and deals 7 Stamina and 2 Body.
# Gorm parries on 11, by his shield, and dodges a weapon on 8.
system: 3d6
definitions:
  - &blow {ilse: {attack: [3, 3, 3], damage: [3, 4]}}
  - &hit {type: hit, actor: ilse, target: gorm, dice: *blow}
  - &miss {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 6]}}}
  - &met {ilse: {attack: [3, 3, 3], damage: [3, 4]}, gorm: {defense: [3, 3, 4]}}
  - &parried {<<: *hit, dice: *met, choices: {gorm: {defense: parry}}}
  - &dodged {<<: *hit, dice: *met, choices: {gorm: {defense: dodge}}}
rules:
  homebrew:
    conditions:
      bleeding: {fades: true, effects: [{trigger: turn_end, do: [{damage: {body: 1}, per: rank}]}]}
      pinned: {effects: [{trigger: always, do: [{block: dodge}, {block: extra_action}]}]}
    feats:
      cleaver: {effects: [{trigger: roll, when: ["roll:attack", "skill:axe"], pay: {stamina: 2}, levels: 2, do: [{bonus: 1}]}]}
      brute: {effects: [{trigger: roll, when: ["with:armed"], do: [{swap: {agility: strength}}]}]}
      tireless: {effects: [{trigger: action, when: ["action:hit"], do: [{add: {stamina: -2}}]}]}
      crusher: {effects: [{trigger: hit, pay: {stamina: 4}, do: [{add: {damage_class: 1}}]}]}
      scaly: {effects: [{trigger: always, do: [{add: {armor: 3, speed: -1}}]}]}
      padded: {effects: [{trigger: take_damage, when: ["damage:impact"], do: [{add: {stamina_damage: -5}}]}]}
      thorns: {effects: [{trigger: damaged, do: [{damage: {stamina: 1}, to: target}]}]}
      riposte: {effects: [{trigger: result, when: ["action:parry", "result:success"], do: [{damage: {stamina: 1}, per: score, to: target}]}]}
      tumbler: {effects: [{trigger: roll, when: ["action:dodge"], pay: {stamina: 1}, do: [{bonus: 3}]}]}
      stubborn: {effects: [{trigger: gain, when: ["gained:stunned"], do: [{inflict: staying_active}]}]}
      dragon: {summary: It breathes fire.}
    items:
      saw:
        weapon: {skill: axe, required_strength: 4, damage_class: 1, damage_type: Piercing, to_hit: -1}
        effects: [{trigger: result, when: ["action:hit", "result:success"], do: [{inflict: bleeding, rank: 2, to: target}]}]
      tower: {shield: {resilience: 6}, effects: [{trigger: roll, when: ["action:parry"], do: [{bonus: 1}]}]}
    actions:
      breath: {like: hit, when: ["feat:dragon"], cost: {actions: 1, stamina: 5}, stat: constitution, skill: breath, damage_class: 2, damage_type: piercing, targets: 2, range: 3}
      kick: {like: hit, bonus: -2, inflicts: pinned}
      bandage: {stat: willpower, bonus: 1, cost: {stamina: 1}, effects: [{trigger: result, when: ["result:success"], do: [{clear: bleeding, to: target}, {heal: {body: 1}, to: target}]}]}
state:
  combatants:
    - id: ilse
      side: party
      stats: {strength: 14, agility: 9, constitution: 10, willpower: 11, initiative: 11, speed: 4}
      skills: {axe: 4, unarmed: 1}
      max_stamina: 30
      max_body: 12
      weapon: {name: Axe, skill: axe, required_strength: 13, damage_class: 2, damage_type: impact}
    - &gorm
      id: gorm
      side: raiders
      stats: {strength: 9, agility: 8, constitution: 9, willpower: 8, initiative: 9, speed: 2}
      skills: {pike: 2, shield: 3, unarmed: 2}
      max_stamina: 18
      max_body: 10
      weapon: {name: Pike, skill: pike, required_strength: 8, damage_class: 2, damage_type: piercing}
      shield: {resilience: 4}
    - {<<: *gorm, id: tove, armor: 2}
scenarios:
  - name: a condition hurts by its rank, past armour, and fades
    set: {tove: {conditions: [{name: bleeding, rank: 2}]}}
    steps:
      - do: {type: end_turn, actor: tove}
        expect: {combatants: {tove: {body: 8, conditions: [{name: bleeding, rank: 1}]}}, cites: [effect.damage]}
      - do: {type: end_turn, actor: tove}
        expect: {combatants: {tove: {body: 7, conditions: []}}}
  - name: a condition blocks a dodge and an extra action, but not a parry
    set: {gorm: {conditions: [pinned], speed_bank: 10}}
    steps:
      - do: *dodged
        expect: {refusal: {rule: condition.pinned}}
      - do: {type: dodge, actor: gorm}
        expect: {refused: blocked_by_condition}
      - do: {type: extra_action, actor: gorm}
        expect: {refused: blocked_by_condition}
      - do: *parried
        expect: {outcome: {defense_score: 1}}
  - name: an option is paid for by the level, and needs the points
    set: {ilse: {feats: [cleaver], stamina: 8}}
    steps:
      - do: {<<: *hit, using: {cleaver: 2}}
        expect: {outcome: {target: 15}, combatants: {ilse: {stamina: 1}}, cites: [effect.options, effect.costs]}
      - do: {<<: *hit, using: {cleaver: 1}}
        expect: {refused: cannot_pay}
      - do: {type: recovery, actor: ilse, using: {cleaver: 1}}
        expect: {refused: not_allowed}
  - name: a higher stat stands in, and a Hit costs less
    set: {ilse: {feats: [brute, tireless]}}
    steps:
      - do: *hit
        expect: {outcome: {target: 18}, combatants: {ilse: {stamina: 29}}, cites: [feat.brute, feat.tireless]}
  - name: an option after the roll is a decision
    set: {ilse: {feats: [crusher], reactions: ask}}
    steps:
      - do: {<<: *hit, dice: {ilse: {attack: [3, 3, 3]}}}
        expect: {prompt: {who: ilse, decision: crusher}}
      - do: {<<: *hit, dice: {ilse: {attack: [3, 3, 3], damage: [1, 1, 1]}}, choices: {ilse: {crusher: true}}}
        expect: {combatants: {ilse: {stamina: 23}, gorm: {stamina: 15}}}
  - name: a feat changes armour and Speed
    set: {gorm: {feats: [scaly]}}
    steps:
      - do: *hit
        expect: {outcome: {damage: {stamina: 5, body: 1}}}
      - do: {type: start_encounter, dice: {gorm: {speed: [3]}}}
        expect: {combatants: {gorm: {speed_bank: 4}}}
  - name: a feat lessens one type of damage
    set: {gorm: {feats: [padded]}}
    steps:
      - do: *hit
        expect: {outcome: {damage: {stamina: 2, body: 2}}}
      - do: {type: damage, target: gorm, damage_class: 1, damage_type: piercing, dice: {gorm: {damage: [6]}}}
        expect: {outcome: {damage: {stamina: 4, body: 2}}}
  - name: effects that set each other off stop after three
    set: {ilse: {feats: [thorns]}, gorm: {feats: [thorns]}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {stamina: 25}, gorm: {stamina: 10}}, cites: [effect.depth]}
  - name: a defence has a result, and can name an option
    set: {gorm: {feats: [riposte, tumbler]}}
    steps:
      - do: {<<: *parried, defense_modifier: 1}
        expect: {combatants: {ilse: {stamina: 25}}}
      - do: {<<: *dodged, choices: {gorm: {defense: {value: dodge, using: {tumbler: 1}}}}}
        expect: {outcome: {defense_score: 1}, combatants: {ilse: {stamina: 22}}}
  - name: being Stunned counts as gaining a condition
    set: {gorm: {feats: [stubborn], stamina: 1}}
    steps:
      - do: *hit
        expect: {derived: {gorm: {conditions: [staying_active, stunned]}}}
  - name: an item's name stands for its figures, and its effects count in blows struck with it
    set: {ilse: {weapon: Saw}, gorm: {shield: tower}}
    steps:
      - do: {<<: *miss, with: unarmed, dice: {ilse: {attack: [1, 1, 2]}}}
        expect: {outcome: {success: true}, combatants: {gorm: {conditions: []}}}
      - do: {<<: *parried, dice: {ilse: {attack: [3, 3, 3], damage: [6]}, gorm: {defense: [3, 3, 4]}}}
        expect:
          outcome: {target: 12, defense_score: 2, shield_used: true}
          combatants: {gorm: {conditions: [{name: bleeding, rank: 2}], shield: {resilience: 6}}}
          cites: [item.saw, item.tower, weapon.modifiers]
      - do: {type: edit, target: tove, set: {weapon: saw}}
        expect: {combatants: {tove: {weapon: {name: saw, damage_type: piercing}}}}
  - name: several targets meet one roll and one roll of damage
    set: {ilse: {feats: [dragon]}}
    steps:
      - do: {type: use, action: breath, actor: gorm, target: ilse}
        expect: {refused: not_allowed}
      - do: {type: use, action: breath, actor: ilse, target: gorm, distance: 4}
        expect: {refused: out_of_range}
      - do: {type: use, action: breath, actor: ilse, targets: [gorm, tove], dice: *blow}
        expect:
          outcome: {target: 10, success: true}
          combatants: {ilse: {stamina: 25}, gorm: {stamina: 13, body: 8}, tove: {stamina: 14, body: 9}}
          cites: [hit.several_targets]
  - name: an attack that is like a Hit uses the weapon, and inflicts its condition
    steps:
      - do: {<<: *hit, type: use, action: Kick}
        expect: {outcome: {target: 11}, combatants: {ilse: {stamina: 27}}, derived: {gorm: {conditions: [pinned]}}}
      - do: {<<: *hit, type: use, action: kik}
        expect: {refused: invalid}
  - name: an action can be a check that takes no action
    set: {gorm: {conditions: [bleeding], body: 5}}
    steps:
      - do: {type: start_encounter, initiative: {ilse: 3, gorm: 2, tove: 1}}
      - do: {type: use, action: bandage, actor: ilse, target: gorm, dice: {ilse: {check: [4, 4, 4]}}}
        expect: {combatants: {ilse: {actions: 1, stamina: 29}, gorm: {body: 6, conditions: []}}}
      - do: {type: use, action: bandage, actor: tove, target: gorm}
        expect: {refused: not_your_turn}
  - name: a rule for everyone needs no feat
    rules: {homebrew: {everyone: {gloom: {effects: [{trigger: roll, do: [{bonus: -1}]}]}}}}
    steps:
      - do: *parried
        expect: {outcome: {target: 12, defense_score: 0}, cites: [house.gloom]}
  - name: a move costs Stamina, inflicts a condition, ignores the shield and excludes another
    rules: {moves: {hook: {levels: 2, stamina: 2, inflicts: Pinned, turns: 1, ignore_shield: true, excludes: [charge]}}}
    steps:
      - do: {<<: *hit, moves: {charge: 1, hook: 1}}
        expect: {refusal: {rule: move.hook}}
      - do: {<<: *miss, moves: {hook: 2}}
        expect: {combatants: {ilse: {stamina: 23}, gorm: {conditions: []}}}
      - do: {<<: *parried, defense_modifier: 1, moves: {hook: 1}}
        expect: {outcome: {shield_used: false}, combatants: {gorm: {stamina: 11, conditions: [{name: pinned, turns: 1}]}}}
  - name: a Parry takes the best total of skill and the weapon's modifier
    set: {gorm: {weapon: {skill: pike, required_strength: 8, damage_class: 2, damage_type: impact, parry: 2}}}
    steps:
      - do: *parried
        expect: {outcome: {defense_score: 2}}
  - name: a further damage type has its own table
    rules: {damage_tables: {fire: {by: total, rows: [[1, 0], [9, 3]]}}}
    steps:
      - do: {type: damage, target: gorm, damage_class: 1, damage_type: Fire, dice: {gorm: {damage: [5]}}}
        expect: {outcome: {damage: {stamina: 9, body: 3}}, cites: [damage.fire_table]}
      - do: {type: damage, target: gorm, damage_class: 1, damage_type: frost}
        expect: {refused: invalid}
  - name: the price of an extra action is the table's, for a guard too
    rules: {extra_action_price: 6}
    set: {gorm: {speed_bank: 9}}
    steps:
      - do: {type: start_encounter, initiative: {ilse: 3, gorm: 2, tove: 1}, dice: {gorm: {speed: [1]}}}
      - do: {type: adjust, target: gorm, set: {actions: 0}}
      - do: *parried
        expect: {combatants: {gorm: {speed_bank: 6}}}
      - do: {type: extra_action, actor: gorm}
        expect: {combatants: {gorm: {speed_bank: 0, extra_actions: 1}}}
  - name: the shield's margin is the table's
    rules: {shield_margin: 3}
    steps:
      - do: *parried
        expect: {outcome: {score: 4, defense_score: 1, shield_used: true}}
  - name: the modifier to dodge a weapon is the table's
    rules: {dodge_armed_modifier: -4}
    steps:
      - do: *dodged
        expect: {outcome: {defense_score: -4}}
  - name: the Strength for each point of Stamina is the table's
    rules: {strength_per_stamina: 2}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {stamina: 24}}}
