# Tags for whoever gave a condition. Everyone hits on 13 by themselves.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &miss {attack: [6, 6, 6]}
  - &on_ilse {type: hit, actor: gorm, target: ilse, dice: {gorm: *miss}}
  - &on_ada {<<: *on_ilse, target: ada}
rules:
  homebrew:
    conditions:
      marked: {summary: A hunter is after it.}
      goaded: {effects: [{trigger: roll, when: ["roll:attack", {not: "target_is:source"}], do: [{bonus: -3}]}]}
      sworn: {effects: [{trigger: roll, when: ["roll:attack", "target_is:parameter"], do: [{bonus: 2}]}]}
    feats:
      hunter: {effects: [{trigger: roll, when: ["roll:attack", "gave:marked"], do: [{bonus: 1}]}]}
    actions:
      mark: {effects: [{trigger: result, do: [{inflict: marked, to: target}]}]}
      goad: {effects: [{trigger: result, do: [{inflict: goaded, to: target}]}]}
      swear: {effects: [{trigger: result, do: [{inflict: sworn}]}]}
state:
  combatants:
    - {<<: *sheet, id: ilse, side: party, feats: [hunter]}
    - {<<: *sheet, id: ada, side: party, feats: [hunter]}
    - {<<: *sheet, id: gorm, side: raiders}
scenarios:
  - name: a mark serves only the hunter who gave it
    steps:
      - do: {type: use, action: mark, actor: ilse, target: gorm}
      - do: {type: hit, actor: ada, target: gorm, dice: {ada: *miss}}
        expect: {outcome: {target: 13}}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: *miss}}
        expect: {outcome: {target: 14}}
  - name: a condition knows who gave it
    steps:
      - do: {type: use, action: goad, actor: ilse, target: gorm}
      - do: *on_ilse
        expect: {outcome: {target: 13}}
      - do: *on_ada
        expect: {outcome: {target: 10}}
  - name: the parameter of a condition given to oneself is the target, so there has to be one
    steps:
      - do: {type: use, action: swear, actor: gorm}
        expect: {refused: invalid}
      - do: {type: use, action: swear, actor: gorm, target: ada}
        expect: {combatants: {gorm: {conditions: [{name: sworn, parameter: ada}]}}}
      - do: *on_ada
        expect: {outcome: {target: 15}}
      - do: *on_ilse
        expect: {outcome: {target: 13}}
