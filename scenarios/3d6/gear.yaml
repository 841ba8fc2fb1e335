# Weapons and shields changing hands.
system: 3d6
definitions:
  - &axe {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    max_stamina: 30
    max_body: 12
    side: party
  - &ilse {<<: *sheet, id: ilse, weapon: *axe, shield: {resilience: 2}}
  - &tam {<<: *sheet, id: tam}
  - &gorm {<<: *sheet, id: gorm, side: raiders, body: -1, weapon: {<<: *axe, name: Club}}
state: {combatants: [*ilse, *tam, *gorm]}
scenarios:
  - name: in an encounter, giving takes an action
    state: {encounter: {round: 1, order: [ilse, tam], turn: ilse}, combatants: [*ilse, *tam]}
    steps:
      - do: {type: give, actor: ilse, target: tam, item: axe}
        expect:
          combatants: {ilse: {actions: 0, weapon: null}, tam: {actions: 1, weapon: {name: Axe}}}
          cites: [action.give, table.gear]
      - do: {type: give, actor: ilse, target: tam, item: shield}
        expect: {refused: cannot_pay}
  - name: a second weapon goes to the off hand, which then has no room for a shield
    steps:
      - do: {type: give, actor: ilse, target: tam, item: axe}
        expect: {combatants: {tam: {weapon: {name: Axe}, off_hand: null}}}
      - do: {type: take, actor: tam, target: gorm}
        expect:
          combatants: {tam: {weapon: {name: Axe}, off_hand: {name: Club}}, gorm: {weapon: null}}
          cites: [action.take]
      - do: {type: give, actor: ilse, target: tam}
        expect: {refusal: {code: needs_equipment, rule: table.gear}}
  - name: with both hands full, a weapon lies by its new owner, who can hand it on
    steps:
      - do: {type: take, actor: ilse, target: gorm, item: club}
        expect: {combatants: {ilse: {weapon: {name: Axe}, dropped: [{weapon: {name: Club}}]}}}
      - do: {type: give, actor: ilse, target: tam, item: club}
        expect: {combatants: {ilse: {weapon: {name: Axe}}, tam: {weapon: {name: Club}}}}
      - do: {type: pick_up, actor: ilse}
        expect: {refused: needs_equipment}
