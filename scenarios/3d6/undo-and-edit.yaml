# An undo that plays the later entries again, and edits to a sheet.
system: 3d6
state:
  combatants:
    - {id: gorm, max_stamina: 18, max_body: 10}
scenarios:
  - name: an undo plays a later healing again, on the points that it then finds
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 6}}
      - do: {type: adjust, target: gorm, set: {stamina: 15}}
      - do:
          type: undo
          changes: [{combatant: gorm, field: stamina, before: 18, after: 12}]
          later:
            - command: {type: adjust, target: gorm, set: {stamina: 15}}
              changes: [{combatant: gorm, field: stamina, before: 12, after: 15}]
        expect: {combatants: {gorm: {stamina: 15}}, cites: [table.replay]}
  - name: full points follow their maximum, and others are only cut to it
    set: {gorm: {body: 7}}
    steps:
      - do: {type: edit, target: gorm, set: {max_stamina: 22, max_body: 12}}
        expect: {combatants: {gorm: {stamina: 22, body: 7}}, cites: [table.edit]}
      - do: {type: edit, target: gorm, set: {max_body: 5}}
        expect: {combatants: {gorm: {body: 5}}}
