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
rules:
  homebrew:
    remove: {actions: [dodge, extra_action], feats: [ogre_might]}
    actions:
      hit: {like: hit, bonus: 2}
      recovery: {effects: [{trigger: result, do: [{heal: {stamina: 5}}]}]}
    feats:
      knight_banner: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 1}]}]}
state:
  combatants:
    - {<<: *sheet, id: ilse, side: party, speed_bank: 10}
    - {<<: *sheet, id: ada, side: party}
    - {<<: *sheet, id: gorm, side: raiders}
scenarios:
  - name: a removed action is refused, as a command and as a defence
    steps:
      - do: {type: extra_action, actor: ilse}
        expect: {refusal: {code: not_allowed, rule: action.extra_action}}
      - do: {type: dodge, actor: gorm}
        expect: {refusal: {code: not_allowed, rule: action.dodge}}
      - do: {<<: *hit, choices: {gorm: {defense: dodge}}}
        expect: {refusal: {code: not_allowed, rule: action.dodge}}
  - name: a Hit that is like a Hit keeps the command
    steps:
      - do: *hit
        expect: {outcome: {target: 15}, combatants: {ilse: {stamina: 27}, gorm: {stamina: 23}}}
  - name: any other replacement is taken with use
    set: {ilse: {stamina: 10}}
    steps:
      - do: {type: recovery, actor: ilse}
        expect: {refused: not_allowed}
      - do: {type: use, action: recovery, actor: ilse}
        expect: {combatants: {ilse: {stamina: 15}}}
  - name: a removed or replaced feat loses what it did, and its action
    set: {ilse: {feats: [ogre_might, knight_banner]}}
    steps:
      - do: *hit
        expect: {outcome: {target: 16}, derived: {ada: {conditions: []}}}
      - do: {type: use, action: ogre_sweep, actor: ilse, targets: [gorm]}
        expect: {refused: invalid}
      - do: {type: use, action: healing_draught, actor: ilse}
        expect: {refused: invalid}
