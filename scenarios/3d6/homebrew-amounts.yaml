# Everyone has 30 Stamina and 12 Body, and hits on 13 for 3 Stamina. `hit` scores 4 and deals 7 Stamina and 2 Body.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &blow {attack: [3, 3, 3], damage: [3, 4]}
  - &hit {type: hit, actor: ilse, target: gorm, dice: {ilse: *blow}}
  - &both {type: use, actor: ilse, targets: [gorm, tove]}
rules:
  homebrew:
    counters: {tally: {max: 9, start: 0}}
    conditions:
      bleeding: {ranked: true}
      queasy: {}
    feats:
      searing: {effects: [{trigger: result, when: ["action:hit"], do: [{damage: {stamina: 2d6+1}, to: target}]}]}
      shaky: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: -1d4}]}]}
      serrated: {effects: [{trigger: result, when: ["action:hit"], do: [{change_rank: {bleeding: 1d4}, to: target}]}]}
      leech: {effects: [{trigger: result, when: ["action:hit"], do: [{heal: {stamina: 1}, per: dealt}]}]}
      vampire: {effects: [{trigger: result, when: ["action:hit"], do: [{heal: {body: 1}, per: body_dealt}]}]}
      sipper: {effects: [{trigger: result, when: ["action:hit"], once: true, do: [{heal: {body: 1}, per: dealt, half: true}]}]}
      counting: {effects: [{trigger: result, when: ["action:hit"], do: [{gain: {tally: 1}}]}]}
      counting_once: {effects: [{trigger: result, when: ["action:hit"], once: true, do: [{gain: {tally: 1}}]}]}
      mirror: {effects: [{trigger: absorbed, do: [{damage: {body: 1}, per: absorbed, to: target}]}]}
      charm: {effects: [{trigger: take_damage, chance: {dice: 1d6, at_least: 6}, do: [{halve: stamina_damage}]}]}
      gritty: {effects: [{trigger: turn_end, check: {stat: constitution, bonus: -2}, do: [{heal: {body: 1}}]}]}
      stench: {effects: [{trigger: targeted, save: {stat: willpower}, do: [{inflict: queasy, to: target}]}]}
    actions:
      cleave: {like: hit, targets: 2}
      blast:
        targets: 2
        effects:
          - trigger: result
            save: {stat: agility, halves: true}
            do: [{damage: {stamina: 2d4, body: 3}, to: target}, {inflict: queasy, to: target}]
state:
  combatants: [{<<: *sheet, id: ilse, side: party}, {<<: *sheet, id: gorm, side: raiders}, {<<: *sheet, id: tove, side: raiders}]
scenarios:
  - name: dice stand for damage and for a penalty
    set: {ilse: {feats: [searing, shaky]}}
    steps:
      - do: {<<: *hit, dice: {ilse: {<<: *blow, searing_dice: [2, 5], shaky_dice: [3]}}}
        expect: {outcome: {target: 10}, combatants: {gorm: {stamina: 15, body: 10}}}
  - name: a change of rank gives a condition that is not there, and then stacks
    set: {ilse: {feats: [serrated]}}
    steps:
      - do: &cut {<<: *hit, dice: {ilse: {<<: *blow, serrated_dice: [3]}}}
        expect: {combatants: {gorm: {conditions: [{name: bleeding, rank: 3}]}}}
      - do: *cut
        expect: {combatants: {gorm: {conditions: [{name: bleeding, rank: 6}]}}}
  - name: what is dealt is what got past armour, in both pools or in one
    set: {ilse: {feats: [leech, vampire], stamina: 13, body: 1}, gorm: {armor: 3}}
    steps:
      # Armour 3 takes 2 Stamina and 1 Body off, which leaves 5 and 1.
      - do: *hit
        expect: {combatants: {ilse: {stamina: 16, body: 2}, gorm: {stamina: 25, body: 11}}}
  - name: a miss deals nothing
    set: {ilse: {feats: [vampire], body: 1}}
    steps:
      - do: {<<: *hit, dice: {ilse: {attack: [6, 6, 6]}}}
        expect: {combatants: {ilse: {body: 1}}}
  - name: once takes the total of all targets, and half rounds down
    set: {ilse: {feats: [sipper], body: 1}}
    steps:
      - do: &cleave {<<: *both, action: cleave, dice: {ilse: *blow}}
        expect: {combatants: {ilse: {body: 10}}}
      - do: {type: adjust, target: ilse, set: {body: 1}}
      - do: *hit
        expect: {combatants: {ilse: {body: 5}}}
  - name: without once, a result applies for each target, with what that one was dealt
    set: {ilse: {feats: [counting, counting_once, vampire], body: 1}}
    steps:
      - do: *cleave
        expect: {combatants: {ilse: {body: 5, counters: {tally: 3}}}}
  - name: what armour stops is absorbed
    set: {gorm: {feats: [mirror], armor: 3}, tove: {feats: [mirror]}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {body: 9}}}
      - do: {<<: *hit, target: tove}
        expect: {combatants: {ilse: {body: 9}}}
  - name: a chance needs so much on its dice, and halving rounds down
    set: {gorm: {feats: [charm]}}
    steps:
      - do: {<<: *hit, dice: {ilse: *blow, gorm: {charm_dice: [5]}}}
        expect: {combatants: {gorm: {stamina: 23, body: 10}}}
      - do: {<<: *hit, dice: {ilse: *blow, gorm: {charm_dice: [6]}}}
        expect: {combatants: {gorm: {stamina: 20, body: 8}}}
  - name: a check is against the stat and its bonus
    set: {ilse: {feats: [gritty], body: 1}}
    steps:
      - do: {type: end_turn, actor: ilse, dice: {ilse: {check@ilse.gritty: [3, 3, 3]}}}
        expect: {combatants: {ilse: {body: 1}}}
      - do: {type: end_turn, actor: ilse, dice: {ilse: {check@ilse.gritty: [3, 3, 2]}}}
        expect: {combatants: {ilse: {body: 2}}}
  - name: a save spares the creature
    set: {gorm: {feats: [stench]}}
    steps:
      - do: {<<: *hit, dice: {ilse: {<<: *blow, check@gorm.stench: [3, 3, 4]}}}
        expect: {combatants: {ilse: {conditions: []}}}
      - do: {<<: *hit, dice: {ilse: {<<: *blow, check@gorm.stench: [3, 4, 4]}}}
        expect: {derived: {ilse: {conditions: [queasy]}}}
  - name: all targets share one roll, and a save halves the damage and spares the rest
    steps:
      - do:
          <<: *both
          action: blast
          dice: {ilse: {blast_dice: [3, 4]}, gorm: {check@ilse.blast: [3, 3, 4]}, tove: {check@ilse.blast: [3, 4, 4]}}
        expect:
          combatants: {gorm: {stamina: 27, body: 11, conditions: []}, tove: {stamina: 23, body: 9, conditions: [{name: queasy}]}}
