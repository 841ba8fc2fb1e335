# Everyone has 30 Stamina and 12 Body, and hits on 13 for 3 Stamina. `hit` scores 4 and deals 7 Stamina and 2 Body.
# Only the Unconscious are down.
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
  - &end {type: end_turn, actor: gorm}
rules:
  homebrew:
    feats:
      spiny: {effects: [{trigger: damaged, do: [{damage: {body: 1}, to: target}]}]}
      toxic: {effects: [{trigger: damaged, while_down: true, do: [{damage: {body: 1}, to: target}]}]}
      undying: {effects: [{trigger: turn_end, do: [{heal: {body: 1}}]}]}
      mending: {effects: [{trigger: turn_end, while_down: false, do: [{heal: {body: 1}}]}]}
      bleeder: {effects: [{trigger: turn_end, while_down: true, do: [{damage: {body: 1}}]}]}
state:
  combatants: [{<<: *sheet, id: ilse, side: party}, {<<: *sheet, id: gorm, side: raiders, body: 1}]
scenarios:
  - name: the blow that fells someone sets their effects off, and the next does not
    set: {gorm: {feats: [spiny]}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {body: 11}, gorm: {body: -1}}}
      - do: *hit
        expect: {combatants: {ilse: {body: 11}, gorm: {body: -3}}}
  - name: an effect on others can say that it works while down
    set: {gorm: {feats: [toxic], body: -1}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {body: 11}}}
  - name: someone who is down still heals
    set: {gorm: {feats: [undying], body: -1}}
    steps:
      - do: *end
        expect: {combatants: {gorm: {body: 0}}}
  - name: unless the effect says otherwise, which does not stop the Stunned
    set: {gorm: {feats: [mending], stamina: -1}}
    steps:
      - do: *end
        expect: {combatants: {gorm: {body: 2}}}
      - do: {type: adjust, target: gorm, set: {body: -1}}
      - do: *end
        expect: {combatants: {gorm: {body: -1}}}
  - name: the turn of the Unconscious is skipped, so only an effect that says while_down applies in it
    set: {gorm: {feats: [bleeder, undying], body: -1}}
    steps:
      - do: {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: ilse}, combatants: {gorm: {body: -2}}}
